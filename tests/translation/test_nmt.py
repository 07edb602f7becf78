from zipfile import ZipFile

import numpy as np
import pandas as pd
import pytest
import torch

from lexweave.errors import UserError
from lexweave.storage.checkpoint import Checkpoint
from lexweave.translation.nmt import train as training
from lexweave.translation.nmt.model import Shape, Translator
from lexweave.translation.nmt.score import score_both_ways
from lexweave.translation.nmt.subwords import make_bitext
from lexweave.translation.texts import gather, read_collection, read_lines, read_tmx

WORDS = {"eng": "one two three four", "spa": "uno dos tres cuatro", "fra": "un deux trois quatre"}
CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def bitext():
    random = np.random.default_rng(0)
    drawn = [random.integers(4, size=random.integers(1, 3)) for _ in range(150)]
    segments = [
        (str(number), language, " ".join(np.array(words.split())[some]))
        for number, some in enumerate(drawn)
        for language, words in WORDS.items()
    ]
    return make_bitext(gather([segments]), list(WORDS), [["en", "es"]], 200, 20, 1000, seed=0)


def test_a_left_out_pair_is_in_neither_direction(bitext):
    names = np.array(bitext.vocabulary.languages)
    pairs = np.concatenate([bitext.train, bitext.validation])
    directions = names[bitext.language[pairs] - bitext.language.min()]
    assert {*map("-".join, directions)} == {"eng-fra", "fra-eng", "spa-fra", "fra-spa"}


def test_the_stored_model_prefers_true_translations_both_ways(bitext, tmp_path):
    schedule = training.Schedule(epochs=15, batch=32, learning_rate=0.01)
    training.train(bitext, Shape(1, 32, 32, 0.0), schedule, 0, CPU).save(tmp_path / "model")
    words = [WORDS[language].split() for language in ("eng", "fra")]
    pairs = pd.MultiIndex.from_product(words, names=["source", "target"]).to_frame(index=False)
    scored = score_both_ways(Translator.load(tmp_path / "model"), pairs, ["eng", "fra"])
    for column in ("translation", "inverse_translation"):
        assert scored[column].to_numpy().reshape(4, 4).argmin(1).tolist() == [0, 1, 2, 3]


def test_a_resumed_training_ends_as_an_unbroken_one(bitext, tmp_path, monkeypatch):
    settings = bitext, Shape(2, 8, 8, 0.2), training.Schedule(2, 200, 0.01), 0, CPU
    whole = training.train(*settings)
    checkpoint = Checkpoint(tmp_path / "checkpoint", "key", seconds=0)
    with monkeypatch.context() as patch:
        patch.setattr(training, "validation_perplexity", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            training.train(*settings, checkpoint)
    assert checkpoint.path.exists()
    resumed = training.train(*settings, checkpoint)
    torch.testing.assert_close(resumed.state_dict(), whole.state_dict(), rtol=0, atol=0)


def test_tmx_files_are_joined_on_tuid(tmp_path):
    unit = '<tu tuid="7"><tuv xml:lang="en"><seg>Two</seg></tuv><tuv xml:lang="{}"><seg>{}</seg>'
    with ZipFile(tmp_path / "all.zip", "w") as archive:
        for code, text in (("es-LA", "<ph>&lt;b&gt;</ph>Dos"), ("fr", "Deux")):
            archive.writestr(f"{code}.tmx", f"<tmx>{unit.format(code, text)}</tuv></tu></tmx>")
    rows = gather([read_tmx(tmp_path / "all.zip")]).to_numpy().tolist()
    assert rows == [[0, "eng", "two"], [0, "spa", "dos"], [0, "fra", "deux"]]


def test_unequal_line_counts_are_refused(write):
    with pytest.raises(UserError, match=r"b has 1 lines and \S+ has 2"):
        list(read_lines({"eng": write("x\ny\n", "a"), "fra": write("x\n", "b")}))


def test_only_the_wanted_languages_of_a_tmx_file_are_kept(write):
    unit = "".join(f'<tuv xml:lang="{tag}"><seg>{tag}</seg></tuv>' for tag in ("en", "fi", "pt-BR"))
    path = write(f"<tmx><body><tu>{unit}</tu></body></tmx>", "memory.tmx")
    texts = gather([read_collection(["tmx"], [[path]], {"eng", "por"})])
    assert texts.language.tolist() == ["eng", "por"]
