"""Write the bundled example: synthetic sentences in six languages, with exact gold links.

The sentences are made from the small grammar below, so they are grammatical but say nothing. The
gold links join the words that stand for the same slot of a sentence. The dictionaries have gaps and
wrong entries on purpose.
"""

import random
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

LANGUAGES = ("eng", "deu", "nld", "fra", "spa", "fin")
GOLD_PAIRS = (("eng", "deu"), ("fin", "fra"))
CHAPTERS, VERSES = 16, 25
GOLD_CHAPTERS = 4
DICTIONARIES = ("eng-deu", "eng-nld", "eng-spa", "deu-fra", "deu-spa", "nld-fra", "fra-spa")
LISTED, WRONG = 0.85, 0.15
TREEBANKS = {"eng": 60, "fra": 60, "nld": 6}
"""So many sentences; Dutch is the target, and its treebank the test set."""
TAGS = {
    **{"article": "DET", "adjective": "ADJ", "noun": "NOUN", "verb": "VERB", "adverb": "ADV"},
    **{"conjunction": "CCONJ", "comma": "PUNCT", "stop": "PUNCT"},
}
HEADER = "# Synthetic: written by example/generate.py.\n"

# A cell for each language. Every noun is masculine, and in Dutch of common gender. A slash comes
# before the form of an object; Finnish objects are partitive.
NOUNS = """
king König koning roi rey kuningas/kuningasta
dog Hund hond chien perro koira/koiraa
wolf Wolf wolf loup lobo susi/sutta
shepherd Schäfer herder berger pastor paimen/paimenta
fisherman Fischer visser pêcheur pescador kalastaja/kalastajaa
father Vater vader père padre isä/isää
brother Bruder broer frère hermano veli/veljeä
baker Bäcker bakker boulanger panadero leipuri/leipuria
judge Richter rechter juge juez tuomari/tuomaria
doctor Arzt dokter médecin médico lääkäri/lääkäriä
fox Fuchs vos renard zorro kettu/kettua
hunter Jäger jager chasseur cazador metsästäjä/metsästäjää
thief Dieb dief voleur ladrón varas/varasta
singer Sänger zanger chanteur cantante laulaja/laulajaa
"""
ADJECTIVES = """
tired müde vermoeide fatigué cansado väsynyt/väsynyttä
sad traurige verdrietige triste triste surullinen/surullista
rich reiche rijke riche rico rikas/rikasta
wise weise wijze sage sabio viisas/viisasta
hungry hungrige hongerige affamé hambriento nälkäinen/nälkäistä
blind blinde blinde aveugle ciego sokea/sokeaa
lazy faule luie paresseux perezoso laiska/laiskaa
"""
VERBS = """
seeks sucht zoekt cherche busca etsii
loves liebt bemint aime ama rakastaa
fears fürchtet vreest craint teme pelkää
greets grüßt groet salue saluda tervehtii
praises lobt prijst loue alaba ylistää
hates hasst haat déteste odia vihaa
feeds füttert voedt nourrit alimenta ruokkii
awaits erwartet verwacht attend espera odottaa
"""
ADVERBS = """
today heute vandaag aujourd'hui hoy tänään
now jetzt nu maintenant ahora nyt
here hier hier ici aquí täällä
"""
CONJUNCTIONS = """
and und en et y ja
but aber maar mais pero mutta
"""
ARTICLES = "the der/den de le el/al -"

Concept = dict[str, str]
Word = tuple[str, str]
"""Its slot, and its form."""


def concepts(table: str) -> list[Concept]:
    return [dict(zip(LANGUAGES, line.split(), strict=True)) for line in table.strip().split("\n")]


def draw(table: str, chance: random.Random, odds: float = 1.0) -> Concept | None:
    options = concepts(table)
    return options[int(chance.random() * len(options))] if chance.random() < odds else None


def draw_clause(chance: random.Random) -> dict[str, Concept]:
    slots = {"verb": draw(VERBS, chance), "adverb": draw(ADVERBS, chance, 0.4)}
    for role in ("subject", "object"):
        slots[f"{role} article"] = concepts(ARTICLES)[0]
        slots[f"{role} adjective"] = draw(ADJECTIVES, chance, 0.5)
        slots[f"{role} noun"] = draw(NOUNS, chance)
    return {slot: concept for slot, concept in slots.items() if concept}


def word_order(language: str, fronted: bool) -> list[str]:
    parts = ["article", "adjective", "noun"]
    if language in ("fra", "spa"):
        parts = ["article", "noun", "adjective"]
    subject, object_ = ([f"{role} {part}" for part in parts] for role in ("subject", "object"))
    if fronted and language in ("deu", "nld"):
        return ["adverb", "verb", *subject, *object_]
    return ["adverb", *subject, "verb", *object_]


def say(clause: dict[str, Concept], language: str, number: int) -> list[Word]:
    words = []
    for slot in word_order(language, "adverb" in clause):
        form = clause.get(slot, {}).get(language, "-").split("/")[-slot.startswith("object")]
        ending = "n" if (language, slot) == ("deu", "object adjective") else ""
        if form != "-":
            words.append((f"{number} {slot}", form + ending))
    return words


def draw_verse(chance: random.Random) -> dict[str, list[Word]]:
    first, second = draw_clause(chance), draw_clause(chance)
    conjunction = draw(CONJUNCTIONS, chance, 0.6)
    verse = {}
    for language in LANGUAGES:
        words = say(first, language, 1)
        if conjunction:
            words += [("comma", ","), ("conjunction", conjunction[language])]
            words += say(second, language, 2)
        verse[language] = [*words, ("stop", ".")]
    return verse


def text_of(words: list[Word]) -> str:
    text = " ".join(form for _, form in words).replace(" ,", ",").replace(" .", ".")
    return text[0].upper() + text[1:]


def links_of(first: list[Word], second: list[Word]) -> str:
    places = {slot: j for j, (slot, _) in enumerate(second)}
    return " ".join(f"{i}-{places[slot]}" for i, (slot, _) in enumerate(first) if slot in places)


def write(path: Path, rows: Iterable[tuple[str, str]]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(HEADER + "".join(f"{key}\t{line}\n" for key, line in rows), encoding="utf-8")


def write_dictionaries(folder: Path) -> None:
    chance = random.Random(1)
    lines = Path(__file__).with_name("nouns.txt").read_text(encoding="utf-8").splitlines()[1:]
    nouns = concepts(NOUNS) + [dict(zip(LANGUAGES, line.split(), strict=False)) for line in lines]
    for name in DICTIONARIES:
        first, second = name.split("-")
        pairs = [
            (noun[first], other[second])
            for noun, next_noun in pairwise(nouns)
            for other, odds in ((noun, LISTED), (next_noun, WRONG))
            if chance.random() < odds
        ]
        write(folder / "dictionaries" / f"{name}.tsv", ((a, f"{b}\tnoun") for a, b in pairs))
    write(folder / "gold" / "eng-fra.tsv", ((noun["eng"], noun["fra"]) for noun in nouns))


def write_treebank(path: Path, sentences: Iterable[list[Word]]) -> None:
    lines = [HEADER]
    for words in sentences:
        for number, (slot, form) in enumerate(words, 1):
            spelt = form.capitalize() if number == 1 else form
            lines.append(f"{number}\t{spelt}\t_\t{TAGS[slot.split()[-1]]}" + "\t_" * 6 + "\n")
        lines.append("\n")
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(lines), encoding="utf-8")


def generate(folder: Path) -> None:
    chance = random.Random(0)
    verses = {
        f"01{chapter:03}{verse:03}": draw_verse(chance)
        for chapter in range(1, CHAPTERS + 1)
        for verse in range(1, VERSES + 1)
    }
    for language in LANGUAGES:
        lines = {verse: text_of(words[language]) for verse, words in verses.items()}
        write(folder / "texts" / f"{language}.txt", lines.items())
    for first, second in GOLD_PAIRS:
        with_gold = list(verses.items())[: GOLD_CHAPTERS * VERSES]
        lines = {verse: links_of(words[first], words[second]) for verse, words in with_gold}
        write(folder / "gold" / f"{first}-{second}.txt", lines.items())
    write_dictionaries(folder)
    for language, size in TREEBANKS.items():
        # As in real treebanks of small languages, some sentences are verses of the corpus.
        drawn = [*list(verses.values())[:2], *(draw_verse(chance) for _ in range(size - 2))]
        write_treebank(folder / "treebanks" / f"{language}.conllu", (v[language] for v in drawn))


if __name__ == "__main__":
    generate(Path(__file__).parent)
