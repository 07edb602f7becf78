import random
from contextlib import suppress
from xml.etree import ElementTree

import pytest
from pysword.canons import canons

from lexweave.errors import UserError
from lexweave.text.bible.verses import verse_id
from lexweave.text.parallel_text import ReadOptions, open_parallel
from real_data import draft_of


def facing(write, first, second, **options):
    """By each id of the first edition, those of the second in its row."""
    paths = [
        write("".join(f"{verse}\t{text}\n" for verse, text in texts.items()), name)
        for name, texts in (("a", first), ("b", second))
    ]
    (rows,) = open_parallel(paths, "ab", ReadOptions(**options)).blocks()
    return {one: other for one, other in zip(*rows.ids.values(), strict=True) if one}


def book(code, chapters, first=1):
    """With verses that are all as long, so that only their numbers can tell."""
    return [
        f"{code} {n}:{verse + 1}" for n, last in enumerate(chapters, first) for verse in range(last)
    ]


def made_up(ids):
    draw = random.Random(0)
    return {verse: "".join(draw.choices("abcdefgh", k=40)) for verse in ids}


@pytest.mark.parametrize(
    ("english", "other"),
    [
        (book("JOL", [20, 32, 21]), book("JOL", [20, 27, 5, 21])),
        (book("MAL", [14, 17, 18, 6]), book("MAL", [14, 17, 24])),
        (book("PSA", [6, 10], 23), book("PSA", [6, 10], 22)),
    ],
)
def test_one_book_or_less_meets_by_the_standard_mappings(write, english, other, caplog):
    assert facing(write, made_up(english), made_up(other)) == dict(zip(english, other, strict=True))
    assert facing(write, made_up(other), made_up(english)) == dict(zip(other, english, strict=True))
    assert f"{english[-1]} = b" in caplog.text


def test_a_title_joins_verse_one_unless_both_editions_count_it(write):
    english, hebrew = made_up(book("PSA", [8], 3)), made_up(book("PSA", [9], 3))
    assert [*facing(write, english, hebrew).values()][:2] == ["PSA 3:1+PSA 3:2", "PSA 3:3"]
    assert [*facing(write, hebrew, english).values()][:3] == ["PSA 3:1", "PSA 3:1", "PSA 3:2"]
    assert facing(write, hebrew, hebrew) == {verse: verse for verse in hebrew}


def test_the_user_decides_what_is_a_bible(write, caplog):
    english, hebrew = made_up(book("MAL", [14, 17, 18, 6])), made_up(book("MAL", [14, 17, 24]))
    assert facing(write, english, hebrew, bible=False)["MAL 4:1"] == ""
    assert "face nothing: a MAL 4:1 to MAL 4:6; b MAL 3:19 to MAL 3:24" in caplog.text
    others = made_up(f"s{n}" for n in range(99))
    assert facing(write, english | others, hebrew | others)["MAL 4:1"] == ""
    assert facing(write, english | others, hebrew | others, bible=True)["MAL 4:1"] == "MAL 3:19"
    with pytest.raises(UserError, match="--bible needs verse ids"):
        facing(write, *[made_up(["70001001", "70001002"])] * 2, bible=True)


@pytest.mark.parametrize("name", ["Joel", "Mal", "Ps"])
def test_a_hebrew_book_alone_faces_what_the_open_scriptures_map_says(data, write, name):
    number = [book[1] for book in canons["kjv"]["ot"]].index(name) + 1
    moves = {
        verse_id(number, *row.get("wlc").split(".")[1:]): verse_id(
            number, *row.get("kjv").split(".")[1:]
        )
        for row in ElementTree.parse(data / "openscriptures/morphhb/wlc/VerseMap.xml").iter()
        if row.get("type") == "full" and row.get("wlc").startswith(f"{name}.")
    }
    hebrew, english = (
        {
            verse: text
            for verse, text in zip(draft.own_id, draft.text, strict=True)
            if int(verse[:2]) == number
        }
        for draft in (draft_of(data, "heb-helfi"), draft_of(data, "eng-nheb"))
    )
    expected = {verse: moves.get(verse, verse) for verse in hebrew}
    expected |= {verse: "19013005+19013006" for verse in hebrew if verse == "19013006"}
    assert facing(write, hebrew, english) == expected
    for verse, faced in facing(write, english, hebrew).items():
        assert faced.split("+") == [one for one, other in expected.items() if verse in other]


@pytest.mark.filterwarnings("error")
def test_any_few_verses_keep_their_rows(write):
    ids = [*book("MAL", [2, 2, 24, 6]), "PSA 3:0", "PSA 3:1", "PSA 3:9", "DAN 13:1", "TOB 1:1"]
    met = 0
    for seed in range(150):
        draw = random.Random(seed)
        first, second = (
            {"RUT 1:1": "word", "RUT 1:2": "word", "RUT 1:3": "word"}
            | {
                verse: draw.choice(["", "<range>", "…", "a", "word " * 9, "word " * 99])
                for verse in draw.sample(ids, draw.choice([1, 2, 9, len(ids)]))
            }
            for _ in "ab"
        )
        with suppress(UserError):
            assert [*facing(write, first, second, bible=True)] == [*first], seed
            met += 1
    assert met > 130
