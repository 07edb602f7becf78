"""Translation memories (TMX), read a unit at a time."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

from lexweave.errors import UserError
from lexweave.storage.files import CHUNK, InputFile
from lexweave.text.formats.source import Columns, LeftOut, Request, Source
from lexweave.text.formats.xml_files import parse_xml
from lexweave.text.names import fitting

SEARCHED_UNITS = 20_000

_XML_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
# These hold the source format's own markup. A pair of codes can lie within a word, as bold does.
_CODES = {"bpt": "", "ept": "", "it": "", "ph": " ", "ut": " "}
_RENAMED_LANGUAGES = {"iw": "he", "in": "id", "ji": "yi"}


class Unit(NamedTuple):
    id: str
    """Its `tuid`, which may be missing or repeated."""
    texts: dict[str, str]
    """By language tag, such as `pt-BR`."""


def read_units(file: InputFile) -> Iterator[list[Unit]]:
    """Of a TMX file or a zip of them, as many at a time as have arrived."""
    if file.suffix != ".zip":
        yield from _units(file.chunks(), file.name)
        return
    try:
        with ZipFile(file.path) as archive:
            for name in filter(is_memory, archive.namelist()):
                with archive.open(name) as member:
                    chunks = iter(lambda: member.read(CHUNK), b"")
                    yield from _units(chunks, f"{file}/{name}")
    except (BadZipFile, OSError) as error:
        raise UserError(f"cannot read {file}: {error}") from None


def is_memory(member: str) -> bool:
    return member.lower().endswith(".tmx") and not member.startswith("__MACOSX")


def read_tmx(file: InputFile, request: Request) -> Source:
    """Its editions are the languages of the first units, or of as many as show the wanted ones."""
    blocks, left_out = read_units(file), LeftOut()
    opening: list[Unit] = []
    tags: dict[str, None] = {}
    for units in blocks:
        opening += units
        tags |= dict.fromkeys(tag for unit in units for tag in unit.texts)
        found = tags and all(fitting(name, [*tags], [*tags]) for name in request.names)
        if (found and len(tags) > 1) or len(opening) > SEARCHED_UNITS:
            break
    if not tags:
        raise UserError(f"{file} holds no translation unit")

    def columns() -> Iterator[Columns]:
        for units in filter(None, chain([opening], blocks)):
            for tag in [tag for unit in units for tag in unit.texts if tag not in tags]:
                left_out.add("in languages that the first units lack", tag)
            yield [[unit.texts.get(tag, "") for unit in units] for tag in tags]

    return Source(file.name, "tmx", [*tags], columns(), left_out=left_out)


def _units(chunks: Iterable[bytes], origin: str) -> Iterator[list[Unit]]:
    body = None
    for events in parse_xml(chunks, origin):
        units = []
        for event, element in events:
            if element.tag == "body":
                body = element
            elif element.tag == "tu" and event == "end":
                texts: dict[str, str] = {}
                for variant in element.iter("tuv"):
                    tag = _tag(variant.get(_XML_LANGUAGE) or variant.get("lang", "und"))
                    texts.setdefault(tag, " ".join(map(_plain, variant.iter("seg"))).strip())
                units.append(Unit(element.get("tuid", ""), texts))
        if body is not None:
            del body[:]
        yield units


def _tag(written: str) -> str:
    language, *rest = written.replace("_", "-").lower().split("-")
    cased = [part.upper() if len(part) == 2 else part.title() for part in rest]
    return "-".join([_RENAMED_LANGUAGES.get(language, language), *cased])


def _plain(element: Any) -> str:
    if element.tag in _CODES:
        return _CODES[element.tag]
    return (element.text or "") + "".join(_plain(child) + (child.tail or "") for child in element)
