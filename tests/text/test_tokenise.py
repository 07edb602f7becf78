import random
import unicodedata
from itertools import pairwise

import pytest

from lexweave.text.edition import Edition, Part
from lexweave.text.stems import number_types, stem
from lexweave.text.tokenise import normalise, token_spans, tokenise


@pytest.mark.parametrize(
    ("tokeniser", "text", "tokens"),
    [
        ("words", "Ní ìbẹ̀rẹ̀, Ọlọ́run!", "Ní ìbẹ̀rẹ̀ , Ọlọ́run !"),
        ("words", "परमेश्‍वर ने की।", "परमेश्‍वर ने की ।"),
        ("words", "起 初，神创造", "起 初 ， 神 创 造"),
        ("words", "はじめに神はイエス・キリストを", "はじめに 神 は イエス ・ キリスト を"),
        (
            "words",
            "\u200fsoft\u00adly\u00a0ім'я \u200bn\u200bow 144,000",
            "softly ім'я now 144,000",
        ),
        ("split-clitics", "God’s never-failing 'word'", "God ’s never - failing ' word '"),
        (
            "joined-clitics",
            "seront-ils l'olivier de l'Eternel?",
            "seront-ils l'olivier de l' Eternel ?",
        ),
    ],
)
def test_worked_examples(tokeniser, text, tokens):
    assert tokenise(text, tokeniser) == unicodedata.normalize("NFC", tokens).split(" ")


def test_given_tokens_are_kept_exactly():
    assert tokenise(" e\u0301,  a\u00a0b ", "spaces") == ["e\u0301,", "a\u00a0b"]


@pytest.mark.parametrize("tokeniser", ["words", "split-clitics", "joined-clitics"])
def test_no_character_is_lost_and_composition_does_not_matter(tokeniser):
    chance = random.Random(0)
    for _ in range(300):
        text = "".join(chance.choices("aÉẹ\u0300 1,0'’-.神のカ한कि", k=20))
        tokens = tokenise(text, tokeniser)
        assert "".join(tokens) == unicodedata.normalize("NFC", text).replace(" ", "")
        assert tokenise(unicodedata.normalize("NFD", text), tokeniser) == tokens


def test_stems_count_letters_not_marks():
    assert [stem(word, 4) for word in ("l'homme", "ọlọ́run", "λόγος,", "?")] == [
        *("homm", "ọlọ́r", "λόγο", "?")
    ]


@pytest.mark.parametrize(
    ("tokens", "vocabulary"),
    [(["Má", "mà"] * 9, ["má", "mà"]), (["λόγος", "λογός", "Λόγου"], ["λογο"])],
)
def test_marks_stay_unless_they_scatter_a_word(tmp_path, tokens, vocabulary):
    Edition({"01001001": [Part("01001001", tokens)]}).save(tmp_path / "edition")
    types = number_types(tmp_path / "edition", "edition", 4)
    assert types.vocabulary == vocabulary
    assert len(types.tokens[0]) == len(tokens)


@pytest.mark.parametrize("tokeniser", ["spaces", "words", "split-clitics", "joined-clitics"])
def test_spans_point_into_the_text_as_it_was_typed(tokeniser):
    pieces = [
        "e\u0301",
        "o\u0301\u0323",
        "\u1112\u1161\u11ab",
        "\u0958",
        "\ufb2a",
        "か\u3099",
        "中",
    ]
    pieces += [
        "\xad",
        "\u200b",
        "\u200f",
        "\u212b",
        "a",
        "l'",
        ",",
        " ",
        " ",
        "\xa0",
        "ক\u09c7\u09be",
    ]
    draw = random.Random(0)
    for _ in range(300):
        text = "".join(draw.choices(pieces, k=12))
        spans = token_spans(text, tokeniser)
        spelt = str if tokeniser == "spaces" else normalise
        assert [spelt(text[start:stop]) for start, stop in spans] == tokenise(text, tokeniser)
        assert all(left[1] <= right[0] for left, right in pairwise(spans))
