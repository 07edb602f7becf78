"""Where the workflow is, and how Snakemake is started on it."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

_NAMING_FILES = ("--configfile", "--configfiles", "--profile")
_SETTING_CORES = re.compile(r"--(cores|jobs|profile|executor)\b|-[a-z]*[cj](\d*|all)$")


def snakefile() -> Path:
    """That of the checkout that holds this package, or else the wheel's."""
    package = Path(__file__).resolve().parents[1]
    in_checkout = package.parent.parts[-2:] == ("workflow", "scripts")
    return (
        package.parents[2] if in_checkout else package.with_name("lexweave_workflow")
    ) / "Snakefile"


def snakemake_command(arguments: Sequence[str]) -> list[str]:
    """A config or profile that is not in the current folder is looked for among the bundled."""
    command, option = [sys.executable, "-m", "snakemake", "--snakefile", str(snakefile())], ""
    if not any(map(_SETTING_CORES.match, arguments)):
        command.append("--cores=all")
    for argument in arguments:
        option = argument if argument.startswith("-") else option
        bundled = snakefile().parent / argument
        use_bundled = option in _NAMING_FILES and bundled.exists() and not Path(argument).exists()
        command.append(str(bundled) if use_bundled else argument)
    return command
