"""Finding, checking and correcting, from start to end, in the page that `align` wrote."""

import re

import pytest
from playwright.sync_api import expect

import lexweave
from lexweave.command.main import main
from lexweave.links.files import read_links


def find(page, typed):
    page.fill("#query", typed)
    page.press("#query", "Enter")


def words(page, edition):
    return page.locator(f'#sentences [data-edition="{edition}"] .token')


def heading(page):
    return page.locator("#view h2")


def links_at(path, verse):
    return {link for line in read_links(path).entries if line.id == verse for link in line.sure}


def test_references_are_taken_as_people_type_them(visit, bible):
    page = visit(bible[1]["report"])
    for typed, name in {
        "Ruth 3:6": "Ruth 3:6",
        "john 3,16": "John 3:16",
        "RUT 3.7": "Ruth 3:7",
        "Jn. 3 17-19": "John 3:17",
        "I John 1:2": "1 John 1:2",
        "1jo1:3": "1 John 1:3",
        "Jude 5": "Jude 1:5",
        "8004002": "Ruth 4:2",
        "Joel ٣:١٠": "Joel 3:10",
        "ruth 4": "Ruth 4",
    }.items():
        find(page, typed)
        expect(heading(page)).to_have_text(name)
    for typed, told in {
        "Ruth 3:60": "Ruth 3:60 is not in this report, where the chapter ends at Ruth 3:30.",
        "Mark 1:1": "Mark is not in this report.",
        "Marx 1:1": "“marx” is no book that this page knows.",
    }.items():
        find(page, typed)
        expect(page.locator("#view .warning")).to_have_text(told)
        expect(page.locator("#sentences")).to_have_count(0)


def test_from_a_search_to_a_word_to_a_verse_and_back(visit, bible):
    page = visit(bible[1]["report"])
    find(page, "KONIG")
    page.locator('#matches a:has(bdi:text-is("König"))').click()
    total = len(re.findall(r"\bKönig\b", bible[0][1].read_text(encoding="utf-8")))
    expect(page.locator("#total")).to_contain_text(f"{total} times in deu")
    page.locator('[data-edition="nld"] summary').first.click()
    expect(page.locator(".excerpts li").first.locator(".partner")).to_have_text(["König", "koning"])
    page.locator(".excerpts a").first.click()
    page.reload()
    expect(page.locator(".chosen")).to_have_text("König")
    expect(page.locator("#sentences .partner")).to_have_text(["king", "koning"])
    page.get_by_label("nld").uncheck()
    expect(page.locator("#sentences .partner")).to_have_text(["king"])
    page.go_back()
    expect(page.locator(".rendering[open] .forms")).to_have_text("koning")
    page.go_back()
    expect(heading(page)).to_have_text("“KONIG”")


@pytest.mark.parametrize(
    ("edition", "word"), [("eng", "the"), ("eng", "wise"), ("deu", "den König")]
)
def test_lookup_tells_what_a_words_page_tells(visit, bible, edition, word):
    page = visit(bible[1]["report"], f"word?in={edition}&word={word}")
    found = lexweave.lookup(bible[1]["report"].parent, word, edition)
    assert len(found) == 2
    for (_, other), renderings in found.items():
        expected = [
            f"{len(places)}"
            + ", ".join(f"{form} {n}" if len(forms) > 1 else form for form, n in forms.items())
            for forms, places in renderings.found[:6]
        ]
        lacking = {"no partner": renderings.unlinked, "no text": renderings.absent}
        expected += [f"{len(places)}{name}" for name, places in lacking.items() if places]
        expect(page.locator(f'.renderings[data-edition="{other}"] summary')).to_have_text(expected)


def test_lookup_prints_the_renderings_and_their_places(bible, capsys):
    folder = str(bible[1]["report"].parent)
    main(["lookup", folder, "konig", "--all"])
    lines = bible[0][1].read_text(encoding="utf-8").splitlines()
    places = ", ".join(line.split("\t")[0] for line in lines if "König" in line.split())
    printed = capsys.readouterr().out
    assert re.search(f"in eng:\n +[0-9]+  king\n +{places}\n", printed) and "koning" in printed
    with pytest.raises(SystemExit, match="'unicorn' is not in eng, deu, nld"):
        main(["lookup", folder, "unicorn"])
    with pytest.raises(SystemExit, match="no folder of links"):
        main(["lookup", f"{folder}/absent", "king"])


def test_the_doubtful_verses_can_be_stepped_through(visit, bible):
    page = visit(bible[1]["report"])
    page.get_by_role("link", name="Check").click()
    rows = [line.split("\t") for line in bible[1]["review"].read_text().splitlines()[1:]]
    assert {verse: reason for verse, _, reason in rows[:2]} == {
        "JHN 3:5": "deu cut short or eng too long",
        "1JN 1:9": "nothing in deu",
    }
    expect(page.locator("#doubtful .doubt")).to_contain_text([r for *_, r in rows if r])
    page.get_by_text("Step through them").click()
    for number, (verse, _, reason) in enumerate(rows[:2], 1):
        expect(heading(page)).to_contain_text(verse.split()[1])
        expect(page.locator("#place")).to_contain_text(f"{number} of")
        expect(page.locator(".doubt")).to_contain_text(reason)
        page.keyboard.press("n")


def test_corrections_outlast_a_reload_and_teach_the_aligner(visit, saved, bible, tmp_path):
    files, made = bible
    page, before = visit(made["report"], "correct"), links_at(made["links"], "RUT 4:1")
    assert (1, 1) in before and (1, 3) not in before
    expect(page.locator("#suggested > li")).to_have_count(30)
    expect(page.locator("#save")).to_be_disabled()
    page.get_by_text("Correct the next suggestion").click()
    page.click("#done")
    find(page, "Ruth 4:1")
    page.get_by_text("Correct the links").click()
    words(page, "eng").nth(1).click()
    for position in (1, 3, 4):
        words(page, "deu").nth(position).click()
    page.keyboard.press("Control+z")
    page.reload()
    expect(page.locator(".badge.edited")).to_be_visible()
    expect(page.locator("#sentences .partner")).to_have_attribute("data-position", "3")
    page.click("#done")
    gold = saved(page)
    corrected = before - {(1, 1)} | {(1, 3)}
    assert len(read_links(gold).entries) == 2 and links_at(gold, "RUT 4:1") == corrected

    again = lexweave.align(files, ["eng", "deu"], tmp_path / "again", bible=False, gold=gold)
    assert links_at(again["links"], "RUT 4:1") == corrected
    page.evaluate("localStorage.clear()")
    lines = gold.read_text(encoding="utf-8")
    assert saved(visit(again["report"], "correct")).read_text(encoding="utf-8") == lines


def test_a_link_can_be_corrected_by_keyboard(visit, bible):
    page = visit(bible[1]["report"], "sentence?at=RUT 3:1&edit=1")
    expect(page.locator('#sentences [tabindex="0"]')).to_have_count(2)
    words(page, "eng").first.focus()
    for key in ("ArrowRight", "Enter", "Tab", "End", "Space", "d"):
        page.keyboard.press(key)
    expect(words(page, "deu").last).to_be_focused()
    expect(page.locator(".box").nth(1)).to_have_text("wiseweise .")
    expect(page.locator(".badge.done")).to_be_visible()
    page.get_by_text("Reset").press("Enter")
    expect(page.locator(".box").nth(1)).to_have_text("wiseweise")


def test_a_chapter_is_read_word_over_word_and_printed_without_controls(visit, bible):
    page = visit(bible[1]["report"], "books")
    expect(page.locator(".book")).to_have_text(["Ruth", "Joel", "John", "1 John", "Jude"])
    page.locator(".chapters a").first.click()
    page.get_by_label("nld").check()
    expect(page.locator(".verse")).to_have_count(30)
    expect(page.locator(".box").nth(2).locator("> div")).to_have_text(["fox", "Fuchs", "vos"])
    page.emulate_media(media="print")
    expect(page.locator("header:visible, button:visible, select:visible")).to_have_count(0)


def test_no_view_is_wider_than_a_phone(visit, bible):
    page = visit(bible[1]["report"])
    page.set_viewport_size({"width": 390, "height": 500})
    for tab in page.locator("nav a").all():
        tab.click()
        expect(tab).to_have_attribute("aria-current", "page")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
    find(page, "Ruth 3:1")
    words(page, "eng").nth(2).click()
    expect(page.locator("#partners")).to_be_in_viewport(ratio=1)
    expect(page.locator("#partners bdi")).to_have_text(["fox", "deu", "Fuchs", "nld", "vos"])
