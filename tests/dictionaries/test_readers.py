import gzip
import logging
import unicodedata

import openpyxl
import pytest

from lexweave.command.subcommands.infer import DETAILS
from lexweave.dictionaries.graph import Graph
from lexweave.dictionaries.names import language_code, languages_in_name, pos_name
from lexweave.dictionaries.readers import FORMATS, dictionary_file, read_dictionaries, read_files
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
TEI = (
    "<entry><form><orth>{}</orth></form><gramGrp><pos>n.</pos></gramGrp>"
    '<sense><cit type="trans"><quote>{}</quote></cit></sense></entry>'
)
FILES = {
    "eng-spa.tei": f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text>{lines(TEI)}</text></TEI>',
    "english-spanish.tsv": lines("{}\t{}\tnf"),
    "en-es_MX.tsv": lines("{}\t{}\tn. m.\t0.5"),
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
    return read_files([dictionary_file(path, languages)])[COLUMNS].to_numpy().tolist()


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
    graph = Graph.of(read_dictionaries(files))
    assert graph.entries.pos.tolist() == ["noun"] * 3


def test_stated_languages_win_over_the_name(write):
    assert rows_of(write("a\tb\n", "en-es.tsv"), ["yo", "ha"]) == [["a", "", "yor", "b", "", "hau"]]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("words.tsv", "tree\tárbol\n", "languages are not clear"),
        ("words.tsv", "and\tund\ntree\tBaum\n", "languages are not clear"),
        ("words.tsv", "it\tlo\ntree\tárbol\n", "line 1, 'it lo', may be codes or words"),
        ("en-es.csv", "English,French\ntree,arbre\n", "gives eng-fra and its name eng-spa"),
        ("a.csv", "English,French,German\ntree,arbre,Baum\n", "gives eng-fra-deu"),
        ("en-es.csv", "source,target\nbig,grande,gran\n", "line 2: expected at most 2 cells"),
        ("en-es.txt", '<?xml version="1.0"?><html/>', r"is XML \(<html>\), but neither"),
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
        read_dictionaries([write(content, name)], ["eng", "fra"])


def test_one_set_of_names():
    assert {*map(language_code, ["fr", "fra", "fre", "French", "fr-CA"])} == {"fra"}
    assert {*map(pos_name, ["vblex", "VERB", "v."])} == {"verb"}
    assert languages_in_name("trans_EN-ES.tsv") == ("eng", "spa")
    with pytest.raises(UserError, match="unknown language 'Englsh'"):
        language_code("Englsh")


@pytest.mark.parametrize(
    "names",
    ["ar arb Arabic", "sw swh Swahili", "fa pes Persian", "el Greek", "ms zsm Malay", "oc Occitan"],
)
def test_a_language_has_one_code_however_it_is_named(names):
    assert len({*map(language_code, names.split())}) == 1


def test_the_other_members_of_a_macrolanguage_stay_apart():
    assert len({*map(language_code, ["ar", "arz", "ary", "zh", "yue", "nb", "nn"])}) == 7


@pytest.mark.parametrize(
    ("name", "languages"),
    [
        ("en-pt_BR.tsv", ("eng", "por")),
        ("pt-BR_en-US.tsv", ("por", "eng")),
        ("zh-Hans-de.csv", ("zho", "deu")),
        ("de-fr-old.tsv", ("deu", "fra")),
        ("My German to French words (2).csv", ("deu", "fra")),
        ("apertium-fr-es.fr-es.dix", ("fra", "spa")),
        ("TransSetEN-ES.csv", ("eng", "spa")),
        ("pt_BR.tsv", None),
        ("en-de-fr.tsv", None),
    ],
)
def test_languages_in_a_file_name(name, languages):
    assert languages_in_name(name) == languages


def words_of(*files, **options):
    rows = read_dictionaries(files, **options)
    return sorted(zip(rows.word_a, rows.word_b, strict=True))


def test_codes_in_a_header_count_if_the_run_has_those_languages(write):
    files = write("en,de\ncup,Tasse\n", "a.csv"), write("de,fr\nTasse,tasse\n", "b.csv")
    assert words_of(*files, wanted=["eng", "fra"]) == [("Tasse", "tasse"), ("cup", "Tasse")]


def test_a_first_row_that_looks_like_codes_is_a_row(write):
    path = write("she\tsie\ncup\tTasse\n", "en-de-new.tsv")
    assert rows_of(path)[0] == ["she", "", "eng", "sie", "", "deu"]


def test_stated_languages_pick_their_columns(write):
    path = write("English;French;German\ncup;tasse;Becher\n", "a=b.csv")
    assert words_of(f"de-en={path}") == [("Becher", "cup")]
    with pytest.raises(UserError, match="'xx-en' is not two languages"):
        words_of(f"xx-en={path}")


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("Becher, Tasse;Pokal", ["Becher", "Pokal", "Tasse"]),
        ("Becher / Tasse", ["Becher", "Tasse"]),
        ("杯子，杯", ["杯", "杯子"]),
        ("Tasse (klein, weiß), Pokal", ["Pokal", "Tasse (klein, weiß)"]),
        *((whole, [whole]) for whole in ("0,5 km/h", "Ja, bitte!", ",")),
    ],
)
def test_several_translations_in_a_cell(write, cell, words):
    assert words_of(write(f"cup\t{cell}\n", "en-de.tsv")) == [("cup", word) for word in words]


@pytest.mark.parametrize("header", ["", "source\ttarget\tpos\n"])
def test_an_unknown_label_joins_like_no_label(write, caplog, header):
    first = write(f"{header}cup\tTasse\tHptw\nmug\tBecher\tHptw\n", "en-de.tsv")
    second = write("Tasse\ttasse\tn\nBecher\tgobelet\tn\n", "de-fr.tsv")
    assert Graph.of(read_dictionaries([first, second])).entries.pos.tolist() == ["noun"] * 6
    assert "2 pairs are taken to have no POS, since these labels are not known: Hptw" in caplog.text


def dix(entries, paradigms=""):
    return f"<dictionary><pardefs>{paradigms}</pardefs><section>{entries}</section></dictionary>"


def test_a_paradigm_that_adds_only_tags_leaves_the_lemma_whole(write, caplog):
    paradigms = """<pardef n="verb"><e><i><s n="vblex"/></i><par n="tense"/></e></pardef>
    <pardef n="tense"><e><i><s n="past"/></i></e></pardef>
    <pardef n="teen"><e><p><l>teen<s n="num"/></l><r>zehn<s n="num"/></r></p></e></pardef>"""
    entries = """<e><p><l>swim</l><r>schwimmen</r></p><par n="verb"/></e>
    <e><p><l>six</l><r>sech</r></p><par n="teen"/></e> <e i="yes"><i>x<s n="n"/></i></e>"""
    caplog.set_level(logging.INFO)
    path = write(dix(entries, paradigms), "en-de.dix")
    assert rows_of(path) == [["swim", "verb", "eng", "schwimmen", "verb", "deu"]]
    assert caplog.messages == [
        f"{path}: dix, eng-deu, 1 pair; left out: 1 with a pattern or a paradigm that adds "
        "letters, 1 switched off"
    ]


@pytest.mark.parametrize(
    "entry",
    [
        '<e><p><l>Tassen</l><r>Tasse<s n="n"/></r></p></e>',
        '<e lm="Tasse"><i>Tasse</i><par n="noun"/></e>',
        "<e><p><l><a/>zu<b/>dem</l><r>zum</r></p></e>",
    ],
)
def test_a_monolingual_dix_is_passed_over(write, caplog, entry):
    paradigm = '<pardef n="noun"><e><p><l/><r><s n="n"/></r></p></e></pardef>'
    path = write(dix(entry, paradigm), "apertium-eng-deu.deu.dix")
    assert words_of(path, write("cup\tTasse\n", "en-de.tsv")) == [("cup", "Tasse")]
    assert "describes one language" in caplog.text


def test_tei_gives_translations_and_not_examples_or_inflected_forms(write):
    entry = """<entry><form><orth>run</orth><form type="infl"><orth>ran</orth></form></form>
    <gramGrp><pos>v</pos></gramGrp>
    <sense><cit type="trans"><quote>laufen, rennen<note>fast</note></quote></cit>
      <cit type="example"><quote>I run</quote><cit type="trans"><quote>ich laufe</quote></cit></cit>
      <sense><gramGrp><gram type="pos">n</gram></gramGrp>
        <cit type="translationEquivalent"><form><orth>Lauf</orth></form></cit></sense>
    </sense></entry>"""
    rows = rows_of(write(f"<TEI><text><body>{entry}</body></text></TEI>", "eng-deu.xml"))
    assert [row[3:5] for row in rows] == [["laufen", "verb"], ["rennen", "verb"], ["Lauf", "noun"]]
    assert {row[0] for row in rows} == {"run"}


@pytest.mark.parametrize("name", FILES)
def test_gzip_and_another_encoding(write, name):
    path = write(gzip.compress(FILES[name].encode("utf-16")), f"{name}.gz")
    assert words_of(path, encoding="utf-16") == sorted(PAIRS)


def test_a_stated_format_wins(write):
    assert words_of(write("cup-n-l Tasse-n-r\n", "en-de.txt"), format="apertium-v1") == [
        ("cup", "Tasse")
    ]
    with pytest.raises(UserError, match="did you mean 'table'"):
        words_of("en-de.txt", format="tabel")
    assert all(f"\n  {name} " in DETAILS for name in FORMATS)


@pytest.mark.parametrize("separator", ["\t", ";", ","])
def test_only_some_rows_have_a_pos(write, separator):
    text = "ice cream|Eis\ncup|Tasse|n\nrun|laufen|v\nred|rot\nalone\n# a note\n"
    path = write(text.replace("|", separator), "en-de.csv")
    assert words_of(path) == [
        ("cup", "Tasse"),
        ("ice cream", "Eis"),
        ("red", "rot"),
        ("run", "laufen"),
    ]


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [["My words"], [], ["English", "Spanish", "POS"], *([*p, "noun"] for p in PAIRS)]:
        book.active.append(row)
    book.save(tmp_path / "words.xlsx")
    assert rows_of(tmp_path / "words.xlsx") == EXPECTED
