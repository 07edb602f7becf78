"""What the editions in a user's files are called, and which of them a name asks for."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import regex

from lexweave.errors import UserError
from lexweave.storage.files import STANDARD_INPUT, InputFile
from lexweave.suggestions import unknown
from lexweave.text.lines import tidied

SIDES = ("source", "target")

_LETTER = r"[\p{L}\p{M}\p{N}]"
_TWO_CODES = regex.compile(rf"(?<!{_LETTER})([a-z]{{2,3}})[-_]([a-z]{{2,3}})(?=\.|$)")
_LANGUAGE_TAG = regex.compile(r"([A-Za-z]{2,3})(?:[-_][A-Za-z0-9]{2,8})*")


def split_name(argument: str) -> tuple[str, str]:
    """The name and the path of `NAME=FILE`."""
    name, _, path = argument.partition("=")
    named = name and path and "/" not in name and not Path(argument).exists()
    return (tidied(name), path) if named else ("", argument)


def file_names(files: Sequence[InputFile]) -> list[str]:
    """Each one's stem or, as in `train.en` and `train.de`, what tells it from the others."""
    paths = [
        Path(file.plain_name).resolve() if Path(file.path).is_dir() else file.plain_name
        for file in files
    ]
    stems = Counter(path.stem for path in paths)
    suffixes = Counter((path.stem, path.suffix) for path in paths)
    names = []
    for file, path in zip(files, paths, strict=True):
        if file.path == STANDARD_INPUT or file.path.startswith(("/dev/fd/", "/dev/std", "/proc/")):
            names.append("")
        elif stems[path.stem] == 1:
            names.append(path.stem)
        elif suffixes[path.stem, path.suffix] == 1 and path.suffix:
            names.append(path.suffix[1:])
        else:
            names.append(Path(path).absolute().parent.name)
    return [*map(tidied, names)]


def place_in(name: str, whole: str) -> int | None:
    """Where a name is a part of a longer one: `fra` in `newstest2019-ref.fra`."""
    pattern = rf"(?<!{_LETTER}){regex.escape(name)}(?!{_LETTER})"
    places = [found.start() for found in regex.finditer(pattern, whole, regex.IGNORECASE)]
    return places[-1] if places else None


def language_of(name: str) -> str:
    """The two-letter code of `pt-BR`, `por` or `Portuguese`; empty if it has none."""
    tag = _LANGUAGE_TAG.fullmatch(name)
    if not (tag or (name.isalpha() and name.isascii())):
        return ""
    import pycountry

    code = tag[1] if tag else name
    for field in ("alpha_2", "alpha_3", "bibliographic") if tag else ("name",):
        if language := pycountry.languages.get(**{field: code}):
            return str(getattr(language, "alpha_2", ""))
    return ""


def is_same_language(one: str, other: str) -> bool:
    return one == other or "" != language_of(one) == language_of(other)


def fitting(name: str, names: Sequence[str], languages: Sequence[str] = ()) -> list[int]:
    """The places of those that `name` asks for. `languages` are those that may name languages."""
    tests = (
        lambda known: known == name,
        lambda known: known.casefold() == name.casefold(),
        lambda known: known.endswith(f".{name}"),  # `ref.fra`, and not `ref.fra-CA`
        lambda known: place_in(name, known) is not None,
        lambda known: known in languages and name.isalpha() and is_same_language(name, known),
    )
    found = ([place for place, known in enumerate(names) if test(known)] for test in tests)
    return next(filter(None, found), [])


def pick(name: str, names: Sequence[str], languages: Sequence[str] = ()) -> int:
    places = fitting(name, names, languages)
    shown = [names[place] for place in places] or [*filter(None, names)]
    listed = ", ".join(shown[:12]) + ", …" * (len(shown) > 12)
    if not places:
        held = f"the files hold {listed}" if listed else "the files hold too few"
        raise UserError(f"{unknown('edition', name, shown)} ({held})")
    if len(places) > 1:
        raise UserError(f"'{name}' could be any of {listed}; give the whole name, or NAME=FILE")
    return places[0]


def codes_in(file_name: str) -> tuple[str, ...]:
    """The two of `corpus.en-fr.txt`."""
    found = _TWO_CODES.search(file_name)
    return found.groups() if found else ()


def side_names(file_name: str, free: Sequence[str]) -> Sequence[str]:
    """For the two nameless sides of a file. If its name has both, it says which comes first."""
    codes = codes_in(file_name)
    places = {name: place for name in free if (place := place_in(name, file_name)) is not None}
    if len(places) == 2:
        return sorted(places, key=places.__getitem__)
    if codes and len(free) == 2 and all(map(is_same_language, codes, reversed(free))):
        return free[::-1]
    return free[:2] if len(free) > 1 else codes
