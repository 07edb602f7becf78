"""The arguments of `lexweave align`."""

from argparse import ArgumentParser
from typing import Any

from lexweave.command.options import FILES, add_gold_reading, add_texts

SUMMARY = "link the words of two translations"
EXAMPLE = "eng.txt deu.txt fra.txt --pair eng deu --out aligned"
DETAILS = f"""{FILES}
DIR gets A__B.links (zero-based, A first, line for line with A), and beside it
.scores, .tokens, .lexicon.tsv and report.html.
"""


def add_arguments(parser: ArgumentParser) -> None:
    add_texts(parser)
    parser.add_argument("--pair", nargs=2, metavar=("A", "B"), required=True, help="two editions")
    parser.add_argument(
        "--method",
        metavar="M",
        help="weave (the default), weave-phrasal, eflomal-gdfa, gnn-tgdfa and others",
    )
    parser.add_argument(
        "--gold",
        metavar="FILE",
        help="links whose style is learnt; with --method, they only score that method",
    )
    parser.add_argument("--test", metavar="FILE", help="gold links to score on, never learnt from")
    add_gold_reading(parser)


def run(**options: Any) -> None:
    from lexweave.command.align import align

    for path in align(**options).values():
        print(path)
