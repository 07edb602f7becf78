"""The arguments of `lexweave infer`."""

from argparse import ArgumentParser
from typing import Any

from lexweave.command.options import add_cores, add_encoder

SUMMARY = "infer a dictionary from others that join two languages"
EXAMPLE = "eng-spa.tsv spa-fra.tsv --pair eng fra --out eng-fra.tsv"
DETAILS = """\
A DICTIONARY is a file, a pipe or - for standard input, gzipped or not. Its languages come from
its name (en-es.tsv) or its header, or are stated as in eng-spa=words.csv. The formats:
  table         a word, its translations and perhaps a POS: text, .csv or .xlsx
  tei           FreeDict's TEI
  dix           Apertium's bilingual .dix
  apertium-v1   house-n-l casa-n-r, in a .tuple file
  apertium-v2   word, POS and language, twice
  tiad          TIAD's translation sets
  wiktionary    house {n} :: casa {f}
  dsl           the same extracts as .dsl or .dsl.dz
FILE gets source, target, POS and confidence: as .csv or .xlsx by its suffix, or else with tabs.
Beside it, FILE.explained has every likely pair with its reason, and FILE.html is a page to search.
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("dictionaries", metavar="DICTIONARY", nargs="+")
    parser.add_argument("--pair", nargs=2, metavar=("A", "B"), required=True, help="ISO 639 codes")
    parser.add_argument("--out", metavar="FILE", help="the inferred dictionary (default: print it)")
    parser.add_argument("--format", metavar="F", help="of every file (default: each file tells)")
    parser.add_argument("--encoding", metavar="E", help="such as cp1252 (default: UTF-8)")
    parser.add_argument(
        "--text",
        metavar="FILE",
        nargs="+",
        action="append",
        help="a parallel text, as eng=FILE fra=FILE or any files that align reads; may be repeated",
    )
    add_encoder(parser)
    add_cores(parser)


def run(**options: Any) -> None:
    from lexweave.command.infer import infer

    for path in infer(**options).values():
        print(path)
