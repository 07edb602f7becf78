import pytest

from lexweave.errors import UserError
from lexweave.links.files import read_links
from lexweave.links.gold import load_gold, save_gold
from lexweave.links.metrics import count, f1_interval, measure, score_links
from lexweave.links.placing import place_gold
from lexweave.text.edition import Edition, Part
from lexweave.text.listing import Listing

BLINKER, HELFI = "blinker/eng-fra.gold", "helfi/helfi-fin-heb-gold-alignments_test.txt"


@pytest.mark.parametrize(
    ("gold", "predictions", "published"),
    [
        (BLINKER, "gdfa*eng*", (0.856, 0.710, 0.776, 0.221)),
        (BLINKER, "intersection*eng*", (0.971, 0.521, 0.678, 0.319)),
        (BLINKER, "predicted*eng*", (0.948, 0.622, 0.751, 0.246)),
        (HELFI, "gdfa*fin*", (0.508, 0.448, 0.476, 0.524)),
        (HELFI, "intersection*fin*", (0.817, 0.268, 0.404, 0.596)),
        (HELFI, "predicted*fin*", (0.793, 0.582, 0.671, 0.328)),
    ],
)
def test_published_predictions_get_their_published_scores(data, gold, predictions, published):
    folder = data / "cisnlp/graph-align"
    (path,) = (folder / "NMF/predicted_alignments").glob(predictions)
    links = {line.id: line.sure for line in read_links(path).entries}
    lines = read_links(folder / "data/gold-standards" / gold).entries
    metrics = measure((links[line.id], line.sure, line.possible) for line in lines)
    assert metrics == pytest.approx(published, abs=0.001)


def test_possible_links_count_for_precision_only():
    sure = {(0, 0), (1, 1), (2, 2)}
    metrics = measure([({(0, 0), (0, 1), (5, 5), (6, 6)}, sure, sure | {(0, 1)})])
    assert metrics == pytest.approx((1 / 2, 1 / 3, 0.4, 1 - 3 / 7))
    assert measure([(set(), sure, sure)]) == (0, 0, 0, 1)


EDITIONS = [
    Edition({"19003001": [Part("19003001", ["t"] * title), Part("19003002", ["w", "w"])]})
    for title in (1, 3)
]
LISTING = Listing(["19003001", "19003002"], ["19003001", "19003002"], [["t"], ["w", "w"]])


def test_gold_follows_own_ids_into_a_joined_verse_and_lost_verses_count(write, tmp_path):
    path = write("19003002\t0-0 1p1\n19003009\t0-0\n")
    save_gold(tmp_path / "gold", place_gold(path, "ab", EDITIONS, LISTING))
    links = {"19003001": [(0, 0), (1, 3), (2, 4)]}
    assert score_links(links, load_gold(tmp_path / "gold"))[:2] == (1.0, 0.5)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("19003002\t1-1 2-2\n", "line 1: the link 2-2 is out of range: a has 2 tokens"),
        ("# note\n19003002\t0:1\n", "line 2: expected a link"),
        ("40001001\t0-0\n", "no id in common"),
        ("", "holds no sure link"),
    ],
)
def test_bad_gold_is_named_not_scored(write, content, message):
    with pytest.raises(UserError, match=message):
        place_gold(write(content), "ab", EDITIONS, LISTING)


def test_the_bootstrap_interval_is_that_of_a_binomial():
    """One link a verse, right in half of 400: the standard error is .025."""
    counts = count([({(0, 0)}, {(0, n % 2)}, {(0, n % 2)}) for n in range(400)])
    assert f1_interval(counts) == pytest.approx([0.451, 0.549], abs=0.006)
