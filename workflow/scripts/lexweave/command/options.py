"""Options that several subcommands have."""

import argparse

LINK_FORMATS = "pharaoh, table, naacl, burrito or usfm"

FILES = """\
A FILE is one edition, named by its stem or as NAME=FILE. It may be `-`, a pipe or gzipped.
Its suffix and first lines tell its format:
  plain lines             parallel to the other files
  id<TAB>text             any ids; Bible verses are matched across versifications
  source ||| target       both editions of the pair
  .csv, .tsv, .xlsx       a column for each edition
  .tmx                    a translation memory, with an edition for each language
  <s snum=1> text </s>    as in the shared tasks of 2003 and 2005
  eBible text             with vref.txt beside it, or among the files
  .usfm, .sfm, .usx       a book, or a folder of books
  .conllu, .zip           CoNLL-U; a SWORD or Bible SuperSearch module
Further editions serve as bridges, and make the links better.
"""


def add_bridges(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--bridges", metavar="N", type=count, default=8, help="use at most N (default 8)"
    )


def add_encoder(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--encoder",
        metavar="NAME",
        nargs="?",
        const=True,
        help="also use a pretrained encoder: a Hugging Face name or a folder (default: LaBSE)",
    )


def add_link_options(command: argparse.ArgumentParser) -> None:
    group = command.add_argument_group("which links")
    group.add_argument(
        "--threshold",
        metavar="T",
        type=float,
        help="keep links surer than T, from 0 to 1; a higher T trades recall for precision",
    )
    group.add_argument(
        "--direction",
        metavar="D",
        help="for atools: `forward` gives each of B's tokens at most one partner, `reverse` A's",
    )
    group.add_argument(
        "--subwords",
        metavar="S",
        help="sentencepiece or bpe: align the words, and link their pieces; none: take pieces for "
        "words (default: by the text's marks)",
    )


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
