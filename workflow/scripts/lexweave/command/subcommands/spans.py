"""The arguments of `lexweave spans`."""

import sys
from argparse import ArgumentParser
from typing import Any

from lexweave.command.options import add_cores, add_encoder

SUMMARY = "carry labelled spans, such as named entities, to a translation"
EXAMPLE = "eng.bio spa.txt > spa.bio"
DETAILS = """\
SOURCE has a token and its BIO label on each line, and a blank line between sentences.
TARGET and each BRIDGE have the same form, with or without labels, or a sentence on each line.
The target goes to standard output, with a token, a tab and a label on each line.
"""


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="SOURCE", help="the labelled sentences")
    add("target", metavar="TARGET", help="their translations")
    add("bridges", metavar="BRIDGE", nargs="*", default=[], help="translations in other languages")
    add_encoder(parser)
    add(
        "--model", metavar="FILE", help="a saved aligner from the source's language to the target's"
    )
    add_cores(parser)
    add(
        "--format",
        choices=("columns", "lines"),
        help="of the translations (default: by their lines)",
    )
    add("--encoding", metavar="NAME", help="such as latin-1 (default: UTF-8)")
    add("--tokenized", action="store_true", help="split a sentence at ASCII spaces only")


def run(**options: Any) -> None:
    from lexweave.command.spans import labelled_target

    sys.stdout.writelines(labelled_target(**options))
