import pandas as pd
import pytest

from lexweave import Dictionary, UserError

LISTS = {
    ("en", "de"): [("cup", "Tasse", "n"), ("cup", "Pokal", "n"), ("green", "grün", "adj")],
    ("German", "French"): [("Tasse", "tasse"), ("Pokal", "coupe"), ("grün", "vert")],
}
PAIR = ("eng", "fra")


@pytest.fixture(scope="module")
def dictionary():
    return Dictionary.fit(LISTS, PAIR)


def test_words_are_looked_up_in_both_directions(dictionary):
    assert {found.target for found in dictionary.lookup("cup")} == {"tasse", "coupe"}
    (green,) = dictionary.lookup("vert", "ADJ", reverse=True)
    assert (green.source, green.pos, green.reason) == ("green", "adjective", "pivots deu:grün")
    assert dictionary.lookup("cup", "verb") == dictionary.lookup("saucer") == []
    assert len(dictionary) == len(list(dictionary)) == 3
    assert "cup" in dictionary


def test_files_give_what_lists_give(dictionary, write):
    files = [
        write("".join("\t".join(row) + "\n" for row in rows), f"{first}-{second}.tsv")
        for (first, second), rows in LISTS.items()
    ]
    assert list(Dictionary.fit(files, PAIR)) == list(dictionary)


def test_it_is_saved_as_one_file(dictionary, tmp_path):
    dictionary.save(tmp_path / "saved")
    (file,) = tmp_path.iterdir()
    loaded = Dictionary.load(file)
    pd.testing.assert_frame_equal(loaded.table, dictionary.table)
    assert (loaded.pair, loaded.lookup("cup")) == (PAIR, dictionary.lookup("cup"))


@pytest.mark.parametrize("name", ["en-fr.tsv", "en-fr.csv", "en-fr.xlsx", "en-fr.csv.gz"])
def test_what_is_written_serves_as_a_dictionary(tmp_path, name):
    words = ["-ish", "=2+2", "'tis", 'a 3" nail', "naïve", "007"]
    lists = {
        ("en", "de"): [(word, f"w{n}") for n, word in enumerate(words)],
        ("de", "fr"): [(f"w{n}", f"m{n}") for n in range(len(words))],
    }
    Dictionary.fit(lists, PAIR).write(tmp_path / name)
    onward = {("fr", "it"): [(f"m{n}", f"p{n}") for n in range(len(words))], PAIR: tmp_path / name}
    found = {(one.source, one.target) for one in Dictionary.fit(onward, ("en", "it"))}
    assert found == {(word, f"p{n}") for n, word in enumerate(words)}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"pair": "eng-fra"}, "expected two languages"),
        ({"pair": ("eng", 3)}, "unknown language 3"),
        ({"pair": ("eng", "ita")}, "no path of dictionaries"),
        ({"dictionaries": None}, "expected a list of dictionaries"),
        ({"dictionaries": []}, "no bilingual dictionary"),
        ({"dictionaries": [[("cup", "Tasse")]]}, "give word pairs with their languages"),
        ({"dictionaries": {"eng": []}}, "expected two languages"),
        ({"dictionaries": {PAIR: ["to", "be"]}}, "item 0: expected two words"),
        ({"dictionaries": {PAIR: [("cup", None)]}}, "item 0: expected two words"),
        ({"dictionaries": ["en-de.absent"]}, "No such file"),
        ({"seed": -1}, "seed must be"),
        ({"cores": "2"}, "cores must be"),
    ],
)
def test_a_wrong_argument_is_a_user_error(arguments, message):
    with pytest.raises(UserError, match=message):
        Dictionary.fit(**{"dictionaries": LISTS, "pair": PAIR} | arguments)


def test_only_a_saved_dictionary_is_loaded(write):
    with pytest.raises(UserError, match=r"Dictionary\.save"):
        Dictionary.load(write("cup\ttasse\n"))
