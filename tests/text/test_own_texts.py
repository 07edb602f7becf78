import csv
import io
import random
import unicodedata

import pytest

from lexweave.command.detection import find_editions
from lexweave.errors import UserError
from lexweave.text.formats.readers import read_lines
from lexweave.text.parallel import check_in_step, couple
from lexweave.text.plain import make_edition
from lexweave.text.tokenise import tokenise

PIECES = [
    "été",
    "kàtí",
    "שָׁלוֹם",
    "हिन्दी",
    "dog",
    "12",
    '"',
    ",",
    ";",
    "'s",
    "<b>",
    "=1+1",
    "#tag",
    "|",
]


def read(paths, wanted=("a", "b")):
    """By edition, each line's key and tokens, as the command line would read them."""
    return {
        own.name: [
            (line.key if line.label else "", tokenise(line.text, "words"))
            for line in read_lines(own.format, own.paths, own.vref, own.column)
        ]
        for own in find_editions(paths, wanted)
    }


def sentences(draw, count=12):
    return [" ".join(["word", *draw.choices(PIECES, k=draw.randint(2, 9))]) for _ in range(count)]


def as_saved(text, draw):
    """Changes that editors and keyboards make, none of which may matter."""
    changes = [
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("word ", "word\xa0"),
        lambda text: text.replace("word", "\u200bwo\u200brd\u200b"),
        lambda text: text.rstrip("\n"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
    ]
    for change in changes:
        text = change(text) if draw.random() < 0.5 else text
    return text


def spreadsheet(rows, draw, delimiter):
    text = io.StringIO()
    quoting = draw.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting, lineterminator="\n")
    for row in rows:
        writer.writerow(row)
        text.write(draw.choice(["", "", "\n", '# a note, with "quotes\n', delimiter * 2 + "\n"]))
    return text.getvalue()


@pytest.mark.parametrize("seed", range(60))
def test_a_table_gives_the_same_however_it_was_saved(write, seed):
    draw = random.Random(seed)
    ids, first, second = [f"s{n}" for n in range(12)], sentences(draw), sentences(draw)
    second[3] = second[3].replace(" ", '\n"', 1)
    rows = [["ID", "a", "b"], *zip(ids, first, second, strict=True)]
    with_ids, titles = draw.random() < 0.5, draw.choice([[], [["Texts, by language"]]])
    rows = titles + [row[0 if with_ids else 1 :] for row in rows]
    path = write(as_saved(spreadsheet(rows, draw, draw.choice(",;\t")), draw), "my texts.csv")
    keys = ids if with_ids else [""] * 12
    assert read([path]) == {
        name: [(key, tokenise(text, "words")) for key, text in zip(keys, texts, strict=True)]
        for name, texts in (("a", first), ("b", second))
    }


@pytest.mark.parametrize("seed", range(60))
def test_keyed_lines_give_the_same_however_they_were_saved(write, seed):
    draw = random.Random(seed)
    pattern = draw.choice(["s{}", "doc 7:{}", "#{}", "é-{}"])
    rows = list(zip(map(pattern.format, range(12)), sentences(draw), strict=True))
    top = draw.choice([[], [["id", "text"]], [["My corpus"], ["Verse", "English"]]])
    if draw.random() < 0.5:
        text, name = "".join("\t".join(row) + "\n\n" for row in top + rows), "a.txt"
    else:
        text, name = spreadsheet(top + rows, draw, draw.choice(",;\t")), "a.csv"
    found = read([write(as_saved(text, draw), name)])
    assert found == {"a": [(key, tokenise(text, "words")) for key, text in rows]}


@pytest.mark.parametrize("seed", range(10))
def test_plain_lines_and_fast_align_lines_keep_their_places(write, seed):
    draw = random.Random(seed)
    first, second = sentences(draw), sentences(draw)
    first[2], first[5] = "", "# also text"
    expected = {
        name: [("", tokenise(text, "words")) for text in texts]
        for name, texts in (("a", first), ("b", second))
    }
    joined = "".join(f"{a} ||| {b}\n" for a, b in zip(first, second, strict=True))
    assert read([write(as_saved(joined, draw))]) == expected
    files = {"train.a": first, "train.b": second}
    assert read([write(as_saved("\n".join(t), draw), n) for n, t in files.items()]) == expected


USFM = r"""\id PSA A test
\h Psalms
\mt1 Psalms
\c 3
\s1 A heading
\d Of David.
\q1
\v 1 \w Lord|strong="H3068"\w*,\f + \ft a note\f* how
\q2 man\add y\add*!
\s1 Another heading
\v 2-3 They say \x - \xt Gen 1:1\x* so. \fig A map|src="m.png" size="col" ref="3:2"\fig*
\p
\v 4a I cry
\v 4b aloud.
"""


def test_usfm_gives_the_verses_without_notes_and_headings(write):
    book = write(USFM.replace("\n", "\r\n"), "a/19 PSA.SFM")
    assert [(key, " ".join(tokens)) for key, tokens in read([book.parent])["a"]] == [
        ("19003001", "Of David . Lord , how many !"),
        ("19003002", "They say so ."),
        ("19003003", "< range >"),
        ("19003004", "I cry aloud ."),
    ]


def test_a_table_may_have_other_columns_and_indonesian(write):
    rows = [f"MAT,1,{n},one two {'x' * n},satu dua {'y' * n},,draft\n" for n in range(1, 9)]
    found = read([write("Book,Chapter,Verse,en,id,Notes,State\n" + "".join(rows), "t.csv")], ["en"])
    assert {name: lines[0] for name, lines in found.items()} == {
        "en": ("40001001", ["one", "two", "x"]),
        "id": ("40001001", ["satu", "dua", "y"]),
    }


def test_ebible_conllu_and_spreadsheet_ids_meet(write):
    write("GEN 1:1\nGEN 1:2\n", "vref.txt")
    row = "\t_\t_\t_\t_\t_\t_\t_\t_\n"
    files = [
        write("\nLight\n", "a.txt"),
        write(f"# sent_id = Gen.1.2\n1-2\tdu{row}1\tde{row}2\tle{row}\n", "b.conllu"),
        write("1001002\tLicht\n", "c.txt"),
    ]
    assert [lines[-1] for lines in read(files).values()] == [
        ("01001002", ["Light"]),
        ("01001002", ["de", "le"]),
        ("01001002", ["Licht"]),
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "7\tone\n8\ttwo\n007\tthree\n", "line 3: the id 007 is repeated; .* line 1"),
        ("a.txt", "s1\tone\ns2\ttwo\nlost its id\n", "line 3: expected an id and a tab"),
        ("a.txt", "one\nété\n".encode("cp1252"), "line 2: this is not UTF-8"),
        ("a.txt", "one\n".encode("utf-16-le"), "line 1: this is not UTF-8"),
        ("a.txt", "\n \n", "holds no text"),
        ("a.txt", "x ||| y\nx ||| y\nx y\n", r"line 3: expected one \|\|\|, found 0"),
        ("a.txt", "x |||\ny |||\n", "holds no text in column 2"),
        ("t.csv", "a,b\nx,y\nx,y\nwell, x,y\n", "line 4: 3 cells under 2 headings"),
        ("t.csv", 'a,b\nx,y\nx,y\nx,y\n"x,y\nx,y\n', "line 5: a quoted cell is not closed"),
        (
            "a.usfm",
            USFM.replace("I cry", r"\f + \ft a note"),
            r"line \d+: a \\f before this verse is not closed",
        ),
        ("a.usfm", USFM + "\\v 1 again\n", "line 15: the id PSA 3:1 is repeated; .* line 8"),
    ],
)
def test_a_mistake_in_a_file_is_named(write, name, content, message):
    with pytest.raises(UserError, match=f"{name}.*{message}"):
        read([write(content, name)])


@pytest.fixture
def texts():
    draw = random.Random(0)
    lengths = [draw.randint(2, 40) for _ in range(300)]
    return [
        [f"{n} {word * (size + draw.randint(0, 2))}" for n, size in enumerate(lengths)]
        for word in ("aa ", "bbb ")
    ]


def coupled(write, first, second, text_format="lines"):
    files = (write("\n".join(own) + "\n", name) for name, own in (("a", first), ("b", second)))
    first, second = (read_lines(text_format, [path]) for path in files)
    couples = couple(second, first)
    check_in_step(couples)
    return second, couples


def test_stray_blank_lines_and_comments_do_not_shift_a_text(write, texts):
    first, second = texts
    for a, b in [
        (first, ["# German", *second, "", ""]),
        (first, [*second[:9], " \u200b", *second[9:]]),
        (["", *first], [*second[:200], "", *second[200:]]),
    ]:
        couples = coupled(write, a, b)[1]
        assert [(own.text, other.text) for own, other in couples] == list(
            zip(second, first, strict=True)
        )


def test_an_empty_or_merged_line_is_left_out_in_its_place(write, texts, caplog):
    texts[1][4], texts[1][8] = "", "<range>"
    edition, listing, summary = make_edition("b", *coupled(write, *texts), "spaces")
    assert [n for n in range(1, 301) if f"{n:08}" not in edition.verses] == [5, 8, 9]
    assert (len(listing.names), summary["merged"]) == (300, 1)
    assert "b, line 8" in caplog.text


def test_texts_that_are_out_of_step_are_refused(write, texts):
    first, second = texts
    keyed = [
        [f"{n + start}\t{line}" for n, line in enumerate(own)] for start, own in enumerate(texts)
    ]
    for a, b, text_format, message in [
        (
            first,
            second[:150] + second[151:],
            "lines",
            r"b has 299 lines and \S+ has 300.* line 15\d",
        ),
        (first, [*second[:150], *second[151:], "x"], "lines", r"b, line 15\d: .* out of step by 1"),
        (*keyed, "keyed", r"b, line \d: .* out of step by 1"),
        (first, second[::-1], "lines", "nothing to do with"),
        (keyed[0], [f"s{line}" for line in keyed[1]], "keyed", "no id in common"),
        (first, [second[0] + " b" * 2000, *second[1:]], "lines", r"b, line 1: \d+ tokens are over"),
    ]:
        with pytest.raises(UserError, match=message):
            make_edition("b", *coupled(write, a, b, text_format), "words")


def test_real_translations_pass_the_check(data):
    first, *others = (read_lines("lines", [path]) for path in data.glob("Micro*/*/*/*.txt"))
    for lines in others:
        couples = couple(lines, first)
        check_in_step(couples)
        assert [own.number for own, _ in couples] == [*range(1, 1998)]
