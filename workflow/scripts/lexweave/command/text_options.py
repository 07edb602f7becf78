"""The options with which every command reads texts."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from lexweave.text.options import ReadOptions


def add_text_options(parser: ArgumentParser, parallel: bool = True) -> None:
    group = parser.add_argument_group("reading the texts")
    group.add_argument(
        "--format",
        metavar="F",
        help="lines, pairs, keyed, table, tmx, wpt, usfm, usx, ebible or conllu-sentences "
        "(default: by each file's suffix and first lines)",
    )
    group.add_argument("--encoding", metavar="NAME", help="such as latin-1 (default: UTF-8)")
    group.add_argument("--tokenized", action="store_true", help="split at ASCII spaces only")
    group.add_argument(
        "--columns",
        metavar="A,B,...",
        help="the headings of a table's columns to read or, with no header, a name for each "
        "column: `id` for the ids, `-` to skip one",
    )
    if not parallel:
        return
    group.add_argument(
        "--bible",
        action=BooleanOptionalAction,
        help="match verses across versifications (default: if the ids are Bible verses)",
    )
    group.add_argument(
        "--no-check",
        dest="check",
        action="store_false",
        help="trust ids and line numbers as they stand",
    )


def read_options(
    arguments: Namespace | Mapping[str, Any] | None = None, **more: Any
) -> ReadOptions:
    """From parsed arguments or keywords; those that are not about reading are passed over."""
    given = {**(vars(arguments) if isinstance(arguments, Namespace) else arguments or {}), **more}
    if isinstance(given.get("columns"), str):
        given["columns"] = tuple(name.strip() for name in given["columns"].split(","))
    names = (field.name for field in fields(ReadOptions))
    return ReadOptions(**{name: given[name] for name in names if given.get(name) is not None})
