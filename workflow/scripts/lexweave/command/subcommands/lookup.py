"""The arguments of `lexweave lookup`."""

from argparse import ArgumentParser

SUMMARY = "show how the other editions render a word, and where"
EXAMPLE = "aligned king"
DETAILS = """\
Each rendering comes with its count, its inflections and the ids of its sentences. Case,
cantillation and vowel points are passed over. So are accents, if no edition has the word as typed.
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="what `align --out` wrote")
    parser.add_argument("word", metavar="WORD", help="a word or a phrase of any edition")
    parser.add_argument("--edition", metavar="NAME", help="look for it in this edition alone")
    parser.add_argument("--all", action="store_true", help="list every sentence, not the first few")


def run(folder: str, word: str, edition: str | None, all: bool) -> None:
    from lexweave.command.lookup import described, lookup

    for text in described(word, lookup(folder, word, edition), all):
        print(text)
