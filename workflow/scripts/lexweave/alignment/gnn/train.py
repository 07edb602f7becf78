"""Training on the graphs' own links; no gold link comes near it (section 3.1.2)."""

import logging
from collections.abc import Collection, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from lexweave.alignment.gnn.batches import Batch, verse_batches
from lexweave.alignment.gnn.model import LinkPredictor
from lexweave.alignment.gnn.settings import GnnSettings
from lexweave.alignment.graph.shards import DescribedGraph
from lexweave.alignment.graph.word_table import WordTable
from lexweave.storage.checkpoint import Checkpoint, remaining_steps

REPORT_EVERY = 100

log = logging.getLogger(__name__)


def link_loss(logits: Tensor, links: int) -> Tensor:
    """Equation 4 with its sign mended: the mean over links plus the mean over non-links."""
    return F.softplus(-logits[:, :links]).mean() + F.softplus(logits[:, links:]).mean()


def batch_loss(model: LinkPredictor, described: DescribedGraph, batch: Batch) -> Tensor:
    nodes, pairs = np.unique(np.concatenate([batch.links, batch.non_links]), return_inverse=True)
    hidden = model.encode(described, nodes)
    logits = model.decode(hidden, torch.as_tensor(pairs.reshape(-1, 2), device=hidden.device))
    return link_loss(logits, len(batch.links))


def make_optimisers(model: LinkPredictor, learning_rate: float) -> list[torch.optim.Optimizer]:
    """AdamW, except that only the word vectors of a step's own words are touched."""
    words = model.features.word.weight
    dense = [parameter for parameter in model.parameters() if parameter is not words]
    return [
        torch.optim.AdamW(dense, learning_rate, fused=True),
        torch.optim.SparseAdam([words], learning_rate),
    ]


def descend(loss: Tensor, optimisers: Sequence[torch.optim.Optimizer], rate: float) -> float:
    loss.backward()
    for optimiser in optimisers:
        optimiser.param_groups[0]["lr"] = rate
        optimiser.step()
        optimiser.zero_grad()
    return loss.item()


def train(
    graphs: Sequence[DescribedGraph],
    words: WordTable,
    requested: Collection[str],
    settings: GnnSettings,
    seed: int,
    device: torch.device,
    checkpoint: Checkpoint | None = None,
) -> LinkPredictor:
    """One pass over the graphs, or as many as `settings.min_visits` needs."""
    torch.manual_seed(seed)
    model = LinkPredictor(words, settings.width)
    if settings.distance_start:
        model.start_as_distance()
    if settings.ablated:
        model.features.ablate(settings.ablated)
    optimisers = make_optimisers(model.to(device), settings.learning_rate)
    chosen = np.random.default_rng(seed).permutation(len(graphs))[: settings.most_verses]
    visits = max(len(chosen), settings.min_visits)
    order = np.resize(chosen, visits)
    log.info("training on %s: %d visits to %d verses", device, visits, len(chosen))

    losses = []
    for visit in remaining_steps(visits, model, optimisers, checkpoint):
        described = graphs[order[visit]]
        rate = settings.learning_rate * (1 - visit / visits if settings.decay else 1)
        # Seeded by the visit, so that a resumed training draws what an unbroken one would.
        random = np.random.default_rng([seed, visit])
        for batch in verse_batches(described.graph, requested, settings, random):
            losses.append(descend(batch_loss(model, described, batch), optimisers, rate))
        if losses and ((visit + 1) % REPORT_EVERY == 0 or visit + 1 == visits):
            log.info("%d of %d verses, loss %.4f", visit + 1, visits, np.mean(losses))
            losses.clear()
    return model
