"""Damage 100 verses of a New Testament, and count them among the 3% that `align` doubts most."""

import argparse
import random
from pathlib import Path
from tempfile import TemporaryDirectory

import lexweave
from lexweave.storage.files import read_tsv, write_text
from lexweave.text.bible.verses import testament_of
from lexweave.text.lines import MERGED, key_of
from lexweave.text.parallel_text import open_parallel
from measuring import ROOT, report

VREF = "davidbaines/ebible_data/metadata/vref.txt"
SOURCE = "eng-nheb"
DEV = ["deu-luther1912", "swh-ulb", "tur-ytc", "hin-irv", "kor-krv", "luo-contemporary"]
DEV += ["jvn-suriname", "zho-union"]
TEST = ["arb-vandyke", "ewe-contemporary", "hun-karoli", "ind-lama", "rus-synodal", "tam-irv"]
TEST += ["vie-cadman", "isl-living"]
KINDS = {"replaced": 25, "swapped": 26, "cut": 25, "padded": 24}
"""Verses are swapped with the next."""
DOUBTED = 0.03


def new_testament(data: Path, edition: str) -> dict[str, str]:
    rows = {row["edition"]: row for _, row in read_tsv(ROOT / "config/editions.tsv")}
    path = data / rows[edition]["path"].removeprefix("data:")
    files = [f"bible={path}", *[str(data / VREF)] * (rows[edition]["format"] == "ebible-vref")]
    return {
        key_of(label): text
        for block in open_parallel(files, ["bible"]).blocks()
        for label, text in zip(block.ids["bible"], block.sentences["bible"], strict=True)
        if text not in ("", MERGED) and testament_of(key_of(label)) == "new"
    }


def damaged(verses: dict[str, str], seed: int) -> tuple[dict[str, str], dict[str, str]]:
    """The text, and by id what was done to each damaged verse."""
    chance, ids = random.Random(seed), [*verses]
    places = iter(chance.sample(range(0, len(ids) - 1, 3), sum(KINDS.values())))
    text, done = dict(verses), {}
    for kind, count in KINDS.items():
        for _ in range(count // 2 if kind == "swapped" else count):
            verse, following = ids[(place := next(places))], ids[place + 1]
            own, other = verses[verse], verses[chance.choice(ids)]
            done[verse] = kind
            if kind == "swapped":
                text[verse], text[following], done[following] = verses[following], own, kind
            elif kind == "cut":
                middle = len(own) // 2
                text[verse] = own[: space if (space := own.find(" ", middle)) > 0 else middle]
            else:
                text[verse] = other if kind == "replaced" else f"{own} {other}"
    return text, done


def write_verses(path: Path, verses: dict[str, str]) -> Path:
    write_text(path, "".join(f"{verse}\t{text}\n" for verse, text in verses.items()))
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    data, rows = parser.parse_args().data, []
    source = new_testament(data, SOURCE)
    for seed, edition in enumerate([*DEV, *TEST]):
        verses = {v: text for v, text in new_testament(data, edition).items() if v in source}
        text, done = damaged(verses, seed)
        with TemporaryDirectory() as folder:
            sides = {"a": {verse: source[verse] for verse in verses}, "b": text}
            files = [write_verses(Path(folder, f"{n}.txt"), side) for n, side in sides.items()]
            review = lexweave.align(files, out=Path(folder, "out"))["review"]
            ranked = [row["id"] for _, row in read_tsv(review)]
        found = [done[verse] for verse in ranked[: round(DOUBTED * len(ranked))] if verse in done]
        rows.append(
            {"edition": edition, "set": "dev" if edition in DEV else "test", "found": len(found)}
            | {f"{kind}_of_{count}": found.count(kind) for kind, count in KINDS.items()}
        )
    report(Path(__file__).with_suffix(".tsv"), rows)


if __name__ == "__main__":
    main()
