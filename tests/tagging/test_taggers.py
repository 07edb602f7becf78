from copy import deepcopy

import flair
import numpy as np
import pytest
import torch

from lexweave.devices import pick_device, torch_settings
from lexweave.errors import UserError
from lexweave.storage.checkpoint import Checkpoint
from lexweave.tagging import bert_tagger, source
from lexweave.tagging.conllu import as_tagged, read_treebanks
from lexweave.tagging.flair_tagger import sequence_tagger, set_up_flair, tag_with_flair
from lexweave.tagging.tagged import TAGS, one_hot
from lexweave.tagging.training import AdamW, Schedule, Settings
from lexweave.tagging.weave.tagger import Tagger
from lexweave.text.numbered import Text
from samples import ROOT

ENCODER = str(ROOT / "example/encoder")
QUICK = Schedule(epochs=1, batch_words=200, learning_rate=0.03, min_steps=60)


def treebank(language):
    return as_tagged(read_treebanks([ROOT / f"example/treebanks/{language}.conllu"]))


def test_a_source_tagger_learns_its_treebank(monkeypatch):
    monkeypatch.setattr(source, "LONGEST_PIECE", 7)
    english = treebank("eng")
    trained = source.train_source_tagger(english.take(np.arange(50)), Settings(16, QUICK))
    held_out = english.take(np.arange(50, 60))
    assert (trained.tag(held_out.text) == held_out.tags).mean() > 0.95


@pytest.mark.parametrize("sparse", [False, True])
def test_the_optimiser_takes_the_steps_of_torchs_own(sparse):
    ours = torch.nn.Sequential(torch.nn.Embedding(3, 4, sparse=sparse), torch.nn.Linear(4, 2))
    theirs = deepcopy(ours)
    theirs[0].sparse = False
    optimiser, reference = AdamW(ours), torch.optim.AdamW(theirs.parameters(), lr=0.1)
    for _ in range(3):
        for model in (ours, theirs):
            model(torch.tensor([2, 0, 1, 0])).square().sum().backward()
        optimiser.step(0.1)
        reference.step()
        reference.zero_grad()
    torch.testing.assert_close(ours.state_dict(), theirs.state_dict())


def test_a_job_with_no_gpu_keeps_flair_off_one_that_it_sees(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(flair, "device", torch.device("cuda"))
    with torch_settings(threads=1):
        set_up_flair(pick_device(0, threads=1))
        assert (flair.device.type, pick_device(1, threads=1).type) == ("cpu", "cuda")


def test_a_pretrained_tagger_is_loaded_by_name_and_must_give_upos(tmp_path):
    saved = sequence_tagger(bert_tagger.load_encoder(ENCODER, False), 4).eval()
    saved.save(tmp_path / "model.pt")
    tag = source.pretrained_tagger(str(tmp_path / "model.pt"), torch.device("cpu"))
    text = treebank("nld").text
    assert tag(text).tolist() == bert_tagger.tag(saved, text).tolist()
    saved.label_dictionary.idx2item = [b"NN"] * len(TAGS)
    with pytest.raises(UserError, match="tags such as NN"):
        tag_with_flair(saved, text)


def test_shared_vectors_give_what_flair_gives_on_the_text(tmp_path):
    dutch, encoder = treebank("nld"), bert_tagger.load_encoder(ENCODER, False)
    some = dutch.take(np.array([1, 2, 4]))
    bert_tagger.save_vectors(tmp_path / "vectors", encoder, dutch.text, dutch.text)
    vectors, test = bert_tagger.load_vectors(tmp_path / "vectors", some.text)
    tagger = bert_tagger.train_bert_tagger(some, vectors, ENCODER, 16, QUICK, seed=0)
    assert (bert_tagger.tag(tagger, some.text, vectors) == some.tags).mean() > 0.9
    bert_tagger.save_bert_tagger(tmp_path / "weights", tagger, ENCODER)
    by_flair = tag_with_flair(bert_tagger.load_bert_tagger(tmp_path / "weights"), dutch.text)
    assert bert_tagger.tag(tagger, dutch.text, test).tolist() == by_flair.tolist()


def test_fine_tuning_changes_the_encoder_and_resumes(tmp_path, monkeypatch):
    settings = treebank("nld"), None, ENCODER, 4, Schedule(2, 100, 0.01), 0
    whole = bert_tagger.train_bert_tagger(*settings, Checkpoint(tmp_path / "unused", "key"))
    frozen = bert_tagger.load_encoder(ENCODER, False).model.embeddings.word_embeddings.weight
    assert not torch.equal(whole.embeddings.model.embeddings.word_embeddings.weight, frozen)
    checkpoint = Checkpoint(tmp_path / "checkpoint", "key", seconds=0)
    with monkeypatch.context() as patch:
        patch.setattr("lexweave.tagging.training.log.debug", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            bert_tagger.train_bert_tagger(*settings, checkpoint)
    assert checkpoint.path.exists()
    resumed = bert_tagger.train_bert_tagger(*settings, checkpoint)
    torch.testing.assert_close(resumed.state_dict(), whole.state_dict())


def test_weave_learns_through_wrong_and_missing_votes(tmp_path):
    french, random = treebank("fra"), np.random.default_rng(0)
    noisy = np.where(random.random(len(french.tags)) < 0.2, TAGS.index("ADP"), french.tags)
    votes = one_hot(noisy) * (random.random((len(noisy), 1)) < 0.6)
    Tagger.from_votes(french.text, votes, treebank("eng"), Settings(16, QUICK)).save(
        tmp_path / "tagger"
    )
    tagger = Tagger.load(tmp_path / "tagger")
    assert (tagger.tag_text(french.text).tags == french.tags).mean() > 0.9
    sentences = [["Le", "roi", "deteste", "le", "chien"], [], ["🙂"] * 5000]
    tags = tagger.tag(sentences)
    assert tags[0] == ["DET", "NOUN", "VERB", "DET", "NOUN"] == tagger.tag(sentences[:1])[0]
    assert [*map(len, tags)] == [5, 0, 5000]


def test_a_target_with_no_link_is_refused():
    with pytest.raises(UserError, match="no word of the target has a link"):
        Tagger.from_votes(Text.of([["a"]]), np.zeros((1, len(TAGS))), treebank("eng"))
