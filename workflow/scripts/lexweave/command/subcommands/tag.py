"""The arguments of `lexweave tag`."""

import sys
from argparse import ArgumentParser
from typing import Any

from lexweave.extras import requiring

SUMMARY = "tag text, and print it as CoNLL-U"
EXAMPLE = "hausa news.conllu > tagged.conllu"
DETAILS = ""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "tagger", metavar="DIR", help="where `project` put its tagger, or that file"
    )
    parser.add_argument("text", metavar="INPUT", help="CoNLL-U, or text with one sentence a line")


def run(**options: Any) -> None:
    with requiring("torch"):
        from lexweave.command.tag import tag

    sys.stdout.write(tag(**options))
