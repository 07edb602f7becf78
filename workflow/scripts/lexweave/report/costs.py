"""Time and memory by step, and the jobs' warnings, from the receipts of a run."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from lexweave.pipeline.jobs import RECEIPT

COLUMNS = ["stage", "step", "jobs", "cpu_minutes", "longest_job_seconds", "largest_job_gb"]

Receipts = dict[tuple[str, str], list[dict[str, Any]]]
"""By stage and step."""


def read_receipts(logs: Iterable[Sequence[str]]) -> Receipts:
    """Each of `logs` is a stage, a step and the log file of one of its jobs."""
    receipts: Receipts = {}
    for stage, step, log in logs:
        if (path := Path(log).with_suffix(RECEIPT)).is_file():
            receipts.setdefault((stage, step), []).append(json.loads(path.read_bytes()))
    return receipts


def cost_rows(receipts: Receipts) -> list[Mapping[str, Any]]:
    """Each stage's steps, then the stage as a whole; and last, the whole run."""
    rows = []
    for stage in dict.fromkeys(stage for stage, _ in receipts):
        steps = {step: jobs for (own, step), jobs in receipts.items() if own == stage}
        rows += [_row(stage, step, jobs) for step, jobs in steps.items()]
        rows.append(_row(stage, "all", [job for jobs in steps.values() for job in jobs]))
    return [*rows, _row("all", "all", [job for jobs in receipts.values() for job in jobs])]


def _row(stage: str, step: str, jobs: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    cells = (
        f"{sum(job['cpu_seconds'] for job in jobs) / 60:.2f}",
        f"{max((job['seconds'] for job in jobs), default=0):.0f}",
        f"{max((job['peak_bytes'] for job in jobs), default=0) / 1e9:.2f}",
    )
    return dict(zip(COLUMNS, (stage, step, len(jobs), *cells), strict=True))


def notes_of(receipts: Receipts) -> list[str]:
    notes = (note for jobs in receipts.values() for job in jobs for note in job["notes"])
    return list(dict.fromkeys(notes))
