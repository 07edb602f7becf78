"""Multiparallel word alignment, POS projection and translation inference. See docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .alignment.weave.aligner import Aligner
    from .command.align import align
    from .command.infer import infer
    from .command.lookup import lookup
    from .command.project import project
    from .command.workflow import snakefile
    from .errors import UserError
    from .evaluation.scoring import score
    from .tagging.spans.projection import spans
    from .tagging.weave.tagger import Tagger
    from .translation.dictionary import Dictionary

__version__ = "0.4.0"
__all__ = [
    "Aligner",
    "Dictionary",
    "Tagger",
    "UserError",
    "align",
    "infer",
    "lookup",
    "project",
    "score",
    "snakefile",
    "spans",
]

_MODULES = {
    "Aligner": "alignment.weave.aligner",
    "Dictionary": "translation.dictionary",
    "Tagger": "tagging.weave.tagger",
    "UserError": "errors",
    "align": "command.align",
    "infer": "command.infer",
    "lookup": "command.lookup",
    "project": "command.project",
    "score": "evaluation.scoring",
    "snakefile": "command.workflow",
    "spans": "tagging.spans.projection",
}


def __getattr__(name: str) -> Any:
    """Each is imported when it is first used, since some need torch or numba."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)
