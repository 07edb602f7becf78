"""The parallel text as byte-pair-encoded subwords, and the sentence pairs to train on."""

import io
from base64 import b64decode, b64encode
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any

import numpy as np
import pandas as pd
from sentencepiece import SentencePieceProcessor, SentencePieceTrainer

from lexweave.dictionaries.names import language_code
from lexweave.errors import UserError
from lexweave.ragged import Array, Ragged
from lexweave.storage import tensors
from lexweave.storage.files import StrPath

PADDING, UNKNOWN, START, END = range(4)
VALIDATION_SHARE = 0.005
BPE_SENTENCES = 200_000


@dataclass(frozen=True)
class Vocabulary:
    """The subwords, then a token for each target language."""

    model: str
    """SentencePiece's, in base 64."""
    languages: list[str]

    @property
    def processor(self) -> SentencePieceProcessor:
        return SentencePieceProcessor(model_proto=b64decode(self.model))

    def __len__(self) -> int:
        return len(self.processor) + len(self.languages)

    def encode(self, texts: Sequence[str]) -> Ragged:
        return Ragged.from_rows(self.processor.encode(list(texts), num_threads=1), np.int32)

    def language_tokens(self, languages: Sequence[str]) -> Array:
        if missing := sorted(set(languages) - set(self.languages)):
            raise UserError(f"the NMT model lacks {missing[0]}; see translation.nmt.languages")
        return len(self.processor) + pd.Index(self.languages).get_indexer(languages)


@dataclass(frozen=True)
class Bitext:
    vocabulary: Vocabulary
    texts: Ragged
    language: Array
    """The language token of each of `texts`."""
    train: Array
    validation: Array
    """Rows of two places in `texts`: a source and its target."""

    def save(self, path: StrPath) -> None:
        arrays = {name: getattr(self, name) for name in ("language", "train", "validation")}
        tensors.write(path, "bitext", arrays | vars(self.texts), **vars(self.vocabulary))

    @classmethod
    def load(cls, path: StrPath) -> "Bitext":
        arrays, details = tensors.read(path, "bitext")
        texts = Ragged(arrays.pop("values"), arrays.pop("offsets"))
        return cls(Vocabulary(details["model"], details["languages"]), texts, **arrays)

    def statistics(self) -> list[dict[str, Any]]:
        """Table 2."""
        rows = []
        for split, pairs in (("train", self.train), ("validation", self.validation)):
            row: dict[str, Any] = {"split": split}
            for side, places in zip(("source", "target"), pairs.T, strict=True):
                row[f"{side}_subwords"] = self.texts.lengths[places].sum()
                distinct = np.unique(self.texts.take(np.unique(places)).values)
                row[f"{side}_unique_subwords"] = len(distinct)
            rows.append(row | {"lines": len(pairs)})
        return rows


def learn_vocabulary(texts: pd.DataFrame, size: int, seed: int) -> Vocabulary:
    sample = texts.text.sample(min(len(texts), BPE_SENTENCES), random_state=seed)
    model = io.BytesIO()
    SentencePieceTrainer.train(
        sentence_iterator=iter(sample.tolist()),
        model_writer=model,
        model_type="bpe",
        vocab_size=size,
        hard_vocab_limit=False,
        pad_id=PADDING,
        unk_id=UNKNOWN,
        bos_id=START,
        eos_id=END,
        num_threads=1,
        minloglevel=2,
    )
    return Vocabulary(b64encode(model.getvalue()).decode(), sorted(texts.language.unique()))


def make_bitext(
    texts: pd.DataFrame,
    languages: Sequence[str],
    left_out: Collection[Collection[str]],
    subwords: int,
    longest: int,
    most_pairs: int,
    seed: int,
) -> Bitext:
    """Every direction between `languages` but those `left_out`."""
    languages = [*map(language_code, languages)]
    unwanted = [set(map(language_code, pair)) for pair in left_out]
    if missing := sorted(set(languages) - set(texts.language.unique())):
        raise UserError(f"translation.nmt.languages: no parallel text is in {missing[0]}")
    texts = texts[texts.language.isin(languages)].reset_index(drop=True)
    vocabulary = learn_vocabulary(texts, subwords, seed)
    encoded = vocabulary.encode(texts.text.tolist())
    usable = texts[(encoded.lengths > 0) & (encoded.lengths <= longest)].reset_index()
    places = usable.pivot(index="sentence", columns="language", values="index")
    places = places.reindex(columns=list(languages))
    directions = [
        places[list(pair)].dropna().to_numpy(np.int32)
        for pair in permutations(languages, 2)
        if set(pair) not in unwanted
    ]
    random = np.random.default_rng(seed)
    pairs = random.permutation(np.concatenate([np.empty((0, 2), np.int32), *directions]))
    sentence = texts.sentence.to_numpy()[pairs[:, 0]]
    distinct = random.permutation(np.unique(sentence))
    if len(distinct) < 2:
        raise UserError("the NMT model has no parallel text outside the pairs that are left out")
    # A sentence is held out in all its languages.
    held = np.isin(sentence, distinct[: max(1, round(VALIDATION_SHARE * len(distinct)))])
    language = vocabulary.language_tokens(texts.language.tolist())
    return Bitext(vocabulary, encoded, language, pairs[~held][:most_pairs], pairs[held])
