import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from lexweave import Aligner, Tagger, UserError
from lexweave.pipeline.safety import drop_cut_files, drop_earlier, keep_earlier
from lexweave.storage import store
from samples import ROOT

JOB = """
from pathlib import Path
from lexweave.pipeline.jobs import job
outputs = ["r/work/a.parquet", "r/a.tsv", "r/a.safetensors"]
with job("r/work/logs/a.log", outputs):
    for name in outputs:
        Path(name).write_text("whole")
"""


def test_a_cut_work_file_is_dropped_and_a_shortened_result_is_left(write, tmp_path, monkeypatch):
    write("", "r/work/logs/a.log")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "workflow/scripts"))
    subprocess.run([sys.executable, "-c", JOB], check=True)
    assert not list(drop_cut_files("r/work", ["r/work/logs"]))
    paths = [write("who", f"r/{name}") for name in ("work/a.parquet", "a.tsv", "a.safetensors")]
    assert len(list(drop_cut_files("r/work", ["r/work/logs"]))) == 1
    assert [path.exists() for path in paths] == [False, True, True]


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
