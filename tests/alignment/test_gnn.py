import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch

import stock
from lexweave.alignment.gnn import train as training
from lexweave.alignment.gnn.batches import verse_batches
from lexweave.alignment.gnn.model import LinkPredictor
from lexweave.alignment.gnn.predict import predict
from lexweave.alignment.gnn.settings import GnnSettings
from lexweave.alignment.graph.features import describe
from lexweave.devices import pick_device
from lexweave.errors import UserError
from lexweave.storage.checkpoint import Checkpoint
from lexweave.storage.weights import weights_of
from samples import ROOT, graph_of, noisy_verse, word_table

SETTINGS = GnnSettings(
    width=64,
    learning_rate=0.001,
    decay=True,
    min_visits=0,
    sampled_editions=2,
    batch_links=None,
    distance_start=True,
)


def train(verses, seed=1, checkpoint=None):
    graphs = [describe(noisy_verse(number)[0]) for number in range(verses)]
    graphs.append(describe(graph_of([0] * 8, [])))
    device = pick_device(0, threads=1)
    return training.train(graphs, word_table(), "ab", SETTINGS, seed, device, checkpoint)


def same_weights(first, second):
    return all(
        np.array_equal(array, weights_of(second)[name]) for name, array in weights_of(first).items()
    )


def test_nodes_have_236_features():
    graph, _ = noisy_verse(0, words=200)
    assert LinkPredictor(word_table(), 8).features(describe(graph)).shape == (1600, 236)


@pytest.mark.parametrize("hubs", [None, 2])
def test_the_fast_path_gives_the_loss_and_gradients_of_gatconv(hubs):
    torch.manual_seed(0)
    described = describe(noisy_verse(0, hubs=hubs)[0])
    (batch,) = verse_batches(described.graph, "ab", SETTINGS, np.random.default_rng(0))
    model = LinkPredictor(word_table(), 512).double()
    for layer in (model.first_layer, model.second_layer):
        torch.nn.init.normal_(layer.bias)
    results = []
    for batch_loss in (training.batch_loss, stock.batch_loss):
        loss = batch_loss(model, described, batch)
        gradients = torch.autograd.grad(loss, list(model.parameters()))
        results.append([loss, *(gradient.to_dense() for gradient in gradients)])
    torch.testing.assert_close(*results, atol=1e-12, rtol=1e-7)


def test_the_papers_batches_cover_every_link_once():
    graph, _ = noisy_verse(0, editions=20)
    papers = replace(SETTINGS, sampled_editions=None, batch_links=400)
    batches = list(verse_batches(graph, "ab", papers, np.random.default_rng(0)))
    assert [(len(batch.links), len(batch.non_links)) for batch in batches[:-1]] == [(400, 800)] * 2
    assert sorted(np.concatenate([batch.links for batch in batches]).tolist()) == sorted(
        graph.edges.tolist()
    )


def test_a_saved_network_finds_links_that_an_unseen_graph_lacks(tmp_path):
    train(150).save(tmp_path / "weights")
    model = LinkPredictor.load(tmp_path / "weights")
    right = []
    for seed in range(1000, 1020):
        graph, words = noisy_verse(seed)
        rows, columns = graph.nodes_of("a"), graph.nodes_of("b")
        scores = predict(model, describe(graph), "ab")(rows, columns)
        right += list(words[columns[scores.argmax(1)]] == words[rows])
    assert np.mean(right) > 0.9  # the graphs' own a-b links have about 0.72 of them


def test_a_killed_training_resumes_to_the_same_weights(tmp_path, monkeypatch, caplog):
    caplog.set_level("INFO")
    checkpoint, descend, steps = (
        Checkpoint(tmp_path / "state", "key", 0),
        training.descend,
        iter(range(5)),
    )
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(training, "descend", lambda *step: next(steps) * 0 + descend(*step))
        train(10, checkpoint=checkpoint)
    assert same_weights(train(10, checkpoint=checkpoint), train(10))
    assert "resuming after" in caplog.text
    assert "11 of 11 verses, loss" in caplog.text
    assert same_weights(train(10, 2, replace(checkpoint, key="other")), train(10, 2))
    assert not same_weights(train(10, 2), train(10))


def test_a_job_that_asked_for_a_gpu_and_has_none_stops(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(UserError, match="asked for a GPU"):
        pick_device(1, threads=1)


def test_training_imports_neither_snakemake_nor_eflomal_nor_gold():
    code = "import sys, lexweave.alignment.gnn.train; print(*sys.modules)"
    folder = ROOT / "workflow/scripts"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True).split()
    assert "torch_geometric" in modules
    assert not {"snakemake", "eflomal", "lexweave.evaluation"} & set(modules)
