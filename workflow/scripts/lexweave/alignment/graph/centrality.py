"""Five centralities, with the values that networkx gives, from one search per class of twins.

Twins are nodes with the same neighbours. They abound where every edition is aligned with the same
few hubs, and one of them can stand for all.
"""

from functools import partial

import numpy as np
from scipy.sparse import csr_array

from lexweave.compiling import compiled
from lexweave.ragged import Array

CENTRALITIES = ("degree", "closeness", "betweenness", "load", "harmonic")


def centralities(adjacency: csr_array) -> Array:
    """A row for each node and a column for each of `CENTRALITIES`."""
    nodes = adjacency.shape[0]
    if nodes < 2:
        return np.zeros((nodes, len(CENTRALITIES)))
    degree = np.diff(adjacency.indptr)
    # The sum of random 64-bit numbers over a node's neighbours identifies the set.
    marks = np.random.default_rng(0).integers(0, 2**64, nodes, np.uint64)
    sums = np.append(np.uint64(0), marks[adjacency.indices].cumsum())[adjacency.indptr]
    _, first, twins, sizes = np.unique(
        np.diff(sums), return_index=True, return_inverse=True, return_counts=True
    )
    classes = adjacency[first][:, first]
    reached, distances, betweenness, load, harmonic = _search(
        classes.indptr.astype(np.uint32), classes.indices.astype(np.uint32), sizes.astype(float)
    )[:, twins]
    closeness = reached**2 / np.maximum(distances, 1) / (nodes - 1)
    pairs = (nodes - 1) * max(nodes - 2, 1)
    return np.stack(
        [degree / (nodes - 1), closeness, betweenness / pairs, load / pairs, harmonic], 1
    )


@partial(compiled, error_model="numpy")
def _search(offsets: Array, neighbours: Array, sizes: Array) -> Array:
    """Brandes's algorithm, with Newman's load carried back along the same shortest paths."""
    classes = len(sizes)
    totals = np.zeros((5, classes))
    reached, distances, betweenness, load, harmonic = totals
    queue = np.empty(classes + 1, np.uint32)
    onward = np.empty(len(neighbours) + 1, np.uint32)  # the edges that lead away from the source
    onward_ends = np.zeros(classes + 1, np.uint32)
    depth = np.empty(classes, np.int32)
    paths, parents = np.empty(classes), np.empty(classes)
    per_path, per_parent = np.empty(classes), np.empty(classes)

    for source in range(classes):
        depth[:], paths[:], parents[:] = classes, 0.0, 0.0
        queue[0], depth[source], paths[source] = source, 0, 1.0
        head, tail, edges = 0, 1, 0
        while head < tail:
            node = queue[head]
            below, first_edge = depth[node] + 1, edges
            # No branches here: they could not be predicted, and would double the time.
            for index in range(offsets[node], offsets[node + 1]):
                child = neighbours[index]
                seen_at = depth[child]
                queue[tail] = onward[edges] = child
                tail += seen_at > below
                edges += seen_at >= below
                depth[child] = min(seen_at, below)
            size = sizes[node] if head else 1.0
            for child in onward[first_edge:edges]:
                paths[child] += size * paths[node]
                parents[child] += size
            head += 1
            onward_ends[head] = edges

        # The source's own twins lie two steps away, behind each of its neighbours alike.
        degree = sizes[onward[: onward_ends[1]]].sum()
        twins = sizes[source] - 1 if degree else 0.0
        reached[source], distances[source], harmonic[source] = twins, 2 * twins, twins / 2
        for head in range(tail - 1, 0, -1):
            node = queue[head]
            dependency = flow = 0.0
            for child in onward[onward_ends[head] : onward_ends[head + 1]]:
                dependency += per_path[child]
                flow += per_parent[child]
            dependency *= paths[node]
            if depth[node] == 1:
                dependency += twins / degree
                flow += twins / degree
            per_path[node] = sizes[node] * (1 + dependency) / paths[node]
            per_parent[node] = sizes[node] * (1 + flow) / parents[node]
            betweenness[node] += sizes[source] * dependency
            load[node] += sizes[source] * flow
            reached[source] += sizes[node]
            distances[source] += sizes[node] * depth[node]
            harmonic[source] += sizes[node] / depth[node]
    return totals
