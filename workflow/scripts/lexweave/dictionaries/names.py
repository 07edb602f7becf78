"""One set of names: ISO 639-3 for languages, and LexInfo's for parts of speech."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import PurePath

import langcodes
import pycountry
from anyascii import anyascii

from lexweave.errors import UserError

LanguagePair = tuple[str, str]

# Each name, then its tags in Apertium, Universal Dependencies, Wiktionary and printed dictionaries.
_PARTS_OF_SPEECH = """
noun n nn nns subst substantive s m f mf nf nm nmf npl nfpl nmpl sf sm
properNoun np propn prop name pn nnp
adjective adj adjant a jj
verb vblex vbser vbhaver vbdo vaux aux v vt vi vb vr vtr vintr
modal vbmod
adverb adv preadv rb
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

_AROUND_LANGUAGES = re.compile(r"^(apertium-|trans_|transset)|-lmf(?=\.)", re.IGNORECASE)
_TO = re.compile(r"(?<=[a-z])[-_ ]to[-_ ](?=[a-z])", re.IGNORECASE)
_REGION_OR_SCRIPT = re.compile(
    r"(?<![A-Za-z])([a-z]{2,3})(?:[-_](?:[A-Z]{2}|[0-9]{3}|[A-Z][a-z]{3})(?![A-Za-z0-9]))+"
)


@cache
def pos_name(tag: str) -> str:
    """Also of `v. tr.` or `noun (f)`. A tag that is not known keeps its name, in lower case."""
    parts = re.findall("[a-z]+", anyascii(tag).lower())
    forms = ["".join(parts), *parts[:1], *(part for part in parts if len(part) > 2)]
    known = (POS_NAMES[form] for form in forms if form in POS_NAMES)
    return next(known, re.sub(r"[\s._-]", "", tag).lower())


def is_pos(tag: str) -> bool:
    return pos_name(tag).lower() in POS_NAMES


def _bare_name(name: str) -> str:
    return " ".join(re.sub(r"\(.*\)", "", anyascii(name)).lower().split())


@cache
def _codes_by_name() -> dict[str, str]:
    """ISO's `Malay (macrolanguage)` and `Greek, Modern (1453-)` are also `Malay` and `Greek`."""
    major = [language for language in pycountry.languages if hasattr(language, "alpha_2")]
    short = {getattr(one, "inverted_name", one.name).partition(",")[0]: one for one in major}
    named = [(language.name, language) for language in (*pycountry.languages, *major)]
    return {_bare_name(name): language.alpha_3 for name, language in (*short.items(), *named)}


def _usual_code(code: str) -> str:
    """A macrolanguage and its standard member, such as `ara` and `arb`, are one here (CLDR)."""
    written = langcodes.Language.get(code, normalize=False)
    return written.prefer_macrolanguage().to_alpha3()


@cache
def language_of_code(tag: str) -> str | None:
    """Of `en`, `eng` or `en-GB`."""
    code = re.split("[-_]", tag.strip().lower())[0]
    if not re.fullmatch("[a-z]{2,3}", code):
        return None
    if re.fullmatch("q[a-t][a-z]", code):  # reserved for private use
        return code
    keys = ["alpha_2"] if len(code) == 2 else ["alpha_3", "bibliographic"]
    found = filter(None, (pycountry.languages.get(**{key: code}) for key in keys))
    return next((_usual_code(language.alpha_3) for language in found), None)


@cache
def language_of_name(name: str) -> str | None:
    """Of `English` or `Portuguese (Brazil)`. Names as short as `Are` and `To` are also words."""
    bare = _bare_name(name)
    code = _codes_by_name().get(bare) if len(bare) > 3 else None
    return code and _usual_code(code)


def known_language(name: str) -> str | None:
    return language_of_code(name) or language_of_name(name)


def language_code(name: str) -> str:
    if isinstance(name, str) and (code := known_language(name)):
        return code
    raise UserError(f"unknown language {name!r}; use an ISO 639 code, or one from qaa to qtz")


def language_pair(names: Sequence[str]) -> LanguagePair:
    if isinstance(names, str) or not isinstance(names, Sequence) or len(names) != 2:
        raise UserError(f"expected two languages, such as ('eng', 'fra'), not {names!r}")
    first, second = map(language_code, names)
    if first == second:
        raise UserError(f"{names[0]} and {names[1]} are the same language")
    return first, second


def languages_in(text: str) -> LanguagePair | None:
    """The pair in `en-es`, `en-pt_BR` or `english_spanish`, if the text has just one."""
    parts = [
        re.findall(r"[^\W\d_]+|\d+", part)
        for part in _TO.sub("-", _REGION_OR_SCRIPT.sub(r"\1", text)).split(".")
    ]
    found = [
        ((first, second), read is language_of_name or len(written[0]) == len(written[1]))
        for words in parts
        for written in pairwise(words)
        for read in (language_of_code, language_of_name)
        if (first := read(written[0])) and (second := read(written[1]))
    ]
    # Many short words are codes too: `en-es-new` is not of Spanish and Newari.
    pairs = {pair for pair, are_alike in found if are_alike} or {pair for pair, _ in found}
    return pairs.pop() if len(pairs) == 1 else None


def languages_in_name(path: str | PurePath) -> LanguagePair | None:
    return languages_in(_AROUND_LANGUAGES.sub(".", PurePath(path).name))
