"""Greedy modularity maximisation.

Verse graphs are full of ties, which decide the outcome. So this follows networkx in the order of
its sums as well as in breaking ties, where igraph would give other communities.
"""

import numpy as np

from lexweave.compiling import compiled
from lexweave.ragged import Array

_GONE = -1e9  # the gain of an edge that a merge has done away with
_NONE = -1


@compiled
def merge_greedily(nodes: int, edges: Array) -> Array:
    """Each node's community. Edges run between communities, each with the gain of its merge."""
    merged_into = np.arange(nodes)
    if not len(edges):
        return merged_into
    # Edge e has the ends 2e and 2e + 1; a community's ends form a linked list.
    owner = edges.flatten()
    first_end, next_end = np.full(nodes, _NONE), np.empty(len(owner), np.int32)
    share, gain = np.zeros(nodes), np.empty(len(edges))
    for end, node in enumerate(owner):
        next_end[end], first_end[node] = first_end[node], end
        share[node] += 1
    unit = 1 / len(edges)
    for node in range(nodes):
        share[node] *= unit * 0.5
    for edge in range(len(edges)):
        gain[edge] = unit - 2 * (share[edges[edge, 0]] * share[edges[edge, 1]])

    edge_to = np.full(nodes, _NONE)
    for _ in range(nodes - 1):
        best = _best_edge(gain, owner, nodes)
        if best == _NONE:
            break
        low, high = (
            min(owner[2 * best], owner[2 * best + 1]),
            max(owner[2 * best], owner[2 * best + 1]),
        )
        gain[best] = _GONE
        end = first_end[low]
        while end != _NONE:
            if gain[end >> 1] != _GONE:
                edge_to[owner[end ^ 1]] = end >> 1
            end = next_end[end]

        kept = _NONE
        for community, other in ((high, low), (low, high)):
            end = first_end[community]
            while end != _NONE:
                edge, neighbour, following = end >> 1, owner[end ^ 1], next_end[end]
                if gain[edge] != _GONE:
                    twin, edge_to[neighbour] = edge_to[neighbour], _NONE
                    if twin == _NONE or twin == edge:  # noqa: SIM109 (for numba)
                        gain[edge] -= 2 * (share[other] * share[neighbour])
                    else:
                        gain[edge] += gain[twin]
                        gain[twin] = _GONE
                    owner[end], next_end[end], kept = high, kept, end
                end = following
        first_end[high], merged_into[low] = kept, high
        share[high] += share[low]

    for node in range(nodes - 1, -1, -1):
        merged_into[node] = merged_into[merged_into[node]]
    return merged_into


@compiled
def _best_edge(gain: Array, owner: Array, nodes: int) -> int:
    """The greatest gain, unless it is a loss; of equal ones, that of the lowest communities."""
    # Floats that are not negative order as their bits do, and a maximum of integers vectorises.
    bits, top = gain.view(np.int64), -1
    for edge in range(len(bits)):
        top = max(top, bits[edge])
    best, lowest = _NONE, nodes * nodes
    for edge in range(len(bits)):
        if bits[edge] == top:
            first, second = owner[2 * edge], owner[2 * edge + 1]
            rank = min(first, second) * nodes + max(first, second)
            if rank < lowest:
                best, lowest = edge, rank
    return best
