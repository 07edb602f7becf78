"""`GATConv` for chosen nodes only, without a copy of the features for every edge."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F
from torch_geometric.nn import GATConv
from torch_geometric.utils import softmax

from lexweave.ragged import Array, Ragged


class Neighbourhoods(NamedTuple):
    """The nodes that each of some `centres` attends to: its neighbours and itself."""

    centres: Tensor
    members: Tensor
    owner: Tensor
    """For each member, its centre's place in `centres`."""
    offsets: Tensor

    @classmethod
    def of(cls, attended: Ragged, centres: Array, device: torch.device) -> "Neighbourhoods":
        rows = attended.take(centres)
        arrays = (centres, rows.values, rows.row_of_value, rows.offsets[:-1])
        return cls(*(torch.as_tensor(array, dtype=torch.long, device=device) for array in arrays))


def attended_nodes(nodes: int, edges: Array) -> Ragged:
    """A row for each node: itself and its neighbours."""
    centres = np.concatenate([np.arange(nodes), edges[:, 0], edges[:, 1]])
    members = np.concatenate([np.arange(nodes), edges[:, 1], edges[:, 0]])
    order = np.argsort(centres.astype(np.min_scalar_type(nodes)), kind="stable")
    return Ragged.from_lengths(members[order], np.bincount(centres, minlength=nodes))


def attend(layer: GATConv, features: Tensor, around: Neighbourhoods) -> Tensor:
    """The rows `around.centres` of what the one-headed `layer` gives (equations 2 and 3).

    The layer's matrix is linear, so it can be applied after the weighted sum, to the centres alone.
    """
    probes = torch.cat([layer.att_src[0], layer.att_dst[0]]) @ layer.lin.weight
    as_member, as_centre = probes @ features.T
    logits = as_member.index_select(0, around.members) + as_centre.index_select(
        0, around.centres[around.owner]
    )
    weights = softmax(
        F.leaky_relu(logits, layer.negative_slope), around.owner, num_nodes=len(around.centres)
    )
    mixed = F.embedding_bag(
        around.members, features, around.offsets, mode="sum", per_sample_weights=weights
    )
    return F.linear(mixed, layer.lin.weight, layer.bias)
