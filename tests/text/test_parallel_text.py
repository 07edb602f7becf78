import csv
import gzip
import io
import logging
import os
import random
import sys
import threading
import unicodedata
from itertools import chain
from xml.sax.saxutils import escape

import pytest
from openpyxl import Workbook

from lexweave.errors import UserError
from lexweave.storage import files
from lexweave.text.formats.readers import read_lines
from lexweave.text.parallel import couple
from lexweave.text.parallel_text import ReadOptions, open_parallel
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
AWKWARD = [*PIECES, *" \t\r\x0b\x0c\x1c\x85\u2028\ufeff\u200b#\\&", "|||", '""', "</s>", "# ", "a"]


def opened(paths, wanted="ab", **options):
    """The text, and by edition its ids and its sentences."""
    text = open_parallel(paths, [*wanted], ReadOptions(**options))
    blocks = [*text.blocks()]
    return text, *(
        {name: [*chain.from_iterable(rows[part][name] for rows in blocks)] for name in text.names}
        for part in (0, 1)
    )


def read(paths, wanted="ab", **options):
    return opened(paths, wanted, **options)[2]


def words(sentences):
    return {name: [tokenise(text, "words") for text in texts] for name, texts in sentences.items()}


def sentences(draw, count=12):
    return [" ".join(["word", *draw.choices(PIECES, k=draw.randint(2, 9))]) for _ in range(count)]


def lines(texts):
    return "".join(f"{text}\n" for text in texts)


def as_saved(text, draw):
    """Changes that editors and keyboards make, none of which may matter."""
    changes = [
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("word ", "word\xa0"),
        lambda text: text.replace("word", "\u200bwo\u200brd\u200b"),
        lambda text: text.rstrip("\n"),
        lambda text: text.replace("\n", draw.choice(["\r\n", "\r\r\n", "\r"])),
        lambda text: "\ufeff" + text,
    ]
    for change in changes:
        text = change(text) if draw.random() < 0.5 else text
    return text


def spreadsheet(rows, delimiter=",", quoting=csv.QUOTE_MINIMAL, between=lambda: ""):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting, lineterminator="\n")
    for row in rows:
        writer.writerow(row)
        text.write(between())
    return text.getvalue()


def tmx(units, namespace=""):
    body = "".join(
        "<tu>"
        + "".join(f'<tuv xml:lang="{tag}"><seg>{seg}</seg></tuv>' for tag, seg in unit.items())
        + "</tu>\n"
        for unit in units
    )
    return f'<?xml version="1.0"?>\n<tmx{namespace}><header/><body>\n{body}</body></tmx>'


def joined(separator):
    return lambda a, b: lines(map(separator.join, zip(a, b, strict=True)))


LINE_PARALLEL = {
    "lines": lambda a, b: {"a.txt": lines(a), "b.txt": lines(b)},
    "pairs": lambda a, b: {"c.txt": joined(" ||| ")(a, b)},
    "tsv": lambda a, b: {"c.tsv": joined("\t")(a, b)},
    "csv": lambda a, b: {"c.csv": spreadsheet([["a", "b"], *zip(a, b, strict=True)])},
    "one column": lambda a, b: {"a.csv": spreadsheet(zip(a)), "b.csv": spreadsheet(zip(b))},
    "wpt": lambda a, b: {
        name: lines(f"<s snum={n}> {text} </s>" for n, text in enumerate(texts, 1))
        for name, texts in (("t.a", a), ("t.b", b))
    },
    "tmx": lambda a, b: {
        "c.tmx": tmx({"a": escape(x), "b": escape(y)} for x, y in zip(a, b, strict=True))
    },
}


@pytest.mark.parametrize("form", LINE_PARALLEL)
def test_line_n_out_is_line_n_in_or_the_run_stops(write, monkeypatch, form):
    aligned = 0
    for seed in range(150):
        draw = random.Random(seed)
        monkeypatch.setattr(files, "CHUNK", draw.choice([2**19, 400]))
        pieces, count = draw.sample(AWKWARD, draw.randint(1, 6)), draw.randint(1, 30)
        marks = {name: [name * 2 + "x" * n + "z" for n in range(count)] for name in "ab"}

        def noise(pieces=pieces, draw=draw):
            return "".join(draw.choices(pieces, k=draw.randint(0, 2)))

        texts = [[noise() + mark + noise() for mark in marks[name]] for name in "ab"]
        try:
            found = read([write(text, name) for name, text in LINE_PARALLEL[form](*texts).items()])
        except UserError:
            continue
        for name in "ab":
            assert len(found[name]) == count, seed
            for mark, text in zip(marks[name], found[name], strict=True):
                assert mark in text or not text, seed
                assert not set(text) & set("\t\r\n"), seed
        aligned += all(found["a"])
    assert aligned > 75


@pytest.mark.parametrize("seed", range(60))
def test_a_table_gives_the_same_however_it_was_saved(write, seed):
    draw = random.Random(seed)
    ids, first, second = [f"s{n}" for n in range(12)], sentences(draw), sentences(draw)
    second[3] = second[3].replace(" ", '\n"', 1)
    with_ids, titles = draw.random() < 0.5, draw.choice([[], [["Texts, by language"]]])
    rows = [
        row[1 - with_ids :] for row in [["ID", "a", "b"], *zip(ids, first, second, strict=True)]
    ]
    mark, quoting = draw.choice(",;\t"), draw.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    fillers = ["", "", "", "\n", "# a note\n", mark * 2 + "\n"] if with_ids else [""]
    text = spreadsheet(titles + rows, mark, quoting, lambda: draw.choice(fillers))
    _, labels, found = opened([write(as_saved(text, draw), "my texts.csv")])
    assert labels["a"] == (ids if with_ids else [str(n) for n in range(1, 13)])
    assert words(found) == words({"a": first, "b": second})


@pytest.mark.parametrize("seed", range(60))
def test_keyed_lines_give_the_same_however_they_were_saved(write, seed):
    draw = random.Random(seed)
    ids = [*map(draw.choice(["s{}", "doc 7:{}", "#{}", "é-{}"]).format, range(12))]
    rows = list(zip(ids, texts := sentences(draw), strict=True))
    top = draw.choice([[], [["id", "text"]], [["My corpus"], ["Verse", "English"]]])
    if draw.random() < 0.5:
        text, name = "".join("\t".join(row) + "\n\n" for row in top + rows), "a.txt"
    else:
        text, name = spreadsheet(top + rows, draw.choice(",;\t")), "a.csv"
    other = write(lines(f"{label}\tx" for label in reversed(ids)), "b.txt")
    _, labels, found = opened([write(as_saved(text, draw), name), other])
    assert labels == {"a": ids, "b": ids}
    assert words(found)["a"] == words({"a": texts})["a"]


def test_a_comment_that_names_the_edition_is_no_header(write):
    paths = [write(f"# language:\t{name}\n# year:\t1900\ns1\tx\n", name) for name in "ab"]
    assert read(paths) == {"a": ["x"], "b": ["x"]}


def test_only_a_line_feed_ends_a_line_and_no_line_is_a_comment(write):
    first = write("# one\r\r\ntwo\rtwo\t\n\nfour\t\n\n\n", "a.txt")
    found = read([first, write("un\r#deux\r\rquatre", "b.txt")])
    assert found == {
        "a": ["# one", "two two ", "", "four ", "", ""],
        "b": ["un", "#deux", "", "quatre", "", ""],
    }


def test_unequal_counts_are_an_error_even_if_a_line_opens_with_a_hash(write):
    with pytest.raises(UserError, match=r"b.txt has 2 lines and \S+a.txt has 3"):
        read([write("x\n#y\nz\n", "a.txt"), write("x\nz\n", "b.txt")])


def test_a_line_without_its_separator_is_empty_and_counted(write, caplog):
    caplog.set_level(logging.INFO)
    found = read([write("none\nx ||| y\nx ||| y ||| z\nnone\n")], "")
    assert found == {"source": ["", "x", "", ""], "target": ["", "y", "", ""]}
    assert caplog.messages[0].endswith(
        "read as pairs, 4 rows of source, target; left out: 2 with no ||| (first: line 1), "
        "1 with several ||| (line 3)"
    )


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("t.csv", "chapter,a,b\n1,x,y\n1,z,w\n", {"a": ["x", "z"], "b": ["y", "w"]}),
        (
            "t.tsv",
            "我们去\tWe go\n他读书\tHe reads\n",
            {"a": ["我们去", "他读书"], "b": ["We go", "He reads"]},
        ),
        (
            "t.tsv",
            "Go.\tVa !\nI go.\tJe vais.\n",
            {"a": ["Go.", "I go."], "b": ["Va !", "Je vais."]},
        ),
        ("t.tsv", 'a\tb\n"x\ny"\tz\nu\t"v\nw"\n', {"a": ["x y", "u"], "b": ["z", "v w"]}),
        ("t.tsv", '"x\ty\nz"\tw\n" u "\tv\n', {"a": ['"x', 'z"', '" u "'], "b": ["y", "w", "v"]}),
        ("t.csv", "a,b\n# of x,y\n,\nz,w\n", {"a": ["# of x", "", "z"], "b": ["y", "", "w"]}),
        (
            "t.csv",
            "id,a,b,url,n\n1,x,y,http://x,3\n2,z,w,http://z,\n",
            {"a": ["x", "z"], "b": ["y", "w"]},
        ),
        ("t.csv", "B;c;A\nx;y;z\n", {"a": ["z"], "b": ["x"], "c": ["y"]}),
        (
            "t.txt",
            "第1天\tDay 1\n第2天\tDay 2\n",
            {"a": ["第1天", "第2天"], "b": ["Day 1", "Day 2"]},
        ),
        ("b-a.txt", "x ||| y\n", {"a": ["y"], "b": ["x"]}),
    ],
)
def test_tables_and_pairs(write, name, content, expected):
    assert read([write(content, name)]) == expected


def test_a_files_name_orders_its_sides_in_any_spelling_of_the_languages(write):
    path = write("dog ||| chien\n", "corpus.en-fr.txt")
    assert read([path], ["fra", "eng"]) == {"fra": ["chien"], "eng": ["dog"]}
    assert read([path], "") == {"en": ["dog"], "fr": ["chien"]}
    assert read([path, write("Hund\n", "deu.txt")], ["deu", "fr"])["fr"] == ["chien"]


def test_a_header_may_name_the_languages_in_another_spelling_but_words_are_no_header(write):
    row = "Le chien dort ici.,The dog sleeps here.\n"
    for header in ("fr,en", "French,English"):
        path = write(f"{header}\n{row}", "t.csv")
        assert read([path], ["eng", "fra"])["fra"] == ["Le chien dort ici."]
        assert [*read([path], "")] == header.split(",")
    assert read([write("it,lo\ndog,perro\n", "t.csv")], "")["source"] == ["it", "dog"]


def test_a_number_with_a_comma_is_no_id(write):
    texts = ["1,000 men", "2,000 women", "3,000 more", "2020, at last"]
    assert read([write(lines(texts), name) for name in "ab"])["a"] == texts


def test_columns_are_named_or_chosen(write):
    bare, headed = (
        write("x y\tz\tCC BY (Tom and Mary)\n", "t.txt"),
        write("a,c,b\nx,y,z\n", "t.csv"),
    )
    assert read([bare], columns=["b", "a", "-"]) == {"a": ["z"], "b": ["x y"]}
    assert read([headed], "", columns=["b", "a"]) == {"a": ["x"], "b": ["z"]}
    with pytest.raises(UserError, match="name each column"):
        read([bare])
    with pytest.raises(UserError, match="unknown edition 'd'"):
        read([headed], "ad")


def test_the_workflow_takes_a_column_by_heading_or_number(write):
    path = write("id,a,b\ns1,x,y\n", "t.csv")
    assert [read_lines("table", [path], column=name)[0].text for name in "b2"] == ["y", "x"]


def test_a_table_may_have_verses_in_three_columns_and_indonesian(write):
    rows = [f"MAT,1,{n},one {'x' * n},satu {'y' * n},,draft" for n in range(1, 9)]
    path = write(lines(["Book,Chapter,Verse,en,id,Notes,State", *rows]), "t.csv")
    _, ids, found = opened([path, write("40001002\tdeux\n", "fr.txt")], ["fr", "en"], bible=False)
    assert (ids["en"][0], [texts[0] for texts in found.values()]) == (
        "MAT:1:2",
        ["deux", "one xx", "satu yy"],
    )


def test_one_column_of_a_spreadsheet_loses_its_quotes(write):
    paths = [write('Go.\n"Well, ""go"""\n', "a.csv"), write("Oui, va\nBon, va\n", "b.csv")]
    assert read(paths) == {"a": ["Go.", 'Well, "go"'], "b": ["Oui, va", "Bon, va"]}


def test_a_workbook_gives_its_first_sheet(tmp_path):
    book = Workbook()
    for row in [["Title"], ["id", "a", "b"], [7, "x\ny", 12], [8, "z", None]]:
        book.active.append(row)
    book.save(tmp_path / "t.xlsx")
    _, ids, found = opened([tmp_path / "t.xlsx"])
    assert (ids["a"], found) == (["7", "8"], {"a": ["x y", "z"], "b": ["12", ""]})


def test_text_with_links_and_wpt_text_keep_their_tokens(write):
    text, _, found = opened([write("It 's\tC' est\t0-0 1-1\nNo\tNon\t\n", "t.tsv")])
    assert (found["b"], text.tokenisers) == (["C' est", "Non"], {"a": "spaces", "b": "spaces"})
    paths = [
        write(f"<s snum=0008> {word} . </s>\n".encode("latin-1"), f"t.{name}")
        for name, word in zip("ab", ["summer", "été"], strict=True)
    ]
    text, ids, found = opened(paths, encoding="latin-1")
    assert (ids["b"], found["b"], text.tokenisers["b"]) == (["0008"], ["été ."], "spaces")


def test_tmx(write):
    units = [
        {
            "EN-us": "a<ph>&lt;br&gt;</ph>b <bpt>{</bpt>c<ept>}</ept>d",
            "pt-PT": "x",
            "pt_BR": "y",
            "iw": "z",
        },
        {"en-US": "e"},
    ]
    path = write(tmx(units, ' xmlns="http://www.lisa.org/tmx14"').encode("utf-16"), "m.xml")
    found = read([path], ["eng", "pt-BR"])
    assert found == {
        "eng": ["a b cd", "e"],
        "pt-BR": ["y", ""],
        "pt-PT": ["x", ""],
        "he": ["z", ""],
    }
    with pytest.raises(UserError, match="could be any of pt-PT, pt-BR"):
        read([path], ["en", "pt"])


def test_ebible_conllu_and_spreadsheet_ids_meet(write):
    write("GEN 1:1\nGEN 1:2\n", "vref.txt")
    row = "\t_\t_\t_\t_\t_\t_\t_\t_\r\n"
    paths = [
        write("\nLight\n", "a.txt"),
        write(f"\ufeff# sent_id = Gen.1.2\r\n1-2\tdu{row}1\tde{row}2\tle{row}", "b.conllu"),
        write("1001002\tLicht\n1001003\tmehr\n", "c.txt"),
    ]
    assert opened(paths, check=False)[1:] == (
        {
            "a": ["GEN 1:1", "GEN 1:2", ""],
            "b": ["", "Gen.1.2", ""],
            "c": ["", "1001002", "1001003"],
        },
        {"a": ["", "Light", ""], "b": ["", "de le", ""], "c": ["", "Licht", "mehr"]},
    )


def test_names_keep_their_marks_and_any_folder_serves(write):
    paths = [
        write("x\n", name) for name in ("<b>|/தமிழ்.txt", "train.en", "train.de", "ref.fra.txt")
    ]
    assert [*read(paths, ["fra", "தமிழ்"])] == ["fra", "தமிழ்", "en", "de"]
    assert [*read([f"ours={paths[0]}", paths[1]], "")] == ["ours", "train"]
    assert [*read(paths[1:3], ["x", "en"], by_position=True)] == ["x", "en"]


@pytest.mark.parametrize(
    "bridge", ["one line\n", "x\n\xe9\n".encode("latin-1"), "", "<?xml version='1.0'?><a/>"]
)
@pytest.mark.parametrize("label", ["", "s{}\t"])
def test_a_bridge_of_no_use_is_dropped(write, caplog, bridge, label):
    text = lines(f"{label.format(n)}x" for n in range(2))
    assert [*read([write(text, "a"), write(text, "b"), write(bridge, "c"), write(text, "d")])] == [
        *"abd"
    ]
    assert "not used as a bridge" in caplog.text


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "7\tone\n8\ttwo\n007\tthree\n", "line 3: the id 007 is repeated; .* line 1"),
        ("a.txt", "s1\tone\ns2\ttwo\nlost its id\n", "line 3: expected an id and a tab"),
        ("a.txt", "s1\tone\n", "no id in common"),
        ("a.txt", "one\nété\n".encode("cp1252"), "line 2: this is not UTF-8.*--encoding"),
        ("a.txt", "one\n".encode("utf-16-le"), "line 1: this is not UTF-8"),
        ("a.txt", "\n \n", "holds no text"),
        ("a.txt.gz", gzip.compress(b"one\n" * 99)[:-9], "ended before"),
        ("a.csv", 'x\ny\n"x\ny\n', "line 3: a quoted cell is not closed"),
        ("a.txt", "<doc>\n<seg>x</seg>\n<seg>y</seg>\n</doc>\n", "is XML"),
        ("a.xml", "<seg>x</seg>\n<seg>y</seg>\n", "is XML"),
        ("a.tmx", "<tmx><body>\n<tu></body>", "line 2: this is not sound XML"),
        ("a.tsv", "one two three\ts1\n", "no ids in the first"),
        ("a.xlsx", "text", "not a sound .xlsx"),
        ("a.docx", b"PK\3\4", "no text file"),
    ],
)
def test_a_mistake_in_a_file_is_named(write, name, content, message):
    with pytest.raises(UserError, match=f"{name}.*{message}"):
        read([write(content, name), write("7\tx\n", "b.txt")])


def test_a_pipe_gives_each_line_as_it_arrives(monkeypatch):
    reading, writing = os.pipe()
    timer = threading.Timer(20, os.close, [writing])  # or a reader that waits would hang the test
    timer.start()
    with os.fdopen(reading) as pipe:
        monkeypatch.setattr(sys, "stdin", pipe)
        os.write(writing, b"x ||| y\nz ||")
        blocks = open_parallel(["-"], "ab").blocks()
        assert next(blocks).sentences == {"a": ["x"], "b": ["y"]}
        os.write(writing, b"| w\n")
        assert next(blocks) == ({"a": ["2"], "b": ["2"]}, {"a": ["z"], "b": ["w"]})
        timer.cancel()
        os.close(writing)
        assert [*blocks] == []


def test_nameless_pipes_and_gzip(write):
    reading, writing = os.pipe()
    os.write(writing, gzip.compress(b"x\n"))
    os.close(writing)
    assert read([write(gzip.compress(b"y\n"), "b.txt.gz"), f"/dev/fd/{reading}"]) == {
        "a": ["x"],
        "b": ["y"],
    }
    os.close(reading)


@pytest.fixture
def texts():
    draw = random.Random(0)
    lengths = [draw.randint(2, 40) for _ in range(300)]
    return [[word * (size + draw.randint(0, 2)) for size in lengths] for word in ("aa ", "bbb ")]


def test_texts_that_seem_out_of_step_get_a_warning_and_stay_as_they_are(write, texts, caplog):
    first, second = texts
    for changed, warning in [
        (second, ""),
        ([*second[:150], *second[151:], "x"], "b, line 15"),
        (second[::-1], "nothing to do with"),
    ]:
        caplog.clear()
        assert read([write(lines(first), "a"), write(lines(changed), "b")])["b"] == changed
        assert warning in caplog.text and bool(warning) == bool(caplog.text)
    with pytest.raises(UserError, match=r"b has 299 lines and \S+ has 300.* line 15\d"):
        read([write(lines(first), "a"), write(lines(second[:150] + second[151:]), "b")])


def test_empty_merged_and_overlong_lines_are_left_out_in_their_places(write, texts, monkeypatch):
    monkeypatch.setattr(files, "CHUNK", 10)
    texts[1][4], texts[1][8], texts[1][20] = "", "<range>", "b " * 2000
    paths = [write(lines(text), name) for text, name in zip(texts, "ab", strict=True)]
    assert [n for n, text in enumerate(read(paths)["b"], 1) if not text] == [5, 8, 9]
    first, second = (read_lines("lines", [path]) for path in paths)
    edition, listing, summary = make_edition("b", second, couple(second, first), "spaces")
    assert [n for n in range(1, 301) if f"{n:08}" not in edition.verses] == [5, 8, 9, 21]
    assert (len(listing.names), summary["merged"], summary["too_long"]) == (300, 1, 1)


def test_real_corpora_are_neither_refused_nor_changed(data, write):
    news = sorted(data.glob("MicrosoftTranslator/NTREX/NTREX-128/*.txt"))
    columns = [path.read_bytes().decode().removesuffix("\r\n").split("\r\n") for path in news]
    assert [*read(news, "").values()] == [
        [text.replace("\t", " ") for text in texts] for texts in columns
    ]
    corpora = [list(zip(columns[0], texts, strict=True)) for texts in columns[1:]]
    for path in sorted(data.glob("SapienzaNLP/XL-WA/data/*/*.tsv")):
        rows = [tuple(line.split("\t")[:2]) for line in path.read_text().split("\n") if line]
        assert list(zip(*read([path]).values(), strict=True)) == rows
        corpora += [rows] * (path.stem == "test")
    for rows in corpora:
        for order in (
            sorted(rows, key=lambda row: len(row[0])),
            random.Random(0).sample(rows, len(rows)),
        ):
            paths = [
                write(lines(texts), name)
                for name, texts in zip("ab", zip(*order, strict=True), strict=True)
            ]
            assert list(zip(*read(paths).values(), strict=True)) == order
    hansards = data / "loganbrenningmeyer/multi-binaryalign/datasets/en-fr/Hansards/test"
    assert (
        len(read([hansards / "test.e", hansards / "test.f"], "ef", encoding="latin-1")["f"]) == 447
    )
