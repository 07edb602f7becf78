"""The command line. It imports a command's code only to run it, so that help comes at once."""

import argparse
import logging
import os
import signal
import sys
from collections.abc import Sequence
from typing import Any

import lexweave
from lexweave.errors import UserError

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


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="lexweave",
        description="Word alignments, POS taggers and dictionaries from texts in many languages.",
        epilog="`lexweave COMMAND --help` tells more. A command that was stopped goes on from "
        "there when it is given again.",
    )
    root.add_argument("--version", action="version", version=f"lexweave {lexweave.__version__}")
    commands = root.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, summary: str, example: str, more: str = "") -> argparse.ArgumentParser:
        return commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=f"{more}\nexample:\n  lexweave {name} {example}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    align = command(
        "align",
        "link the words of two translations",
        "eng.txt deu.txt fra.txt --pair eng deu --out aligned",
        f"{FILES}\nDIR gets A__B.links (zero-based, A first, line for line with A), and beside it\n"
        ".scores, .tokens, .lexicon.tsv and report.html.\n",
    )
    _add_texts(align)
    align.add_argument("--pair", nargs=2, metavar=("A", "B"), required=True, help="two editions")
    align.add_argument(
        "--method",
        metavar="M",
        help="weave (the default), weave-phrasal, eflomal-gdfa, gnn-tgdfa and others",
    )
    align.add_argument(
        "--gold",
        metavar="FILE",
        help="links whose style is learnt; with --method, they only score that method",
    )
    align.add_argument("--test", metavar="FILE", help="gold links to score on, never learnt from")
    _add_gold_reading(align)

    project = command(
        "project",
        "train a POS tagger for a language that has no tagged text",
        "eng.txt hau.txt --target hau --source eng=en_ewt-ud-train.conllu --out hausa",
        f"{FILES}\nDIR gets T.conllu, T.tagger.safetensors and report.html.\n",
    )
    _add_texts(project)
    project.add_argument("--target", metavar="T", required=True, help="the edition to tag")
    project.add_argument(
        "--source",
        dest="sources",
        metavar="NAME=TREEBANK.conllu",
        type=_source,
        nargs="+",
        action="extend",
        required=True,
        help="an edition, and a treebank of its language; a name may have several",
    )
    project.add_argument("--test", metavar="TREEBANK", help="of the target language, to score on")

    tag = command("tag", "tag text, and print it as CoNLL-U", "hausa news.conllu > tagged.conllu")
    tag.add_argument("tagger", metavar="DIR", help="where `project` put its tagger, or that file")
    tag.add_argument("text", metavar="INPUT", help="CoNLL-U, or text with one sentence a line")

    infer = command(
        "infer",
        "infer a dictionary from others that join two languages",
        "eng-spa.tsv spa-fra.tsv --pair eng fra --out eng-fra.tsv",
        "A DICTIONARY is a table of word pairs with its languages in its name or header, or a\n"
        "file of Apertium, TIAD or Wiktionary. FILE gets source, target, POS and confidence.\n",
    )
    infer.add_argument("dictionaries", metavar="DICTIONARY", nargs="+")
    infer.add_argument("--pair", nargs=2, metavar=("A", "B"), required=True, help="ISO 639 codes")
    infer.add_argument("--out", metavar="FILE", required=True, help="the inferred dictionary")
    _add_cores(infer)

    score = command("score", "score links against gold", "gold.txt aligned/eng__deu.links")
    score.add_argument("gold", metavar="GOLD", help="`0-0 1p2 …` lines, with or without ids")
    score.add_argument("links", metavar="LINKS", help="the same, from any aligner")
    _add_gold_reading(score)

    command(
        "run",
        "run the whole workflow in the current folder",
        "--cores 4 --configfile config/papers.yaml alignment",
        "All arguments go to Snakemake; with none, the bundled example runs. The bundled\n"
        "config/*.yaml and profiles/* can be named from any folder.\n",
    )
    return root


def _add_texts(command: argparse.ArgumentParser) -> None:
    command.add_argument("files", metavar="FILE", nargs="+", help="translations of one text")
    command.add_argument("--out", metavar="DIR", required=True, help="the folder for the results")
    command.add_argument("--tokenized", action="store_true", help="split at ASCII spaces only")
    command.add_argument(
        "--bridges", metavar="N", type=_count, default=8, help="use at most N (default 8)"
    )
    command.add_argument(
        "--no-check",
        dest="check",
        action="store_false",
        help="trust ids and line numbers, even where the texts seem out of step",
    )
    _add_cores(command)


def _add_cores(command: argparse.ArgumentParser) -> None:
    command.add_argument("--cores", metavar="N", type=_count, help="default: all")


def _add_gold_reading(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--gold-base", type=int, choices=(0, 1), help="the number of the gold's first token"
    )
    command.add_argument("--gold-reversed", action="store_true", help="the gold has B first")


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is no whole number")
    return int(text)


def _source(text: str) -> tuple[str, str]:
    name, _, treebank = text.partition("=")
    if not (name and treebank):
        raise argparse.ArgumentTypeError(f"{text!r} is not like eng=treebank.conllu")
    return name, treebank


def _carry_out(command: str, options: dict[str, Any]) -> None:
    if command == "score":
        rates = lexweave.score(**options)._asdict()
        print("".join(f"{name}\t{rate:.4f}\n" for name, rate in rates.items()), end="")
    elif command == "tag":
        from lexweave.command.tag import tag

        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        sys.stdout.buffer.write(tag(**options).encode())
    else:
        if command == "project":
            named = options["sources"]
            options["sources"] = {name: [t for n, t in named if n == name] for name, _ in named}
        for path in getattr(lexweave, command)(**options).values():
            print(path)


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    if arguments[:1] == ["run"] and arguments[1:] not in (["-h"], ["--help"]):
        from lexweave.command.workflow import snakemake_command

        os.execv(sys.executable, snakemake_command(arguments[1:]))
    options = vars(parser().parse_args(arguments or ["--help"]))
    logging.basicConfig(format="%(message)s")
    logging.getLogger("lexweave.command").setLevel(logging.INFO)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        _carry_out(options.pop("command"), options)
    except (UserError, OSError, MemoryError) as error:
        from lexweave.pipeline.jobs import explained

        sys.exit(f"lexweave: error: {explained(error)}")
    except KeyboardInterrupt:
        print("\nlexweave: stopped; give the same command again to go on", file=sys.stderr)
        sys.exit(128 + signal.SIGINT)
