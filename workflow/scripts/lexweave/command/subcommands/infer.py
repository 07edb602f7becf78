"""The arguments of `lexweave infer`."""

from argparse import ArgumentParser
from typing import Any

from lexweave.command.options import add_cores

SUMMARY = "infer a dictionary from others that join two languages"
EXAMPLE = "eng-spa.tsv spa-fra.tsv --pair eng fra --out eng-fra.tsv"
DETAILS = """\
A DICTIONARY is a table of word pairs with its languages in its name or header, or a
file of Apertium, TIAD or Wiktionary. FILE gets source, target, POS and confidence.
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("dictionaries", metavar="DICTIONARY", nargs="+")
    parser.add_argument("--pair", nargs=2, metavar=("A", "B"), required=True, help="ISO 639 codes")
    parser.add_argument("--out", metavar="FILE", required=True, help="the inferred dictionary")
    add_cores(parser)


def run(**options: Any) -> None:
    from lexweave.command.infer import infer

    for path in infer(**options).values():
        print(path)
