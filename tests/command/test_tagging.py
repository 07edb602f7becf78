import gzip
import io
import random
import re
import sys

import conllu
import pytest

from lexweave import UserError, project
from lexweave.command.main import main
from samples import ROOT

TAGGER = ROOT / "tests/tagging/stored/0.3.0.tagger.safetensors"
TREEBANKS = ROOT / "example/treebanks"
TEXTS = [ROOT / f"example/texts/{name}.txt" for name in ("eng", "nld")]


@pytest.fixture
def tag(monkeypatch, capsys):
    def tag(content, *options):
        data = content.encode() if isinstance(content, str) else content
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        main(["tag", str(TAGGER), *options])
        return capsys.readouterr().out

    return tag


def respaced(sentence):
    """The text that the forms and the MISC column spell."""

    def gap(misc):
        if "SpacesAfter" in misc:
            return misc["SpacesAfter"].replace("\\s", " ").encode().decode("unicode_escape")
        return "" if misc.get("SpaceAfter") == "No" else " "

    return "".join(word["form"] + gap(word["misc"] or {}) for word in sentence)[:-1]


def test_ids_are_no_words_and_have_no_space(tag):
    first, second = conllu.parse(tag("GEN 1:1\tDe koning zoekt.\nGEN 1:2\tDe hond, ja.\n"))
    assert first.metadata == {"sent_id": "GEN_1:1", "text": "De koning zoekt."}
    assert [word["upos"] for word in first] == ["DET", "NOUN", "VERB", "PUNCT"]
    assert respaced(second) == "De hond, ja."


def test_numbered_lines_are_not_taken_for_conllu(tag):
    assert [*map(len, conllu.parse(tag("1\tDe koning\n2\tDe oude hond\n")))] == [2, 3]


@pytest.mark.parametrize("seed", range(3))
def test_each_line_is_its_text_and_the_words_spell_it(tag, seed):
    pieces = [
        "de",
        "ko\xadning",
        "ọ̀run",
        "e\u0301",
        "l’eau",
        "起初",
        "1,000",
        *'#.,"(_=|   \xa0\u200e',
    ]
    choose = random.Random(seed).choices
    lines = ["", *(f"a{''.join(choose(pieces, k=12))}!" for _ in range(40))]
    printed = tag("\n".join(lines), "--format", "lines")
    assert re.findall("(?m)^# text = (.*)", printed) == lines[1:]
    parsed = conllu.parse(printed)
    assert [*map(respaced, parsed)] == lines[1:]
    assert [each.metadata["sent_id"] for each in parsed] == [*map(str, range(2, 42))]


def test_of_conllu_only_the_tags_change(tag):
    rows = ["# note", "1-2\tDekoning" + "\t_" * 8, "1\tDe\tde\t{}\tx\t_\t2\tdet\t_\t_"]
    treebank = "\n".join([*rows, "2\tkoning\tk\t{}\t_\t_\t0\troot\t_\tSpaceAfter=No\n\n"])
    assert tag(treebank.format("_", "X"), "-") == treebank.format("DET", "NOUN")


def test_other_encodings_gzip_tokens_and_nothing(tag):
    plain = tag("Één koning.\n")
    assert tag("Één koning.\r\n".encode("cp1252"), "--encoding", "cp1252") == plain
    assert tag(gzip.compress("Één koning.\n".encode())) == plain
    assert [*map(len, conllu.parse(tag("Één koning.\n", "--tokenized")))] == [2]
    assert tag("") == tag("\n\n") == ""


def test_project_tags_the_target_as_it_was_typed(tmp_path, capsys):
    sources = ["--source", f"eng={TREEBANKS / 'eng.conllu'}", "--test", TREEBANKS / "nld.conllu"]
    main([*map(str, ["project", *TEXTS, "--target", "nld", *sources, "--out", tmp_path])])
    assert float(re.search(r"accuracy.*: ([\d.]+)", capsys.readouterr().err)[1]) > 0.97
    parsed = conllu.parse((tmp_path / "nld.conllu").read_text(encoding="utf-8"))
    written = [f"{each.metadata['sent_id']}\t{respaced(each)}" for each in parsed]
    assert written == TEXTS[1].read_text(encoding="utf-8").splitlines()[1:]
    assert "<title>A tagger for nld, from eng</title>" in (tmp_path / "report.html").read_text()
    main(["tag", str(tmp_path), str(TEXTS[1])])
    assert capsys.readouterr().out == (tmp_path / "nld.conllu").read_text(encoding="utf-8")


def test_project_keeps_the_users_treebank(write, tmp_path):
    mine = write("1\tDe\t_\tDET\n", "nld.conllu")
    with pytest.raises(UserError, match="lexweave did not write it"):
        project(TEXTS, "nld", {"eng": TREEBANKS / "eng.conllu"}, tmp_path)
    assert (mine.read_text(), list(tmp_path.iterdir())) == ("1\tDe\t_\tDET\n", [mine])


def test_project_refuses_a_copy_of_the_test_treebank_as_a_source(write, tmp_path):
    copy = write((TREEBANKS / "nld.conllu").read_bytes(), "train.conllu")
    with pytest.raises(UserError, match="also in the training data of the source eng"):
        project(TEXTS, "nld", {"eng": copy}, tmp_path / "out", test=TREEBANKS / "nld.conllu")
    assert not (tmp_path / "out").exists()
