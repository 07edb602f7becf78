"""The arguments of `lexweave score`."""

from argparse import ArgumentParser
from typing import Any

from lexweave.command.options import add_gold_reading

SUMMARY = "score links against gold"
EXAMPLE = "gold.txt aligned/eng__deu.links"
DETAILS = ""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("gold", metavar="GOLD", help="`0-0 1p2 …` lines, with or without ids")
    parser.add_argument("links", metavar="LINKS", help="the same, from any aligner")
    add_gold_reading(parser)


def run(**options: Any) -> None:
    from lexweave.evaluation.scoring import score

    for name, rate in score(**options)._asdict().items():
        print(f"{name}\t{rate:.4f}")
