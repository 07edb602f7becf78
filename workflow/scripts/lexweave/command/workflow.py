"""Where the workflow is, and how Snakemake is started on it."""

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryFile

from lexweave.bundled import workflow_folder
from lexweave.extras import requiring

_NAMING_FILES = ("--configfile", "--configfiles", "--profile")
_SETTING_CORES = re.compile(r"--(cores|jobs|profile|executor)\b|-[a-z]*[cj](\d*|all)$")


def snakefile() -> Path:
    return workflow_folder() / "Snakefile"


def snakemake_command(arguments: Sequence[str]) -> list[str]:
    """A config or profile that is not in the current folder is looked for among the bundled."""
    with requiring("workflow"):
        import snakemake  # noqa: F401
    command, option = [sys.executable, "-m", "snakemake", "--snakefile", str(snakefile())], ""
    if not any(map(_SETTING_CORES.match, arguments)):
        command.append("--cores=all")
    for argument in arguments:
        option = argument if argument.startswith("-") else option
        bundled = snakefile().parent / argument
        use_bundled = option in _NAMING_FILES and bundled.exists() and not Path(argument).exists()
        command.append(str(bundled) if use_bundled else argument)
    return command


def snakemake_environment() -> dict[str, str]:
    """Snakemake needs the user's cache. If that is read-only, it gets one in the run's folder."""
    from platformdirs import user_cache_path  # comes with Snakemake, which finds its cache by it

    cache = user_cache_path("snakemake")
    try:
        cache.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=cache).close()
    except OSError:
        return {**os.environ, "XDG_CACHE_HOME": str(Path(".snakemake", "cache").absolute())}
    return dict(os.environ)
