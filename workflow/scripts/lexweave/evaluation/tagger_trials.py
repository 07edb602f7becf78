"""A target's taggers for the benchmark: with and without the encoder and a word list."""

from collections.abc import Iterator
from dataclasses import replace

from lexweave.alignment.weave.model import DEFAULT_ENCODER
from lexweave.ragged import Array
from lexweave.tagging.tagged import Tagged
from lexweave.tagging.weave.labels import wanted_tags
from lexweave.tagging.weave.speaker import Corrections
from lexweave.tagging.weave.tagger import Tagger
from lexweave.tagging.weave.transfer import Transfer
from lexweave.tagging.word_list import commonest_words
from lexweave.text.numbered import Text

LISTED = 100
CONFIDENT = 0.9


def tagger_trials(
    text: Text, votes: Array, treebanks: Tagged, train: Tagged, test: Tagged, seed: int
) -> Iterator[dict[str, object]]:
    """The commonest words of `train`, each with its commonest tag there, stand in for a speaker."""
    lists = {"none": Corrections()}
    if len(train.tags):
        pairs = [(word, tag) for word, tag, _ in commonest_words(train, LISTED)]
        lists[f"{LISTED}-words-from-train-split"] = Corrections.of(pairs, [])
    transfer = Transfer.fit(DEFAULT_ENCODER, treebanks, text, wanted_tags(text, votes), seed)
    direct = transfer.probabilities(test.text) if transfer.share else None
    for gold_used, corrections in lists.items():
        tagger = Tagger.from_votes(text, votes, treebanks, seed=seed, corrections=corrections)
        taggers = {"weave": tagger, "weave-encoder": replace(tagger, transfer=transfer)}
        if len(train.tags) and gold_used == "none":
            guessed = tagger.guessed(train.text)
            taggers["weave-text"] = Tagger.from_votes(
                text, votes, treebanks, seed=seed, guessed=guessed
            )
        for method, tagger in taggers.items():
            found, used = tagger.probabilities(test.text, direct), tagger.transfer
            right, confident = found.argmax(1) == test.tags, found.max(1) >= CONFIDENT
            yield {
                "method": method,
                "gold_used": gold_used,
                "accuracy": f"{right.mean():.4f}",
                "confident_words": f"{confident.mean():.4f}",
                "confident_accuracy": f"{right[confident].mean():.4f}" if confident.any() else "",
                "encoder_share": f"{used.share:.2f}" if used else "",
                "test_words": len(right),
            }
