"""A hash of the code that a job runs, so that editing a stage reruns it and nothing before it."""

import ast
import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

SCRIPTS = Path(__file__).parents[2]
PACKAGE = Path(__file__).parents[1].name


def fingerprint(script: str) -> Callable[[object], str]:
    """As a function of a job's wildcards, so that it is worked out only for the rules in use."""
    return lambda wildcards: _hash(script)


@cache
def _hash(script: str) -> str:
    """Covers the script and the modules that it imports, less comments, docstrings and layout."""
    seen: set[Path] = set()
    waiting = [SCRIPTS / f"{script}.py"]
    while waiting:
        path = waiting.pop()
        if path not in seen:
            seen.add(path)
            waiting.extend(_parse(path)[1])
    code = "\0".join(_parse(path)[0] for path in sorted(seen))
    return hashlib.sha256(code.encode()).hexdigest()[:16]


@cache
def _parse(path: Path) -> tuple[str, list[Path]]:
    """A module's bare code, and the package's modules that it imports."""
    tree = ast.parse(path.read_bytes())
    imported: list[Path] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value = ast.Constant(None)
        elif isinstance(node, ast.Import):
            imported += [SCRIPTS.joinpath(*alias.name.split(".")) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            root = path.parents[node.level - 1] if node.level else SCRIPTS
            module = root.joinpath(*(node.module or "").split("."))
            imported += [module, *(module / alias.name for alias in node.names)]
    modules = (
        name.with_suffix(".py") for name in imported if name.is_relative_to(SCRIPTS / PACKAGE)
    )
    return ast.unparse(tree), [module for module in modules if module.is_file()]
