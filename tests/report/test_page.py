"""The page, on sentences and links that are given."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

import lexweave
from lexweave.links.links import Links
from lexweave.ragged import Ragged
from lexweave.report import explorer
from lexweave.report.explorer import LinkSet, ShownText, gold_link_set, pack_explorer
from lexweave.report.page import provenance_of, write_command_page
from lexweave.report.spacing import glued
from lexweave.report.teaching import suggest
from lexweave.report.word_lists import dictionary_list, tag_list
from lexweave.tagging.tagged import TAGS, Tagged
from lexweave.text.numbered import Text
from lexweave.text.tokenise import tokenise
from samples import example_lines

MARKUP = "</script><img/src=x/onerror=alert(1)>"
ARABIC = "قال (New York Times) في 3.5 «ملك»."
SENTENCES = {
    "eng": [["Yahweh", MARKUP], ["Yahweh", "New York"], ["Yahweh", "said"], ["word", "stone"]],
    "heb": [["יְהוָ֣ה", "־"], ["יְהוָ֔ה־", "עיר"], ["לַיהוָֽה", "אמר"], []],
    "grc": [["λόγος"], ["λογὸς"], ["கல்", "கால்", "கால்"], ["耶", "稣", "说"]],
    "ara": [tokenise(ARABIC, "words")] * 4,
}


def first_words(ids):
    ends = Ragged.from_rows([[0]] * len(ids), int)
    return Links(ids, ends, ends, Ragged.from_rows([[int(n) / 10] for n in ids], float))


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "report.html"
    texts = {name: ShownText(Text.of(sentences)) for name, sentences in SENTENCES.items()}
    texts["ara"] = texts["ara"]._replace(glued=glued(texts["ara"].text, [ARABIC] * 4))
    texts["heb"] = texts["heb"]._replace(labels=["1", "2", "30", ""])
    ids = texts["eng"].text.ids
    link_sets = [
        LinkSet(["eng", "heb"], "weave", first_words(ids[2::-1]), doubts={}),
        gold_link_set(["eng", "heb"], ids[1:2], [({(0, 0), (1, 1)}, {(0, 0), (1, 1), (1, 0)})]),
        LinkSet(["eng", "grc"], "", first_words(ids), "bridge"),
    ]
    write_command_page(
        path,
        f"Links of {MARKUP}",
        [MARKUP],
        {"Scores": [{"method": "weave", "f1": 0.5}]},
        explorer=pack_explorer(texts, link_sets, ids, len(ids)),
        provenance=provenance_of([__file__]),
    )
    return path


def test_a_word_shows_its_partners_and_only_a_methods_confidence(visit, report):
    page = visit(report, "sentence?at=3")
    page.locator(".token").first.hover()
    expect(page.locator("#partners > span")).to_have_text(
        ["heb לַיהוָֽה 0.30", "grc கல்", "ara no partner"]
    )
    expect(page.locator('[data-edition="heb"] .own')).to_have_text("30")
    page.locator('[data-edition="heb"] .token').first.click()
    expect(page.locator(".indirect")).to_have_text("கல்")


def test_gold_is_shown_only_where_there_is_any(visit, report):
    page = visit(report, "sentence?at=1&method=gold&word=0.0")
    expect(page.locator("#view .warning")).to_have_text("This sentence has no gold.")
    expect(page.locator('[data-edition="heb"] .partner')).to_have_count(0)
    page.get_by_text("Next with gold").click()
    expect(page.locator("#view h2")).to_have_text("Sentence 2")
    page.get_by_text("The links as a matrix").click()
    expect(page.locator("#matrix .sure")).to_have_count(2)
    expect(page.locator("#matrix .possible")).to_have_count(1)
    expect(page.locator("#sentence-scores td")).to_have_text(["weave", "1", "1.00", "0.50", "0.67"])


def test_mixed_directions_read_as_in_a_plain_paragraph(visit, report):
    page = visit(report)
    text = page.locator('[data-edition="ara"] .text')
    expect(text).to_have_text(ARABIC)
    expect(text).to_have_attribute("dir", "rtl")
    places = """(text) => {
        const [walker, range, found] = [document.createTreeWalker(text, 4), new Range(), []];
        while (walker.nextNode()) for (let n = 0; n < walker.currentNode.length; n++) {
            range.setStart(walker.currentNode, n), range.setEnd(walker.currentNode, n + 1);
            found.push(range.getBoundingClientRect().x);
        }
        return found;
    }"""
    shown = text.evaluate(places)
    text.evaluate("(text) => text.textContent = text.textContent")
    assert shown == pytest.approx(text.evaluate(places), abs=1)
    page = visit(report, "read?in=ara")
    boxes = page.locator(".verse").first.locator(".box")
    said, new, york, times, within = (boxes.nth(n).bounding_box()["x"] for n in range(5))
    assert within < new < york < times < said


def test_marks_are_set_aside_but_vowel_signs_are_not(visit, report):
    page = visit(report, "word?in=eng&word=yahweh")
    expect(page.locator('[data-edition="heb"] summary')).to_have_text(["3יְהוָ֣ה 2, לַיהוָֽה 1"])
    for typed, found in {
        "λογοσ": ["λόγος 2"],
        "கல்": ["கல் 1"],
        "יהוה": ["יְהוָ֣ה 2", "לַיהוָֽה 1"],
        "耶稣": ["耶稣 1"],
    }.items():
        expect(visit(report, f"find?for={typed}").locator("#matches a")).to_have_text(found)
    hebrew = lexweave.lookup(report.parent, "Yahweh")["eng", "heb"]
    assert hebrew.found == [({"יְהוָ֣ה": 2, "לַיהוָֽה": 1}, ["1", "2", "3"])]
    assert lexweave.lookup(report.parent, "耶稣")["grc", "eng"].found == [({"word": 1}, ["4"])]


def test_markup_in_a_text_stays_text(visit, report):
    page = visit(report)
    expect(page.locator("h1")).to_have_text(f"Links of {MARKUP}")
    expect(page.locator('[data-edition="eng"] .token')).to_have_text(["Yahweh", MARKUP])
    expect(visit(report, "find?for=onerror").locator("#matches bdi").last).to_have_text(MARKUP)
    expect(visit(report, "notes").locator("#notes li")).to_have_text(MARKUP)


def test_the_page_tells_scores_and_origins(visit, report):
    expect(visit(report, "results").locator("#results td:visible")).to_have_text(["weave", "0.500"])
    expect(visit(report, "origin").locator("#origin")).to_contain_text("test_page.pySHA-256")


def test_tags_stand_under_the_words_and_can_be_corrected(visit, saved, tmp_path):
    text = Text.of([["The", "can", "can"], ["the", "can", "constructor"]])
    tags = np.array([*map(TAGS.index, ["DET", "NOUN", "AUX", "DET", "NOUN", "VERB"])])
    shown = pack_explorer({"eng": ShownText(text, tags=tags)}, [], text.ids, 2)
    lists = [tag_list("eng", Tagged(text, tags))]
    write_command_page(path := tmp_path / "page.html", "Tags", word_lists=lists, explorer=shown)
    page = visit(path)
    expect(page.locator(".tag")).to_have_text(["DET", "NOUN", "AUX"])
    page.get_by_role("link", name="Tags").click()
    expect(page.locator("#rows tbody tr").first).to_contain_text("3AUX 1")
    page.get_by_label("Tag of constructor").select_option("NOUN")
    page.get_by_label("the is checked").check()
    page.get_by_label("Tag of can").select_option("X")
    page.click("#undo")
    page.reload()
    assert saved(page).read_text() == "the\tDET\nconstructor\tNOUN\n"
    expect(visit(path, "sentence?at=2").locator(".tag")).to_have_text(["DET", "NOUN", "NOUN"])


def test_word_pairs_are_accepted_rejected_and_saved(visit, saved, tmp_path):
    pairs = {
        "source": ["hond", "hond", "koning", *(f"woord{n}" for n in range(200))],
        "target": ["perro", "gato", "rey", *[MARKUP] * 200],
        "confidence": [0.9, 0.6, 0.3, *[0.1] * 200],
        "accepted": [True, True, *[False] * 201],
    } | {"pos": ["noun"] * 203, "reason": ["through eng"] * 203}
    lists = [dictionary_list("nld-spa", pairs)]
    write_command_page(path := tmp_path / "page.html", "Pairs", word_lists=lists)
    page = visit(path)
    expect(page.locator("nav a")).to_have_text(["Dictionary", "Data and versions"])
    for _ in range(2):
        page.get_by_text("Show more").click()
    expect(page.locator(".pair")).to_have_count(203)
    page.locator(".pair", has_text="gato").get_by_text("Reject").click()
    page.fill("#filter", "REY")
    page.get_by_role("button", name="Accept").click()
    page.reload()
    expect(page.locator(".pair")).to_have_count(1)
    assert saved(page).read_text() == "hond\tperro\tnoun\t0.9000\nkoning\trey\tnoun\t1.0000\n"


def test_a_page_has_no_empty_section(tmp_path):
    write_command_page(tmp_path / "page", "Nothing", tables={"Scores": []})
    assert re.findall('<a href="#(.*?)"', (tmp_path / "page").read_text()) == ["origin"]


def test_of_a_large_corpus_a_page_holds_a_sample_and_the_doubtful(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(explorer.sample_rows, "__defaults__", (100,))
    eng, deu = (example_lines(name) for name in ("eng", "deu"))
    eng[333] += f" {eng[0]}"
    for name, lines in {"eng": eng, "deu": deu}.items():
        (tmp_path / name).write_text("\n".join(lines), encoding="utf-8")
    made = lexweave.align([tmp_path / "eng", tmp_path / "deu"], out=tmp_path / "out")
    page = visit(made["report"], "check")
    expect(page.locator("#view")).to_contain_text("of 400 sentences: a sample")
    page.get_by_text("Sentence 334").click()
    page.locator(".token").first.click()
    expect(page.locator("#sentences .partner")).to_have_text(deu[333].split()[0])
    expect(visit(made["report"], "sentence?at=201").locator(".text").last).to_have_text(deu[200])


def test_suggestions_take_unsure_words_and_do_not_repeat_them():
    sentences = [["sure", "sure"]] * 5 + [["odd", "one"]] * 3 + [["odd", "two"], ["new", "thing"]]
    text = Text.of(sentences, [f"{n}" for n in range(10)])
    ends = Ragged.from_rows([[0, 1]] * 10, int)
    confidence = Ragged.from_rows([[1, 1]] * 5 + [[0.5, 0.6]] * 4 + [[0.1, 0.1]], float)
    rows = suggest([text, text], Links(text.ids, ends, ends, confidence), np.arange(10) != 5)
    assert rows[:2] == [6, 9] and sorted(rows) == [0, 1, 2, 3, 4, 6, 7, 8, 9]
