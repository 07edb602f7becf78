import os
import signal
import subprocess
import sys
import time

import numpy as np
import psutil
import pytest

from lexweave.alignment import running
from lexweave.alignment.methods import METHODS, Method
from lexweave.alignment.running import run_eflomal, run_method
from lexweave.bundled import bundled_config
from lexweave.errors import UserError
from lexweave.links.links import Links
from lexweave.ragged import Ragged
from lexweave.text.numbered import Text
from samples import ROOT

WORDS = 5
ROTATION = {(place, (place + 1) % WORDS) for place in range(WORDS)}


@pytest.fixture(scope="module")
def texts():
    """`a` has the words of `z` a place later, and lacks its first sentences; one is empty."""
    random = np.random.default_rng(0)
    sentences = [[f"w{n}" for n in random.permutation(30)[:WORDS]] for _ in range(160)]
    ids = [f"{number:03}" for number in range(len(sentences))]
    rotated = [[words[-1], *words[:-1]] for words in sentences]
    rotated[20] = []
    return {
        "z": Text.of(sentences, ids),
        "a": Text.of(rotated[10:], ids[10:]),
        "bridge": Text.of(sentences[:140], ids[:140]),
    }


@pytest.mark.parametrize(
    "method",
    ["eflomal-gdfa", "eflomal-feed-intersection", "wadad-gdfa", "nmf-gdfa", "gnn-tgdfa-orig"],
)
def test_a_method_finds_the_links_of_the_pair_as_it_was_given(texts, method, monkeypatch):
    config = bundled_config()
    config["alignment"]["gnn"] |= {"width": 32, "min_visits": 0}
    monkeypatch.setattr(running, "bundled_config", lambda: config)
    environment = dict(os.environ)
    links = run_method(method, texts, 2).by_verse()
    assert list(links) == texts["a"].ids.tolist()
    assert links["020"] == []
    found = [link for sentence in links.values() for link in sentence]
    assert sum(link in ROTATION for link in found) > 0.8 * max(len(found), WORDS * len(links))
    assert METHODS[method].family == "gnn" or dict(os.environ) == environment


def test_eflomals_directions_start_from_the_first_text(texts):
    directed = run_eflomal("eflomal-union", texts, 1)
    assert directed.editions == ("z", "a")
    assert (directed.forward.values.reshape(-1, WORDS) == [4, 0, 1, 2, 3]).mean() > 0.9


def last_words(first, second):
    ends = (
        Ragged.from_rows(text.tokens.lengths[:, None] - 1, np.int16) for text in (first, second)
    )
    return Links(first.ids, *ends)


def test_a_function_gets_the_sentences_that_both_texts_have(monkeypatch):
    monkeypatch.setattr(running, "last_words", last_words, raising=False)
    method = Method("last", "function", "", function="lexweave.alignment.running:last_words")
    texts = {"a": Text.of([["x"], ["x", "y"]], ["1", "2"]), "b": Text.of([["z"]] * 2, ["2", "3"])}
    assert run_method(method, texts, 1).by_verse() == {"2": [(1, 0)]}


def test_a_misspelt_method_is_named(texts):
    with pytest.raises(UserError, match="did you mean 'nmf-gdfa'"):
        run_method("nfm-gdfa", texts, 1)


ENDLESS_JOB = """
from lexweave.alignment.eflomal import align_pair
from lexweave.pipeline.jobs import job
from lexweave.text.numbered import Text
text = Text.of([list("abcdefgh")] * 500)
with job("job.log", []):
    align_pair(("a", "b"), text, text, samplers=1, effort=10**6, threads=1)
"""


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_eflomal_ends_with_the_job_that_started_it(tmp_path, stop):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "workflow/scripts")}
    job = psutil.Popen(
        [sys.executable, "-c", ENDLESS_JOB],
        cwd=tmp_path,
        env=environment,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not (children := [child for child in job.children() if child.name() == "eflomal"]):
        assert job.poll() is None
        time.sleep(0.02)
    job.send_signal(stop)
    _, alive = psutil.wait_procs([job, *children], timeout=60)
    for process in alive:
        process.kill()
    assert not alive
