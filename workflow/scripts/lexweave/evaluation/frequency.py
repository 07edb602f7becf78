"""F1 by how frequent the first edition's word is: Figure 4 of Imani et al. (2022)."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from lexweave.links.gold import Link, load_gold
from lexweave.links.links import Links
from lexweave.links.metrics import score_links
from lexweave.ragged import Ragged
from lexweave.storage.files import StrPath
from lexweave.text.stems import number_types

BINS = {"over 1000": 1001, "101–1000": 101, "11–100": 11, "2–10": 2, "1": 1}
"""Each with its lowest frequency."""


def frequency_rows(
    pair: Mapping[str, Any], edition: StrPath, links: Mapping[str, StrPath]
) -> list[dict[str, Any]]:
    types = number_types(edition, "edition", stem_letters=0)
    counts = np.bincount(types.tokens.values)[types.tokens.values]
    bins = Ragged(np.digitize(counts, list(BINS.values())), types.tokens.offsets)
    bin_of = dict(zip(types.ids.tolist(), bins, strict=True))
    gold = [verse for verse in load_gold(pair["gold"]) if verse.verse]

    def in_bin(verse: str, in_verse: Iterable[Link], number: int) -> set[Link]:
        return {link for link in in_verse if bin_of[verse][link[0]] == number}

    rows = []
    for method, path in links.items():
        found = Links.load(path).by_verse()
        for number, name in enumerate(BINS):
            wanted = [
                v._replace(sure=in_bin(v.verse, v.sure, number))  # precision needs no such cut
                for v in gold
            ]
            given = {v.verse: in_bin(v.verse, found.get(v.verse, ()), number) for v in gold}
            if size := sum(len(verse.sure) for verse in wanted):
                cells = {"frequency": name, "f1": f"{score_links(given, wanted).f1:.4f}"}
                rows.append({"pair": pair["label"], "method": method, **cells, "sure_links": size})
    return rows
