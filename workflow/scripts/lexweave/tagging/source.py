"""The Flair taggers of the source languages (Imani et al. 2022, section 4.3)."""

from collections.abc import Sequence

import numpy as np
import torch
from flair.data import Sentence
from flair.embeddings import TokenEmbeddings
from flair.models import SequenceTagger

from lexweave.errors import UserError
from lexweave.ragged import Array
from lexweave.storage import tensors
from lexweave.storage.files import StrPath
from lexweave.storage.weights import set_weights, weights_of
from lexweave.tagging.fit import Schedule, fit, predict
from lexweave.tagging.flair_tagger import scorer_of, sequence_tagger
from lexweave.tagging.spelling import SpellingEncoder
from lexweave.tagging.tagged import TAGS, Tagged, one_hot
from lexweave.text.numbered import Text

SENTENCES_AT_ONCE = 1000


class SpellingEmbeddings(TokenEmbeddings):
    def __init__(self, encoder: SpellingEncoder) -> None:
        self.name, self.static_embeddings = "spelling", False
        super().__init__()
        self.encoder = encoder

    @property
    def embedding_length(self) -> int:
        return self.encoder.width

    def _add_embeddings_internal(self, sentences: Sequence[Sentence]) -> None:
        tokens = [token for sentence in sentences for token in sentence]
        vectors = self.encoder.reader(Text.of([[token.text for token in tokens]]))
        for token, vector in zip(tokens, vectors(np.arange(len(tokens))), strict=True):
            token.set_embedding(self.name, vector)


def _untrained(encoder: SpellingEncoder) -> SequenceTagger:
    dropouts = {"dropout": 0.25, "word_dropout": 0.02, "locked_dropout": 0.0}
    return sequence_tagger(SpellingEmbeddings(encoder), encoder.width, **dropouts)


def train_source_tagger(
    treebank: Tagged, width: int, schedule: Schedule, seed: int
) -> SequenceTagger:
    torch.manual_seed(seed)
    encoder = SpellingEncoder.of(treebank.text, width)
    tagger = _untrained(encoder)
    scorer = scorer_of(tagger, encoder.reader(treebank.text))
    fit(tagger, scorer, treebank.text.tokens, one_hot(treebank.tags), schedule, seed)
    return tagger


def save_source_tagger(path: StrPath, tagger: SequenceTagger) -> None:
    encoder = tagger.embeddings.encoder
    details = {"features": encoder.features, "width": encoder.width}
    tensors.write(path, "source-tagger", weights_of(tagger), **details)


def load_source_tagger(path: StrPath) -> SequenceTagger:
    arrays, details = tensors.read(path, "source-tagger")
    tagger = _untrained(SpellingEncoder(details["features"], details["width"]))
    set_weights(tagger, arrays)
    return tagger.eval()


def load_pretrained(name: str) -> SequenceTagger:
    """This unpickles the model, and so runs whatever code it holds."""
    try:
        return SequenceTagger.load(name)
    except (OSError, ValueError) as error:
        raise UserError(f"Flair cannot load the pretrained tagger {name}: {error}") from None


def tag(tagger: SequenceTagger, text: Text) -> Array:
    if isinstance(tagger.embeddings, SpellingEmbeddings):
        return predict(scorer_of(tagger, tagger.embeddings.encoder.reader(text)), text.tokens)
    return tag_with_flair(tagger, text)


def tag_with_flair(tagger: SequenceTagger, text: Text) -> Array:
    words, names = text.sentences(), []
    for start in range(0, len(words), SENTENCES_AT_ONCE):
        sentences = [Sentence(own) for own in words[start : start + SENTENCES_AT_ONCE]]
        tagger.predict(sentences, label_name="predicted")
        names += [token.get_label("predicted").value for own in sentences for token in own]
    if unknown := sorted({*names} - {*TAGS}):
        raise UserError(f"the tagger gives tags such as {unknown[0]}; choose one that gives UPOS")
    return np.array([*map(TAGS.index, names)], np.int8)
