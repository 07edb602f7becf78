"""The arguments of `lexweave align`."""

from argparse import ArgumentParser
from typing import Any

from lexweave.alignment.methods import describe_methods
from lexweave.command.options import (
    FILES,
    add_bridges,
    add_cores,
    add_encoder,
    add_gold_reading,
    add_link_options,
)
from lexweave.command.text_options import add_text_options

SUMMARY = "link the words of two translations"
EXAMPLE = "eng.txt deu.txt fra.txt --pair eng deu --out aligned"
DETAILS = f"""{FILES}
Links are Pharaoh: zero-based, A first, line for line with A. They go to standard output, or to
DIR/A__B.links with .scores, .tokens, .lexicon.tsv, .review.tsv, .model and report.html beside it.

methods:
{describe_methods()}"""


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", metavar="FILE", nargs="+", help="translations of one text")
    add("--pair", nargs=2, metavar=("A", "B"), help="the editions to link, if there are over two")
    add("--all", action="store_true", help="link every two editions, and write groups.tsv")
    add("--out", metavar="DIR", help="the folder for the results (default: print the links)")
    add("--offsets", action="store_true", help="also write each token's place in its sentence")
    add("--export", metavar="FILE", help="also write the links as .tsv, .naacl, .json or .usfm")
    add("--method", metavar="M", help="see below (default: weave)")
    add_encoder(parser)
    add_bridges(parser)
    add_cores(parser)
    add("--gold", metavar="FILE", help="links to learn from; with --method, only to score on")
    add("--gold-complete", action="store_true", help="the gold's sentences have no other links")
    add("--test", metavar="FILE", help="gold links to score on, never learnt from")
    add_gold_reading(parser)
    add_link_options(parser)
    add_text_options(parser)


def run(**options: Any) -> None:
    from lexweave.command.align import align

    paths = align(**options)
    for path in paths.values() if options["out"] else ():
        print(path)
