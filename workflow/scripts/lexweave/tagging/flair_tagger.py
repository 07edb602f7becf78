"""Flair's SequenceTagger, fed with tensors: its objects for each token cost more than it does."""

import logging
from collections.abc import Callable
from typing import Any

import flair
import numpy as np
import torch
from flair.data import Dictionary, Sentence
from flair.embeddings import TokenEmbeddings
from flair.models import SequenceTagger
from torch import Tensor

from lexweave.errors import UserError
from lexweave.ragged import Array
from lexweave.tagging.tagged import TAGS
from lexweave.tagging.training import Scorer
from lexweave.text.numbered import Text

TAG_TYPE = "upos"
SENTENCES_AT_ONCE = 1000


def set_up_flair(device: torch.device) -> None:
    """Left alone, Flair takes any GPU that it sees, and logs every step."""
    flair.device = device
    logging.getLogger("flair").setLevel(logging.WARNING)


def sequence_tagger(embeddings: TokenEmbeddings, width: int, **dropouts: Any) -> SequenceTagger:
    tags = Dictionary(add_unk=False)
    for tag in TAGS:
        tags.add_item(tag)
    return SequenceTagger(
        embeddings,
        tags,
        TAG_TYPE,
        hidden_size=width,
        use_crf=False,
        reproject_embeddings=False,
        **dropouts,
    )


def scorer_of(tagger: SequenceTagger, vectors: Callable[[Array], Tensor]) -> Scorer:
    def logits(places: Array) -> Tensor:
        lengths = torch.full([len(places)], places.shape[1])
        return tagger(vectors(places), lengths).view(*places.shape, -1)

    return logits


def load_pretrained(name: str) -> SequenceTagger:
    """This unpickles the model, and so runs whatever code it holds."""
    try:
        return SequenceTagger.load(name)
    except (OSError, ValueError) as error:
        raise UserError(f"Flair cannot load the pretrained tagger {name}: {error}") from None


def tag_with_flair(tagger: SequenceTagger, text: Text) -> Array:
    words, names = text.sentences(), []
    for start in range(0, len(words), SENTENCES_AT_ONCE):
        sentences = [Sentence(row) for row in words[start : start + SENTENCES_AT_ONCE]]
        tagger.predict(sentences, label_name="predicted")
        names += [token.get_label("predicted").value for row in sentences for token in row]
    if unknown := sorted({*names} - {*TAGS}):
        raise UserError(f"the tagger gives tags such as {unknown[0]}; choose one that gives UPOS")
    return np.array([*map(TAGS.index, names)], np.int8)
