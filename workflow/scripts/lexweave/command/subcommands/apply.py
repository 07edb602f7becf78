"""The arguments of `lexweave apply`."""

from argparse import ArgumentParser
from typing import Any

from lexweave.command.options import FILES, add_cores, add_link_options
from lexweave.command.text_options import add_text_options, read_options

SUMMARY = "link new sentences with a saved aligner"
EXAMPLE = "aligned/eng__deu.model new.eng new.deu"
DETAILS = f"""{FILES}
Texts that are not named as the aligner's editions are taken in its order, A first.
Pharaoh goes to standard output, and each line is answered while the input is still open.
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="the A__B.model that `align` wrote")
    parser.add_argument(
        "files", metavar="FILE", nargs="*", default=[], help="default: standard input"
    )
    add_cores(parser)
    add_link_options(parser)
    add_text_options(parser)


def run(model: str, files: list[str], **options: Any) -> None:
    from lexweave.command.apply import apply
    from lexweave.command.linking import LinkOptions

    wanted = LinkOptions(options["threshold"], options["direction"], options["subwords"])
    apply(model, files, read_options(options), wanted)
