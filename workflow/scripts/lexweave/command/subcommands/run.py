"""The arguments of `lexweave run`, which are Snakemake's."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

SUMMARY = "run the whole workflow in the current folder"
EXAMPLE = "--cores 4 --configfile config/papers.yaml alignment"
DETAILS = """\
All arguments go to Snakemake; with none, the bundled example runs. The bundled
config/*.yaml and profiles/* can be named from any folder.
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("arguments", metavar="ARGUMENT", nargs="*", help="for Snakemake")


def run(arguments: Sequence[str]) -> None:
    from lexweave.command.workflow import snakemake_command, snakemake_environment

    os.execve(sys.executable, snakemake_command(arguments), snakemake_environment())
