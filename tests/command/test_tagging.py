import gzip
import io
import random
import re
import sys
from pathlib import Path

import conllu
import pytest

from lexweave import Tagger, UserError, project
from lexweave.bundled import bundled_config
from lexweave.command import treebanks
from lexweave.command.main import main
from lexweave.pipeline.sources import Sources
from lexweave.tagging.training import Schedule, Settings
from lexweave.tagging.weave import projection
from samples import ROOT

TAGGER = ROOT / "tests/tagging/stored/0.3.0.tagger.safetensors"
QUICK = Settings(16, Schedule(1, 200, 0.02, 100))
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


def test_running_text_is_cut_into_sentences_with_confidences(tag):
    text = 'Dr. J. Smit zoekt\nde hond. "Waar?" De koning, o.a. hier.\n\nKop\n\n起初。地是。'
    parsed = conllu.parse(tag(text, "--running", "--confidences"))
    assert [*map(respaced, parsed)] == [
        *("Dr. J. Smit zoekt de hond.", '"Waar?"', "De koning, o.a. hier."),
        *("Kop", "起初。", "地是。"),
    ]
    assert all(0 < float(word["misc"]["Confidence"]) <= 1 for each in parsed for word in each)
    once = tag("1\tDe" + "\t_" * 7 + "\tA=b\n", "--confidences")
    assert re.fullmatch(r"1\tDe\t_\tDET.*\tConfidence=[\d.]+\|A=b\n\n", once)
    assert tag(once, "--confidences") == once


@pytest.mark.usefixtures("texts")
def test_a_corrected_list_is_learnt_with_no_aligning_and_is_kept(run, monkeypatch):
    monkeypatch.setattr(Tagger.from_votes.__func__, "__defaults__", (QUICK, 1, None, None))
    Path("news.txt").write_text("Zork zoekt de zork.\nDe zork, de hond, de dief, de koning.\n")
    command = f"project eng.txt nld.txt --target nld --source eng={TREEBANKS}/eng.conllu --out o"
    run(f"{command} --text news.txt")
    words = Path("o/nld.words.tsv")
    rows = [line.split("\t") for line in words.read_text(encoding="utf-8").splitlines()]
    assert (rows[0][:2], rows[1][0]) == (["de", "DET"], "zork")
    words.write_text(corrected := "de\tPRON\nzork\tADV\n")

    monkeypatch.setattr(projection, "align_pairs", None)
    assert "give it as --words" in run(command)[1]
    run(f"{command} --words {words} --encoder {ROOT}/example/encoder")
    run(f"{command}2 --words {words}")
    assert words.read_text() == corrected
    assert Tagger.load("o2/nld.tagger.safetensors").tag(["De hond zoekt zork"]) == [
        ["PRON", "NOUN", "VERB", "ADV"]
    ]
    Path("nld.txt").write_text(Path("nld.txt").read_text().replace("hond", "kat", 1))
    with pytest.raises(TypeError, match="not callable"):
        run(command)


def test_a_source_with_no_treebank_gets_the_pinned_ones(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(treebanks, "fetch", asked.extend)
    for source in bundled_config("benchmarks")["tagging"]["sources"]:
        paths = treebanks.pinned_treebanks(source["edition"], tmp_path)
        sources = Sources("config/downloads.tsv", tmp_path, bundled_config()["download_url"])
        files = sources.require_all("|".join(source["train"]), "")
        assert [*map(str, paths)] == files.paths
        pins = [pin for pins in files.pinned.values() for pin in pins]
        assert all(a.items() <= b.items() for a, b in zip(asked[-len(pins) :], pins, strict=True))
    with pytest.raises(UserError, match=r"none for hau.*universaldependencies"):
        project(TEXTS, "nld", {"hau": []}, tmp_path)
