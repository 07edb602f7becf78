"""`lexweave align`"""

import json
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lexweave.command.editions import Editions
from lexweave.command.running import RESULTS, WORK, located, workshop
from lexweave.errors import UserError
from lexweave.links.files import read_links
from lexweave.storage.files import StrPath, read_text, write_text

FEWEST_LESSONS = 15
"""On HELFI's dev data, so many gold verses made the links better, and three made them worse."""

log = logging.getLogger(__name__)


def align(
    files: Sequence[StrPath],
    pair: Sequence[str],
    out: StrPath,
    *,
    method: str | None = None,
    tokenized: bool = False,
    gold: StrPath | None = None,
    test: StrPath | None = None,
    gold_base: int | None = None,
    gold_reversed: bool = False,
    gold_format: str | None = None,
    bridges: int = 8,
    check: bool = True,
    cores: int | None = None,
) -> dict[str, Path]:
    """Link the words of the two editions of `pair`, and return the files written, by kind."""
    method = method or ("weave-gold" if gold and _can_teach(gold) else "weave")
    if method == "weave-gold" and not gold:
        raise UserError("weave-gold learns from --gold, which is missing")
    woven = method.startswith("weave")
    direct = method == "weave-direct" or method.startswith("eflomal")
    used = 0 if direct else bridges if woven else None  # the paper's graphs hold every edition
    editions = Editions.of(files, pair, used, tokenized, check)

    request: dict[str, Any] = {"editions": editions.names[:2], "gold_reversed": gold_reversed}
    if scored := test or gold:
        request["gold"] = located(scored)
    if gold and method == "weave-gold":
        request["train"] = located(gold)
    if gold_base is not None:
        request["gold_base"] = gold_base
    alignment = {
        "pairs": [request],
        "ids": "own",
        "methods": ["weave" if method == "weave-gold" else method],
        "weave": {"bridges": editions.names[2:]},
    }

    inner, outer = f"links/{'__'.join(editions.names[:2])}", "__".join(pair).replace("/", "-")
    results = {
        "links": (f"{inner}.{method}.links", f"{outer}.links"),
        "scores": (f"{inner}.{method}.scores", f"{outer}.scores"),
        "tokens": (f"{inner}.tokens", f"{outer}.tokens"),
        "lexicon": (f"{inner}.{method}.lexicon.tsv", f"{outer}.lexicon.tsv"),
        "report": ("report.html", "report.html"),
    }
    paths = {kind: Path(out, name) for kind, (_, name) in results.items()}
    inputs = [*editions.inputs, *filter(None, (gold, test))]
    with workshop(Path(out, WORK), inputs, paths.values()) as shop:
        shop.run({"corpus": editions.config(shop.folder), "alignment": alignment}, cores)
        shop.hand_out({results[kind][0]: path for kind, path in paths.items()})
        aligner = Path(out, f"{outer}.json")
        if woven:
            _hand_out_aligner(shop.results / f"{inner}.{method}.json", aligner)
            paths["aligner"] = aligner
        shop.show("alignment.tsv", ["method", "gold_used", "precision", "recall", "f1", "aer"])
    return paths


def _can_teach(gold: StrPath) -> bool:
    verses = sum(bool(line.possible) for line in read_links(located(gold)).entries)
    if verses < FEWEST_LESSONS:
        log.warning(
            "lexweave: note: %s has %d sentences with links, and a style is learnt from %d or more",
            *(gold, verses, FEWEST_LESSONS),
        )
    return verses >= FEWEST_LESSONS


def _hand_out_aligner(inner: Path, outer: Path) -> None:
    """Its paths start from its own folder."""
    details, start = json.loads(read_text(inner)), f"{WORK}/{RESULTS}/links/"
    details["words"] = {name: start + path for name, path in details["words"].items()}
    for kind in ("legs", "scorers"):
        details[kind] = [start + path for path in details[kind]]
    write_text(outer, json.dumps(details, indent=1) + "\n")
