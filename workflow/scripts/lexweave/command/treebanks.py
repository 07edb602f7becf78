"""The treebanks that `--source NAME` fetches when it names none."""

import logging
import os
import re
from pathlib import Path

from lexweave.bundled import bundled_config, workflow_folder
from lexweave.errors import UserError
from lexweave.storage.downloads import fetch
from lexweave.storage.files import StrPath, read_tsv
from lexweave.text.names import language_of

TREEBANKS = {
    "en": (
        *("en_lines-ud-dev", "en_lines-ud-test", "en_lines-ud-train"),
        "en_ewt-ud-dev",
    ),
    "de": ("de_gsd-ud-dev", "de_lit-ud-test", "de_pud-ud-test"),
    "fr": (
        *("fr_sequoia-ud-dev", "fr_sequoia-ud-test", "fr_sequoia-ud-train"),
        "fr_gsd-ud-dev",
    ),
}
"""By language, files in the table of downloads: those that the benchmark's sources learn from."""

log = logging.getLogger(__name__)


def pinned_treebanks(edition: str, data_dir: StrPath | None) -> list[StrPath]:
    """Their paths in the data folder, where they are put unless they are there already."""
    language = language_of(re.split(r"[-_. ]", edition)[0])
    if language not in TREEBANKS:
        raise UserError(
            f"lexweave fetches treebanks for eng, deu and fra, and has none for {edition}. Get one "
            f"from https://universaldependencies.org, and give --source {edition}=FILE.conllu"
        )
    config = bundled_config()
    cache = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "lexweave")
    folder = Path(data_dir or os.environ.get("LEXWEAVE_DATA") or cache).expanduser()
    table = {row["path"]: row for _, row in read_tsv(workflow_folder() / config["downloads"])}
    rows = [table[f"{name}.conllu"] for name in TREEBANKS[language]]
    paths: list[StrPath] = [folder / row["repository"] / row["path"] for row in rows]
    fetch(
        {"path": str(path), "url": config["download_url"].format(**row), "sha256": row["sha256"]}
        for path, row in zip(paths, rows, strict=True)
    )
    named = dict.fromkeys(f"{Path(row['repository']).name} ({row['licence']})" for row in rows)
    log.info("the treebanks of %s are %s, in %s", edition, " and ".join(named), folder)
    return paths
