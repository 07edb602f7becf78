"""One look for all figures."""

from collections.abc import Iterator
from contextlib import contextmanager

from cycler import cycler
from matplotlib import rc_context
from matplotlib.figure import Figure

from lexweave.storage.files import StrPath, replacing

# Okabe and Ito's colours, which stay apart for readers with colour blindness.
COLOURS = ["#0072B2", "#D55E00", "#009E73", "#E69F00", "#CC79A7", "#56B4E9", "#000000", "#999999"]
_STYLE = {
    "axes.prop_cycle": cycler(color=COLOURS),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.size": 9,
    "legend.frameon": False,
    "text.parse_math": False,  # a word with dollar signs is no formula
}


@contextmanager
def drawing(path: StrPath, width: float, height: float) -> Iterator[Figure]:
    """A figure of so many inches, saved as PNG when the block ends."""
    with rc_context(_STYLE):  # type: ignore[arg-type]
        figure = Figure((width, height), layout="constrained")
        yield figure
        with replacing(path) as partial:
            figure.savefig(partial, format="png", dpi=130)
