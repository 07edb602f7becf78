import numpy as np
import pytest

from lexweave.text.bible.check import Outcome, place_verses
from lexweave.text.bible.draft import Draft
from lexweave.text.bible.finish import (
    finish_edition,
    list_changes,
    read_replacements,
    without_overlong,
)
from lexweave.text.bible.reference import make_reference
from lexweave.text.bible.verses import Verse, verse_id
from lexweave.text.bible.versification import Versification

IDS = [verse_id(1, chapter, verse) for chapter in range(1, 31) for verse in range(1, 21)]


def translations(count, poetry=False):
    """Editions of one made-up text. In poetry all verses are as long, so only words can tell."""
    random = np.random.default_rng(0)
    concepts = [random.integers(0, 500, 12 if poetry else random.integers(6, 30)) for _ in IDS]
    return [
        {
            verse: " ".join(
                f"{chr(97 + edition)}{word:03}" for word in words if random.random() > 0.1
            )
            for verse, words in zip(IDS, concepts, strict=True)
        }
        for edition in range(count)
    ]


def tokens_of(draft):
    return {verse: text.split() for verse, text in zip(draft.own_id, draft.text, strict=True)}


def check(editions):
    """The drafts and placements of all editions, each of them in the panel."""
    drafts = {
        name: Draft.of(map(Verse._make, sorted(texts.items())), Versification("eng").canonical)
        for name, texts in zip("abcd", editions, strict=False)
    }
    reference = make_reference({name: draft.outline() for name, draft in drafts.items()})
    return [
        (
            draft,
            without_overlong(
                draft, place_verses(name, draft.outline(), reference), tokens_of(draft)
            ),
        )
        for name, draft in drafts.items()
    ]


def changed(draft, placements):
    pairs = zip(draft.own_id, placements, strict=True)
    return {stated: tuple(place) for stated, place in pairs if place.outcome != Outcome.KEPT}


def split_first_verse(texts, chapter):
    """Number the chapter as an edition does that counts its title as verse 1."""
    old = [texts[verse_id(1, chapter, verse)] for verse in range(1, 21)]
    words = old[0].split()
    new = [" ".join(words[:4]), " ".join(words[4:]), *old[1:]]
    return texts | {verse_id(1, chapter, number): text for number, text in enumerate(new, 1)}


@pytest.mark.parametrize(("count", "poetry"), [(2, False), (3, False), (4, False), (4, True)])
def test_a_shifted_chapter_is_mended_and_the_others_are_left_alone(count, poetry):
    *others, last = translations(count, poetry)
    *untouched, (draft, placements) = check([*others, split_first_verse(last, 5)])
    assert [changed(*edition) for edition in untouched] == [{}] * (count - 1)
    moves = {verse_id(1, 5, n + 1): (Outcome.MOVED, verse_id(1, 5, n)) for n in range(1, 21)}
    assert changed(draft, placements) == moves

    edition, summary = finish_edition("x", draft, placements, tokens_of(draft))
    assert " ".join(edition.tokens("01005001")) == last["01005001"]
    assert edition.spans()["01005002"][:2] == ("01005001", 4)
    assert (summary["verses"], summary["read"], summary["moved"]) == (600, 601, 20)
    (change,) = list_changes("x", draft, placements)
    assert [*change.values()] == ["x", "01005002", "01005021", 20, "moved", "01005001", "01005020"]


def test_the_majority_outvotes_the_first_edition():
    first, *others = translations(3)
    results = check([split_first_verse(first, 5), *others])
    assert [len(changed(*edition)) for edition in results] == [20, 0, 0]


def test_a_chapter_of_other_text_is_left_out():
    *others, last = translations(4)
    foreign = {verse_id(1, 5, n): last[verse_id(1, 25, 21 - n)] for n in range(1, 21)}
    lost = changed(*check([*others, last | foreign])[-1])
    assert set(foreign) <= set(lost)
    assert not any(verse for _, verse in lost.values())
    assert len(lost) <= 22


def test_merged_and_overlong_verses_are_left_out_and_a_missing_one_moves_nothing():
    editions = translations(4)
    last = editions[-1]
    last["01002003"] += " " + last.pop("01002004")
    last["01003004"] = None
    del last["01004004"]
    for texts in editions:
        texts["01009009"] = "long " * 1024
    assert changed(*check(editions)[-1]) == {
        "01002003": (Outcome.MERGED, ""),
        "01003003": (Outcome.MERGED, ""),
        "01009009": (Outcome.TOO_LONG, ""),
    }


def test_versification_goes_through_the_original_scheme():
    canonical = Versification("vul MAL:org OBA:eng").canonical
    stated = ["19050001", "19050003", "19022001", "39003019", "27013001", "31000005"]
    assert [*map(canonical, stated)] == [
        *("19051001", "19051001", "19023001", "39004001", None, "31001005")
    ]


def test_a_gold_text_replaces_its_verses(write):
    replacement = read_replacements(write("01001002\tGod ’s word\n"), Versification("eng"))
    draft, placements = check(translations(2))[0]
    edition, summary = finish_edition("x", draft, placements, tokens_of(draft), [replacement])
    assert edition.tokens("01001002") == ["God", "’s", "word"]
    assert (summary["verses"], summary["replaced"]) == (600, 1)
