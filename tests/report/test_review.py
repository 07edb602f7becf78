import random

import numpy as np
import pytest

import lexweave
from lexweave.links.columns import encoded
from lexweave.links.links import Links
from lexweave.ragged import Ragged
from lexweave.report.review import ranking
from lexweave.report.review.changes import changed_numbers
from lexweave.report.review.signs import Flag, signs_of
from lexweave.text.numbered import Text

NAMES = {"Anna": "אנה", "Boris": "בוריס", "Clara": "קלרה"}


def invented(count):
    """Two languages that agree word for word. The second has no capitals."""
    chance = random.Random(1)
    words = [
        ["".join(chance.choices(letters, k=5)) for letters in ("abcdefghiklm", "אבגדהוזחטיכל")]
        for _ in range(150)
    ]
    rows = [[*chance.sample(words, 11), chance.choice([*NAMES.items()])] for _ in range(count)]
    return ([" ".join(pair[side] for pair in row) for row in rows] for side in (0, 1))


@pytest.fixture(scope="module")
def review(tmp_path_factory):
    folder, (first, second) = tmp_path_factory.mktemp("review"), invented(1500)
    second[9] = second[700]
    second[19], second[20] = second[20], second[19]
    second[29] = " ".join(second[29].split()[:5])
    second[39] += " " + second[800]
    second[49], second[59] = "", first[59]
    first[69], second[69] = f"{first[69]} 70", f"{second[69]} 7"
    first[89], second[89] = f"{first[89][:65]} Anna", f"{second[89][:65]} {NAMES['Boris']}"
    second[1000:1100] = [""] * 100
    for name, lines in {"a": first, "b": second}.items():
        (folder / f"{name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    made = lexweave.align([folder / "a.txt", folder / "b.txt"], out=folder / "out")
    header, *rows = (line.split("\t") for line in made["review"].read_text().splitlines())
    assert header == ["line", "doubt", "reason"]
    return rows


def test_each_kind_of_damage_comes_first_with_its_reason(review):
    assert {int(line): reason for line, _, reason in review[:9]} == {
        10: "little in common",
        20: "a better match next door",
        21: "a better match next door",
        30: "b cut short or a too long",
        40: "a cut short or b too long",
        50: "nothing in b",
        60: "the same text",
        70: "a number changed",
        90: "a name changed",
    }
    assert {reason for _, _, reason in review[9:-100]} == {""}


def test_every_sentence_has_a_row_and_an_untranslated_run_comes_last(review):
    assert sorted(int(line) for line, _, _ in review) == [*range(1, 1501)]
    doubts = [float(doubt) for _, doubt, _ in review]
    assert doubts == sorted(doubts, reverse=True)
    assert review[-100:] == [[str(line), "0.000", "nothing in b"] for line in range(1001, 1101)]


@pytest.mark.parametrize(
    ("first", "second", "changed"),
    [
        ("12 men", "21 hommes", True),
        ("1,250 of 3", "3 , ١ . ٢٥٠", False),
        ("at 2 . 06", "14 h 6", False),
        ("three in 2020", "3 en 2020", False),
    ],
)
def test_a_number_may_be_written_in_other_ways(first, second, changed):
    texts = [Text.of([sentence.split()]) for sentence in (first, second)]
    initials = [np.array(text.vocabulary, "U1") for text in texts]
    assert changed_numbers(texts, initials).tolist() == [changed]


def diagonal(rows, confidence):
    ends = Ragged.from_rows([range(4)] * len(rows), np.int16)
    text = Text(rows, Ragged(ends.values, ends.offsets), [*"abcd"])
    links = Links(rows, ends, ends, Ragged(np.full(4 * len(rows), confidence), ends.offsets))
    return [text, text.respelt([*"wxyz"])], links


def test_a_whole_block_that_does_not_match_comes_before_the_others(tmp_path, monkeypatch):
    monkeypatch.setattr(ranking, "BLOCKS_AT_A_TIME", 2)
    review = ranking.Review(("a", "b"), 100)
    for start in range(0, 100, 20):
        rows = np.arange(start, start + 20)
        signs = signs_of(*diagonal(rows, 0.1 if start == 60 else 0.9))
        review.add(rows, encoded([f"é{row}" if row else "" for row in rows]), signs)
    review.write(tmp_path / "review", has_ids=True)
    labels = [line.split("\t")[0] for line in (tmp_path / "review").read_text().splitlines()]
    assert labels == [
        "id",
        *(f"é{row}" for row in [*range(60, 80), *range(1, 60), *range(80, 100)]),
    ]
    assert review.most_doubtful()["row"].tolist() == [*range(60, 80)]


def test_a_verse_that_was_moved_alone_is_doubted_and_a_renumbered_chapter_is_not():
    first = [f"JOL 3:{verse}" for verse in range(1, 13)]
    second = ["29003001", "JOL 3:3", "JOL 3:3+JOL 3:4", "JOL 3:4"]
    second += [f"JOL 4:{verse}" for verse in range(5, 13)]
    signs = signs_of(*diagonal(np.arange(12), 0.9), [first, second])
    assert np.flatnonzero(signs["flags"] & Flag.MOVED).tolist() == [1]
