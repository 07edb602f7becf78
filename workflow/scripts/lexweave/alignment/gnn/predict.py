"""Link probabilities from a trained network (section 3.1.4)."""

from collections.abc import Collection

import numpy as np
import torch

from lexweave.alignment.gnn.model import LinkPredictor
from lexweave.alignment.graph.shards import DescribedGraph
from lexweave.alignment.scores import NodeScorer
from lexweave.ragged import Array

PAIRS_AT_ONCE = 20_000


@torch.no_grad()
def predict(
    model: LinkPredictor, described: DescribedGraph, requested: Collection[str]
) -> NodeScorer:
    """Scores the nodes of the `requested` editions."""
    graph = described.graph
    nodes = np.flatnonzero(np.isin(graph.editions, list(requested))[graph.edition])
    hidden = model.encode(described, nodes) if len(nodes) else torch.empty(0)

    @torch.no_grad()
    def score(rows: Array, columns: Array) -> Array:
        states = hidden[nodes.searchsorted(np.concatenate([rows, columns]))]
        places = torch.arange(len(states), device=states.device)
        pairs = torch.cartesian_prod(places[: len(rows)], places[len(rows) :])
        logits = torch.cat(
            [model.decode(states, some).mean(0) for some in pairs.split(PAIRS_AT_ONCE)]
        )
        return logits.sigmoid().view(len(rows), -1).cpu().numpy()

    return score
