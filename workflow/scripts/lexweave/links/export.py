"""Links, tokens and lexicons as text, for other tools."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexweave.links.links import Links
from lexweave.ragged import Array
from lexweave.storage.files import StrPath, replacing, write_tsv


def joined(offsets: Array, items: pa.Array) -> pa.Array:
    return pc.binary_join(pa.LargeListArray.from_arrays(offsets, items), " ")


def write_lines(path: StrPath, blocks: Iterable[Sequence[Any]]) -> None:
    """Each block is columns of text, which are written with tabs between."""
    with replacing(path) as partial, partial.open("w", encoding="utf-8", newline="\n") as file:
        for columns in blocks:
            lines = pc.binary_join_element_wise(*(pc.cast(c, pa.string()) for c in columns), "\t")
            file.writelines(f"{line}\n" for line in lines.to_pylist())


def _written_order(links: Links) -> Array:
    return np.lexsort((links.second.values, links.first.values, links.first.row_of_value))


def write_links(path: StrPath, links: Links, bare: bool = False) -> None:
    """`id<TAB>0-0 1-2 …`, or if `bare` the links alone."""
    offsets = links.first.offsets
    order = _written_order(links)
    ends = (pc.cast(side.values[order], pa.string()) for side in (links.first, links.second))
    columns = [links.verses, joined(offsets, pc.binary_join_element_wise(*ends, "-"))]
    write_lines(path, [columns[bare:]])


def write_scores(path: StrPath, links: Links, bare: bool = False) -> None:
    """`id<TAB>0.98 0.61 …`, link for link."""
    assert links.confidence is not None
    order = _written_order(links)
    hundredths = np.rint(links.confidence.values[order] * 100).astype(np.int64)
    scores = pa.array([f"{number / 100:.2f}" for number in range(101)]).take(hundredths)
    write_lines(path, [[links.verses, joined(links.first.offsets, scores)][bare:]])


def write_lexicon(path: StrPath, counts: pa.Table) -> None:
    """Pairs in which a word has no letter or digit are left out."""
    for column in ("word_a", "word_b"):
        counts = counts.filter(pc.match_substring_regex(counts[column], r"[\pL\pN]"))
    rounded = {
        name: pc.round(counts[name], 3) if name.startswith("share") else counts[name]
        for name in counts.column_names
    }
    write_tsv(path, counts.column_names, pa.table(rounded).to_pylist())


def remove_links(tokens: StrPath) -> None:
    """Remove a pair's links and scores of every method, since they may not fit its new tokens."""
    path = Path(tokens)
    for kind in ("links", "scores"):
        for file in path.parent.glob(f"{path.stem}.*.{kind}"):
            if Path(file.stem).stem == path.stem:
                file.unlink()
