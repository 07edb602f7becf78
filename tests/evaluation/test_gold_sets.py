import pytest

from lexweave.evaluation.gold_sets import GOLD_SETS, load_gold_set


@pytest.mark.parametrize(
    "name", [name for name in GOLD_SETS if "xlwa" not in name or "es-" in name]
)
def test_links_are_in_range_and_join_equal_numbers_and_marks(data, name):
    """A wrong base or direction would join few of the tokens that both sentences have once."""
    found = load_gold_set(data, name)
    joined = []
    for row, gold in found.gold.items():
        first, second = found.first[row], found.second[row]
        assert all(0 <= i < len(first) and 0 <= j < len(second) for i, j in gold.possible)
        for i, j in gold.sure:
            if first.count(first[i]) == second.count(first[i]) == 1:
                joined.append(first[i] == second[j])
    assert len(found.gold) >= 37
    assert sum(joined) >= 0.8 * len(joined)


def test_hansards_is_the_set_that_awesome_align_publishes(data):
    found = load_gold_set(data, "hansards-test", training_pairs=10)
    lines = (data / "neulab/awesome-align/examples/enfr.gold").read_text().splitlines()
    assert len(found.first) == 447 + 37 + 10
    assert [{f"{i + 1}-{j + 1}" for i, j in gold.sure} for gold in found.gold.values()] == [
        {link for link in line.split() if "-" in link} for line in lines
    ]
    assert any("résultats" in sentence for sentence in found.second)
