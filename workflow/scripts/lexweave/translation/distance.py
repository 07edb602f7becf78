"""Graph distance and the keys set (section 2.1). Paths lead through third languages only."""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from lexweave.compiling import compiled
from lexweave.ragged import Array
from lexweave.translation.sparse import Pairs, cells, top_product, with_values
from lexweave.translation.task import Task, onward, pivots, remembered

MOST_CANDIDATES = 200
"""For one source and one distance; those with the most paths are kept."""
UNCONNECTED = 0
FARTHEST = 255


@remembered
def _second_steps(task: Task) -> csr_array:
    return top_product(pivots(task), onward(task, task.adjacency), MOST_CANDIDATES)


@remembered
def at_distance_two(task: Task) -> csr_array:
    """Sources by targets: how many pivots join them."""
    return top_product(pivots(task), pivots(task.reversed()).T, MOST_CANDIDATES)


def candidates(task: Task) -> tuple[Pairs, Array, Array]:
    """The pairs at distance 2 or 3, their distances, and the sizes of their keys sets.

    One pass of Algorithm 1 reaches the entries of third languages within two steps, so the keys are
    those within two steps of both ends.
    """
    near = at_distance_two(task)
    far = top_product(_second_steps(task), pivots(task.reversed()).T, MOST_CANDIDATES)
    pairs = Pairs.of(near + far)
    reach = (with_values(pivots(side) + _second_steps(side), 1) for side in (task, task.reversed()))
    return pairs, np.where(pairs.values(near) > 0, 2, 3), pairs.dots(*reach)


def distances(task: Task, pairs: pd.DataFrame, farthest: int | None = None) -> tuple[Array, Array]:
    """The distance of each of `pairs`, and how many pairs of entries lie at each distance.

    With `farthest`, the search starts from these sources only and goes no further than that.
    """
    entries = task.graph.entries.assign(node=np.arange(len(task.is_third)))
    sources = entries.iloc[task.sources].rename(columns={"word": "source"})
    targets = entries.iloc[task.targets][["word", "node"]].set_axis(["target", "end"], axis=1)
    asked = pairs[[column for column in ("source", "target", "pos") if column in pairs]]
    ends = asked.assign(row=np.arange(len(pairs))).merge(sources).merge(targets)
    wanted = cells(1, ends.node.to_numpy(), ends.end.to_numpy(), task.adjacency.shape)
    starts = np.unique(ends.node) if farthest else task.sources
    is_target = np.isin(entries.node, task.targets)
    edges = (task.adjacency.indptr, task.adjacency.indices, wanted.indptr, wanted.indices)
    wanted.data, total = _search(starts, *edges, task.is_third, is_target, farthest or FARTHEST)
    total[UNCONNECTED] = len(starts) * len(task.targets) - total.sum()
    ends["distance"] = Pairs(ends.node.to_numpy(), ends.end.to_numpy()).values(wanted)
    nearest = ends[ends.distance != UNCONNECTED].groupby("row").distance.min()
    return nearest.reindex(range(len(pairs)), fill_value=UNCONNECTED).to_numpy(int), total


@compiled
def _search(
    starts: Array,
    offsets: Array,
    neighbours: Array,
    wanted_offsets: Array,
    wanted: Array,
    is_third: Array,
    is_target: Array,
    farthest: int,
) -> tuple[Array, Array]:
    found, total = np.zeros(len(wanted), np.int64), np.zeros(farthest + 1, np.int64)
    seen_from = np.full(len(is_third), -1)
    depth, queue = np.zeros(len(is_third), np.int32), np.empty(len(is_third), np.int64)
    for start in starts:
        queue[0], depth[start], seen_from[start], head, tail = start, 0, start, 0, 1
        while head < tail and depth[queue[head]] < farthest:
            node = queue[head]
            head += 1
            for other in neighbours[offsets[node] : offsets[node + 1]]:
                if seen_from[other] != start:
                    seen_from[other], depth[other] = start, depth[node] + 1
                    total[depth[other]] += is_target[other]
                    if is_third[other]:
                        queue[tail] = other
                        tail += 1
        for place in range(wanted_offsets[start], wanted_offsets[start + 1]):
            if seen_from[wanted[place]] == start:
                found[place] = depth[wanted[place]]
    return found, total
