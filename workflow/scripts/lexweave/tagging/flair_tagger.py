"""Flair's SequenceTagger, fed with tensors: its objects for each token cost more than it does."""

import logging
from collections.abc import Callable
from typing import Any

import torch
from flair.data import Dictionary
from flair.embeddings import TokenEmbeddings
from flair.models import SequenceTagger
from torch import Tensor

from lexweave.ragged import Array
from lexweave.tagging.fit import Scorer
from lexweave.tagging.tagged import TAGS

TAG_TYPE = "upos"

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
