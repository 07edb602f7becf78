"""The arguments of `lexweave project`."""

from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from lexweave.command.options import FILES, add_bridges, add_cores
from lexweave.command.text_options import add_text_options
from lexweave.extras import requiring

SUMMARY = "train a POS tagger for a language that has no tagged text"
EXAMPLE = "eng.txt hau.txt --target hau --source eng=en_ewt-ud-train.conllu --out hausa"
DETAILS = f"{FILES}\nDIR gets T.conllu, T.tagger.safetensors and report.html.\n"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="translations of one text")
    parser.add_argument("--target", metavar="T", required=True, help="the edition to tag")
    parser.add_argument(
        "--source",
        dest="sources",
        metavar="NAME=TREEBANK.conllu",
        type=_source,
        nargs="+",
        action="extend",
        required=True,
        help="an edition, and a treebank of its language; a name may have several",
    )
    parser.add_argument("--test", metavar="TREEBANK", help="of the target language, to score on")
    parser.add_argument("--out", metavar="DIR", required=True, help="the folder for the results")
    add_bridges(parser)
    add_cores(parser)
    add_text_options(parser)


def run(**options: Any) -> None:
    with requiring("torch"):
        from lexweave.command.project import project

    named = options["sources"]
    options["sources"] = {name: [t for n, t in named if n == name] for name, _ in named}
    for path in project(**options).values():
        print(path)


def _source(text: str) -> tuple[str, str]:
    name, _, treebank = text.partition("=")
    if not (name and treebank):
        raise ArgumentTypeError(f"{text!r} is not like eng=treebank.conllu")
    return name, treebank
