import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from lexweave import Aligner, Tagger, UserError
from lexweave.pipeline.safety import drop_earlier, keep_earlier, set_aside_cut_files
from lexweave.storage import store

JOB = """
from pathlib import Path
from lexweave.pipeline.jobs import job
with job("logs/a.log", ["out"]):
    Path("out").write_text("whole")
"""


def test_a_file_that_is_shorter_than_its_receipt_says_is_set_aside(write, tmp_path, monkeypatch):
    monkeypatch.chdir(write("", "logs/a.log").parents[1])
    subprocess.run([sys.executable, "-c", JOB], check=True)
    assert not list(set_aside_cut_files(["logs"]))
    write("who", "out")
    assert len(list(set_aside_cut_files(["logs"]))) == 1
    assert [path.name for path in tmp_path.glob("out*")] == ["out.cut"]


def test_an_earlier_result_stays_until_a_run_has_replaced_it(write, tmp_path):
    table, links = write("table", "r/a.tsv"), write("links", "r/links/b")
    write("work", "r/work/c")
    for _ in range(2):  # two runs that fail after Snakemake has deleted the outputs
        keep_earlier(tmp_path / "r", tmp_path / "r/work")
        for path in (table, links):
            path.unlink(missing_ok=True)
    table.write_text("new")
    drop_earlier(tmp_path / "r")
    kept = [path for path in (tmp_path / "r/earlier").rglob("*") if path.is_file()]
    assert [path.read_text() for path in kept] == ["links"]


class Touching:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


@pytest.mark.parametrize("load", [Tagger.load, Aligner, lambda path: store.read(path, "links")])
def test_a_pickle_in_the_place_of_a_stored_file_is_refused_and_not_run(write, tmp_path, load):
    with pytest.raises(UserError):
        load(write(pickle.dumps(Touching(tmp_path / "ran"))))
    assert not (tmp_path / "ran").exists()
