import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


@pytest.fixture(scope="module")
def page(aligned):
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on the PATH")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=OFFLINE).new_page()
        events = []
        for kind in ("pageerror", "dialog", "request"):
            page.on(kind, lambda event: events.append(event))
        page.goto((aligned[0] / "my links/report.html").as_uri())
        yield page
        assert len(events) == 1, "the page must load nothing else, and run no text as code"


def words(page, edition):
    return page.locator(f'.sentence[data-edition="{edition}"] .token')


def go_to(page, verse):
    page.fill("#verse", verse)
    page.press("#verse", "Enter")
    expect(page.locator("#place")).to_have_text(f"{int(verse) - (int(verse) > 7)} of 299")


def test_a_word_shows_its_partners_with_the_confidence_of_the_scores_file(page, aligned):
    go_to(page, "290")
    links, scores = (
        (aligned[0] / f"my links/my deu__eng.{kind}").read_text().splitlines()[289].split()
        for kind in ("links", "scores")
    )
    words(page, "my-deu").nth(2).hover()
    shown = words(page, "eng").evaluate_all(
        "all => all.map((word) => word.matches('.partner') ? word.dataset.confidence : null)"
    )
    written = dict(zip(links, scores, strict=True))
    assert any(shown)
    assert shown == [written.get(f"2-{position}") for position in range(len(shown))]
    expect(page.locator('[data-edition="rtl"] .partner')).not_to_have_count(0)


def test_right_to_left_text_starts_at_the_right_and_can_be_hidden(page):
    go_to(page, "1")
    first, second = (words(page, "rtl").nth(n).bounding_box()["x"] for n in (0, 1))
    assert first > second
    page.get_by_label("rtl").uncheck()
    expect(page.locator(".sentence")).to_have_count(2)
    page.get_by_label("rtl").check()


def test_a_method_is_set_against_the_gold(page):
    go_to(page, "1")
    expect(page.locator("#matrix .sure")).to_have_count(2)
    expect(page.locator("#matrix .possible")).to_have_count(1)
    expect(page.locator("#verse-scores td").nth(3)).to_have_text("1.00")


def test_markup_in_a_text_stays_text(page):
    go_to(page, "5")
    expect(words(page, "eng").nth(1)).to_have_text("</script><img/src=x/onerror=alert(1)>")
    page.fill("#query", "onerror")
    expect(page.locator("#matches td").first).to_contain_text("</script><img")


def test_the_search_ignores_case_and_accents(page):
    page.fill("#query", "KONIG")
    expect(page.locator("#matches td").nth(1)).to_have_text("king")


def test_the_page_tells_costs_and_origins(page):
    expect(page.locator("#costs")).to_contain_text("train_leg")
    expect(page.locator("#origin")).to_contain_text("news.eng.txtSHA-256")
