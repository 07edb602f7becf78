"""The groups of words that `lexweave align --all` writes."""

from pathlib import Path

from lexweave.alignment.weave.fitting import Trained
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.group_table import group_lines, write_table
from lexweave.alignment.weave.training import sentences_of, train_pairs
from lexweave.command.passages import Passage, Passages
from lexweave.threads import in_order


def write_corpus_groups(path: Path, passages: Passages, trained: Trained) -> None:
    """From each edition's links to the bridges or, if there are none, to the first edition."""
    (first, *others), cores = passages.corpus.tokenisers, trained.settings.cores
    models = trained.pairs or train_pairs(
        trained.corpus, trained.sample, trained.stemmers, [(first, n) for n in others], cores
    )

    def lines(passage: Passage) -> bytes:
        texts, rows = sentences_of(passage.block, trained.stemmers), passage.block[first].ids
        posteriors = (
            model.align(Grid(texts[pair[0]], texts[pair[1]]), pair).named(rows)
            for pair, model in models.items()
        )
        ids = zip(*passage.rows.ids.values(), strict=True)
        return group_lines(
            passage.block, posteriors, rows, [next(filter(None, r), "") for r in ids]
        )

    write_table(path, [first, *others], in_order(lines, passages, cores))
