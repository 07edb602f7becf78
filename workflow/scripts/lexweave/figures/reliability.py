"""Stated confidence against the share that is correct."""

from collections.abc import Mapping

from lexweave.evaluation.calibration import reliability
from lexweave.figures.canvas import drawing
from lexweave.files import StrPath
from lexweave.ragged import Array


def draw_reliability(path: StrPath, cases: Mapping[str, tuple[Array, Array]]) -> None:
    with drawing(path, 6.5, 4) as figure:
        axes = figure.subplots()
        axes.plot([0, 1], [0, 1], color="lightgrey", label="perfect calibration")
        for name, judged in cases.items():
            axes.plot(*reliability(*judged)[:2], marker="o", markersize=3, label=name)
        axes.set(xlabel="confidence", ylabel="share that the gold has", xlim=(0, 1), ylim=(0, 1))
        figure.legend(loc="outside right center")
