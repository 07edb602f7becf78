import random

import pytest

from lexweave import UserError, score
from lexweave.links.link_file import Reading
from lexweave.links.placing import place_gold
from lexweave.text.edition import Edition, Part
from lexweave.text.listing import Listing

SHAPES = [(4 + n % 5, 6 + n % 4) for n in range(12)]


def drawn(seed):
    """Sure, possible and predicted links for each verse."""
    draw, verses = random.Random(seed), []
    for rows, columns in SHAPES:
        sure = {(i, draw.randrange(columns)) for i in range(rows)} | {(rows - 1, columns - 1)}
        other = [(draw.randrange(rows), draw.randrange(columns)) for _ in range(3)]
        found = {link for link in sorted(sure) if draw.random() < 0.8} | set(other[1:])
        verses.append((sure, set(other[:2]) - sure, found))
    return verses


def pharaoh(verses, change=lambda i, j: (i, j), ids=False):
    lines = [
        " ".join(
            mark.join(map(str, change(*link)))
            for mark, links in zip("-p", verse, strict=False)
            for link in links
        )
        for verse in verses
    ]
    return "".join(f"{n}\t" * ids + f"{line}\n" for n, line in enumerate(lines, 1))


@pytest.mark.parametrize("seed", range(12))
def test_scores_follow_och_and_ney_with_or_without_ids(write, seed):
    verses = drawn(seed)
    sure, maybe, found = (
        {(n, link) for n, v in enumerate(verses) for link in v[k]} for k in range(3)
    )
    precision, recall = len(found & (sure | maybe)) / len(found), len(found & sure) / len(sure)
    aer = 1 - (len(found & sure) + len(found & (sure | maybe))) / (len(found) + len(sure))
    gold = pharaoh([verse[:2] for verse in verses], ids=seed % 2)
    gold = f"\ufeff# gold\n{gold}\n".replace("\n", "\r\n") if seed % 3 else gold
    links = pharaoh([verse[2:] for verse in verses], ids=seed % 4 > 1)
    assert score(write(gold, "gold"), write(links, "links")) == pytest.approx(
        (precision, recall, 2 * precision * recall / (precision + recall), aer)
    )


def placed(path, reading):
    keys = [f"{n:08}" for n in range(1, 13)]
    editions = [
        Edition(
            {key: [Part(key, ["w"] * shape[side])] for key, shape in zip(keys, SHAPES, strict=True)}
        )
        for side in (0, 1)
    ]
    return place_gold(path, "ab", editions, Listing([""] * 12, keys, [["w"]] * 12), 0, reading)


@pytest.mark.parametrize(
    ("change", "reading", "message"),
    [
        (lambda i, j: (i + 1, j + 1), Reading(1), "count from 1, not from 0; if so"),
        (lambda i, j: (j, i), Reading(None, True), "seem to have the two editions reversed"),
        (lambda i, j: (j + 1, i + 1), Reading(1, True), "from 1, not from 0 and have the two"),
    ],
)
def test_gold_that_is_meant_otherwise_is_named_and_can_be_declared(write, change, reading, message):
    verses = drawn(0)
    right = write(pharaoh([verse[:2] for verse in verses]), "right")
    gold = write(pharaoh([verse[:2] for verse in verses], change), "gold")
    links = write(pharaoh([verse[2:] for verse in verses]), "links")
    for scoring in (lambda: score(gold, links), lambda: placed(gold, Reading())):
        with pytest.raises(UserError, match=f"gold, line 1: .*{message}"):
            scoring()
    assert score(gold, links, gold_base=reading[0], gold_reversed=reading[1]) == score(right, links)
    assert placed(gold, reading) == placed(right, Reading())


def test_bare_gold_may_cover_the_opening_lines(write, caplog):
    gold = placed(write("0-0\n\n1-1\n"), Reading())
    assert [(verse.verse[-1], verse.sure) for verse in gold] == [
        ("1", {(0, 0)}),
        ("3", {(1, 1)}),
    ]
    assert "has 3 lines, which are taken for the first of a" in caplog.text
    with pytest.raises(UserError, match="line 13: a has only 12 lines"):
        placed(write("0-0\n" * 13), Reading())


@pytest.mark.parametrize(
    ("gold", "links", "message"),
    [
        ("0-0\n", "0-0\n1-1\n", r"gold has 1 lines and \S+ has 2"),
        ("a\t0-0\n", "b\t0-0\n", "no id in common"),
        ("0-0\n0-0 0:1\n", "0-0\n1-1\n", "gold, line 2: expected a link"),
        ("0-0\n0-0 0-7\n", "0-0\n1-1\n", "gold, line 2: the link 0-7 is out of range"),
    ],
)
def test_files_that_do_not_fit_are_not_scored(write, gold, links, message):
    write("1\ta b\tc d\t1\t1\n2\ta b\tc d\t2\t2\n", "a__b.tokens")
    with pytest.raises(UserError, match=message):
        score(write(gold, "gold"), write(links, "a__b.links"))
