import os
import random
import re

import pytest

from lexweave.text.formats.keyed import read_keyed
from samples import ROOT, lexweave

KINDS = ("links", "scores", "tokens")
CONFIG = {"sharded": {"files": ["eng.txt", "deu.txt"], "pair": ["eng", "deu"], "shards": 4}}


def write_texts(folder, lines):
    """Each line joins two verses of the example. One has no translation."""
    for name in ("eng", "deu"):
        verses = [line.text for line in read_keyed(ROOT / f"example/texts/{name}.txt")]
        draw = random.Random(0)
        texts = [" ".join(draw.sample(verses, 2)) for _ in range(lines)]
        texts[7] *= name == "eng"
        (folder / f"{name}.txt").write_text("".join(f"{t}\n" for t in texts), encoding="utf-8")


@pytest.mark.parametrize("lines", [300, 11_000], ids=["whole", "sampled"])
def test_shards_give_the_commands_files(fresh, monkeypatch, lines):
    """The larger text has three blocks, so one shard is empty."""
    corpus = fresh.folder / "workflow/scripts/lexweave/alignment/weave/corpus.py"
    sizes = "WHOLE_CELLS, SAMPLE_CELLS = "
    source, changes = re.subn(f"{sizes}.*", f"{sizes}500_000, 200_000", corpus.read_text("utf-8"))
    assert changes == 1
    corpus.write_text(source, "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(fresh.folder / "workflow/scripts"))
    write_texts(fresh.folder, lines)
    fresh.run(config=CONFIG)
    lexweave(fresh.folder, "align", "eng.txt", "deu.txt", "--out", "out", env=dict(os.environ))
    results = fresh.folder / "results/own"
    for name in (f"eng__deu.{kind}" for kind in KINDS):
        found = (results / "sharded" / name).read_text("utf-8").splitlines()
        assert len(found) == lines
        assert found == (fresh.folder / "out" / name).read_text("utf-8").splitlines()
    assert "count_shard" in (results / "costs.tsv").read_text()
    assert fresh.planned(config=CONFIG) == {}
    jobs = fresh.planned("sharded", config={"sharded": CONFIG["sharded"] | {"shards": 2}})
    assert jobs["count_shard"] == 2
    assert not jobs.keys() & {"store_blocks", "fit_sample"}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (["example/texts/eng.txt", "example/texts/deu.txt"], "the lines of source have ids"),
        (["example/texts/*.txt"], "fits 6 files"),
        (["eng.txt", "none.txt"], "there is no file none.txt"),
        (["eng.txt", "short.txt"], "short.txt has 1 line"),
    ],
)
def test_texts_that_cannot_be_sharded_are_refused(fresh, files, message):
    write_texts(fresh.folder, 20)
    (fresh.folder / "short.txt").write_text("Ja.\n")
    output = fresh.run(config={"sharded": {"files": files}}, check=False)
    assert message in output
    assert "Traceback" not in output
