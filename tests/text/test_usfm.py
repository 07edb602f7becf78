import pytest

from lexweave.errors import UserError
from lexweave.text.parallel_text import open_parallel

PSALM = r"""\id PSA A test
\h Psalms
\mt1 Psalms
\c 3
\s1 A heading
\d Of David.
\q1
\v 1 \w Lord|strong="H3068"\w*,\f + \ft a note\f* how
\q2 man\add y\add*!
\s1 Another heading
\v 2 They say \x - \xt Gen 1:1\x* so. \fig A map|src="m.png" size="col" ref="3:2"\fig*
\d Beth
\q1
\v 3a I cry
\v 3b aloud.
\d For the choir.
"""
VERSES = {
    "PSA 3:1": "Of David. Lord, how many!",
    "PSA 3:2": "They say so.",
    "PSA 3:3": "Beth I cry aloud. For the choir.",
}


def read(path):
    (rows,) = open_parallel([f"a={path}"], ["a"]).blocks()
    return dict(zip(rows.ids["a"], rows.sentences["a"], strict=True))


def ruth(verses):
    return f"\\id RUT\n\\c 1\n\\p\n{verses}\n"


@pytest.mark.parametrize(
    "saved",
    [
        PSALM,
        "\ufeff" + PSALM.replace("\n", "\r\n"),
        PSALM.replace("\n", " \r"),
        "\n" + PSALM.replace("\n", "\n\n"),
    ],
)
def test_usfm_gives_the_verses_without_notes_and_headings(write, saved):
    assert read(write(saved, "psalms.txt")) == VERSES


def test_a_folder_may_hold_empty_books_a_glossary_and_two_books_in_a_file(write):
    write("", "a/32 JON.SFM")
    write("\\id GLO\n\\c 1\n\\p\n\\v 1 a\n\\v 1 b\n", "a/99 GLO.SFM")
    book = write(PSALM + ruth("\\v 1 Ruth"), "a/19 PSA.SFM")
    assert read(book.parent) == VERSES | {"RUT 1:1": "Ruth"}


@pytest.mark.parametrize(
    ("verses", "texts"),
    [
        (r"\v 1 one | two |\v 2 \wj three |\wj* \w four|lemma\w*", ["one | two |", "three | four"]),
        (r"\v 1a one \v 2 two \v 1b three", ["one three", "two"]),
        (r"\v 1 one \v 2a two \v 2b-3 three", ["one", "", ""]),
        (r"\v 1-2a one \v 2b-3 two \v 4 four", ["", "", "", "four"]),
        (r"\v 1,3 one \v 2 two", ["", "", "two"]),
        ("\\v\xa01\xa0one\xa0\\add\xa0!\\add*", ["one\xa0!"]),
        ("\\v 1 \\d Title\n\\q1 one\n\\v 2 two", ["Title one", "two"]),
        (
            '\\v 1 \\zaln-s |x-strong="G1" x-content="ὁ"\\*\\w The|x-occurrence="1"\\w*\n'
            '\\w end|x-occurrence="1"\\w*\\zaln-e\\*.',
            ["The end."],
        ),
    ],
)
def test_bars_parts_of_verses_and_alignments(write, verses, texts):
    assert [*read(write(ruth(verses), "a.usfm")).values()] == texts


@pytest.mark.parametrize(
    ("verses", "message"),
    [
        ("\\v 1 a\\f + \\ft note\n\\v 2 b", r"line 4: a \\f is not closed"),
        (
            "\\v 1 a\n\\v 2 b\\fm \\f + \\ft note\\f* c\n\\p\n\\v 3 d",
            r"line 5: a \\fm is not closed",
        ),
        ("\\v 1 a\\rq b", r"line 4: a \\rq is not closed"),
        ("\\v 1 a\n\\v 1 b", "line 5: the id RUT 1:1 is repeated; it is already on line 4"),
        ("\\v 1 a\n\\v x b", "line 5: .* is no number of a verse"),
    ],
)
def test_a_mistake_is_named(write, verses, message):
    with pytest.raises(UserError, match=message):
        read(write(ruth(verses), "a.usfm"))


def test_usx(write):
    book = """<usx version="3.0"><book code="RUT" style="id">Ruth</book>
    <chapter number="2" style="c" sid="RUT 2"/><para style="s1">Heading</para>
    <para style="p"><verse number="1" style="v"/>One<note style="f">no</note>
    <char style="w">two</char></para>
    <para style="q1">three<verse eid="RUT 2:1"/><verse number="2" style="v"/>four</para>
    <chapter eid="RUT 2"/></usx>"""
    assert read(write(book, "ruth.xml")) == {"RUT 2:1": "One two three", "RUT 2:2": "four"}
