"""The page itself. All text goes in escaped, or packed for scripts that treat it as text."""

import json
import platform
import re
import sys
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from hashlib import file_digest
from html import escape
from importlib import metadata
from itertools import chain, islice
from pathlib import Path
from string import Template
from typing import Any

import numpy as np

from lexweave import __version__
from lexweave.report.packing import packed
from lexweave.report.tables import is_number, read_result
from lexweave.report.word_lists import WordList, pack_lists
from lexweave.report.words.keys import LOOSE, PLAIN, UNSPACED
from lexweave.storage.files import StrPath, replacing
from lexweave.tagging.tagged import TAGS

ASSETS = Path(__file__).parent
OPEN_ROWS = 60
"""A longer table starts folded."""
LIBRARIES = (
    *("snakemake", "numpy", "scipy", "numba", "pyarrow", "pandas", "scikit-learn", "networkx"),
    *("torch", "torch-geometric", "flair", "eflomal"),
)
HEADINGS = {
    "results": "Results",
    "notes": "Notes",
    "costs": "Time and memory",
    "origin": "Data and versions",
}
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


Rows = Sequence[Mapping[str, Any]]


def write_command_page(
    path: StrPath,
    title: str,
    notes: Sequence[str] = (),
    tables: Mapping[str, Rows] | None = None,
    word_lists: Sequence[WordList] = (),
    explorer: Iterable[str] = (),
    provenance: Rows = (),
    settings: Mapping[str, Any] | None = None,
) -> None:
    """`tables` are by title, and `explorer` is from `pack_explorer`. What is empty is left out."""
    results = "".join(
        _folded(name, _table(rows), True) for name, rows in (tables or {}).items() if rows
    )
    origin = _origin(provenance, _versions(n for n in LIBRARIES if n in sys.modules), settings)
    _write(path, title, notes, explorer, word_lists, {"results": results, "origin": origin})


def provenance_of(paths: Iterable[StrPath]) -> list[dict[str, str]]:
    """Each input's name and checksum. A pipe cannot be read again, and has none."""
    rows = []
    for path in map(Path, dict.fromkeys(paths)):
        rows.append({"data": path.name})
        if path.is_file():
            with path.open("rb") as file:
                rows[-1]["version"] = f"SHA-256 {file_digest(file, 'sha256').hexdigest()[:12]}"
    return rows


def write_page(
    path: StrPath,
    config: Mapping[str, Any],
    results: Iterable[StrPath],
    word_lists: Sequence[WordList],
    costs: Rows,
    notes: Sequence[str],
    provenance: Rows,
    explorer: Iterable[str],
) -> None:
    """The workflow's page. `results` are its tables and figures."""
    ranked = sorted(map(Path, results), key=lambda p: ("-" in p.stem or p.stem == "corpus", p.stem))
    shown = "".join(map(_result, ranked))
    published = _hint("Columns that begin with “paper” are published figures, not this run's.")
    sections = {
        "results": published * ('published">' in shown) + shown,
        "costs": _hint("Snakemake's own time is not included.") + _table(costs),
        "origin": _origin(provenance, _versions(LIBRARIES), config),
    }
    _write(path, f"lexweave report: {config['name']}", notes, explorer, word_lists, sections)


def _write(
    path: StrPath,
    title: str,
    notes: Sequence[str],
    explorer: Iterable[str],
    word_lists: Sequence[WordList],
    last_sections: Mapping[str, str],
) -> None:
    word_lists = [words for words in word_lists if words.total]
    sections = {**last_sections, "notes": _list(notes) * bool(notes)}
    filled = [
        (key, heading, sections[key]) for key, heading in HEADINGS.items() if sections.get(key)
    ]
    page = Template(_asset("page.html")).substitute(
        title=escape(title),
        made=f"lexweave {__version__}, {datetime.now(UTC):%Y-%m-%d %H:%M} UTC",
        style="".join(map(_asset, ("page.css", "text.css"))),
        modules=_import_map(),
        contents="".join(
            f'<a href="#{key}">{heading}{f" ({len(notes)})" * (key == "notes")}</a>'
            for key, heading, _ in filled
        ),
        sections="".join(
            f'<section id="{key}">\n<h2>{heading}</h2>\n{content}</section>\n'
            for key, heading, content in filled
        ),
    )
    about = packed(
        "page",
        lists=[{"kind": one.kind, "title": one.title, "file": one.file} for one in word_lists],
        rules={"plain": PLAIN, "loose": LOOSE},
        unspaced=UNSPACED,
        tags=TAGS,
    )
    before, after = page.split("<!-- data -->")
    with replacing(path) as partial, partial.open("w", encoding="utf-8", errors="replace") as file:
        file.writelines(chain([before, about], explorer, pack_lists(word_lists), [after]))


def _import_map() -> str:
    """Each module as a data address, from which it must import the others by their bare names."""
    imports = {
        path.name: "data:text/javascript;base64,"
        + b64encode(path.read_bytes().replace(b' from "./', b' from "')).decode()
        for path in sorted(ASSETS.glob("scripts/*.js"))
    }
    return json.dumps({"imports": imports})


def _versions(libraries: Iterable[str]) -> dict[str, str]:
    return {
        name: found.version
        for name in libraries
        for found in islice(metadata.distributions(name=name), 1)
    }


def _origin(provenance: Rows, versions: Mapping[str, str], settings: object) -> str:
    versions = {"lexweave": __version__, "Python": platform.python_version(), **versions}
    rows = [{"program": name, "version": version} for name, version in versions.items()]
    licences = _hint("This page holds text from these sources, so their licences apply to it.")
    listed = escape(json.dumps(settings, indent=2, ensure_ascii=False, default=str))
    return (
        (licences + _table(provenance)) * bool(provenance)
        + _folded("Versions, in the environment that wrote this page", _table(rows), False)
        + _folded("Settings", f"<pre>{listed}</pre>", False) * bool(settings)
    )


def _hint(text: str) -> str:
    return f'<p class="hint">{text}</p>\n'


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
            ["number"] * all(is_number(_cell(row.get(key, ""))) for row in rows)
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
            f'<td class="{marks[key]}"><bdi>{escape(_cell(row.get(key, "")))}</bdi></td>'
            for key in columns
        )
        + "</tr>\n"
        for row in rows
    )
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    return f'<div class="scroll">{table}</div>'


def _cell(value: object) -> str:
    return f"{value:.3f}" if isinstance(value, float | np.floating) else str(value)
