"""Small made-up graphs and links."""

import subprocess
import sys
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from lexweave.alignment.graph.verse_graph import VerseGraph
from lexweave.alignment.graph.word_table import DIMENSIONS, WordTable
from lexweave.alignment.weave.words import Words
from lexweave.dictionaries.rows import COLUMNS
from lexweave.links.directed import Directed
from lexweave.links.gold import GoldVerse
from lexweave.links.metrics import measure
from lexweave.ragged import Ragged
from lexweave.text.formats.keyed import read_keyed
from lexweave.text.numbered import Text
from lexweave.text.tokenise import tokenise

ROOT = Path(__file__).parents[1]
TYPES = 30


def graph_of(lengths, edges, weights=None):
    """A graph with every token as a node; editions are named a, b, c and so on."""
    edition = np.repeat(np.arange(len(lengths)), lengths)
    position = np.concatenate([np.arange(length) for length in lengths])
    edges = np.array(edges, np.int32).reshape(-1, 2)
    weights = np.ones(len(edges), np.float32) if weights is None else np.float32(weights)
    names = [chr(ord("a") + number) for number in range(len(lengths))]
    return VerseGraph(
        "01001001", names, np.array(lengths), edition, position, position % TYPES, edges, weights
    )


def noisy_verse(seed, editions=8, words=7, hubs=None, missing=0.2, wrong=0.15):
    """Each edition says the same words in its own order. Gives the graph and each node's word."""
    random = np.random.default_rng(seed)
    places = [random.permutation(words) + words * edition for edition in range(editions)]
    edges = []
    for first, second in combinations(range(editions), 2):
        if hubs is None or first < hubs:
            partners = places[second].copy()
            confused = np.flatnonzero(random.random(words) < wrong)
            partners[confused] = np.roll(partners[confused], 1)
            edges += np.stack([places[first], partners], 1)[random.random(words) > missing].tolist()
    graph = graph_of([words] * editions, edges, random.uniform(0.1, 1, len(edges)))
    return graph, np.argsort(np.concatenate(places)) % words


def word_table(editions=8):
    vectors = np.random.default_rng(0).normal(size=(editions * TYPES, DIMENSIONS))
    rows = np.arange(editions * TYPES, dtype=np.int32)
    return WordTable(vectors.astype(np.float32), rows, np.arange(editions) * TYPES)


def directed(editions, verses):
    """From {verse: (forward, reverse)}; forward links weigh 255 and reverse links 51."""
    forward, reverse = (
        Ragged.from_rows([links[side] for links in verses.values()], np.int16) for side in (0, 1)
    )
    weights = (
        Ragged(np.full(len(links.values), weight, np.uint8), links.offsets)
        for links, weight in ((forward, 255), (reverse, 51))
    )
    return Directed(editions, np.array(list(verses)), forward, reverse, *weights)


def cells(matrix):
    return {(int(i), int(j)) for i, j in np.argwhere(matrix)}


def matrix_of(shape, links):
    matrix = np.zeros(shape, bool)
    for link in links:
        matrix[link] = True
    return matrix


def translations(rows):
    """From (language, word, language, word); every word is a noun."""
    cells = [(a, "noun", first, b, "noun", second) for first, a, second, b in rows]
    return pd.DataFrame(cells, columns=COLUMNS).drop_duplicates().assign(lossy=False)


def noisy_dictionaries(seed, words=200, languages=("eng", "spa", "fra", "deu", "ita")):
    """Every pair of languages, with gaps and wrong entries. `eng7` translates `spa7`."""
    random = np.random.default_rng(seed)
    return translations(
        (first, f"{first}{word}", second, f"{second}{other}")
        for first, second in combinations(languages, 2)
        for word in range(words)
        for other, odds in ((word, 0.7), (random.integers(words), 0.2))
        if random.random() < odds
    )


def words_of(sentences):
    """An edition for weave, from lists of tokens. It lacks the verses that are None."""
    rows = [row for row, tokens in enumerate(sentences) if tokens]
    verses = np.array([f"{row:05}" for row in rows], str)
    tokens = pa.array([sentences[row] for row in rows], pa.list_(pa.string()))
    return Words.of(Text.of_tokens(verses, tokens))


def made_up_languages(seed, names="abcde", verses=300, meanings=150, articles=""):
    """By language, sentences of (slot, word). Each has its own script and shuffles a little.

    The languages in `articles` put one before every other word, with that word's slot.
    """
    random = np.random.default_rng(seed)
    chances = 1 / np.arange(5, meanings + 5)
    said = [
        random.choice(meanings, random.integers(4, 10), False, chances / chances.sum())
        for _ in range(verses)
    ]
    languages = {}
    for name in names:
        spelt = ["".join(random.choice([*"bcdfgklmnprstvz"], 6)) for _ in range(meanings)]
        languages[name] = [
            [
                (int(slot), word)
                for slot in np.argsort(np.arange(len(own)) + random.normal(0, 1.5, len(own)))
                for word in ["la"] * int(name in articles and own[slot] % 2) + [spelt[own[slot]]]
            ]
            for own in said
        ]
    return languages


def editions_of(languages):
    return {
        name: words_of([[word for _, word in sentence] for sentence in sentences])
        for name, sentences in languages.items()
    }


def sentences_of(languages, names=None):
    return {
        name: [[word for _, word in sentence] for sentence in languages[name]]
        for name in names or languages
    }


def f1_of(aligned, gold):
    found = ({link[:2] for link in sentence.links} for sentence in aligned)
    return measure((links, *line[2:]) for links, line in zip(found, gold, strict=True)).f1


def gold_of(first, second, without=()):
    """Words of one slot are linked, except those in `without`."""
    gold = []
    for row, (own, other) in enumerate(zip(first, second, strict=True)):
        links = {
            (i, j)
            for i, (slot, word) in enumerate(own)
            for j, (other_slot, other_word) in enumerate(other)
            if slot == other_slot and not {word, other_word} & set(without)
        }
        gold.append(GoldVerse(f"{row:05}", [0, len(own), 0, len(other)], links, links))
    return gold


def example_lines(edition):
    """Its sentences, tokenised and without their ids."""
    lines = read_keyed(ROOT / f"example/texts/{edition}.txt")
    return [" ".join(tokenise(line.text, "words")) for line in lines]


def lexweave(folder, *arguments, succeeds=True, env=None):
    command = [sys.executable, "-m", "lexweave", *arguments]
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert (done.returncode == 0) == succeeds, (done.stdout + done.stderr)[-3000:]
    return done
