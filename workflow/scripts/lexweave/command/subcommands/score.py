"""The arguments of `lexweave score`."""

from argparse import ArgumentParser
from typing import Any

from lexweave.command.options import LINK_FORMATS, add_gold_reading

SUMMARY = "score links against gold"
EXAMPLE = "gold.txt aligned/eng__deu.links"
DETAILS = f"""\
Either file may be a pipe or gzipped. Its first line tells its format ({LINK_FORMATS}):
  0-0 1-2 3p4             Pharaoh, alone or as a table's column, after an id or the sentences
  0001 1 1 S              NAACL
  {{"records": ...         Scripture Burrito
  \\id MRK                 USFM with \\zaln
A blank line of GOLD is a sentence that was not annotated, and is not scored.
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("gold", metavar="GOLD", help="`0-0 1p2 …` lines, with or without ids")
    parser.add_argument("links", metavar="LINKS", help="the same, from any aligner")
    add_gold_reading(parser)
    parser.add_argument("--links-base", type=int, choices=(0, 1), help="likewise for LINKS")
    parser.add_argument("--links-format", metavar="F", help="likewise for LINKS")
    parser.add_argument(
        "--tokens", metavar="FILE", help="the sentences (default: the .tokens file beside LINKS)"
    )
    parser.add_argument("--encoding", metavar="NAME", help="of GOLD and LINKS (default: UTF-8)")


def run(**options: Any) -> None:
    from lexweave.evaluation.scoring import score

    for name, rate in score(**options)._asdict().items():
        print(f"{name}\t{rate:.4f}")
