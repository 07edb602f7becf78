"""A hash of the code that a job runs, so that editing a stage reruns it and nothing before it."""

import ast
import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from ..storage.checksums import sha256_of

SCRIPTS = Path(__file__).parents[2]
PACKAGE = SCRIPTS / Path(__file__).parents[1].name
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
    seen: set[Path] = set()
    waiting = [start]
    while waiting:
        path = waiting.pop()
        if path not in seen:
            seen.add(path)
            waiting.extend(_parse(path)[1])
    parts = [part for path in sorted(seen) for part in (_parse(path)[0], *_data_of(path))]
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]


@cache
def _data_of(module: Path) -> list[str]:
    """The checksums of the data files that a module could find from its own place: those beside it,
    and those in the folders of data within its folder."""
    if not any(word in _parse(module)[0] for word in ("__file__", "__package__", "importlib")):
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
def _parse(path: Path) -> tuple[str, list[Path]]:
    """A module's code less comments, docstrings and layout, and the modules that it imports."""
    tree = _WithoutDocstrings().visit(ast.parse(path.read_bytes()))
    imported: list[Path] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imported += [SCRIPTS.joinpath(*alias.name.split(".")) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            root = path.parents[node.level - 1] if node.level else SCRIPTS
            module = root.joinpath(*(node.module or "").split("."))
            imported += [module, *(module / alias.name for alias in node.names)]
    # The package's own __init__.py names every entry point and the version, and is left out.
    names = (name for name in imported if PACKAGE in name.parents)
    files = (file for name in names for file in (name.with_suffix(".py"), name / "__init__.py"))
    return ast.unparse(tree), [file for file in files if file.is_file()]
