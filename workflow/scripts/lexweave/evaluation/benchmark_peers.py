"""Other people's aligners, each through its own package and with its usual settings."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from lexweave.evaluation.benchmark_trials import Outcome, cpu_seconds
from lexweave.evaluation.gold_sets import GoldSet
from lexweave.extras import requiring
from lexweave.links.formats.pharaoh import LinkParser
from lexweave.links.gold import Link
from lexweave.links.symmetrise import Heuristic, symmetrise_cells

MBERT = "google-bert/bert-base-multilingual-cased"


def _line(tokens: Sequence[str]) -> str:
    """Lower case, as eflomal makes it. Both tools would split a token at any Unicode space."""
    return " ".join("".join(token.split()) or "_" for token in tokens).lower()


def run_eflomal(text: GoldSet) -> Outcome:
    """Östling and Tiedemann (2016). It has no seed."""
    with requiring("benchmarks"):
        import eflomal

    os.environ["OMP_THREAD_LIMIT"] = "1"  # its teams nest, and only this caps their total
    with TemporaryDirectory(prefix="lexweave-") as folder:
        paths, start = [Path(folder, name) for name in ("forward", "reverse")], cpu_seconds()
        eflomal.Aligner().align(map(_line, text.first), map(_line, text.second), *map(str, paths))
        seconds, directions = cpu_seconds() - start, [p.read_text().split("\n") for p in paths]

    def combined(row: int, heuristic: str) -> list[Link]:
        cells = np.zeros((2, len(text.first[row]), len(text.second[row])), bool)
        for matrix, lines in zip(cells, directions, strict=True):
            for link in LinkParser().parse(lines[row])[1]:
                matrix[link] = True
        found = symmetrise_cells(cells[0], cells[1], Heuristic.named(heuristic))
        return [(i, j) for i, j in np.argwhere(found).tolist()]

    links = {
        f"eflomal-{heuristic}": {row: combined(row, heuristic) for row in text.gold}
        for heuristic in ("gdfa", "intersection")
    }
    return Outcome(links, len(text.first), seconds)


def run_fast_align(text: GoldSet) -> Outcome:
    """Dyer et al. (2013) with `-d -o -v`. SYSTRAN's build combines both directions by GDFA."""
    with requiring("benchmarks"):
        import systran_align

    with TemporaryDirectory(prefix="lexweave-") as folder:
        corpus, *models = (str(Path(folder, name)) for name in ("text", "forward", "reverse"))
        start = cpu_seconds()
        lines = [(_line(a), _line(b)) for a, b in zip(text.first, text.second, strict=True)]
        Path(corpus).write_text("".join(f"{a} ||| {b}\n" for a, b in lines), "utf-8")
        systran_align.generate_alignment_probabilities(
            corpus, *models, favor_diagonal=True, optimize_tension=True, variational_bayes=True
        )
        aligner = systran_align.Aligner(*models)
    links = {row: aligner.align(*map(str.split, lines[row]))["alignments"] for row in text.gold}
    return Outcome({"fast_align-gdfa": links}, len(lines), cpu_seconds() - start)


def run_simalign(text: GoldSet) -> Outcome:
    """Jalili Sabet et al. (2020): subwords in the eighth layer of mBERT. It needs no corpus."""
    with requiring("benchmarks"):
        from simalign import SentenceAligner

    aligner = SentenceAligner(MBERT, token_type="bpe", matching_methods="ai")
    start = cpu_seconds()
    found = {row: aligner.get_word_aligns(text.first[row], text.second[row]) for row in text.gold}
    links = {
        f"simalign-{name}": {row: matchings[key] for row, matchings in found.items()}
        for name, key in (("argmax", "inter"), ("itermax", "itermax"))
    }
    return Outcome(links, 1, cpu_seconds() - start)


PEERS: dict[str, Callable[[GoldSet], Outcome]] = {
    "eflomal": run_eflomal,
    "fast_align": run_fast_align,
    "simalign": run_simalign,
}
