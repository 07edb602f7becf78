import json
import random

import pytest

from lexweave import UserError
from lexweave.links.files import FORMATS, write_alignments
from lexweave.links.link_file import AlignedSentence, Reading
from lexweave.links.matching import read_gold
from lexweave.text.tokenise import tokenise

IDS = ["MRK 1:1", "MRK 1:2"]
TEXTS = [("ὁ λόγος, ὁ θεοῦ", "The well-known word, God's word of God."), ("ἀμήν", "Amen")]
EXPECTED = {(0, 0), (1, 1), (1, 3), (1, 4), (3, 6), (4, 6)}


def gold_of(path, texts=TEXTS, ids=IDS, **reading):
    def tokens(row):
        return tuple(tokenise(text, "words") for text in texts[row])

    gold = read_gold(path, ids, tokens, Reading(**reading))
    return {row: sentence.sure for row, sentence in gold.items()}


def selectors(prefix, *words):
    return [f"{prefix}41001001{number:03}|{form}" for number, form in words]


RECORDS = [
    (selectors("n", (1, "ὁ")), selectors("", (1, "The"))),
    (selectors("n", (2, "λόγος")), selectors("", (2, "well-known"), (3, "word"))),
    (selectors("n", (3, "ὁ"), (4, "θεοῦ")), selectors("", (5, "God’s"))),
]
HOISTINGS = [
    {"records": [{"source": a, "target": b} for a, b in RECORDS]},
    {"records": [{"source": {"selectors": a}, "target": {"selectors": b}} for a, b in RECORDS]},
    {
        "groups": [
            {"roles": ["target", "source"], "records": [{"references": r[::-1]} for r in RECORDS]}
        ]
    },
]
ALIGNED_USFM = r"""\id MRK
\c 1
\s A \w word\w* above
\p
\v 1 \zaln-s |x-occurrence="1" x-occurrences="2" x-content="ὁ"\*\w The|x-occurrence="1"\w*\zaln-e\*
\zaln-s |x-strong="G30560" x-content="λόγος"\*\w well\w*-\w known\w*
\w word|x-occurrence="1" x-occurrences="2"\w*\zaln-e\*,\f + \ft \+w God\+w*\f*
\zaln-s |x-occurrence="2" x-occurrences="2" x-content="ὁ"\*\zaln-s |x-content="θεοῦ"\*\w God|x-occurrence="1" x-occurrences="2"\w*'\w s\w*\zaln-e\*\zaln-e\*
\w word\w* \w of\w* \w God\w*.
\v 2 \w Amen\w*
"""  # noqa: E501


@pytest.mark.parametrize("content", [*map(json.dumps, HOISTINGS), ALIGNED_USFM])
def test_named_words_are_found_whatever_the_tokeniser_and_the_order_of_editions(write, content):
    assert gold_of(write(content)) == {0: EXPECTED}
    turned = [pair[::-1] for pair in TEXTS]
    for declared in (False, True):
        found = gold_of(write(content), turned, reversed=declared)
        assert found == {0: {(j, i) for i, j in EXPECTED}}


@pytest.mark.parametrize("content", [json.dumps(HOISTINGS[0]), ALIGNED_USFM])
def test_gold_of_another_translation_is_refused(write, content):
    with pytest.raises(UserError, match="its words are not all found"):
        gold_of(write(content), [(TEXTS[0][0], "A famous saying, the saying of God."), TEXTS[1]])


@pytest.mark.parametrize("number", [3, 4, 6])
def test_a_word_is_found_after_a_compound_and_a_comma_however_they_are_counted(write, number):
    record = {"source": selectors("n", (1, "ἀμήν")), "target": selectors("", (number, "amen"))}
    path = write(json.dumps({"records": [record]}))
    assert gold_of(path, [("ἀμήν", "so well-known, amen")], IDS[:1]) == {0: {(0, 5)}}


def test_a_folder_of_books_is_one_file(write):
    assert gold_of(write(ALIGNED_USFM, "books/42-MRK.USFM").parent) == {0: EXPECTED}


def test_a_table_s_sentences_are_found_by_their_text(write, caplog):
    path = write("Amen\tἀμήν\t0-0\nelse\twhere\t0-0\n")
    assert gold_of(path) == {1: {(0, 0)}}
    assert "line 2: the first edition and the second edition do not have this" in caplog.text
    with pytest.raises(UserError, match="not the sentences that the text has under this id"):
        gold_of(write("MRK 1:1\tἀμήν\tAmen\t0-0\n"))


def test_partial_gold_need_not_link_a_first_word(write):
    texts, ids = [("a b c d e f", "g h i j k l")] * 6, [*"123456"]
    assert len(gold_of(write("1-1 3-2\n" * 6), texts, ids)) == 6
    with pytest.raises(UserError, match="--gold-base 1"):
        gold_of(write("1-1 2-2 3-3 4-4\n" * 6), texts, ids)


@pytest.mark.parametrize("suffix", [form.suffixes[0] for form in FORMATS.values()] + [".json.gz"])
@pytest.mark.parametrize("seed", range(4))
def test_written_links_read_back_the_same(tmp_path, suffix, seed):
    draw = random.Random(seed)
    words = ["a", "a", "b's", "b", "e\u0301", "上", "x\u00ady", *'\\|~/",*=#', "//", "\\v"]
    ids = [f"{book} {chapter}:1" for book in ("GEN", "MRK") for chapter in (1, 2, 3)]
    if suffix != ".usfm" and (seed % 2 or suffix == ".naacl"):
        ids = [*"123456"]
    texts = [[f"w{n} " + " ".join(draw.choices(words, k=9)) for _ in "ab"] for n in range(6)]
    sentences, expected = [], {}
    for row, pair in enumerate(texts):
        tokens = [tokenise(text, "words") for text in pair]
        places = [[n for n, token in enumerate(side) if token[0].isalpha()] for side in tokens]
        expected[row] = {(0, 0)} | {tuple(map(draw.choice, places)) for _ in range(5)}
        links = [(i, j, 0.5) for i, j in expected[row]]
        sentences.append(AlignedSentence((ids[row],) * 2, pair, tokens, links))
    write_alignments(path := tmp_path / f"links{suffix}", ["a", "b"], sentences)
    assert gold_of(path, texts, ids) == expected


def test_usfm_keeps_the_text_and_nests_the_source_words(tmp_path):
    texts = ("ὁ θεός.", "“Oh, God!”")
    tokens = [tokenise(text, "words") for text in texts]
    links = [(0, 3, 1), (1, 3, 1), (2, 4, 1)]
    sentence = AlignedSentence(("41001001", "MRK 1:2+MRK 1:3"), texts, tokens, links)
    write_alignments(path := tmp_path / "a.usfm", ["a", "b"], [sentence])
    once = 'x-occurrence="1" x-occurrences="1"'
    assert path.read_text().splitlines()[-1] == (
        rf'\v 2-3 “\w Oh|{once}\w*, \zaln-s |{once} x-content="ὁ"\*'
        rf'\zaln-s |{once} x-content="θεός"\*\w God|{once}\w*\zaln-e\*\zaln-e\*!”'
    )
    with pytest.raises(UserError, match="only Bible verses"):
        write_alignments(path, ["a", "b"], [sentence._replace(ids=("1", "1"))])
