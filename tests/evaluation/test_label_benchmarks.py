from lexweave.evaluation.span_benchmark import span_scores
from lexweave.evaluation.tagging_benchmark import tagging_rows


def test_span_scores_on_a_worked_example():
    found, gold = (
        [[("w", label) for label in labels.split()]]
        for labels in ("B-A I-A O B-B O B-C O B-D", "B-A I-A O B-C O O O O")
    )
    assert span_scores(found, gold) == [1 / 4, 1 / 2, 1 / 3, 2 / 3]


def test_means_keep_measured_and_published_figures_apart():
    measured = [
        {"set": "s", "language": name, "method": "weave", "gold_used": "none", "accuracy": value}
        for name, value in (("a", "0.5"), ("b", "0.7"))
    ]
    published = [
        {"subject": f"s {n}", "method": "CRF", "value": "0.9", "source": "x"} for n in "abc"
    ]
    means = [row for row in tagging_rows(measured, published) if row["language"] == "mean"]
    assert [(row["method"], row["gold_used"], row["accuracy"]) for row in means] == [
        ("weave", "none", "0.6000"),
        ("CRF (published)", "train-split", "0.9000"),
    ]
