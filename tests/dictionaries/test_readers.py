import gzip
import unicodedata

import pandas as pd
import pytest

from lexweave.dictionaries.graph import Graph
from lexweave.dictionaries.names import language_code, languages_in_name, pos_name
from lexweave.dictionaries.readers import read_dictionary
from lexweave.dictionaries.rows import COLUMNS
from lexweave.errors import UserError

PAIRS = [("null", "nulo"), ("nan", "abuela"), ("tree", "árbol")]
EXPECTED = [[a, "noun", "eng", b, "noun", "spa"] for a, b in PAIRS]
BASE = "http://example.org/id/apertium"


def tiad_cells(a, b):
    uris = [f"{BASE}/lexiconEN/{a}-n-en", *[f"{BASE}/tranSetEN-ES/x"] * 3]
    return [a, *uris, f"{BASE}/lexiconES/{b}-n-es", b, "http://example.org/lexinfo#noun"]


def lines(form):
    return "".join(form.format(*pair) + "\n" for pair in PAIRS)


def tiad(separator):
    rows = (separator.join(f'"{cell}"' for cell in tiad_cells(*pair)) for pair in PAIRS)
    return "\n".join(rows) + "\n"


DIX = '<e><p><l>{}<s n="n"/></l><r>{}<s n="n"/><s n="m"/></r></p></e>'
FILES = {
    "en-es.tuple": lines("{}-n-l {}-n-r"),
    "v2.txt": lines("{}\tnoun\ten\t{}\tnoun\tes"),
    "v2.csv": "From a spreadsheet\n" + lines('"{}";"noun";"en";"{}";"noun";"es"'),
    "set.tsv": tiad("\t"),
    "set.csv": "written_rep_a,a,b,c,d,e,written_rep_b,POS\n" + tiad(","),
    "apertium-en-es.en-es.dix": f"<dictionary><section>{lines(DIX)}</section></dictionary>",
    "en-es.txt": lines("{} {{n}} (a sense) :: {} {{m}}"),
    "eng-spa.tsv": lines("{}\t{}\tn"),
    "words.csv": "My words\nEnglish;Spanish;POS\n" + lines("{};{};NOUN"),
    "en_es.csv": "pos,target,source\n" + lines("noun,{1},{0}"),
}
SAVED = {
    "clean": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
}


def rows_of(path, languages=()):
    return read_dictionary(path, languages)[COLUMNS].to_numpy().tolist()


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_rows(write, name, saved):
    assert rows_of(write(SAVED[saved](FILES[name]), name)) == EXPECTED


def test_dsl(write):
    text = "\ufeff#NAME x\n" + lines("{}\n\t[p]<n>[/p] (a sense)\n\t[m1]{} \\{{m\\}}[/m]")
    assert rows_of(write(gzip.compress(text.encode("utf-16-le")), "en-es.dsl.dz")) == EXPECTED


def test_dix_multiwords_and_patterns(write):
    entries = """<e><p><l>ice<b/>cream<s n="n"/></l><r>helado<s n="n"/></r></p></e>
    <e><i>Ana<s n="np"/></i></e> <e><re>[0-9]+</re><i><s n="num"/></i></e>"""
    path = write(f"<dictionary><section>{entries}</section></dictionary>", "en-es.dix")
    assert [row[:2] + row[3:4] for row in rows_of(path)] == [
        ["ice cream", "noun", "helado"],
        ["Ana", "properNoun", "Ana"],
    ]


def test_a_table_without_pos_takes_it_from_the_other_dictionaries(write):
    files = [write("tree\tárbol\tn\n", "en-es.tsv"), write("árbol arbre\n", "es-fr.txt")]
    graph = Graph.of(pd.concat(map(read_dictionary, files)))
    assert graph.entries.pos.tolist() == ["noun"] * 3


def test_stated_languages_win_over_the_name(write):
    assert rows_of(write("a\tb\n", "en-es.tsv"), ["yo", "ha"]) == [["a", "", "yor", "b", "", "hau"]]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("words.tsv", "tree\tárbol\n", "languages are not clear"),
        ("en-es.tsv", "a\tb\nc\td\nalone\n", "line 3: expected a word and its translation"),
        ("en-es.csv", "a,b\nbig,grande,gran\n", "line 2: 'gran' is no known part of speech"),
        ("words.tsv", "en\ta\tes\tb\nen\tc\tes\td\n", "line 2: its columns are in an unknown"),
        ("en-es.tuple", "house-n-l\n", "line 1: expected two items"),
        ("en-es.tsv", "# nothing\n", "holds no translation"),
        ("en-es.tsv", "a\tb\ntree\tárbol".encode("latin-1"), "line 2: this is not UTF-8"),
        ("en-es.dix", "<dictionary><section>", "en-es.dix"),
    ],
)
def test_bad_input_is_named(write, name, content, message):
    with pytest.raises(UserError, match=message):
        read_dictionary(write(content, name))


def test_one_set_of_names():
    assert {*map(language_code, ["fr", "fra", "fre", "French", "fr-CA"])} == {"fra"}
    assert {*map(pos_name, ["vblex", "VERB", "v."])} == {"verb"}
    assert languages_in_name("trans_EN-ES.tsv") == ("eng", "spa")
    with pytest.raises(UserError, match="unknown language 'Englsh'"):
        language_code("Englsh")
