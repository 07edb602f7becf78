import numpy as np
import pytest

from lexweave.links.symmetrise import Heuristic, symmetrise, symmetrise_cells
from samples import cells, directed, matrix_of


def atools(forward, reverse, name):
    """The heuristics on sets of links, as fast_align's atools applies them."""
    if name == "union":
        return forward | reverse
    links = forward & reverse

    def free(i, j):
        return all(i != a for a, _ in links), all(j != b for _, b in links)

    size = None
    while name != "intersection" and size != (size := len(links)):
        for i, j in sorted(forward | reverse):
            if any(free(i, j)) and any(max(abs(i - a), abs(j - b)) == 1 for a, b in links):
                links.add((i, j))
    if name in ("gdf", "gdfa"):
        for link in [*sorted(forward), *sorted(reverse)]:
            if (all if name == "gdfa" else any)(free(*link)):
                links.add(link)
    return links


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("intersection", {(0, 0)}),
        ("union", {(0, 0), (1, 1), (0, 4), (3, 3), (3, 5)}),
        ("grow-diag", {(0, 0), (1, 1)}),
        ("gdf", {(0, 0), (1, 1), (0, 4), (3, 3), (3, 5)}),
        ("gdfa", {(0, 0), (1, 1), (3, 5)}),
    ],
)
def test_worked_example(name, expected):
    forward = matrix_of((4, 6), [(0, 0), (1, 1), (0, 4), (3, 5)])
    reverse = matrix_of((4, 6), [(0, 0), (3, 3)])
    assert cells(symmetrise_cells(forward, reverse, Heuristic.named(name))) == expected


@pytest.mark.parametrize("name", ["intersection", "union", "grow-diag", "gdf", "gdfa"])
def test_random_verses_agree_with_the_definition(name):
    random = np.random.default_rng(0)
    verses = {
        f"{number:08}": (random.integers(-1, first, second), random.integers(-1, second, first))
        for number, (first, second) in enumerate(random.integers(1, 9, (300, 2)))
    }
    found = symmetrise(directed(("a", "b"), verses), Heuristic.named(name)).by_verse()
    for verse, (of_second, of_first) in verses.items():
        forward = {(i, j) for j, i in enumerate(of_second.tolist()) if i >= 0}
        reverse = {(i, j) for i, j in enumerate(of_first.tolist()) if j >= 0}
        assert found[verse] == sorted(atools(forward, reverse, name))


def test_a_pair_can_be_read_from_either_side():
    pair = directed(("a", "b"), {"1": ([-1, -1, 0], [2])})
    for first, link in (("a", (0, 2)), ("b", (2, 0))):
        assert symmetrise(pair.starting_from(first), Heuristic.GDFA).by_verse() == {"1": [link]}
