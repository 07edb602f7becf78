import fcntl
import os
import shutil
import subprocess
import sys

import pytest

import lexweave as api
from lexweave.storage.files import read_text
from samples import ROOT, example_lines, lexweave


def lines_of(folder, kind):
    return read_text(folder / f"my links/my deu__eng.{kind}").split("\n")[:-1]


def test_output_is_bare_pharaoh_and_line_for_line(aligned):
    folder, _, done = aligned
    links, scores, tokens = (lines_of(folder, kind) for kind in ("links", "scores", "tokens"))
    assert len(links) == len(tokens) == 300
    assert [len(line.split()) for line in links] == [len(line.split()) for line in scores]
    assert {"0-0", "1-1", "2-2"} <= set(links[0].split())
    assert [number for number, line in enumerate(links, 1) if not line] == [7]
    assert "(1 in all): line 7" in done.stderr
    assert "has 3 sentences with links, and a style is learnt from 15" in done.stderr
    for line, row in zip(links, tokens, strict=True):
        first, second = (text.split() for text in row.split("\t")[1:3])
        assert all(
            first[int(i)] and second[int(j)] for i, j in (x.split("-") for x in line.split())
        )
    assert "\nkönig\tking\t" in read_text(folder / "my links/my deu__eng.lexicon.tsv")


def test_the_aligner_that_is_handed_out_aligns_new_sentences(aligned):
    aligner = api.Aligner(aligned[0] / "my links/my deu__eng.json")
    (found,) = aligner.align({"my-deu": ["Der König"], "eng": ["The king"]})
    assert (1, 1) in [link[:2] for link in found.links]


def test_a_mistake_or_a_cut_file_loses_nothing(aligned, tmp_path):
    folder, command = shutil.copytree(aligned[0], tmp_path / "copy"), aligned[1]
    before, text = lines_of(folder, "links"), (folder / "news.eng.txt").read_text()
    # An older file takes the place of a newer one, so that only its content tells.
    (folder / "news.eng.txt").write_text(text.replace(" .\n", " . ", 1))
    os.utime(folder / "news.eng.txt", (0, 0))
    error = lexweave(folder, *command, succeeds=False).stderr.splitlines()[-1]
    assert "news.eng.txt, line " in error and "out of step by 1" in error
    assert lines_of(folder, "links") == before

    (folder / "news.eng.txt").write_text(text)
    lexweave(folder, *command)
    (stored,) = folder.glob("my links/*/results/own/links/*.links")
    os.truncate(stored, 100)
    lexweave(folder, *command)
    assert lines_of(folder, "links") == before


def test_a_second_run_in_one_folder_waits(aligned):
    folder, command, _ = aligned
    with (folder / "my links/lexweave-work/lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        command = [sys.executable, "-m", "lexweave", *command]
        with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as second:
            assert any("another run is at work" in line for line in second.stderr)
            second.terminate()
            assert "give the same command again" in second.stderr.read()


def test_eflomal_aligns_a_table_under_its_own_ids(write, tmp_path):
    rows = zip(range(200, 0, -1), example_lines("eng"), example_lines("nld"), strict=False)
    table = write("Ref;eng;nld\n" + "".join(f"s {n};{a};{b}\n" for n, a, b in rows), "t.csv")
    files = api.align([table], ["nld", "eng"], tmp_path / "out", method="eflomal-gdfa")
    links, scores = (read_text(files[kind]).splitlines() for kind in ("links", "scores"))
    assert [line.split("\t")[0] for line in links] == [f"s {n}" for n in range(200, 0, -1)]
    assert [len(line.split()) for line in links] == [len(line.split()) for line in scores]
    assert api.score(write("s 200\t0-0 1-1 2-2\n"), files["links"]).recall == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("align T/eng.txt T/deu.txt --pair eng due --out o", "did you mean 'deu'?"),
        ("align T/eng.txt no.txt --pair eng no --out o", "there is no file no.txt"),
        ("align T/eng.txt T/deu.txt --pair eng eng --out o", "must be different editions"),
        ("align T/eng.txt T/deu.txt --pair eng deu --out o --method wave", "A method is weave"),
        ("project T/eng.txt T/nld.txt --target nld --source eng=no --out o", "there is no file no"),
        ("infer D/eng-deu.tsv --pair eng frnch --out o", "unknown language 'frnch'"),
        ("infer D/eng-deu.tsv D/fra-spa.tsv --pair eng fra --out o", "no path of dictionaries"),
        ("infer D/eng-deu.tsv --pair eng fra --out D/eng-deu.tsv", "would be overwritten"),
        ("score no no", "no: No such file"),
    ],
)
def test_a_mistake_gets_one_line(tmp_path, arguments, message):
    (tmp_path / "T").symlink_to(ROOT / "example/texts")
    shutil.copytree(ROOT / "example/dictionaries", tmp_path / "D")
    (line,) = lexweave(tmp_path, *arguments.split(), succeeds=False).stderr.splitlines()
    assert line.startswith("lexweave: error: ")
    assert message in line
