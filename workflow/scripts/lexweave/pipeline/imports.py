"""What a script imports, read from its source without running it."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from ..extras import requiring

SCRIPTS = Path(__file__).parents[2]
PACKAGE = SCRIPTS / Path(__file__).parents[1].name
EXTRA_OF = {
    **dict.fromkeys(["simalign", "systran_align"], "benchmarks"),
    **dict.fromkeys(["flair", "torch_geometric", "sentencepiece"], "papers"),
    **{"transformers": "encoder", "torch": "torch", "eflomal": "eflomal"},
    **dict.fromkeys(["matplotlib", "pyarrow"], "workflow"),
}
"""By library. The widest extra comes first, so that one install is enough."""


def modules_of(start: Path, deferred: bool = True) -> list[Path]:
    """A file and the package's modules that it reaches; if `deferred`, from functions too."""
    seen: set[Path] = set()
    waiting = [start]
    while waiting:
        if (path := waiting.pop()) not in seen:
            seen.add(path)
            waiting.extend(_imported_files(path, deferred))
    return sorted(seen)


def libraries_of(start: Path) -> set[str]:
    """The top-level names of all that is imported as soon as this file runs."""
    modules = modules_of(start, deferred=False)
    return {name.partition(".")[0] for path in modules for name in imported_names(path, False)}


def check_extras(scripts: Iterable[Path]) -> None:
    """Name a missing extra before the first job starts, and not in a traceback an hour later."""
    needed = set().union(*map(libraries_of, scripts))
    for library, extra in EXTRA_OF.items():
        if library in needed and not find_spec(library):
            with requiring(extra):
                import_module(library)


@cache
def imported_names(path: Path, deferred: bool = True) -> list[str]:
    """In full, with dots. `from a import b` gives `a` and `a.b`."""
    names = []
    for node in _statements(ast.parse(path.read_bytes()), deferred):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            within = path.parents[node.level - 1].relative_to(SCRIPTS).parts if node.level else ()
            module = ".".join(filter(None, [*within, node.module]))
            names += [module, *(f"{module}.{alias.name}" for alias in node.names)]
    return names


def _statements(node: ast.AST, deferred: bool) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        for_types = isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"
        skipped = for_types or (isinstance(child, ast.FunctionDef) and not deferred)
        if not skipped and not isinstance(child, ast.expr):
            yield child
            yield from _statements(child, deferred)


@cache
def _imported_files(path: Path, deferred: bool) -> list[Path]:
    """Not the package's own __init__.py, which only names the entry points and the version."""
    places = (SCRIPTS.joinpath(*name.split(".")) for name in imported_names(path, deferred))
    inner = (place for place in places if PACKAGE in place.parents)
    files = (file for place in inner for file in (place.with_suffix(".py"), place / "__init__.py"))
    return [file for file in files if file.is_file()]
