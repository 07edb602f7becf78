"""Time and memory by step, and the jobs' warnings, from the records of a run."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

COLUMNS = ["stage", "step", "jobs", "cpu_minutes", "longest_job_seconds", "largest_job_gb"]

Records = dict[tuple[str, str], list[dict[str, Any]]]
"""By stage and step."""


def read_records(jobs: Iterable[Sequence[str]]) -> Records:
    """Each of `jobs` is a stage, a step and the file of that job's record."""
    records: Records = {}
    for stage, step, name in jobs:
        if (path := Path(name)).is_file():
            records.setdefault((stage, step), []).append(json.loads(path.read_bytes()))
    return records


def cost_rows(records: Records) -> list[Mapping[str, Any]]:
    """Each stage's steps, then the stage as a whole; and last, the whole run."""
    rows = []
    for stage in dict.fromkeys(stage for stage, _ in records):
        steps = {step: jobs for (its_stage, step), jobs in records.items() if its_stage == stage}
        rows += [_row(stage, step, jobs) for step, jobs in steps.items()]
        rows.append(_row(stage, "all", [job for jobs in steps.values() for job in jobs]))
    return [*rows, _row("all", "all", [job for jobs in records.values() for job in jobs])]


def _row(stage: str, step: str, jobs: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    cells = (
        f"{sum(job['cpu_seconds'] for job in jobs) / 60:.2f}",
        f"{max((job['seconds'] for job in jobs), default=0):.0f}",
        f"{max((job['peak_bytes'] for job in jobs), default=0) / 1e9:.2f}",
    )
    return dict(zip(COLUMNS, (stage, step, len(jobs), *cells), strict=True))


def notes_of(records: Records) -> list[str]:
    notes = (note for jobs in records.values() for job in jobs for note in job["notes"])
    return list(dict.fromkeys(notes))
