"""Off the Bible: lexicons from NTREX's 1,997 news sentences, scored against Apertium.

Of the English words that occur at least twice and that Apertium translates with a word of the same
sentence, this is the share whose most often linked word is such a translation.
"""

import argparse
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa
from lexweave.alignment.weave.pair import Pair

from lexweave.alignment.eflomal import align_pair
from lexweave.alignment.weave.styles import STYLES
from lexweave.alignment.weave.words import Words
from lexweave.dictionaries.graph import split_off
from lexweave.dictionaries.readers import read_dictionaries
from lexweave.links.lexicon import count_links
from lexweave.links.links import Links
from lexweave.links.symmetrise import Heuristic, symmetrise
from lexweave.ragged import Ragged
from lexweave.storage.files import read_text
from lexweave.text.numbered import Text
from lexweave.translation.texts import words_of
from measuring import report

LANGUAGES = ("eng", "spa", "cat", "glg", "eus", "fra", "ita", "por", "ron")
APERTIUM = {"spa": "eng-spa", "cat": "eng-cat", "glg": "eng-glg", "eus": "eus-eng"}


def read_ntrex(data: Path, language: str) -> Text:
    name = f"newstest2019-{'src' if language == 'eng' else 'ref'}.{language}.txt"
    lines = read_text(data / "MicrosoftTranslator/NTREX/NTREX-128" / name).rstrip("\n").split("\n")
    ids = np.array([f"{number:04}" for number in range(len(lines))])
    return Text.of_tokens(ids, pa.array([*map(words_of, lines)]))


def findable(data: Path, language: str, texts: list[Text]) -> dict[str, set[str]]:
    path = data / f"shash42/ApertiumBidixGen/Tool/LangData/RDFParsed/{APERTIUM[language]}.txt"
    rows = split_off(read_dictionaries([path]), ("eng", language))[1]
    listed = set(zip(rows.word_a.str.lower(), rows.word_b.str.lower(), strict=True))
    repeated = np.bincount(texts[0].tokens.values) > 1
    gold: dict[str, set[str]] = defaultdict(set)
    for first, second in zip(texts[0].tokens, texts[1].tokens, strict=True):
        others = [texts[1].vocabulary[number] for number in second]
        for word in (texts[0].vocabulary[number] for number in first[repeated[first]]):
            gold[word] |= {other for other in others if (word, other) in listed}
    return {word: others for word, others in gold.items() if others}


def eflomal_links(pair: tuple[str, str], texts: list[Text]) -> Links:
    links = symmetrise(align_pair(pair, texts[0], texts[1], 3, 1.0, 1), Heuristic.INTERSECTION)
    return replace(links, confidence=Ragged(np.ones(len(links.first.values)), links.first.offsets))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    data = parser.parse_args().data
    words = {language: Words.of(read_ntrex(data, language)) for language in LANGUAGES}
    rows = []
    for language in APERTIUM:
        pair = ("eng", language)
        texts = [words[name].text for name in pair]
        gold = findable(data, language, texts)
        row: dict[str, object] = {"pair": "-".join(pair), "words": len(gold)}
        for method, used in (("eflomal", ()), ("weave-direct", pair), ("weave", LANGUAGES)):
            if used:
                trained = Pair.trained(pair, {name: words[name] for name in used})
            links = trained.links(STYLES["tight"].links) if used else eflomal_links(pair, texts)
            best = {e.word_a: e.word_b for e in [*count_links(links, texts)][::-1]}
            row[method] = sum(best.get(word) in right for word, right in gold.items()) / len(gold)
        rows.append(row)
    report(Path(__file__).with_suffix(".tsv"), rows)


if __name__ == "__main__":
    main()
