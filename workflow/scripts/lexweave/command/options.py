"""Options that several subcommands have."""

import argparse

LINK_FORMATS = "pharaoh, table, naacl, burrito or usfm"

FILES = """\
A FILE is one edition, named by its stem, or as NAME=FILE. Its format is told from its content:
  id<TAB>text             any ids; Bible verse ids are also checked against each other
  plain lines             parallel to the other files
  source ||| target       both editions of the pair
  .csv or .tsv            a column for each edition, named in the header
  eBible text             with vref.txt beside it, or among the files
  .usfm, .sfm             a book, or a folder of books
  .conllu, .zip           CoNLL-U; a SWORD or Bible SuperSearch module
Further editions serve as bridges, and make the links better.
"""


def add_texts(command: argparse.ArgumentParser) -> None:
    command.add_argument("files", metavar="FILE", nargs="+", help="translations of one text")
    command.add_argument("--out", metavar="DIR", required=True, help="the folder for the results")
    command.add_argument("--tokenized", action="store_true", help="split at ASCII spaces only")
    command.add_argument(
        "--bridges", metavar="N", type=count, default=8, help="use at most N (default 8)"
    )
    command.add_argument(
        "--no-check",
        dest="check",
        action="store_false",
        help="trust ids and line numbers, even where the texts seem out of step",
    )
    add_cores(command)


def add_cores(command: argparse.ArgumentParser) -> None:
    command.add_argument("--cores", metavar="N", type=count, help="default: all")


def add_gold_reading(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--gold-base", type=int, choices=(0, 1), help="the number of the gold's first token"
    )
    command.add_argument("--gold-reversed", action="store_true", help="the gold has B first")
    command.add_argument(
        "--gold-format", metavar="F", help=f"{LINK_FORMATS} (default: by its first line)"
    )


def count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is no whole number")
    return int(text)
