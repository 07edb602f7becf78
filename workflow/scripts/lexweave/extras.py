"""The optional parts of an install, and the command that adds one."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import UserError


@contextmanager
def requiring(extra: str) -> Iterator[None]:
    """Around imports that only this extra of pyproject.toml satisfies."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise UserError(
            f"this needs the extra `{extra}`, as {error.name} is not installed. "
            f"Add it with: {install_command(extra)}"
        ) from error


def install_command(extra: str) -> str:
    """lexweave is not on PyPI, so this names the place that pip recorded (PEP 610), if any."""
    from importlib.metadata import distributions
    from urllib.parse import urlsplit
    from urllib.request import url2pathname

    for installed in distributions(name="lexweave"):
        origin = json.loads(installed.read_text("direct_url.json") or "{}")
        url = origin.get("url", "")
        if url.startswith("file:"):
            path = Path(url2pathname(urlsplit(url).path))
            if path.exists():
                editable = "-e " if origin.get("dir_info", {}).get("editable") else ""
                return f'pip install {editable}"{path}[{extra}]"'
        elif url:
            if version := origin.get("vcs_info"):
                url = f"{version['vcs']}+{url}@{version['commit_id']}"
            return f'pip install "lexweave[{extra}] @ {url}"'
    return f'pip install ".[{extra}]" (in a clone of lexweave)'
