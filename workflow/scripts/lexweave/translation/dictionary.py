"""An inferred dictionary in memory: fit it, look words up, write it, save it and load it."""

import gzip
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pandas as pd

from lexweave.dictionaries.apertium import v1_spelling
from lexweave.dictionaries.graph import Graph
from lexweave.dictionaries.names import LanguagePair, language_pair, pos_name
from lexweave.dictionaries.readers import Dictionaries, clean_word, read_dictionaries
from lexweave.errors import UserError
from lexweave.storage.files import InputFile, StrPath, replacing
from lexweave.translation.inferred import in_order, write_accepted
from lexweave.translation.task import Task, hold_out
from lexweave.translation.weave.infer import SEED, infer
from lexweave.translation.word_vectors import Embed

if TYPE_CHECKING:  # it brings the aligner, which most runs do not need
    from lexweave.translation.user_texts import Texts

FORMAT_VERSION = 1


class Translation(NamedTuple):
    source: str
    target: str
    pos: str
    confidence: float
    accepted: bool
    core: bool
    """Whether a dictionary of ordinary size would list it."""
    reason: str


@dataclass(frozen=True, eq=False, repr=False)
class Dictionary:
    """The translations between two languages that other dictionaries imply."""

    pair: LanguagePair
    table: pd.DataFrame
    """Every likely pair, accepted or not, with the fields of `Translation`."""
    note: str
    """What it learnt from, and its threshold."""
    lossy: bool = False
    """Whether its words are spelt as in the Apertium v1 graph."""

    @classmethod
    def fit(
        cls,
        dictionaries: Dictionaries,
        pair: Sequence[str],
        *,
        format: str | None = None,
        encoding: str | None = None,
        text: "Texts | None" = None,
        encoder: bool | StrPath | None = None,
        seed: int = SEED,
        cores: int | None = None,
    ) -> "Dictionary":
        """Infer the dictionary of `pair`. A dictionary of that pair itself is not used.

        `dictionaries` is a list of files, or a mapping from two languages to a file or to a list of
        `(word, translation)` or `(word, translation, pos)`.

        `text` is parallel text: files, sentences by language, or a list of several such texts.
        `encoder` is True for LaBSE, or a Hugging Face name or a folder.
        """
        languages, embed = language_pair(pair), embedding(encoder)
        rows = read_dictionaries(dictionaries, languages, format, encoding)
        return cls.from_rows(rows, languages, text=text, embed=embed, seed=seed, cores=cores)

    @classmethod
    def from_rows(
        cls,
        rows: pd.DataFrame,
        pair: LanguagePair,
        *,
        text: "Texts | None" = None,
        embed: Embed | None = None,
        seed: int = SEED,
        cores: int | None = None,
    ) -> "Dictionary":
        """As `fit`, from what `read_dictionaries` gives."""
        if not (isinstance(seed, Integral) and 0 <= seed < 2**32):
            raise UserError(f"seed must be a whole number from 0 up, not {seed!r}")
        if cores is not None and not (isinstance(cores, Integral) and cores >= 0):
            raise UserError(f"cores must be a whole number, not {cores!r}")
        graph = Graph.of(hold_out(rows, pair))
        lexicon = None
        if text is not None:
            from lexweave.translation.user_texts import linked_words

            lexicon = linked_words(text, pair, graph.languages)
        task, direct = Task.of(graph, pair), text is not None
        *_, (pairs, _) = infer(
            task, lexicon, seed=seed, direct=direct, cores=cores, embed=embed
        ).values()
        table = in_order(pairs)[list(Translation._fields)].reset_index(drop=True)
        return cls(pair, table, pairs.attrs["note"], graph.lossy)

    def lookup(
        self, word: str, pos: str | None = None, *, reverse: bool = False, rejected: bool = False
    ) -> list[Translation]:
        """A word's accepted translations, the surest first.

        With `reverse`, the word is of the second language. `rejected` adds the less likely pairs.
        """
        if not (isinstance(word, str) and isinstance(pos, str | None)):
            raise UserError(f"look up one word and perhaps its POS, as text, not {word!r}, {pos!r}")
        spelt = v1_spelling(clean_word(word)) if self.lossy else clean_word(word)
        found = [
            translation
            for translation in self._by_word.get((bool(reverse), spelt), ())
            if (rejected or translation.accepted) and (not pos or translation.pos == pos_name(pos))
        ]
        return sorted(found, key=lambda translation: -translation.confidence)

    @cached_property
    def _by_word(self) -> dict[tuple[bool, str], list[Translation]]:
        index: dict[tuple[bool, str], list[Translation]] = {}
        for row in map(Translation._make, self.table.itertuples(index=False)):
            index.setdefault((False, row.source), []).append(row)
            index.setdefault((True, row.target), []).append(row)
        return index

    def __iter__(self) -> Iterator[Translation]:
        """The accepted pairs."""
        return map(Translation._make, self.table[self.table.accepted].itertuples(index=False))

    def __contains__(self, word: str) -> bool:
        return bool(self.lookup(word))

    def __len__(self) -> int:
        return int(self.table.accepted.sum())

    def __repr__(self) -> str:
        return f"<Dictionary {'-'.join(self.pair)}: {len(self)} pairs; {self.note}>"

    def write(self, path: StrPath) -> None:
        """The accepted pairs as `.csv`, as `.xlsx`, or else as a TIAD submission."""
        with replacing(_file(path)) as file:
            write_accepted(file, self.table, name=path)

    def save(self, path: StrPath) -> None:
        """As one file of gzipped JSON."""
        content = {"kind": "dictionary", "version": FORMAT_VERSION, "pair": self.pair}
        content |= {"note": self.note, "lossy": self.lossy, "table": self.table.to_dict("list")}
        with replacing(_file(path)) as file:
            file.write_bytes(gzip.compress(json.dumps(content).encode(), 6, mtime=0))

    @classmethod
    def load(cls, path: StrPath) -> "Dictionary":
        try:
            content = json.loads(b"".join(InputFile(_file(path)).chunks()))
            if content["kind"] == "dictionary" and content["version"] > FORMAT_VERSION:
                raise UserError(f"{path} has format version {content['version']}; upgrade lexweave")
            table = pd.DataFrame(content["table"])[list(Translation._fields)]
            table = table.astype(Translation.__annotations__)
            return cls(language_pair(content["pair"]), table, content["note"], content["lossy"])
        except (KeyError, TypeError, ValueError):
            raise UserError(f"{path} is not a file that `Dictionary.save` wrote") from None


def embedding(encoder: bool | StrPath | None) -> Embed | None:
    """The encoder is loaded at once, so that what is wrong with it shows before any work."""
    if encoder is None or encoder is False:
        return None
    from lexweave.alignment.weave.fitting import Settings
    from lexweave.translation.embedding import embed_words

    return partial(embed_words, Settings.checked(encoder=encoder).encoder)


def _file(path: StrPath) -> Path:
    if not isinstance(path, str | Path) or Path(path).is_dir():
        raise UserError(f"expected the path of a file, not {path!r}")
    return Path(path)
