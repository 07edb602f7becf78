"""The network: node features, the GAT encoder and the MLP decoder (sections 3.1.1 and 3.1.3)."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch_geometric.nn import GATConv

from lexweave.alignment.gnn.attention import Neighbourhoods, attend, attended_nodes
from lexweave.alignment.graph.shards import DescribedGraph
from lexweave.alignment.graph.word_table import DIMENSIONS, WordTable
from lexweave.ragged import Array
from lexweave.storage import tensors
from lexweave.storage.files import StrPath
from lexweave.storage.weights import set_weights, weights_of

POSITIONS, COMMUNITIES = 150, 250  # higher numbers share the last embedding
DISTANCE_SCALE, LOGIT_OF_TWINS = 150.0, 5.0
WIDTHS = {
    "centrality": 5 * 4,
    "community": 2 * 32,
    "position": 32,
    "language": 20,
    "word": DIMENSIONS,
}
FEATURES = sum(WIDTHS.values())


class NodeFeatures(nn.Module):
    """236 numbers for each node."""

    word_rows: Tensor
    first_type: Tensor
    kept: Tensor

    def __init__(self, words: WordTable) -> None:
        super().__init__()
        self.centrality_scale = nn.Parameter(torch.empty(5, 4).uniform_(-1, 1))
        self.centrality_shift = nn.Parameter(torch.empty(5, 4).uniform_(-1, 1))
        self.modularity = nn.Embedding(COMMUNITIES, 32)
        self.propagation = nn.Embedding(COMMUNITIES, 32)
        self.position = nn.Embedding(POSITIONS, 32)
        self.language = nn.Embedding(len(words.first_type), 20)
        self.word = nn.Embedding.from_pretrained(torch.tensor(words.vectors), False, sparse=True)
        self.register_buffer("word_rows", torch.tensor(words.rows))
        self.register_buffer("first_type", torch.tensor(words.first_type))
        self.register_buffer("kept", torch.ones(FEATURES))

    def ablate(self, feature: str) -> None:
        """Hold one of `WIDTHS` at zero from now on (section 5.1.2)."""
        self.kept.split([*WIDTHS.values()])[[*WIDTHS].index(feature)].zero_()

    def forward(self, described: DescribedGraph) -> Tensor:
        graph, device = described.graph, self.word_rows.device
        numbers = np.stack([graph.edition, graph.position, graph.type, *described.communities.T])
        edition, position, word, modularity, propagation = torch.as_tensor(
            numbers, device=device
        ).long()
        central = torch.as_tensor(described.centralities, device=device)[:, :, None]
        parts = [
            (central * self.centrality_scale + self.centrality_shift).flatten(1),
            self.modularity(modularity.clamp(max=COMMUNITIES - 1)),
            self.propagation(propagation.clamp(max=COMMUNITIES - 1)),
            self.position(position.clamp(max=POSITIONS - 1)),
            self.language(edition),
            self.word(self.word_rows[self.first_type[edition] + word]),
        ]
        return torch.cat(parts, 1) * self.kept


class LinkPredictor(nn.Module):
    def __init__(self, words: WordTable, width: int) -> None:
        super().__init__()
        self.features = NodeFeatures(words)
        self.first_layer = GATConv(FEATURES, width)
        self.second_layer = GATConv(width, width)
        self.connected = nn.Linear(width, width)
        self.decoder_hidden = nn.Linear(2 * width, width)
        self.decoder_output = nn.Linear(width, 1)

    def start_as_distance(self) -> None:
        """Set the decoder to a constant less the distance between its two nodes.

        From a random start it learns little more than whether they share a community.
        """
        with torch.no_grad():
            first, second = self.decoder_hidden.weight.chunk(2, 1)
            second.copy_(-first)
            self.decoder_hidden.bias.zero_()
            self.decoder_output.weight.fill_(-DISTANCE_SCALE / len(first))
            self.decoder_output.bias.fill_(LOGIT_OF_TWINS)

    def encode(self, described: DescribedGraph, nodes: Array) -> Tensor:
        """The hidden representations of these `nodes`. The encoder sees every link of the graph."""
        features = self.features(described)
        attended = attended_nodes(len(features), described.graph.edges)
        second = Neighbourhoods.of(attended, nodes, features.device)
        # The first layer is needed only where the second will look.
        seen, members = torch.unique(second.members, return_inverse=True)
        first = Neighbourhoods.of(attended, seen.cpu().numpy(), features.device)
        second = second._replace(members=members, centres=torch.searchsorted(seen, second.centres))
        hidden = attend(self.first_layer, features, first).relu()
        return self.connected(attend(self.second_layer, hidden, second).relu())

    def decode(self, hidden: Tensor, pairs: Tensor) -> Tensor:
        """Logits for rows of two places in `hidden`: one row of logits for each order of the pairs.

        The first layer acts on each half of its input apart, so it is applied once for each node.
        """
        weights = self.decoder_hidden.weight.chunk(2, 1)
        as_first = F.linear(hidden, weights[0], self.decoder_hidden.bias)
        halves = torch.cat([as_first, F.linear(hidden, weights[1])])
        places = torch.cat([pairs, pairs.flip(1)]) + pairs.new_tensor([0, len(hidden)])
        joined = F.embedding_bag(places, halves, mode="sum")
        return self.decoder_output(joined.relu_()).view(2, -1)

    def save(self, path: StrPath) -> None:
        tensors.write(path, "gnn", weights_of(self))

    @classmethod
    def load(cls, path: StrPath) -> "LinkPredictor":
        arrays, _ = tensors.read(path, "gnn")
        words = (arrays[f"features.{name}"] for name in ("word.weight", "word_rows", "first_type"))
        model = cls(WordTable(*words), len(arrays["connected.bias"]))
        set_weights(model, arrays)
        return model
