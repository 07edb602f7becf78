"""The workflow that comes with the package, and its default settings."""

from pathlib import Path
from typing import Any


def workflow_folder() -> Path:
    """The one with the Snakefile: the checkout that holds this package, or else the wheel's."""
    package = Path(__file__).resolve().parent
    in_checkout = package.parent.parts[-2:] == ("workflow", "scripts")
    return package.parents[2] if in_checkout else package.with_name("lexweave_workflow")


def bundled_config(name: str = "defaults") -> dict[str, Any]:
    import yaml

    return yaml.safe_load((workflow_folder() / "config" / f"{name}.yaml").read_bytes())
