"""XML, parsed as it arrives, in the encoding that it declares."""

from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree.ElementTree import ParseError, XMLPullParser

from lexweave.errors import LineError, UserError

Event = tuple[str, Any]


def parse_xml(chunks: Iterable[bytes], origin: str) -> Iterator[list[Event]]:
    """For each chunk, the starts and ends of elements. Their tags have no namespace."""
    parser: Any = XMLPullParser(("start", "end"))
    try:
        for chunk in chunks:
            parser.feed(chunk)
            getattr(parser, "flush", bool)()  # newer parsers hold a short chunk back
            events = [*parser.read_events()]
            for event, element in events:
                if event == "start" and element.tag[0] == "{":
                    element.tag = element.tag.rpartition("}")[2]
            yield events
        parser.close()
    except ParseError as error:
        problem = str(error).rpartition(": line")[0]
        raise LineError(origin, error.position[0], f"this is not sound XML: {problem}") from None
    except (LookupError, ValueError) as error:
        raise UserError(f"{origin}: {error}; save the file as UTF-8") from None


def root_of(opening: bytes) -> str | None:
    """The outermost tag, if this is the start of an XML document and not just a line with tags."""
    visible = opening[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if not visible.startswith(b"<"):
        return None
    declared = visible.lower().startswith((b"<?xml", b"<!doctype", b"<html", b"<tmx", b"<usx"))
    events: list[Event] = []
    try:
        pieces = (opening[start : start + 64] for start in range(0, min(len(opening), 2**16), 64))
        for more, _ in zip(parse_xml(pieces, ""), range(0, len(opening), 64), strict=False):
            events += more
    except UserError:
        pass
    if declared:
        return events[0][1].tag if events else "?"
    if len(events) < 3:
        return None
    root, text = events[0][1], opening.strip()
    ends_root = text.endswith(f"</{root.tag}>".encode()) and events[-1] == ("end", root)
    only_markup_first = b"\n" in text and not (root.text or "").strip() and len(root) > 1
    return root.tag if only_markup_first and (ends_root or len(opening) > 2**16) else None
