"""A hash of the code that a job runs, so that editing a stage reruns it and nothing before it."""

import ast
import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from ..storage.checksums import sha256_of
from .imports import SCRIPTS, modules_of

DATA_SUFFIXES = (".css", ".html", ".js", ".json", ".safetensors", ".tsv", ".txt")


def fingerprint(script: str) -> Callable[[object], str]:
    """As a function of a job's wildcards, so that it is worked out only for the rules in use."""
    return lambda wildcards: hash_code(SCRIPTS / f"{script}.py")


def fingerprint_function(function: str) -> str:
    """Of one that is named as `package.module:name`."""
    module, _, name = function.partition(":")
    return f"{name} {hash_code(SCRIPTS.joinpath(*module.split('.')).with_suffix('.py'))}"


@cache
def hash_code(start: Path) -> str:
    """Covers a file, the package's modules that it imports, and the data files that they ship."""
    parts = [part for path in modules_of(start) for part in (_code_of(path), *_data_of(path))]
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]


@cache
def _data_of(module: Path) -> list[str]:
    """The checksums of the data files that a module could find from its own place: those beside it,
    and those in the folders of data within its folder."""
    if not any(word in _code_of(module) for word in ("__file__", "__package__", "resources")):
        return []
    folders = [module.parent] + [
        folder
        for folder in module.parent.iterdir()
        if folder.is_dir() and (folder.name == module.stem or not any(folder.glob("*.py")))
    ]
    files = (path for folder in folders for path in folder.iterdir())
    return [sha256_of(path) for path in sorted(files) if path.suffix in DATA_SUFFIXES]


class _WithoutDocstrings(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.Expr | None:
        return None if isinstance(node.value, ast.Constant) else node


@cache
def _code_of(module: Path) -> str:
    """Less comments, docstrings and layout."""
    return ast.unparse(_WithoutDocstrings().visit(ast.parse(module.read_bytes())))
