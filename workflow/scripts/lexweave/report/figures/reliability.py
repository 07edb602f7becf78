"""Stated confidence against the share that is correct."""

from collections.abc import Mapping

from lexweave.links.calibration import reliability
from lexweave.ragged import Array
from lexweave.report.figures.canvas import COLOURS, drawing
from lexweave.storage.files import StrPath

Cases = Mapping[str, tuple[Array, Array]]
"""By name, confidences and whether each was right."""


def draw_reliabilities(path: StrPath, panels: Mapping[str, Cases]) -> None:
    names = list(dict.fromkeys(name for cases in panels.values() for name in cases))
    with drawing(path, 3 + 3.5 * len(panels), 4) as figure:
        lines = {}
        for axes, title in zip(
            figure.subplots(1, len(panels), squeeze=False)[0], panels, strict=True
        ):
            (lines["perfect calibration"],) = axes.plot([0, 1], [0, 1], color="lightgrey")
            for name, judged in panels[title].items():
                colour = COLOURS[names.index(name) % len(COLOURS)]
                (lines[name],) = axes.plot(*reliability(*judged)[:2], "o-", ms=3, color=colour)
            axes.set(
                xlabel="confidence", ylabel="share that the gold has", xlim=(0, 1), ylim=(0, 1)
            )
            axes.set_title(title)
        figure.legend(lines.values(), lines, loc="outside right center")
