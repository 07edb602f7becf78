import re
import shutil

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from lexweave.links.links import Links
from lexweave.ragged import Ragged
from lexweave.report.explorer import LinkSet, gold_link_set, pack_explorer
from lexweave.report.page import WordList, provenance_of, write_command_page
from lexweave.text.numbered import Text

OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
MARKUP = "</script><img/src=x/onerror=alert(1)>"
LINES = 300


def crossing(ids):
    """In line n, the first word is linked to the last with a confidence of n / 1000."""
    first, second = (Ragged.from_rows([ends] * len(ids), int) for ends in ([0, 1], [2, 1]))
    return Links(ids, first, second, Ragged.from_rows([[int(n) / 1000, 1] for n in ids], float))


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on the PATH")
    path = tmp_path_factory.mktemp("page") / "report.html"
    texts = {
        "deu": Text.of([["König", "von", f"Land{n}"] for n in range(1, LINES + 1)]),
        "eng": Text.of([["New York", MARKUP, "king"]] * LINES),
        "rtl": Text.of([["ملك", "من", "بلد"]] * (LINES - 1)),
    }
    ids = texts["deu"].ids
    link_sets = [
        LinkSet(["deu", "eng"], "weave", crossing(ids[::-1])),
        gold_link_set(["deu", "eng"], ids[4:5], [({(0, 2)}, {(0, 2), (2, 0)})]),
        LinkSet(["deu", "rtl"], "", crossing(ids[:-1]), "bridge"),
    ]
    words = {"deu": ["von", "König"], "eng": [MARKUP, "king"], "count": np.array([1, 2])}
    write_command_page(
        path,
        f"Links of {MARKUP}",
        [MARKUP],
        {"Scores": [{"method": "weave", "f1": 0.5}]},
        [WordList("lexicon", words)],
        pack_explorer(texts, link_sets),
        provenance_of([__file__]),
    )
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=OFFLINE).new_page()
        events = []
        for kind in ("pageerror", "dialog", "request"):
            page.on(kind, lambda event: events.append(event))
        page.goto(path.as_uri())
        expect(page.locator("#place")).to_have_text(f"5 of {LINES}")
        yield page
        assert len(events) == 1, "the page must load nothing else, and run no text as code"


def words(page, edition):
    return page.locator(f'.sentence[data-edition="{edition}"] .token')


def go_to(page, line):
    page.fill("#verse", str(line))
    page.press("#verse", "Enter")
    expect(page.locator("#place")).to_have_text(f"{line} of {LINES}")


def test_a_word_shows_its_partners_with_their_confidence(page):
    go_to(page, 290)
    expect(words(page, "deu").last).to_have_text("Land290")
    words(page, "deu").first.hover()
    partner = page.locator('[data-edition="eng"] .partner')
    expect(partner).to_have_text("king")
    expect(partner).to_have_attribute("data-confidence", "0.29")
    expect(page.locator('[data-edition="rtl"] .partner')).to_have_text("بلد")
    go_to(page, LINES)
    expect(words(page, "rtl")).to_have_count(0)


def test_right_to_left_text_starts_at_the_right_and_can_be_hidden(page):
    go_to(page, 1)
    first, second = (words(page, "rtl").nth(n).bounding_box()["x"] for n in (0, 1))
    assert first > second
    page.get_by_label("rtl").uncheck()
    expect(page.locator(".sentence")).to_have_count(2)
    page.get_by_label("rtl").check()


def test_a_method_is_set_against_the_gold(page):
    go_to(page, 5)
    expect(page.locator("#matrix .sure")).to_have_count(1)
    expect(page.locator("#matrix .possible")).to_have_count(1)
    expect(page.locator("#verse-scores td")).to_have_text(["weave", "2", "0.50", "1.00", "0.67"])


def test_markup_in_a_text_stays_text(page):
    expect(page).to_have_title(f"Links of {MARKUP}")
    expect(words(page, "eng")).to_have_text(["New York", MARKUP, "king"])
    page.fill("#query", "onerror")
    expect(page.locator("#matches td").nth(1)).to_have_text(MARKUP)


def test_the_search_ignores_case_and_accents(page):
    page.fill("#query", "KONIG")
    expect(page.locator("#matches td")).to_have_text(["König", "king", "2"])


def test_the_page_tells_scores_and_origins(page):
    expect(page.locator("#results td")).to_have_text(["weave", "0.500"])
    expect(page.locator("#origin")).to_contain_text("test_page.pySHA-256")


def test_a_page_has_no_empty_section(tmp_path):
    empty = WordList("none", {"a": [], "b": [], "count": []})
    write_command_page(tmp_path / "page", "Nothing", tables={"Scores": []}, word_lists=[empty])
    assert re.findall('<section id="(.*)"', (tmp_path / "page").read_text()) == ["origin"]
