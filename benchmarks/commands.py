"""Time each `lexweave` command on a small and a large input, in fresh folders.

Run it twice after an install, since the first run compiles code. With `--before`, the same cases
also run in a checkout of another version.
"""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from lexweave.storage.files import read_text, read_tsv, write_text
from measuring import ROOT, Cost, cost_of, report

BIBLES = [
    *("por-livre", "ita-diodati", "ron-cornilescu", "rus-synodal", "tgl-1905"),
    *("swe-1917", "lav-gluck", "eng-nheb", "ind-lama", "ell-vamvas"),
]


def cases(data: Path, folder: Path) -> Iterator[tuple[str, str, list[object]]]:
    """Each is a command, a description of its input, and its arguments."""
    rows = {row["edition"]: row for _, row in read_tsv(ROOT / "config/editions.tsv")}
    bibles = [f"{name}={data / rows[name]['path'].removeprefix('data:')}" for name in BIBLES]
    news = sorted(data.glob("MicrosoftTranslator/NTREX/NTREX-128/*.txt"))
    short = [folder / path.name for path in news[-3:]]
    for path, copy in zip(news[-3:], short, strict=True):
        write_text(copy, "".join(read_text(path).splitlines(keepends=True)[500:700]))
    treebanks = data / "UniversalDependencies"
    source = ["--source", f"eng={treebanks / 'UD_English-EWT/en_ewt-ud-dev.conllu'}"]
    test = treebanks / "UD_Indonesian-GSD/id_gsd-ud-test.conllu"
    graph = data / "shash42/ApertiumBidixGen/Tool/LangData/RDFParsed"

    def out(name: str) -> list[object]:
        return ["--out", folder / name]

    yield "--help", "", []
    yield "align", "2 files of 200 lines", [*short[1:], "--pair", "eng", "spa", *out("two")]
    yield "align", "3 files of 200 lines", [*short, "--pair", "eng", "spa", *out("short")]
    yield "align", "NTREX: 9 files of 1,997 lines", [*news, "--pair", "eng", "eus", *out("news")]
    yield "align", "10 Bibles", [*bibles, "--pair", "por", "ita", *out("bibles")]
    yield "score", "200 lines", [folder / "short/eng__spa.links"] * 2
    yield "score", "a Bible", [folder / "bibles/por__ita.links"] * 2
    yield "project", "3 files of 200 lines", [*short, "--target", "ron", *source, *out("ron")]
    yield "project", "3 Bibles", [*bibles[-3:], "--target", "ind", *source, *out("ind")]
    yield "tag", "200 lines", [folder / "ron", short[0]]
    yield "tag", "a treebank of 557 sentences", [folder / "ind", test]
    yield "tag", "a Bible", [folder / "ind", folder / "ind/ind.conllu"]
    small = sorted(ROOT.glob("example/dictionaries/*.tsv"))
    yield "infer", "the example", [*small, "--pair", "nld", "spa", *out("small.tsv")]
    large = sorted(graph.glob("*.txt"))
    yield "infer", "27 Apertium dictionaries", [*large, "--pair", "ita", "por", *out("large.tsv")]


def timed(data: Path, checkout: Path) -> Iterator[tuple[str, str, Cost]]:
    os.environ["PYTHONPATH"] = str(checkout / "workflow/scripts")
    with TemporaryDirectory() as folder:
        for command, description, arguments in cases(data, Path(folder)):
            yield command, description, cost_of("-m", "lexweave", command, *arguments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--before", type=Path, help="a checkout of another version")
    arguments = parser.parse_args()
    data = arguments.data.resolve()
    rows: list[dict[str, object]] = [
        {"command": command, "input": description, "seconds": round(cost.seconds, 2)}
        | {"cpu_seconds": round(cost.cpu_seconds, 2), "gb": round(cost.gigabytes, 2)}
        for command, description, cost in timed(data, ROOT)
    ]
    if arguments.before:
        for row, (_, _, cost) in zip(rows, timed(data, arguments.before.resolve()), strict=True):
            row["seconds_before"] = round(cost.seconds, 2)
            row["cpu_seconds_before"] = round(cost.cpu_seconds, 2)
    report(Path(__file__).with_suffix(".tsv"), rows)


if __name__ == "__main__":
    main()
