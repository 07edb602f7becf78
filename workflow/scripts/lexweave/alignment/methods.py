"""The table of alignment methods. Help, the config's checks and the rules all come from it.

The Snakefile imports this on a host that has only Snakemake, so it uses the standard library alone.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from ..errors import UserError
from ..suggestions import unknown

Family = Literal["weave", "eflomal", "wadad", "nmf", "gnn", "function"]
HEURISTICS = ("intersection", "union", "grow-diag", "gdf", "gdfa")


@dataclass(frozen=True)
class Method:
    name: str
    family: Family
    summary: str
    needs: str = ""
    """The extra that it needs, beyond a plain install."""
    gold_used: str = "none"
    """As the result tables give it."""
    bridges: bool = False
    """Whether it reads editions other than the pair's."""
    projects: bool = False
    """Whether `tagging.targets` may project tags through it."""

    style: str = ""
    """weave: the hand-set style that takes the place of a trained decoder."""
    learns_from: Literal["", "same-pair", "other-pairs"] = ""
    """weave: whose gold, given by the user, trains its decoder."""
    gold_verses: int | None = None
    """weave: it learns from a random draw of so many."""
    encoder: bool = False
    """weave: whether it also reads a pretrained encoder."""

    eflomal_run: Literal["", "stock", "feed"] = ""
    """eflomal at its defaults, or with the settings of the runs that feed the verse graphs."""
    heuristic: str = ""
    """The one that combines eflomal's two directions."""
    decoder: Literal["", "argmax", "tgdfa", "tgdfa-orig"] = ""
    """How a score for each pair of tokens becomes links."""

    function: str = ""
    """In the family `function`: `module:name` of a function from two `Text`s to `Links`."""

    @property
    def on_graphs(self) -> bool:
        """Whether it scores the verse graphs of all editions."""
        return bool(self.decoder)


def _weave() -> Iterator[Method]:
    shipped = "other-corpora"
    yield Method(
        "weave", "weave", "the shipped decoder", gold_used=shipped, bridges=True, projects=True
    )
    yield Method("weave-direct", "weave", "the same with no bridges", gold_used=shipped)
    yield Method(
        "weave-encoder",
        "weave",
        "with a pretrained encoder",
        needs="encoder",
        gold_used=shipped,
        bridges=True,
        encoder=True,
    )
    for style, summary in (("tight", "word for word"), ("phrasal", "phrase for phrase")):
        yield Method(f"weave-{style}", "weave", summary, bridges=True, style=style)
    learned = partial(Method, family="weave", needs="torch", bridges=True, learns_from="same-pair")
    yield learned("weave-gold", summary="learns from the pair's gold", gold_used="train-split")
    yield learned(
        "weave-100-verses",
        summary="learns from 100 of its verses",
        gold_used="100-verses",
        gold_verses=100,
    )
    yield learned(
        "weave-other-pair",
        summary="learns from other pairs' gold",
        gold_used="other-pair",
        learns_from="other-pairs",
    )


def _papers() -> Iterator[Method]:
    """Those of Imani et al. (2022), Table 2."""
    for heuristic in HEURISTICS:
        row = partial(Method, needs="eflomal", eflomal_run="feed", heuristic=heuristic)
        yield row(
            f"eflomal-{heuristic}",
            "eflomal",
            "eflomal at its defaults",
            eflomal_run="stock",
            projects=heuristic in ("intersection", "gdfa"),
        )
        yield row(f"eflomal-feed-{heuristic}", "eflomal", "eflomal on stems")
        row = partial(row, bridges=True, decoder="argmax")
        yield row(f"wadad-{heuristic}", "wadad", "weighted Adamic-Adar on verse graphs")
        yield row(f"nmf-{heuristic}", "nmf", "matrix factorisation of verse graphs")
    gnn = partial(
        Method, needs="papers", bridges=True, projects=True, eflomal_run="feed", heuristic="gdfa"
    )
    yield gnn("gnn-tgdfa", "gnn", "the graph neural network", decoder="tgdfa")
    yield gnn("gnn-tgdfa-orig", "gnn", "the same, with eflomal's links", decoder="tgdfa-orig")


FUNCTIONS: list[Method] = []
"""Aligners that are one function; see "Adding an aligner" in docs/architecture.md."""

METHODS = {method.name: method for method in (*_weave(), *_papers(), *FUNCTIONS)}


@dataclass(frozen=True)
class Projection:
    """A way to carry tags to a target language."""

    aligner: Method
    first_source_only: bool


PROJECTIONS: dict[str, Projection] = {
    f"{method.name}{suffix}": Projection(method, bool(suffix))
    for method in METHODS.values()
    for suffix in (("",) if method.family == "weave" else ("", "-first"))
    if method.projects
}


def method_named(name: str) -> Method:
    if name not in METHODS:
        raise UserError(unknown("method", name, METHODS))
    return METHODS[name]


def method_names(wanted: Callable[[Method], object] = bool) -> list[str]:
    return [name for name, method in METHODS.items() if wanted(method)]


def describe_methods() -> str:
    """For help: a line for each method, or for all that differ only in their heuristic H."""
    rows = {}
    for method in METHODS.values():
        name = method.name
        if method.heuristic and method.family != "gnn":
            name = f"{name.removesuffix(method.heuristic)}H"
        rows[name] = method.summary + (f" (extra: {method.needs})" if method.needs else "")
    lines = [f"  {name:<18}{summary}\n" for name, summary in rows.items()]
    return f"{''.join(lines)}H is one of {', '.join(HEURISTICS)}.\n"
