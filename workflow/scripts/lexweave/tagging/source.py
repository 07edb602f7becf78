"""The taggers of the source languages (Imani et al. 2022, section 4.3)."""

from collections.abc import Callable, Sequence
from functools import partial

import torch

from lexweave.devices import torch_settings
from lexweave.extras import requiring
from lexweave.ragged import Array, Ragged
from lexweave.tagging.conllu import Sentence
from lexweave.tagging.network import Network
from lexweave.tagging.spelling import SpellingEncoder
from lexweave.tagging.splitter import Splitter
from lexweave.tagging.tagged import TAGS, Tagged, one_hot
from lexweave.tagging.training import Schedule, Settings, fit
from lexweave.text.numbered import Text

SETTINGS = Settings(64, Schedule(epochs=8, batch_words=400, learning_rate=0.01, min_steps=150))
LABEL_SMOOTHING = 0.05
LONGEST_PIECE = 28
"""Long sentences are cut up for training, as each rare length would make a small, slow batch."""


def train_source_tagger(treebank: Tagged, settings: Settings = SETTINGS, seed: int = 1) -> Network:
    text, wanted = treebank.text, one_hot(treebank.tags)
    wanted = (1 - LABEL_SMOOTHING) * wanted + LABEL_SMOOTHING / len(TAGS)
    with torch_settings(threads=1, seed=seed):
        encoder = SpellingEncoder.of(text, settings.width)
        encoder.sparse = True
        network = Network(encoder, dropout=0.25, word_dropout=0.02)
        scorer, description = network.scorer(text), "training a source tagger"
        fit(
            network,
            scorer,
            _pieces(text.tokens),
            wanted,
            settings.schedule,
            seed,
            description=description,
        )
    return network


def pretrained_tagger(name: str, device: torch.device) -> Callable[[Text], Array]:
    with requiring("papers"):
        from lexweave.tagging.flair_tagger import load_pretrained, set_up_flair, tag_with_flair

    set_up_flair(device)
    return partial(tag_with_flair, load_pretrained(name))


def _pieces(sentences: Ragged) -> Ragged:
    counts = -(-sentences.lengths // LONGEST_PIECE)
    lengths = [
        (length + piece) // count
        for length, count in zip(sentences.lengths.tolist(), counts.tolist(), strict=True)
        for piece in range(count)
    ]
    return Ragged.from_lengths(sentences.values, lengths)


def tag_edition(tag: Callable[[Text], Array], treebank: Sequence[Sentence], edition: Text) -> Array:
    """A tag for each token. `tag` is given the words into which the treebank would split them."""
    words, heads = Splitter(treebank).split_text(edition)
    return tag(words)[heads]
