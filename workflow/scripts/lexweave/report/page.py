"""The page itself. All text goes in escaped, or packed for scripts that treat it as text."""

import csv
import json
import platform
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from html import escape
from importlib import metadata
from itertools import islice
from pathlib import Path
from string import Template
from typing import Any

from lexweave import __version__
from lexweave.report.packing import packed_json
from lexweave.report.tables import is_number, read_result
from lexweave.storage.files import StrPath, replacing

ASSETS = Path(__file__).parent
MOST_WORD_PAIRS = 300_000
OPEN_ROWS = 60
"""A longer table starts folded."""
LIBRARIES = (
    *("snakemake", "numpy", "scipy", "numba", "pyarrow", "pandas", "scikit-learn", "networkx"),
    *("torch", "torch-geometric", "flair", "eflomal"),
)
TITLES = {
    "alignment": "Alignment scores",
    "alignment-reliability": "Confidence of links against their accuracy",
    "analysis-ablations": "The GNN without each feature (Imani et al., Table 3)",
    "analysis-communities": "Alignment by community detection (Imani et al., Table 1)",
    "analysis-frequency": "F1 by word frequency (Imani et al., Figure 4)",
    "analysis-training-size": "F1 by training size (Imani et al., Figure 3)",
    "analysis-verse": "A verse's graph (Imani et al., Figure 1)",
    "corpus": "What each edition contributed",
    "corpus-changes": "Verses that were moved or left out",
    "tagging": "Tagging accuracy",
    "tagging-sources": "The source taggers",
    "translation": "Dictionary scores",
    "translation-distances": "Pairs by distance in the graph (McCrae and Arcan, Table 1)",
    "translation-distributions": "The features of right and wrong pairs",
    "translation-features": "What each of weave's features adds",
    "translation-languages": "The graph of dictionaries",
    "translation-look-up": "Chosen words (McCrae and Arcan, Table 5)",
    "translation-nmt-data": "The NMT model's data (McCrae and Arcan, Table 2)",
    "translation-reliability": "Confidence of word pairs against their accuracy",
}


def write_page(
    path: StrPath,
    config: Mapping[str, Any],
    results: Iterable[StrPath],
    word_lists: Sequence[Sequence[str]],
    costs: Sequence[Mapping[str, Any]],
    notes: Sequence[str],
    provenance: Sequence[Mapping[str, str]],
    explorer: Iterable[str],
) -> None:
    """`results` are tables and figures; each of `word_lists` is a title and a table to search."""
    ranked = sorted(map(Path, results), key=lambda p: ("-" in p.stem or p.stem == "corpus", p.stem))
    page = Template(_asset("page.html")).substitute(
        name=escape(config["name"]),
        made=f"lexweave {__version__}, {datetime.now(UTC):%Y-%m-%d %H:%M} UTC",
        style=_asset("page.css"),
        script="".join(map(_asset, ("page.js", "explorer.js", "search.js"))),
        notes=_folded(f"{len(notes)} notes on the input", _list(notes), len(notes) <= 5)
        * bool(notes),
        results="".join(map(_result, ranked)),
        costs=_table(costs),
        data=_table(provenance),
        versions=_table(_versions()),
        config=escape(json.dumps(config, indent=2, ensure_ascii=False)),
        lists="".join(f"<option>{escape(title)}</option>" for title, _ in word_lists),
    )
    before, after = page.split("<!-- data -->")
    with replacing(path) as partial, partial.open("w", encoding="utf-8") as file:
        file.write(before)
        file.writelines(explorer)
        file.writelines(_packed_lists(word_lists))
        file.write(after)


def _asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def _list(items: Iterable[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(item)}</li>' for item in items)}</ul>"


def _folded(title: str, content: str, is_open: bool) -> str:
    return f"<details{' open' * is_open}><summary>{escape(title)}</summary>{content}</details>\n"


def _result(path: Path) -> str:
    title = TITLES.get(path.stem, path.stem)
    if path.suffix == ".png":
        source = f"data:image/png;base64,{b64encode(path.read_bytes()).decode()}"
        return _folded(title, f'<img alt="{escape(title)}" src="{source}">', True)
    rows = read_result(path)
    main = len(rows) <= OPEN_ROWS or path.stem in ("alignment", "translation")
    return _folded(f"{title} · {path.name}", _table(rows), main) if rows else ""


def _table(rows: Sequence[Mapping[str, Any]]) -> str:
    """Without the columns that are empty throughout."""
    columns = list(dict.fromkeys(key for row in rows for key in row))
    columns = [key for key in columns if any(row.get(key, "") != "" for row in rows)]
    marks = {
        key: " ".join(
            ["number"] * all(is_number(str(row.get(key, ""))) for row in rows)
            + ["published"] * key.startswith("paper_")
        )
        for key in columns
    }
    head = "".join(
        f'<th class="{marks[key]}">{escape(key.replace("_", " "))}</th>' for key in columns
    )
    body = "".join(
        (
            '<tr class="ours">'
            if re.match("weave|all$", row.get("method") or row.get("step", ""))
            else "<tr>"
        )
        + "".join(
            f'<td class="{marks[key]}"><bdi>{escape(str(row.get(key, "")))}</bdi></td>'
            for key in columns
        )
        + "</tr>\n"
        for row in rows
    )
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    return f'<div class="scroll">{table}</div>'


def _versions() -> list[dict[str, str]]:
    versions = {"lexweave": __version__, "Python": platform.python_version()}
    for name in LIBRARIES:
        for found in islice(metadata.distributions(name=name), 1):
            versions[name] = found.version
    return [{"program": name, "version": version} for name, version in versions.items()]


def _packed_lists(word_lists: Sequence[Sequence[str]]) -> Iterator[str]:
    """The commonest or surest pairs first."""
    for number, (_, path) in enumerate(word_lists):
        with Path(path).open(encoding="utf-8", newline="") as file:
            columns, *rows = csv.reader(file, delimiter="\t")
        rank = columns.index("count" if "count" in columns else "confidence")
        rows.sort(key=lambda row: -float(row[rank]))
        content = {"columns": columns, "rows": rows[:MOST_WORD_PAIRS], "total": len(rows)}
        yield packed_json(f"list-{number}", content)
