"""weave on a gold set, through the same calls that a user makes."""

from collections.abc import Mapping, Sequence

from lexweave.alignment.methods import METHODS
from lexweave.alignment.weave.aligner import Aligner
from lexweave.evaluation.benchmark_trials import Outcome, cpu_seconds
from lexweave.evaluation.gold_sets import GoldSet
from lexweave.links.gold import GoldSentence, Link


def run_weave(
    text: GoldSet,
    method: str,
    scored: Sequence[int],
    taught: Mapping[int, GoldSentence],
    batch: int = 0,
) -> Outcome:
    """It learns from all of the text or, with `batch`, from so many scored rows at a time."""
    assert not taught.keys() & set(scored)

    def sentences(rows: Sequence[int]) -> dict[str, list[list[str]]]:
        return {"a": [text.first[row] for row in rows], "b": [text.second[row] for row in rows]}

    def aligned(
        seen: Sequence[int], rows: Sequence[int], gold: Mapping[int, GoldSentence]
    ) -> dict[int, list[Link]]:
        encoder = METHODS[method].encoder or None
        aligner = Aligner.fit(
            sentences(seen), method=method, gold=dict(gold) or None, encoder=encoder, cores=1
        )
        found = zip(rows, aligner.align(sentences(rows), cores=1), strict=True)
        return {row: [(i, j) for i, j, _ in sentence.links] for row, sentence in found}

    unscored = [row for row in range(len(text.first)) if row not in text.gold][:2] or scored[:2]
    aligned(unscored, unscored, {})  # loads the models and the compiled code
    start = cpu_seconds()
    links: dict[int, list[Link]] = {}
    if batch:
        for first in range(0, len(scored), batch):
            links |= aligned(scored[first : first + batch], scored[first : first + batch], {})
    else:
        links = aligned(range(len(text.first)), scored, taught)
    return Outcome({method: links}, batch or len(text.first), cpu_seconds() - start)
