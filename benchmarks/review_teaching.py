"""What correcting 30 verses of fin-grc gains, with HELFI's gold in the place of the reader.

All rows are scored on the test split, less any verse that one of them learns from.
"""

import argparse
import random
from pathlib import Path
from tempfile import TemporaryDirectory

import lexweave
from lexweave.report.packing import unpacked
from lexweave.storage.files import read_text
from lexweave.text.bible.verses import testament_of
from lexweave.text.formats.bibles import read_helfi_book
from measuring import report
from review_damage import write_verses

TEXTS = {"fin": "Finnish1938/fi-FABC-2020m3-HELFI-alignment", "grc": "Greek1904"}
GOLD = "cisnlp/graph-align/data/gold-standards/helfi/helfi-fin-grc-gold-alignments_{}.txt"
DRAWS = 4


def helfi(folder: Path) -> dict[str, str]:
    books = map(read_helfi_book, sorted(folder.glob("[0-9][0-9]-*.txt")))
    return {v: text for book in books for v, text in book if text and testament_of(v) == "new"}


def gold_of(data: Path, split: str) -> dict[str, str]:
    return dict(line.split("\t") for line in read_text(data / GOLD.format(split)).splitlines())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    data = parser.parse_args().data
    texts = {name: helfi(data / "amikael/HELFI" / path) for name, path in TEXTS.items()}
    test = gold_of(data, "test")
    gold = gold_of(data, "train") | gold_of(data, "dev") | test
    sizes = {v: sum(len(text.get(v, "").split()) for text in texts.values()) for v in gold}
    with TemporaryDirectory() as name:
        folder = Path(name)
        files = [write_verses(folder / f"{name}.txt", text) for name, text in texts.items()]
        page = read_text(lexweave.align(files, out=folder / "out", tokenized=True)["report"])
        verses = unpacked(page, "corpus")["names"]
        suggested = [verses[row] for row in unpacked(page, "links-0")["suggested"]]
        choices = {"none": [], "suggested": [verse for verse in suggested if verse in gold]}
        for seed in range(DRAWS):
            choices[f"random-{seed}"] = random.Random(seed).sample(sorted(gold), len(suggested))
        lengths = sorted(sizes[verse] for verse in choices["suggested"])
        as_long = [verse for verse in sorted(gold) if sizes[verse] in lengths[len(lengths) // 4 :]]
        choices["random-as-long"] = random.Random(0).sample(as_long, len(suggested))
        taught = {verse for chosen in choices.values() for verse in chosen}
        held = write_verses(folder / "test.tsv", {v: test[v] for v in test if v not in taught})
        rows = []
        for choice, chosen in choices.items():
            given = write_verses(folder / "gold.tsv", {verse: gold[verse] for verse in chosen})
            made = lexweave.align(
                files,
                out=folder / "out",
                tokenized=True,
                gold=given if chosen else None,
                gold_complete=True,
            )
            tokens = sum(sizes[verse] for verse in chosen)
            f1 = lexweave.score(held, made["links"]).f1
            rows.append({"corrected": choice, "verses": len(chosen), "tokens": tokens, "f1": f1})
    report(Path(__file__).with_suffix(".tsv"), rows)


if __name__ == "__main__":
    main()
