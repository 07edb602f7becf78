from pathlib import Path

import pytest


def columns(lines, label):
    return "".join("".join(f"{w}{label(w)}\n" for w in line.split()) + "\n" for line in lines)


@pytest.fixture
def source(texts):
    Path("eng.bio").write_text(columns(texts["eng"], lambda w: " B-X" if w == "king" else " O"))


@pytest.mark.usefixtures("source")
def test_every_form_of_the_target_gives_the_same_labels(texts, run):
    wanted = columns(texts["nld"], lambda w: "\tB-X" if w == "koning" else "\tO").splitlines()
    Path("bare").write_text(columns(texts["nld"], lambda _: ""))
    Path("wrong").write_text(columns(texts["nld"], lambda _: "\tB-Y"))
    Path("typed").write_text("\r\n".join(texts["nld"]).replace(" .", "."))
    for target in ("nld.txt", "bare", "wrong", "typed", "nld.txt deu.txt"):
        assert run(f"spans eng.bio {target}")[0] == wanted


@pytest.mark.usefixtures("source")
def test_a_missing_sentence_stops_the_run(texts, run):
    Path("short").write_text("\n".join(texts["nld"][1:]))
    with pytest.raises(SystemExit, match=r"short, read as a sentence a line, has 199 .* has 200"):
        run("spans eng.bio short")


def test_lines_of_one_word_are_sentences_if_their_number_says_so(write, run):
    source, target = write("Oslo B-LOC\n\nyes O\n", "a"), write("Oslo\nja\n", "b")
    assert run(f"spans {source} {target}")[0] == ["Oslo\tB-LOC", "", "ja\tO", ""]
