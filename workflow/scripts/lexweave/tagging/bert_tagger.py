"""The paper's tagger for the target language: a Flair SequenceTagger on mBERT (section 4.3)."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from flair.data import Sentence
from flair.embeddings import TokenEmbeddings, TransformerWordEmbeddings
from flair.models import SequenceTagger
from torch import Tensor

from lexweave.errors import UserError
from lexweave.ragged import Array, Ragged
from lexweave.storage import tensors
from lexweave.storage.checkpoint import Checkpoint
from lexweave.storage.files import StrPath
from lexweave.storage.weights import weights_of
from lexweave.tagging.flair_tagger import scorer_of, sequence_tagger
from lexweave.tagging.tagged import Tagged, one_hot
from lexweave.tagging.training import Schedule, Scorer, batches, fit, predict
from lexweave.text.numbered import Text

WORDS_EMBEDDED_AT_ONCE = 300


class StoredEmbeddings(TokenEmbeddings):
    """Stands in for a frozen encoder whose vectors are at hand, so that it need not be loaded."""

    def __init__(self, length: int) -> None:
        super().__init__()
        self._length = length

    @property
    def embedding_length(self) -> int:
        return self._length

    def _add_embeddings_internal(self, sentences: list[Sentence]) -> None:
        raise TypeError("these vectors are given by place; use load_bert_tagger for new text")


def load_encoder(name: str, fine_tune: bool) -> TransformerWordEmbeddings:
    try:
        return TransformerWordEmbeddings(name, layers="all", layer_mean=True, fine_tune=fine_tune)
    except OSError as error:
        raise UserError(
            f"cannot load the encoder {name} ({str(error).splitlines()[0]}). "
            "On an offline machine, set tagging.flair.encoder to a folder that holds it."
        ) from None


def encoding(encoder: TransformerWordEmbeddings, text: Text) -> Callable[[Array], Tensor]:
    def vectors(places: Array) -> Tensor:
        sentences = [
            Sentence([text.vocabulary[w] for w in row]) for row in text.tokens.values[places]
        ]
        encoder.embed(sentences)
        flat = [token.get_embedding() for sentence in sentences for token in sentence]
        return torch.stack(flat).view(*places.shape, -1)

    return vectors


@torch.no_grad()
def embed(encoder: TransformerWordEmbeddings, text: Text) -> Array:
    found = np.zeros((len(text.tokens.values), encoder.embedding_length), np.float16)
    vectors = encoding(encoder, text)
    for places in batches(text.tokens, np.arange(len(text.ids)), WORDS_EMBEDDED_AT_ONCE):
        found[places] = vectors(places).cpu().numpy()
    return found


def save_vectors(
    path: StrPath, encoder: TransformerWordEmbeddings, verses: Text, test: Text
) -> None:
    arrays = {"verses": embed(encoder, verses), "test": embed(encoder, test)}
    arrays["offsets"] = verses.tokens.offsets
    tensors.write(path, "word-vectors", arrays, ids=verses.ids.tolist())


def load_vectors(path: StrPath, text: Text) -> tuple[Array, Array]:
    """Those of the words of `text`, whose verses are among the stored, and the test set's."""
    arrays, details = tensors.read(path, "word-vectors")
    rows = np.searchsorted(details["ids"], text.ids)
    return Ragged(arrays["verses"], arrays["offsets"]).take(rows).values, arrays["test"]


def _scorer(tagger: SequenceTagger, text: Text, stored: Array | None) -> Scorer:
    if stored is None:
        return scorer_of(tagger, encoding(tagger.embeddings, text))
    device = tagger.linear.weight.device
    return scorer_of(tagger, lambda places: torch.as_tensor(stored[places], device=device).float())


def train_bert_tagger(
    projected: Tagged,
    stored: Array | None,
    encoder: str,
    width: int,
    schedule: Schedule,
    seed: int,
    checkpoint: Checkpoint | None = None,
) -> SequenceTagger:
    """On the `stored` vectors of its words; without them, the encoder is trained too."""
    torch.manual_seed(seed)
    tuned = stored is None
    embeddings = (
        load_encoder(encoder, True) if stored is None else StoredEmbeddings(stored.shape[1])
    )
    tagger = sequence_tagger(embeddings, width, locked_dropout=0.0 if tuned else 0.2)
    scorer, wanted = _scorer(tagger, projected.text, stored), one_hot(projected.tags)
    fit(tagger, scorer, projected.text.tokens, wanted, schedule, seed, checkpoint)
    return tagger


def tag(tagger: SequenceTagger, text: Text, stored: Array | None = None) -> Array:
    return predict(_scorer(tagger, text, stored), text.tokens)


def save_bert_tagger(path: StrPath, tagger: SequenceTagger, encoder: str) -> None:
    details: dict[str, Any] = {"encoder": encoder, "width": tagger.hidden_size}
    tensors.write(path, "bert-tagger", weights_of(tagger), **details)


def load_bert_tagger(path: StrPath) -> SequenceTagger:
    arrays, details = tensors.read(path, "bert-tagger")
    tagger = sequence_tagger(load_encoder(details["encoder"], False), details["width"])
    # A frozen encoder's weights are not in the file.
    tagger.load_state_dict({name: torch.from_numpy(a) for name, a in arrays.items()}, strict=False)
    return tagger.eval()
