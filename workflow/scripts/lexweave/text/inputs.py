"""From the files that a user names to the editions that they hold."""

import logging
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from lexweave.errors import UserError
from lexweave.storage.files import STANDARD_INPUT, InputFile, StrPath
from lexweave.text.formats.readers import read_source
from lexweave.text.formats.source import Request, Source
from lexweave.text.lines import tidied
from lexweave.text.names import SIDES, codes_in, file_names, fitting, pick, side_names, split_name
from lexweave.text.options import ReadOptions

VREF = "vref.txt"
BOOK_SUFFIXES = (".usfm", ".sfm", ".usx")

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Input:
    """A file, or a folder of books."""

    name: str
    files: list[InputFile]
    read: Callable[[], Source]
    """From its start, which a pipe allows only once."""
    source: Source

    @property
    def is_pipe(self) -> bool:
        return self.files[0].is_pipe


@dataclass(eq=False)
class Found:
    name: str
    input: Input
    column: int
    """Its place among the editions of its input."""
    is_bridge: bool = False


def find_editions(
    arguments: Sequence[StrPath], wanted: Sequence[str], options: ReadOptions
) -> tuple[list[Found], list[str]]:
    """The wanted editions, under those names, then the others; and the paths of all the files."""
    if isinstance(arguments, str | Path) or not arguments:
        raise UserError("expected a list of files")
    named = [split_name(argument) for argument in dict.fromkeys(map(str, arguments))]
    vref = next((path for _, path in named if Path(path).name.lower() == VREF), "")
    if not (named := [(name, path) for name, path in named if path != vref]):
        raise UserError(f"{vref} only names verses; give the texts too")
    if sum(path == STANDARD_INPUT for _, path in named) > 1:
        raise UserError("standard input can be read only once")
    files = [InputFile(path, options.encoding) for _, path in named]
    names = [given or name for (given, _), name in zip(named, file_names(files), strict=True)]
    asked, paths = [*map(tidied, wanted)], [vref] * bool(vref)
    inputs, failures = [], []
    for name, file in zip(names, files, strict=True):
        parts, beside = _parts(file), Path(file.path).absolute().with_name(VREF)
        references = vref or (str(beside) if not file.is_pipe and beside.is_file() else "")
        paths += [part.path for part in parts] + [references] * bool(references)
        expected = _editions_expected(name, names, asked, options)
        request = Request(asked or codes_in(name), options.columns, expected, vref=references)
        read = partial(read_source, parts, options.format, request)
        try:
            inputs.append(Input(name, parts, read, read()))
            inputs[-1].source.path = file.name
        except UserError as error:
            if len(asked) < 2 or any(fitting(one, [name]) for one in asked) or not name:
                raise
            failures.append(error)
    try:
        found = _choose(_name_editions(inputs, asked), asked, options.by_position)
    except UserError as error:
        raise (failures[0] if failures else error) from None
    for failure in failures:
        drop_bridge(failure)
    for edition, name in zip(found, wanted, strict=False):
        edition.name = name
    return found, [*dict.fromkeys(path for path in paths if path != STANDARD_INPUT)]


def drop_bridge(cause: object) -> None:
    log.warning("%s. It is not used as a bridge.", str(cause).removesuffix("."))


def _parts(file: InputFile) -> list[InputFile]:
    path = Path(file.path)
    if file.path != STANDARD_INPUT and not os.path.exists(path):  # noqa: PTH110
        raise UserError(f"{file}: No such file or directory")
    if file.path == STANDARD_INPUT or not path.is_dir():
        return [file]
    members = [InputFile(member, file.encoding) for member in sorted(path.iterdir())]
    books = [
        book for book in members if book.suffix in BOOK_SUFFIXES and book.plain_name.name[0] != "."
    ]
    if not books:
        raise UserError(f"{path} is a folder with no .usfm, .sfm or .usx file")
    return books


def _editions_expected(
    name: str, names: Sequence[str], asked: Sequence[str], options: ReadOptions
) -> int | None:
    """How many the command line shows this file to hold, if it does."""
    if len(names) == 1:
        return 1 if len(asked) == 1 else 2
    here = [one for one in asked if fitting(one, [name])]
    if len(here) > 1 and name not in here:
        return 2
    if name in here or (here and not codes_in(name)) or options.by_position:
        return 1
    return 2 if name and sum(not fitting(one, names) for one in asked) > 1 else None


def _name_editions(inputs: Sequence[Input], asked: Sequence[str]) -> list[Found]:
    found = []
    for held in inputs:
        names = held.source.names
        if len(names) == 1 and not any(fitting(one, names) for one in asked):
            names = [held.name or names[0]]
        found += [Found(name, held, column) for column, name in enumerate(names)]
    names, languages = _names(found)
    free = [name for name in asked if not fitting(name, names, languages)]
    for held in inputs:
        nameless = [edition for edition in found if edition.input is held and not edition.name]
        sides = side_names(held.name, free) if len(nameless) == 2 else ()
        for edition, name in zip(nameless, [*(sides or free)], strict=False):
            edition.name, free = name, [other for other in free if other != name]
    for place, edition in enumerate(found):
        edition.name = edition.name or (SIDES[place] if place < 2 else f"text{place + 1}")
    return found


def _names(found: Sequence[Found]) -> tuple[list[str], list[str]]:
    """All, and those that may name a language: headings and TMX's tags."""
    tags = [edition.name for edition in found if edition.input.source.names[1:]]
    return [edition.name for edition in found], tags


def _choose(found: list[Found], asked: Sequence[str], by_position: bool) -> list[Found]:
    names, languages = _names(found)
    places = {
        name: pick(name, names, languages)
        for name in asked
        if not by_position or fitting(name, names, languages)
    }
    spare = (place for place in range(len(found)) if place not in places.values())
    for name in asked:
        if name not in places:
            places[name] = place if (place := next(spare, -1)) >= 0 else pick(name, names)
    if len({*places.values()}) < len(asked):
        raise UserError(f"{' and '.join(asked)} must be different editions")
    chosen, taken = [found[places[name]] for name in asked], {name.casefold() for name in asked}
    for edition in found:
        if edition not in chosen:
            edition.name, edition.is_bridge = edition.name.replace("/", "-"), bool(asked)
            while edition.name.casefold() in taken:
                edition.name += "-2"
            taken.add(edition.name.casefold())
            chosen.append(edition)
    return chosen
