import numpy as np
import pytest
import torch
from lexweave.tagging.weave.model import Tagger
from lexweave.tagging.weave.train import train_tagger

from lexweave.errors import UserError
from lexweave.storage.checkpoint import Checkpoint
from lexweave.tagging import bert_tagger, source
from lexweave.tagging.conllu import as_tagged, read_treebanks
from lexweave.tagging.flair_tagger import sequence_tagger
from lexweave.tagging.tagged import TAGS, one_hot
from lexweave.tagging.training import Schedule
from lexweave.text.numbered import Text
from samples import ROOT

ENCODER = str(ROOT / "example/encoder")
QUICK = Schedule(epochs=1, batch_words=200, learning_rate=0.03, min_steps=60)


def treebank(language):
    return as_tagged(read_treebanks([ROOT / f"example/treebanks/{language}.conllu"]))


def test_a_stored_source_tagger_is_a_flair_tagger(tmp_path):
    english = treebank("eng")
    trained = source.train_source_tagger(english.take(np.arange(50)), 16, QUICK, seed=0)
    source.save_source_tagger(tmp_path / "weights", trained)
    tagger, held_out = (
        source.load_source_tagger(tmp_path / "weights"),
        english.take(np.arange(50, 60)),
    )
    assert (source.tag(tagger, held_out.text) == held_out.tags).mean() > 0.95
    strange = treebank("fra").text
    assert source.tag(trained, strange).tolist() == source.tag_with_flair(tagger, strange).tolist()


def test_a_pretrained_tagger_is_loaded_by_name_and_must_give_upos(tmp_path):
    saved = sequence_tagger(bert_tagger.load_encoder(ENCODER, False), 4).eval()
    saved.save(tmp_path / "model.pt")
    tagger, text = source.load_pretrained(str(tmp_path / "model.pt")), treebank("nld").text
    assert source.tag(tagger, text).tolist() == bert_tagger.tag(saved, text).tolist()
    tagger.label_dictionary.idx2item = [b"NN"] * len(TAGS)
    with pytest.raises(UserError, match="tags such as NN"):
        source.tag(tagger, text)


def test_shared_vectors_give_what_flair_gives_on_the_text(tmp_path):
    dutch, encoder = treebank("nld"), bert_tagger.load_encoder(ENCODER, False)
    some = dutch.take(np.array([1, 2, 4]))
    bert_tagger.save_vectors(tmp_path / "vectors", encoder, dutch.text, dutch.text)
    own, test = bert_tagger.load_vectors(tmp_path / "vectors", some.text)
    tagger = bert_tagger.train_bert_tagger(some, own, ENCODER, 16, QUICK, seed=0)
    assert (bert_tagger.tag(tagger, some.text, own) == some.tags).mean() > 0.9
    bert_tagger.save_bert_tagger(tmp_path / "weights", tagger, ENCODER)
    by_flair = source.tag_with_flair(bert_tagger.load_bert_tagger(tmp_path / "weights"), dutch.text)
    assert bert_tagger.tag(tagger, dutch.text, test).tolist() == by_flair.tolist()


def test_fine_tuning_changes_the_encoder_and_resumes(tmp_path, monkeypatch):
    settings = treebank("nld"), None, ENCODER, 4, Schedule(2, 100, 0.01), 0
    whole = bert_tagger.train_bert_tagger(*settings)
    frozen = bert_tagger.load_encoder(ENCODER, False).model.embeddings.word_embeddings.weight
    assert not torch.equal(whole.embeddings.model.embeddings.word_embeddings.weight, frozen)
    checkpoint = Checkpoint(tmp_path / "checkpoint", "key", seconds=0)
    with monkeypatch.context() as patch:
        patch.setattr("lexweave.tagging.fit.log.info", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            bert_tagger.train_bert_tagger(*settings, checkpoint)
    assert checkpoint.path.exists()
    resumed = bert_tagger.train_bert_tagger(*settings, checkpoint)
    torch.testing.assert_close(resumed.state_dict(), whole.state_dict())


def test_weave_learns_through_wrong_and_missing_votes(tmp_path):
    french, random = treebank("fra"), np.random.default_rng(0)
    noisy = np.where(random.random(len(french.tags)) < 0.2, TAGS.index("ADP"), french.tags)
    votes = one_hot(noisy) * (random.random((len(noisy), 1)) < 0.6)
    train_tagger(french.text, votes, treebank("eng"), 16, QUICK, seed=0).save(tmp_path / "tagger")
    tagger = Tagger.load(tmp_path / "tagger")
    assert (tagger.tag_text(french.text).tags == french.tags).mean() > 0.9
    sentences = [["Le", "roi", "deteste", "le", "chien"], [], ["🙂"] * 5000]
    tags = tagger.tag(sentences)
    assert tags[0] == ["DET", "NOUN", "VERB", "DET", "NOUN"] == tagger.tag(sentences[:1])[0]
    assert [*map(len, tags)] == [5, 0, 5000]


def test_a_target_with_no_link_is_refused():
    with pytest.raises(UserError, match="no word of the target has a link"):
        train_tagger(Text.of([["a"]]), np.zeros((1, len(TAGS))), treebank("eng"), 4, QUICK, 0)
