"""The command line: it finds the subcommand, runs it, and turns failures into one line."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

from lexweave import __version__
from lexweave.command.messages import messages_on_stderr
from lexweave.command.stopping import stopped_by_signals
from lexweave.command.subcommands import NAMES
from lexweave.errors import UserError, explained
from lexweave.progress import bars_on_terminal

ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000
"""At Python's own 700, importing a large library and reading a text spend much time on this."""
CLOSED_PIPE = 141
"""The status that a shell gives a program whose reader has gone."""


def _subcommand(name: str) -> ModuleType:
    return import_module(f"lexweave.command.subcommands.{name}")


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="lexweave",
        description="Word alignments, POS taggers and dictionaries from texts in many languages.",
        epilog="`lexweave COMMAND --help` tells more.",
    )
    root.add_argument("--version", action="version", version=f"lexweave {__version__}")
    commands = root.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name in NAMES:
        module = _subcommand(name)
        command = commands.add_parser(
            name,
            help=module.SUMMARY,
            description=f"{module.SUMMARY[0].upper()}{module.SUMMARY[1:]}.",
            epilog=f"{module.DETAILS}\nexample:\n  lexweave {name} {module.EXAMPLE}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        module.add_arguments(command)
    return root


def _parse(arguments: list[str]) -> dict[str, Any]:
    if arguments[:1] == ["run"] and arguments[1:] not in (["-h"], ["--help"]):
        return {"command": "run", "arguments": arguments[1:]}
    return vars(parser().parse_args(arguments or ["--help"]))


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parse(sys.argv[1:] if arguments is None else list(arguments))
    if arguments is None:  # the process is ours
        gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
        atexit.register(gc.freeze)  # which spares a last collection
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape", newline="\n")
    try:
        with stopped_by_signals(), bars_on_terminal(), messages_on_stderr():
            _subcommand(options.pop("command")).run(**options)
            sys.stdout.flush()
    except (UserError, OSError, MemoryError) as error:
        message = (
            "" if isinstance(error, BrokenPipeError) else f"lexweave: error: {explained(error)}"
        )
        if arguments is not None:
            sys.exit(message or CLOSED_PIPE)
        _end(message)


def _end(message: str) -> NoReturn:
    """Python's own exit would flush a broken output again, and abort if a thread awaits input."""
    with suppress(OSError):
        sys.stdout.flush()
    if message:
        print(message, file=sys.stderr, flush=True)
    os._exit(1 if message else CLOSED_PIPE)
