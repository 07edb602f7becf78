"""One pass over the corpus, which writes all the results of a pair."""

from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from lexweave.alignment.schedule import Pair
from lexweave.alignment.weave.corpus import rows_of_block
from lexweave.command.align_report import Preview
from lexweave.command.aligned import AlignedPassage, print_lines
from lexweave.command.linking import Linking
from lexweave.command.passages import Passage, Passages
from lexweave.links.columns import encoded
from lexweave.links.export import write_lexicon
from lexweave.links.files import write_alignments
from lexweave.links.lexicon import Counted, LexiconCounter, sure_pairs
from lexweave.links.links import Links
from lexweave.progress import Bar, progress
from lexweave.ragged import Array
from lexweave.report.explorer import as_shares
from lexweave.report.review.ranking import Review
from lexweave.report.review.signs import signs_of

SUFFIXES = {
    "links": ".links",
    "scores": ".scores",
    "tokens": ".tokens",
    "offsets": ".offsets",
    "lexicon": ".lexicon.tsv",
    "review": ".review.tsv",
    "aligner": ".model",
}
LINE_FOR_LINE = ("links", "scores", "tokens", "offsets")


class _Done(NamedTuple):
    passage: Passage
    links: dict[Pair, Links]
    aligned: AlignedPassage
    lines: dict[str, bytes]
    word_pairs: Counted | None
    signs: Array | None


def pair_paths(out: Path, pair: Pair) -> dict[str, Path]:
    stem = "__".join(pair).replace("/", "-")
    return {kind: out / f"{stem}{suffix}" for kind, suffix in SUFFIXES.items()}


def write_pair(
    passages: Passages, linking: Linking, paths: Mapping[str, Path], preview: Preview | None
) -> None:
    """`paths` are by kind, or `export`. Links that have none go to standard output."""
    pair, counter = linking.pair, LexiconCounter()
    corpus, review = passages.corpus, Review(pair, passages.corpus.rows)
    kinds = [kind for kind in LINE_FOR_LINE if kind in paths or kind == "links"]

    def work(passage: Passage) -> _Done:
        links, texts = linking.links(passage.block), [passage.block[name] for name in pair]
        aligned = AlignedPassage.of(passage, pair, links[pair], corpus.tokenisers)
        lines = {kind: aligned.lines(kind, passages.has_ids) for kind in kinds}
        word_pairs = sure_pairs(links[pair], texts) if "lexicon" in paths else None
        signs = _signs(passage, pair, links, passages.has_ids) if "review" in paths else None
        return _Done(passage, links, aligned, lines, word_pairs, signs)

    def written() -> Iterator[AlignedPassage]:
        for done in linking.each(work, passages):
            for kind, text in done.lines.items():
                (files[kind].write if kind in files else print_lines)(text)
            if done.word_pairs:
                counter.add(done.word_pairs, [done.passage.block[name] for name in pair])
            if done.signs is not None:
                labels = encoded(done.passage.rows.ids[pair[0]])
                review.add(done.passage.block[pair[0]].ids, labels, done.signs)
            if preview:
                preview.add(done.passage, pair, done.links)
            bar.update(len(done.passage.rows.ids[pair[0]]))
            yield done.aligned

    with ExitStack() as stack:
        files = {k: stack.enter_context(paths[k].open("wb")) for k in kinds if k in paths}
        bar: Bar[None] = stack.enter_context(progress(None, "linking", corpus.rows, "sentences"))
        if "export" in paths:
            sentences = (sentence for aligned in written() for sentence in aligned.sentences())
            write_alignments(paths["export"], pair, sentences)
        else:
            deque(written(), 0)
    if "lexicon" in paths:
        write_lexicon(paths["lexicon"], lexicon := counter.lexicon())
        doubted = corpus.take(review.neighbourhood())
        review.look_next_door(lexicon, [doubted[name] for name in pair])
        review.write(paths["review"], passages.has_ids)
        if preview and len(rows := preview.doubt(pair, review.doubts())):
            preview.keep(
                rows, block := rows_of_block(doubted, rows), pair, linking.links(block), {}
            )


def _signs(passage: Passage, pair: Pair, links: Mapping[Pair, Links], has_ids: bool) -> Array:
    posteriors = links.get(pair[::-1])
    return signs_of(
        [passage.block[name] for name in pair],
        as_shares(posteriors).reversed() if posteriors else links[pair],
        [passage.rows.ids[name] for name in pair if has_ids],
    )
