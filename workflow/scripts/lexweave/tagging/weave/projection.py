"""From translations and the sources' treebanks to votes for the target's tags, in memory."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from numbers import Integral, Real

import numpy as np

from lexweave import __version__
from lexweave.alignment.weave.bridges import choose_bridges
from lexweave.alignment.weave.training import align_pairs
from lexweave.alignment.weave.words import Words
from lexweave.cores import usable_cores
from lexweave.devices import torch_settings
from lexweave.errors import UserError
from lexweave.links.links import Links
from lexweave.ragged import Array
from lexweave.storage.files import StrPath
from lexweave.suggestions import unknown
from lexweave.tagging.arguments import Sentences, Treebank, sentences_of, text_of
from lexweave.tagging.conllu import Sentence, as_tagged
from lexweave.tagging.leak import check_held_out, find_overlap
from lexweave.tagging.source import tag_edition, train_source_tagger
from lexweave.tagging.tagged import Tagged
from lexweave.tagging.weave.stored_votes import Votes, fingerprint_of
from lexweave.tagging.weave.votes import gather_votes
from lexweave.text.edition import MOST_TOKENS
from lexweave.text.numbered import Text

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Projection:
    texts: dict[str, Text]
    """The target, the sources and the bridges that were used."""
    gathered: Votes
    treebanks: Tagged
    """All the sources' training sentences."""
    text: Text
    """The target's sentences that may be trained on."""
    votes: Array
    """For each of their tokens, a weight for each tag."""

    @classmethod
    def of(
        cls,
        translations: Mapping[str, Sentences | Text],
        target: str,
        sources: Mapping[str, Treebank],
        test: Treebank | None,
        weights: Mapping[str, float] | None,
        tokenized: bool,
        bridges: int,
        seed: int,
        cores: int | None,
        stored: Sequence[StrPath] = (),
    ) -> "Projection":
        """The arguments are those of `Tagger.fit`. A `Text` has its rows' numbers for ids."""
        _check_editions(translations, target, sources)
        weights, cores = _weights(weights, sources), usable_cores(cores)
        for name, number in {"bridges": bridges, "seed": seed}.items():
            if not isinstance(number, Integral) or number < 0:
                raise UserError(f"{name} must be a whole number, and is {number!r}")
        treebanks = {
            name: sentences_of(sources[name], f"the treebank of {name}") for name in sources
        }
        tagged = {name: as_tagged(treebank) for name, treebank in treebanks.items()}
        texts = _texts(translations, "spaces" if tokenized else "words")
        usable = np.arange(len(texts[target].ids))
        if test is not None:
            test_text = as_tagged(sentences_of(test, "the test treebank")).text
            for name, treebank in tagged.items():
                check_held_out(test_text, f"the source {name}", treebank.text)
            usable = usable[~find_overlap(texts[target], test_text).leaking]
            if not len(usable):
                raise UserError(f"every sentence of {target} is in its test treebank")

        fingerprint = fingerprint_of(
            [*texts.values(), *(treebank.text for treebank in tagged.values())],
            [treebank.tags for treebank in tagged.values()],
            [__version__, target, [*texts], weights, int(bridges), int(seed)],
        )
        if votes := Votes.among(stored, fingerprint):
            log.info("the texts and treebanks are those of an earlier run, whose links are used")
        else:
            words = _chosen(texts, target, list(sources), bridges, cores)
            votes = Votes(fingerprint, *_gathered(words, target, treebanks, weights, seed, cores))
        joined = as_tagged([sentence for treebank in treebanks.values() for sentence in treebank])
        text, used = texts[target], {name: texts[name] for name in (target, *votes.links)}
        return cls(used, votes, joined, text.take(usable), votes.weights[text.places(usable)])


def _gathered(
    words: Mapping[str, Words],
    target: str,
    treebanks: Mapping[str, list[Sentence]],
    weights: Mapping[str, float],
    seed: int,
    cores: int,
) -> tuple[Array, dict[str, Links]]:
    ends = (target, *treebanks)
    pairs = sorted({(min(a, b), max(a, b)) for a in ends for b in words if a != b})
    posteriors, tags = align_pairs(words, pairs, cores), {}
    for name, treebank in treebanks.items():
        tagger = train_source_tagger(as_tagged(treebank), seed=seed)
        with torch_settings(threads=1):
            tags[name] = tag_edition(tagger.tag, treebank, words[name].text)
    outward = [pair.starting_from(target) for pair in posteriors if target in pair.editions]
    links = {pair.editions[1]: pair.links for pair in outward}
    votes = gather_votes(target, tags, weights, words, posteriors)
    return votes, {name: links[name] for name in words if name != target}


def _check_editions(editions: object, target: str, sources: object) -> None:
    if not isinstance(editions, Mapping) or not all(isinstance(name, str) for name in editions):
        raise UserError("the translations must be a dict from each edition's name to its sentences")
    if not isinstance(sources, Mapping) or not sources:
        raise UserError("the sources must be a dict from one or more editions to their treebanks")
    for name in (target, *sources):
        if not isinstance(name, str) or name not in editions:
            raise UserError(unknown("edition", str(name), editions))
    if target in sources:
        raise UserError(f"{target} is the target, and cannot also be a source")


def _weights(given: object, sources: Mapping[str, object]) -> dict[str, float]:
    given = {} if given is None else given
    if not isinstance(given, Mapping) or not all(
        name in sources and isinstance(weight, Real) and 0 < float(weight) < inf
        for name, weight in given.items()
    ):
        raise UserError(f"weights must be a dict from sources to positive numbers, not {given!r}")
    return {name: float(given.get(name, 1)) for name in sources}


def _texts(translations: Mapping[str, Sentences | Text], tokeniser: str) -> dict[str, Text]:
    """With only the sentences that can be aligned."""
    texts = {
        name: given if isinstance(given, Text) else text_of(given, tokeniser, f"{name}'s sentences")
        for name, given in translations.items()
    }
    if len({len(text.ids) for text in texts.values()}) > 1:
        counts = ", ".join(f"{name} has {len(text.ids)}" for name, text in texts.items())
        raise UserError(f"the editions need the same number of sentences, but {counts}")
    for name, text in texts.items():
        lengths = text.tokens.lengths
        if overlong := np.count_nonzero(lengths > MOST_TOKENS):
            log.warning(
                "%s: %d sentences have over %d tokens, and are not learnt from",
                *(name, overlong, MOST_TOKENS),
            )
        texts[name] = text.take(np.flatnonzero((lengths > 0) & (lengths <= MOST_TOKENS)))
    return texts


def _chosen(
    texts: Mapping[str, Text], target: str, sources: Sequence[str], bridges: int, cores: int
) -> dict[str, Words]:
    """The sources are bridges for each other. Further ones are those that align best."""
    shared = {name: np.isin(text.ids, texts[target].ids).sum() for name, text in texts.items()}
    for name in sources:
        if not shared[name]:
            raise UserError(f"{target} and {name} have no sentence in common")
    words = {name: Words.of(text) for name, text in texts.items() if shared[name]}
    sentences = {name: edition.sentences(texts[target].ids) for name, edition in words.items()}
    others = choose_bridges(sentences, (target, *sources), max(bridges - len(sources), 0), cores)
    return {name: words[name] for name in (target, *sources, *others)}
