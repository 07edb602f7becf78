import struct
import zlib
from zipfile import ZipFile

import pytest

from lexweave.errors import UserError
from lexweave.text.formats.markup import strip_osis, strip_printed
from lexweave.text.formats.readers import read_lines, verses_of


def read(text_format, path, *vref):
    verses = verses_of(read_lines(text_format, [path], *vref))
    return {verse: text and " ".join(text.split()) for verse, text in verses}


def zipped(path, members):
    with ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


PBC = '# language: fra\n01001001\tIl dit : " Soit ! "\n40001002\tÉté\n'


@pytest.mark.parametrize(
    "saved",
    [
        PBC,
        "\ufeff" + PBC.replace("\n", "\r\n"),
        PBC.replace("\n", "\r").rstrip(),
        PBC.replace("\n", "\t \n\n"),
        '1001001\t"Il dit : "" Soit ! """\n40001002\tÉté\n',
        '"01001001"\t"Il dit : "" Soit ! """\n"40001002"\t"Été"\n',
    ],
)
def test_pbc_as_editors_and_spreadsheets_save_it(write, saved):
    assert read("pbc", write(saved)) == {"01001001": 'Il dit : " Soit ! "', "40001002": "Été"}


def test_a_verse_that_is_one_quotation_keeps_its_marks(write):
    assert read("pbc", write('01001001\t" Go "\n')) == {"01001001": '" Go "'}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("01001001\ta\n01001001\tb\n", "line 2: the id 01001001 is repeated; .* line 1"),
        ("01001001\ta\nno id\n", "line 2: expected an id and a tab"),
        ("01001001\ta\ns2\tb\n", "line 2: expected a verse id"),
        ("01001001\ta\tb\n", "line 1: expected 2 columns"),
        ("01001001\ta\n01001002\tété\n".encode("latin-1"), "line 2: this is not UTF-8"),
        ("# nothing\n", "holds no text"),
    ],
)
def test_bad_pbc_is_refused_with_file_and_line(write, content, message):
    with pytest.raises(UserError, match=f"file.txt.*{message}"):
        read("pbc", write(content))


def test_supersearch_splits_overflow_but_not_printed_numbers(tmp_path):
    lines = [
        "# comment",
        "19|3|7|(3:8) printed number||",
        "19|3|8|¶ last [ (Psalms 3:9) more ] [ (Psalms 3:10) most ]||",
        "19|4|1|a | bar{H430}||",
        "70|1|1|apocrypha||",
    ]
    module = zipped(tmp_path / "m.zip", {"verses.txt": "\n".join(lines)})
    assert read("biblesupersearch-zip", module) == {
        "19003007": "printed number",
        "19003008": "last",
        "19003009": "more",
        "19003010": "most",
        "19004001": "a bar",
    }


def test_ebible_follows_vref(write):
    vref = write("GEN 1:1\nGEN 1:2\nGEN 1:3\nTOB 1:1\nMAT 2:3\n", "vref.txt")
    text = write("one\u2028two\n<range>\n\nTobit\nlast\n")
    expected = {"01001001": "one two", "01001002": None, "40002003": "last"}
    assert read("ebible-vref", text, vref) == expected
    with pytest.raises(UserError, match=r"has 1 lines, but .* names 5"):
        read("ebible-vref", write("one\n"), vref)


def test_sword_counts_records_by_the_canon(tmp_path):
    first, second = b"<title>Head</title>One<note>no</note>", b"Two &amp; three"
    block = zlib.compress(first + second)
    linked = (0, len(first), len(second))
    records = [(0, 0, 0)] * 4 + [(0, 0, len(first)), linked, linked, (0, 0, 0)]
    members = {
        "mods.d/m.conf": "Versification=KJV\n",
        "m/nt.bzz": block,
        "m/nt.bzs": struct.pack("<III", 0, len(block), 0),
        "m/nt.bzv": b"".join(struct.pack("<IIH", *record) for record in records),
    }
    expected = {"40001001": "One", "40001002": "Two & three", "40001003": None}
    assert read("sword-ztext-zip", zipped(tmp_path / "m.zip", members)) == expected


def test_a_file_that_is_no_zip_is_named(write):
    with pytest.raises(UserError, match=r"file\.txt is not a sound"):
        read("sword-ztext-zip", write("text"))


def test_conllu_gives_the_text_lines(write):
    content = "# sent_id = PS_3.1\n# text = Ní a = b\n# text_en = no\n1\tNí\n\n"
    assert read("conllu", write(content, "19_psalms/003.conllu")) == {"19003001": "Ní a = b"}


def test_helfi_keeps_tokens_exactly(write):
    finnish = (
        "ob000:001\tx\tx\tVERSE\tOb␣1␣\nob000:001\t1\t@\t-\te\u0301n~␣\nob000:001\t1\t%\tL\t\n"
    )
    assert read("helfi", write(finnish, "31-ob.txt")) == {"31000001": "e\u0301n~"}
    hebrew = "gn001:002\t1\t-\t-\t בֵּית אֵל \tbet\n"
    assert read("helfi", write(hebrew, "01-gn.txt")) == {"01001002": "בֵּית_אֵל"}


@pytest.mark.parametrize(
    ("printed", "text"),
    [
        ("¶ ‹Go› [to] walk[ed]{G5719}{(G1)}{~}", "Go to walked"),
        ("(77:20) one,(50-2) two 32:1 three (Luke 2: 41)", "one, two three"),
        ("$GIMEL Stu21: word", "word"),
        ("(he said) 144,000 and 7.6 and 12: men", "(he said) 144,000 and 7.6 and 12: men"),
        ('end.   A map|src="map.jpg" size="col" ref="1:2"', "end."),
    ],
)
def test_printed_markup(printed, text):
    assert " ".join(strip_printed(printed).split()) == text


def test_osis_keeps_psalm_titles_and_breaks_lines():
    fragment = '<title type="psalm">Of David.</title><l>A <hi>b</hi>ig</l><note n="1"/>cat'
    assert strip_osis(fragment).split() == ["Of", "David.", "A", "big", "cat"]
