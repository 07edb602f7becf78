"""Draw F1 against bridges and CPU time, from weave_bridges.tsv and the runs of the GNN."""

import argparse
from pathlib import Path

from lexweave.alignment.graph.source import GraphSource
from lexweave.report.figures.canvas import COLOURS, drawing
from lexweave.storage.files import read_tsv
from measuring import report

HERE = Path(__file__).parent
GNN_RULES = ("describe_graphs", "train_gnn", "score_with_gnn")


def schedule_rows(results: Path, schedule: str) -> list[dict[str, object]]:
    """A job has one core, so its clock time in Snakemake's benchmark file is its CPU time."""
    work, links = results / "nt/work", results / f"nt-{schedule}/links"
    pairs = [Path(path).stem for path in GraphSource.load(links / "graph.json").links]
    files = [work / f"benchmarks/align_pair/feed/{pair}.tsv" for pair in pairs]
    own = work / f"runs/nt-{schedule}/benchmarks"
    files += [p for p in own.rglob("*.tsv") if str(p.relative_to(own)).startswith(GNN_RULES)]
    seconds = sum(float(row["s"]) for path in files for _, row in read_tsv(path))
    return [
        {"schedule": schedule, "pairs": len(pairs), "method": row["method"], "f1": row["f1"]}
        | ({"cpu_seconds": seconds} if row["method"] == "gnn-tgdfa" else {})
        for _, row in read_tsv(links.with_name("alignment.tsv"))
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="the folder with nt, nt-all and nt-hubs")
    results = parser.parse_args().results
    schedules = [*schedule_rows(results, "hubs"), *schedule_rows(results, "all")]
    report(HERE / "schedules.tsv", schedules)
    timed = [row for _, row in read_tsv(HERE / "weave_bridges.tsv")]
    series = {
        "weave": [row for row in timed if row["aligner"] == "weave"],
        "eflomal at its defaults": [row for row in timed if row["aligner"] == "eflomal"],
    }
    for row in (row for row in schedules if "cpu_seconds" in row):
        name = f"the paper's GNN, {row['schedule']} ({row['pairs']:,} pairs)"
        series[name] = [row | {"bridges": series["weave"][-1]["bridges"]}]  # type: ignore[list-item]
    with drawing(HERE / "weave_bridges.png", 9, 3.4) as figure:
        panels = figure.subplots(1, 2, sharey=True)
        for axes, column in zip(panels, ("bridges", "cpu_seconds"), strict=True):
            for colour, (name, rows) in zip(COLOURS, series.items(), strict=False):
                x, y = ([float(row[key]) for row in rows] for key in (column, "f1"))
                axes.plot(x, y, "o-" if name == "weave" else "o", color=colour, ms=4, label=name)
        panels[0].set_xscale("symlog", linthresh=1, base=2)
        panels[0].xaxis.set_major_formatter("{x:.0f}")
        panels[0].set(xlabel="other editions used", ylabel="test F1, fin-grc")
        panels[1].set(xlabel="CPU seconds", xscale="log")
        panels[1].xaxis.set_major_formatter("{x:,.0f}")
        figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right center")


if __name__ == "__main__":
    main()
