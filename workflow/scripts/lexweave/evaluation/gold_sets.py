"""The field's hand-aligned corpora, read from their downloads. `docs/benchmarks.md` lists them."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from lexweave.errors import UserError
from lexweave.evaluation import aquifer
from lexweave.links.files import read_links
from lexweave.links.formats.pharaoh import LinkParser
from lexweave.links.gold import GoldSentence
from lexweave.links.link_file import Reading
from lexweave.suggestions import unknown

XLWA_LANGUAGES = {
    **{"bg": "bul", "da": "dan", "es": "spa", "et": "est", "hu": "hun"},
    **{"it": "ita", "nl": "nld", "pt": "por", "ru": "rus", "sl": "slv"},
}
_XLWA = "SapienzaNLP/XL-WA/data"
_HANSARDS = "loganbrenningmeyer/multi-binaryalign/datasets/en-fr/Hansards"
_AWESOME = "neulab/awesome-align/examples"
_GES = "jdukatz/alignment-evaluator/corpora/sv-en"
_ALIBI = "fyvo/AlibiWordAlignments/ali"
_CZENALI = "ldmt-muri/alignment-with-openfst/data/czen-manual-alignments"
_UGARIT = "UgaritAlignment/Alignment-Gold-Standards"
_STORIES = (
    *("ChatBotte_MasterCat", "LAuberge_TheInn", "LaBarbeBleue_BlueBeard"),
    *("LaDerniereClasse_TheLastLesson", "LaVision_TheVision"),
)


@dataclass(frozen=True)
class GoldSet:
    name: str
    pair: str
    """ISO 639-3 codes, as in `eng-spa`."""
    use: str
    """`training`, `dev` or `test`. Only the first have licences that let a model ship."""
    first: list[list[str]]
    second: list[list[str]]
    """The tokens of all the text that goes with the set. No sentence is empty."""
    gold: dict[int, GoldSentence]
    """By row."""
    ids: list[str] | None
    """The verse of each row, if the text is from the Bible."""


class SentencePair(NamedTuple):
    first: list[str]
    second: list[str]
    gold: GoldSentence | None = None
    verse: str = ""


class Source(NamedTuple):
    pair: str
    use: str
    read: Callable[[Path], Iterable[SentencePair]]


def load_gold_set(data_dir: str | Path, name: str, training_pairs: int = 0) -> GoldSet:
    """`training_pairs` is how many of Hansards' 1.13 million unlinked pairs follow its gold."""
    if name not in GOLD_SETS:
        raise UserError(unknown("gold set", name, GOLD_SETS))
    pair, use, read = GOLD_SETS[name]
    sentences = read(Path(data_dir))
    if name.startswith("hansards"):
        sentences = chain(sentences, islice(hansards_training(data_dir), training_pairs))
    first, second, gold, verses = zip(*sentences, strict=True)
    annotated = {row: links for row, links in enumerate(gold) if links and links.possible}
    ids = list(verses) if verses[0] else None
    return GoldSet(name, pair, use, list(first), list(second), annotated, ids)


def hansards_training(data_dir: str | Path) -> Iterator[SentencePair]:
    """One file at a time, less the pairs that have an empty side."""
    folder = Path(data_dir, _HANSARDS)
    for names in _lines(folder / "FilePairs.training"):
        sides = (_lines(folder / "training" / name) for name in names.split())
        for first, second in zip(*(map(_tokens, lines) for lines in sides), strict=True):
            if first and second:
                yield SentencePair(first, second)


def _lines(path: Path) -> list[str]:
    return path.read_text("utf-8").removesuffix("\n").split("\n")


def _tokens(sentence: str) -> list[str]:
    """Parted at ASCII spaces alone: an ideographic space is a token in the Japanese set."""
    return [sys.intern(token) for token in sentence.split(" ") if token]


def _pharaoh(text: str, base: int = 0) -> GoldSentence:
    return GoldSentence(*map(set, LinkParser(Reading(base)).parse(text)))


def _naacl(path: Path) -> dict[int, GoldSentence]:
    return {
        int(entry.id): GoldSentence(set(entry.sure), set(entry.possible))
        for entry in read_links(path).entries
    }


def _wpt(first: Path, second: Path, links: Path) -> Iterator[SentencePair]:
    gold = _naacl(links)
    english, other = (
        dict(re.findall(r"<s snum=(\d+)>(.*)</s>", path.read_text("utf-8")))
        for path in (first, second)
    )
    for number, text in english.items():
        yield SentencePair(_tokens(text), _tokens(other[number]), gold.get(int(number)))


def _xlwa(language: str, split: str, data: Path) -> Iterator[SentencePair]:
    """The dev and the test set have the same rows. The links of `train` were made by machine."""
    for part in ("test", "dev", "train"):
        for line in _lines(data / _XLWA / language / f"{part}.tsv"):
            first, second, links = line.split("\t")
            gold = _pharaoh(links) if part == split else None
            yield SentencePair(_tokens(first), _tokens(second), gold)


def _hansards(split: str, data: Path) -> Iterator[SentencePair]:
    """The test and the trial set have the same rows."""
    for part, links in (("test", "test.wa.nonullalign"), ("trial", "trial.wa")):
        folder = data / _HANSARDS / part
        for pair in _wpt(folder / f"{part}.e", folder / f"{part}.f", folder / links):
            yield pair if part == split else pair._replace(gold=None)


def _ges(data: Path) -> Iterator[SentencePair]:
    for part in ("dev", "test"):
        files = (data / _GES / part / f"{part}.{kind}.naacl" for kind in ("en", "sv", "ensv"))
        yield from _wpt(next(files), next(files), next(files))


def _awesome(name: str, data: Path) -> Iterator[SentencePair]:
    texts, links = (_lines(data / _AWESOME / f"{name}.{kind}") for kind in ("src-tgt", "gold"))
    for text, gold in zip(texts, links, strict=True):
        first, second = map(_tokens, text.split(" ||| "))
        yield SentencePair(first, second, _pharaoh(gold, base=1))


def _alibi(data: Path) -> Iterator[SentencePair]:
    for story in _STORIES:
        names = [*(f"{title}_sents.txt" for title in story.split("_")), f"ali_w2w_{story}.txt"]
        for lines in zip(*(_lines(data / _ALIBI / story / name) for name in names), strict=True):
            french, english, links = (line.partition("\t")[2] for line in lines)
            yield SentencePair(_tokens(french), _tokens(english), _pharaoh(links))


def _czenali(data: Path) -> Iterator[SentencePair]:
    """The text has Czech first, and the links English."""
    gold = _naacl(data / _CZENALI / "czen.wal")
    for number, line in enumerate(_lines(data / _CZENALI / "corpus.cz-en"), 1):
        czech, english = map(_tokens, line.split(" ||| "))
        yield SentencePair(english, czech, gold.get(number))


def _ugarit(language: str, data: Path) -> Iterator[SentencePair]:
    path = data / _UGARIT / f"grc-{language}" / f"grc-{language}-goldstandards.json"
    for record in json.loads(path.read_bytes()):
        first, second = _tokens(record["grc"]), _tokens(record[language])
        yield SentencePair(first, second, _pharaoh(record["alignment"]))


def _aquifer(language: str, data: Path) -> Iterator[SentencePair]:
    return (SentencePair(*verse) for verse in aquifer.read_verses(data, language))


GOLD_SETS: dict[str, Source] = {
    **{
        f"xlwa-{code}-{split}": Source(f"eng-{language}", split, partial(_xlwa, code, split))
        for code, language in XLWA_LANGUAGES.items()
        for split in ("dev", "test")
    },
    "hansards-trial": Source("eng-fra", "dev", partial(_hansards, "trial")),
    "hansards-test": Source("eng-fra", "test", partial(_hansards, "test")),
    "roen": Source("ron-eng", "test", partial(_awesome, "roen")),
    "jaen": Source("jpn-eng", "test", partial(_awesome, "jaen")),
    "zhen": Source("zho-eng", "test", partial(_awesome, "zhen")),
    "ges": Source("eng-swe", "dev", _ges),
    "alibi": Source("fra-eng", "training", _alibi),
    "czenali": Source("eng-ces", "training", _czenali),
    **{
        f"ugarit-{language}": Source(f"grc-{language}", "training", partial(_ugarit, language))
        for language in ("eng", "lat", "por")
    },
    **{
        f"aquifer-{language}": Source(f"grc-{language}", "training", partial(_aquifer, language))
        for language in aquifer.REPOSITORIES
    },
}
