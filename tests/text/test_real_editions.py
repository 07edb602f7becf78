"""The real Bibles, against counts, samples and verse maps that others made."""

import re
from functools import cache
from xml.etree import ElementTree

import pytest
from pysword.canons import canons

from lexweave.links.placing import place_gold
from lexweave.text.bible.check import place_verses
from lexweave.text.bible.finish import finish_edition, read_replacements
from lexweave.text.bible.reference import make_reference
from lexweave.text.bible.verses import verse_id
from lexweave.text.bible.versification import Versification
from lexweave.text.formats.keyed import read_keyed
from lexweave.text.listing import Listing
from lexweave.text.tokenise import tokenise
from real_data import GOLD, draft_of, tokens_of


@pytest.fixture(scope="module")
def checked(data):
    panel = {
        name: draft_of(data, name).outline() for name in ("eng-nheb", "fra-louissegond", "swh-ulb")
    }
    reference = make_reference(panel)

    @cache
    def checked(name):
        draft = draft_of(data, name)
        placements = place_verses(name, draft.outline(), reference)
        return finish_edition(name, draft, placements, tokens_of(data, name))[0]

    return checked


@pytest.mark.parametrize(
    ("edition", "verses", "verse", "begins"),
    [
        ("fra-louissegond", 31102, "01001001", "Au commencement , Dieu créa les cieux"),
        ("eng-nheb", 31097, "01001001", "In the beginning God created the heavens"),
        ("hun-karoli", 31126, "43003016", "Mert úgy szerette Isten e világot"),
        ("swh-ulb", 31096, "43001001", "Mwanzoni kulikuwako Neno , na Neno"),
        ("yor-ytb", 30867, "01001001", "Ní ìbẹ̀rẹ̀ ohun gbogbo"),
        ("fin-helfi", 31167, "01001001", "Alussa loi Jumala taivaan ja maan ."),
    ],
)
def test_each_format(data, edition, verses, verse, begins):
    tokens = tokens_of(data, edition)
    assert len(tokens) == verses
    assert " ".join(tokens[verse]).startswith(begins)
    assert not any(re.search(r"[<>{}¶␣]", "".join(words)) for words in tokens.values())


def test_hebrew_ends_up_where_the_open_scriptures_map_has_it(data, checked):
    books = {book[1]: number for number, book in enumerate(canons["kjv"]["ot"], 1)}
    spans = checked("heb-helfi").spans()
    rows = [
        [
            verse_id(books[book], *place)
            for book, *place in (row.get(key).split(".") for key in ("wlc", "kjv"))
        ]
        for row in ElementTree.parse(data / "openscriptures/morphhb/wlc/VerseMap.xml").iter()
        if row.get("type") == "full"
    ]
    wrong = [stated for stated, kjv in rows if stated in spans and spans[stated].verse != kjv]
    assert len(rows) == 1971
    assert sum(stated in spans for stated, _ in rows) >= 1969
    assert wrong == []


def test_undeclared_shifts_in_finnish_are_mended(checked):
    """HELFI's stated links show which Hebrew verse each of these Finnish ones translates."""
    finnish, hebrew = checked("fin-helfi").spans(), checked("heb-helfi").spans()
    pairs = {"04013006": "04013005", "04017001": "04017016", "13006021": "13006006"}
    assert [finnish[stated].verse for stated in pairs] == [
        hebrew[stated].verse for stated in pairs.values()
    ]


@pytest.mark.parametrize(("other", "verses"), [("heb", 17832), ("grc", 6327)])
def test_helfi_gold_fits_the_rebuilt_tokens(data, checked, other, verses):
    names = ["fin-helfi", f"{other}-helfi"]
    path = data / GOLD / f"helfi/helfi-fin-{other}-gold-alignments_train.txt"
    gold = place_gold(path, names, [*map(checked, names)], Listing([], [], []))
    assert len(gold) == verses
    assert sum(not line.verse for line in gold) < 0.003 * verses


def test_the_french_edition_is_tokenised_as_blinker_is(data, checked):
    path = data / "blinker/fra-blinker.txt"
    blinker = read_replacements(path, Versification("eng PSA:org"))
    edition = checked("fra-louissegond")

    def plain(tokens):
        return [token.replace("É", "E").lower() for token in tokens]

    same = [
        plain(blinker.tokens(verse)) == plain(edition.tokens(verse)) for verse in blinker.verses
    ]
    assert len(same) == 250
    assert sum(same) > 200
    assert blinker.verses["19049005"][0].own_id == "gold:19049006"


def test_the_english_tokeniser_gives_back_blinkers_tokens(data):
    for *_, line in read_keyed(data / "blinker/eng-blinker.txt"):
        printed = re.sub(r" (’\w|[,.;:?!])", r"\1", line).replace(" - ", "-")
        assert tokenise(printed, "split-clitics") == line.split(" ")
