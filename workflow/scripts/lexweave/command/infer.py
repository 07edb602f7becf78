"""`lexweave infer`"""

import logging
from collections.abc import Sequence
from pathlib import Path

from lexweave.command.running import WORK, located, workshop
from lexweave.dictionaries.names import language_pair
from lexweave.storage.files import StrPath, read_text

log = logging.getLogger(__name__)


def infer(
    dictionaries: Sequence[StrPath], pair: Sequence[str], out: StrPath, *, cores: int | None = None
) -> dict[str, Path]:
    """Infer the dictionary of two languages, and return the files written, by kind."""
    languages, inputs, file = language_pair(pair), [*map(located, dictionaries)], Path(out)
    translation = {
        "dictionaries": [{"path": path} for path in inputs],
        "tasks": [{"pair": list(languages), "methods": ["weave"]}],
    }
    inner = f"dictionaries/own.{'-'.join(languages)}"
    # These names must not pass for dictionaries when the folder is next given as `*.tsv`.
    results = {
        "dictionary": (f"{inner}/weave.tsv", file),
        "reasons": (f"{inner}/weave.explained.tsv", Path(f"{file}.explained")),
        "report": ("report.html", Path(f"{file}.html")),
    }
    paths = {kind: path for kind, (_, path) in results.items()}
    with workshop(Path(f"{file}.{WORK}"), inputs, paths.values()) as shop:
        shop.run({"translation": translation}, cores)
        shop.hand_out(dict(results.values()))
        log.info("%s", read_text(shop.results / inner / "README.txt").strip())
        shop.show("translation.tsv", ["gold", "protocol", "method", "precision", "recall", "f1"])
    return paths
