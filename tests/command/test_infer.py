import gzip
import os
import subprocess
import sys

import pytest

import lexweave
from lexweave.command.main import main
from samples import ROOT

EXAMPLE = sorted(map(str, (ROOT / "example/dictionaries").glob("*.tsv")))


def test_the_pairs_own_dictionary_is_gold(tmp_path, capsys):
    main(["infer", *EXAMPLE, "--pair", "en", "es", "--out", str(tmp_path / "o.tsv")])
    printed, log = capsys.readouterr()
    assert printed.split() == [str(tmp_path / f"o.tsv{end}") for end in ("", ".explained", ".html")]
    found, gold = (
        {tuple(line.split("\t")[:2]) for line in path.read_text("utf-8").splitlines()[skipped:]}
        for path, skipped in (
            (tmp_path / "o.tsv", 0),
            (ROOT / "example/dictionaries/eng-spa.tsv", 1),
        )
    )
    found = {pair for pair in found if pair[0] in dict(gold)}
    f1 = 2 * len(found & gold) / (len(found) + len(gold))
    (row,) = (line.split() for line in log.splitlines() if "tiad-2020" in line)
    assert float(row[-1]) == pytest.approx(f1, abs=1e-4)
    assert f1 > 0.7
    assert "eng-deu.tsv: table, eng-deu, 110 pairs" in log


def test_a_pipe_in_and_out_with_no_heavy_library(write):
    second = write("Tasse\ttasse\n", "de-fr.tsv")
    code = (
        "import sys\nsys.modules.update(snakemake=None, matplotlib=None, pyarrow=None)\n"
        "from lexweave.command.main import main; main(); assert 'torch' not in sys.modules"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", code, "infer", "en-de=-", second, "--pair", "en", "fr"],
        input=gzip.compress(b"cup\tTasse\n"),
        cwd=second.parent,
        env=os.environ | {"PYTHONPATH": str(ROOT / "workflow/scripts")},
    )
    assert printed.decode().split("\t")[:2] == ["cup", "tasse"]
    assert list(second.parent.iterdir()) == [second]


def test_only_its_own_results_are_replaced(write, tmp_path):
    files = [write("cup\tTasse\n", "en-de.tsv"), write("Tasse\ttasse\n", "de-fr.tsv")]
    for _ in range(2):
        paths = lexweave.infer(files, ["en", "fr"], tmp_path / "new.csv")
    assert paths["dictionary"].read_text("utf-8-sig").startswith("source,target,pos,confidence\n")
    page = write("mine", "other.tsv.html")
    with pytest.raises(lexweave.UserError, match="lexweave did not write it"):
        lexweave.infer(files, ["en", "fr"], tmp_path / "other.tsv")
    assert page.read_text() == "mine"
