"""One set of names: ISO 639-3 for languages, and LexInfo's for parts of speech."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import pycountry

from lexweave.errors import UserError
from lexweave.storage.files import StrPath

Pair = tuple[str, str]

# Each name, then its tags in Apertium, Universal Dependencies, Wiktionary and common use.
_PARTS_OF_SPEECH = """
noun n nn subst
properNoun np propn prop name
adjective adj adjant a
verb vblex vbser vbhaver vbdo vaux aux v vt vi
modal vbmod
adverb adv preadv
preposition pr prep adp
postposition post postp
pronoun prn pron
personalPronoun
possessivePronoun
relativePronoun rel
interrogativePronoun
demonstrativePronoun
reflexivePersonalPronoun
reciprocalPronoun
determiner det predet
article art
numeral num number
conjunction conj
coordinatingConjunction cnjcoo cconj
subordinatingConjunction cnjsub cnjadv sconj
interjection ij intj interj
particle part
punctuation punct sent
comma cm
"""
POS_NAMES = {
    tag.lower(): line.split()[0] for line in _PARTS_OF_SPEECH.split("\n") for tag in line.split()
}

_AROUND_CODES = re.compile(r"^(apertium-|trans_|transset)|-lmf\.")
_TWO_CODES = re.compile(r"(?<![a-z])(?=([a-z]{2,3})[-_]+([a-z]{2,3})(?![a-z]))")


@cache
def pos_name(tag: str) -> str:
    """A tag that is not known keeps its own name, in lower case."""
    bare = re.sub(r"[\s._-]", "", tag).lower()
    return POS_NAMES.get(bare, bare)


@cache
def known_language(name: str) -> str | None:
    """The code for `en`, `eng`, `en-GB` or `English`."""
    code = re.split("[-_]", name.strip().lower())[0]
    if re.fullmatch("q[a-t][a-z]", code):  # reserved for private use
        return code
    keys = {2: ["alpha_2"], 3: ["alpha_3", "bibliographic"]}.get(len(code), [])
    found = [pycountry.languages.get(**{key: code}) for key in keys]
    found.append(pycountry.languages.get(name=name.strip()))
    return next((language.alpha_3 for language in found if language), None)


def language_code(name: str) -> str:
    if code := known_language(name):
        return code
    raise UserError(f"unknown language '{name}'; use an ISO 639 code, or one from qaa to qtz")


def language_pair(names: Sequence[str]) -> Pair:
    first, second = map(language_code, names)
    if first == second:
        raise UserError(f"{names[0]} and {names[1]} are the same language")
    return first, second


def languages_in_name(path: StrPath) -> Pair | None:
    """The pair that a file name such as `en-es.tsv` gives, if it gives just one."""
    name = _AROUND_CODES.sub(".", Path(path).name.lower())
    pairs = {tuple(map(known_language, codes)) for codes in _TWO_CODES.findall(name)}
    known = [(first, second) for first, second in pairs if first and second]
    return known[0] if len(known) == 1 else None
