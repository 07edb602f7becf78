"""Compiling with numba, and keeping the machine code between runs.

numba's own cache goes stale when a compiled function calls one from another file, and fails where
nothing near the source can be written. Here the cache is named after all the source that a function
can reach, and is done without if there is no place for it.
"""

import hashlib
import inspect
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core import caching
from numba.core.runtime import rtsys

PACKAGE = Path(__file__).parent
_IMPORTED = re.compile(r"^from lexweave\.([\w.]+) import", re.MULTILINE)


def compiled(function: Callable[..., Any], **options: Any) -> Any:
    """It releases the interpreter's lock, so threads run it side by side."""
    dispatcher = numba.njit(nogil=True, no_cfunc_wrapper=True, **options)(function)
    with suppress(RuntimeError):  # numba's word for a cache with no folder
        dispatcher._cache = _Cache(function)
    return dispatcher


def vectorised(function: Callable[..., Any]) -> Any:
    """Sums may be reordered and division by zero is not checked, which lets loops use SIMD."""
    return compiled(function, fastmath=True, error_model="numpy")


def kernel(function: Callable[..., Any]) -> Any:
    """Vectorised, and it makes no array, which spares it the counting of references."""
    return compiled(function, fastmath=True, error_model="numpy", _nrt=False)


def subroutine(function: Callable[..., Any]) -> Any:
    """A kernel for compiled callers alone."""
    return numba.njit(
        fastmath=True,
        error_model="numpy",
        no_cpython_wrapper=True,
        no_cfunc_wrapper=True,
        _nrt=False,
    )(function)


@cache
def _compiled_sources(path: Path) -> frozenset[str]:
    """Of this module, and of the modules with compiled code that it imports."""
    source = path.read_text(encoding="utf-8")
    if "lexweave.compiling" not in source:
        return frozenset()
    imported = (PACKAGE / f"{name.replace('.', '/')}.py" for name in _IMPORTED.findall(source))
    others = (other for other in imported if other.is_file() and other != Path(__file__))
    return frozenset([source]).union(*map(_compiled_sources, others))


@cache
def _stamp(path: Path) -> str:
    sources = [numba.__version__, sys.version, *sorted(_compiled_sources(path))]
    return hashlib.sha256("".join(sources).encode()).hexdigest()[:16]


class _Locator(caching._CacheLocator):
    def __init__(self, function: Callable[..., Any], folder: Path) -> None:
        self._py_file = inspect.getfile(function)
        self._line, self._folder = function.__code__.co_firstlineno, folder

    def get_cache_path(self) -> str:
        return str(self._folder / self.get_source_stamp())

    def get_source_stamp(self) -> str:
        return _stamp(Path(self._py_file))

    def get_disambiguator(self) -> str:
        return str(self._line)

    @classmethod
    def from_function(cls, function: Callable[..., Any], _: str) -> "_Locator | None":
        user = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
        for base in (os.environ.get("NUMBA_CACHE_DIR") or user, PACKAGE / "__pycache__"):
            locator = cls(function, Path(base, "lexweave"))
            with suppress(OSError):
                locator.ensure_cache_path()
                return locator
        return None


class _Store(caching.CompileResultCacheImpl):
    _locator_classes = (_Locator,)


class _Cache(caching.FunctionCache):
    _impl_class = _Store

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        """Without first importing all that compiling needs, such as SciPy, as numba would."""
        rtsys.initialize(target_context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)
