"""The arguments of `lexweave project`."""

from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from lexweave.command.options import FILES, add_bridges, add_cores, add_encoder
from lexweave.command.text_options import add_text_options
from lexweave.extras import requiring

SUMMARY = "train a POS tagger for a language that has no tagged text"
EXAMPLE = "eng.txt hau.txt --target hau --source eng --out hausa"
DETAILS = f"""{FILES}
DIR gets T.conllu, T.tagger.safetensors, T.votes.safetensors, report.html and T.words.tsv.
Have a speaker correct the tags in T.words.tsv, and run again with --words: nothing is realigned.
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="translations of one text")
    parser.add_argument("--target", metavar="T", required=True, help="the edition to tag")
    parser.add_argument(
        "--source",
        dest="sources",
        metavar="NAME[=TREEBANK]",
        type=_source,
        nargs="+",
        action="extend",
        required=True,
        help="an edition, and a treebank of its language; a name may have several. "
        "For eng, deu and fra, treebanks are fetched if none is named",
    )
    parser.add_argument("--test", metavar="TREEBANK", help="of the target language, to score on")
    parser.add_argument("--out", metavar="DIR", required=True, help="the folder for the results")
    parser.add_argument(
        "--words",
        metavar="LIST",
        action="append",
        default=[],
        help="a speaker's word<TAB>tag lines, or tagged sentences, to learn from",
    )
    parser.add_argument(
        "--text", metavar="FILE", help="untagged text of the kind that you will tag"
    )
    add_encoder(parser)
    parser.add_argument(
        "--data-dir",
        metavar="DIR",
        help="for fetched treebanks (default: $LEXWEAVE_DATA, or else ~/.cache/lexweave)",
    )
    add_bridges(parser)
    add_cores(parser)
    add_text_options(parser)


def run(**options: Any) -> None:
    with requiring("torch"):
        from lexweave.command.project import project

    named = options["sources"]
    options["sources"] = {name: [t for n, t in named if n == name and t] for name, _ in named}
    for path in project(**options).values():
        print(path)


def _source(text: str) -> tuple[str, str]:
    name, sign, treebank = text.partition("=")
    if not name or (sign and not treebank) or name.endswith(".conllu"):
        raise ArgumentTypeError(f"{text!r} is not like eng or eng=treebank.conllu")
    return name, treebank
