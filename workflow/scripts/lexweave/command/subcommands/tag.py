"""The arguments of `lexweave tag`."""

from argparse import ArgumentParser
from typing import Any

from lexweave.command.text_options import add_text_options, read_options

SUMMARY = "tag text, and print it as CoNLL-U"
EXAMPLE = "hausa news.conllu > tagged.conllu"
DETAILS = "INPUT is CoNLL-U, or has a sentence on each line, with or without an id and a tab.\n"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "tagger", metavar="DIR", help="where `project` put its tagger, or that file"
    )
    parser.add_argument(
        "text", metavar="INPUT", nargs="?", default="-", help="default: standard input"
    )
    parser.add_argument(
        "--running", action="store_true", help="INPUT is running text, to be cut into sentences"
    )
    parser.add_argument(
        "--confidences", action="store_true", help="give each tag's probability in the last column"
    )
    add_text_options(parser, parallel=False)


def run(tagger: str, text: str, running: bool, confidences: bool, **options: Any) -> None:
    from lexweave.command.tag import tag

    for piece in tag(tagger, text, read_options(options), running, confidences):
        print(piece, end="", flush=True)
