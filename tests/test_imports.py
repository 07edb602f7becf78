import subprocess
import sys

import pytest

from samples import ROOT


@pytest.mark.parametrize(
    ("modules", "unwanted"),
    [
        ("translation.nmt.train tagging.weave.train", "snakemake flair eflomal"),
        ("alignment.weave.trained alignment.weave.group_table", "torch eflomal snakemake"),
        ("command.main", "numpy yaml snakemake"),
        (
            "pipeline.report pipeline.safety pipeline.tagging pipeline.translation",
            "numpy torch pandas",
        ),
    ],
)
def test_a_stage_imports_only_what_its_environment_has(modules, unwanted):
    imports = ", ".join(f"lexweave.{module}" for module in modules.split())
    code = f"import sys, {imports}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT / "workflow/scripts")
    assert not set(loaded.decode().split()) & set(unwanted.split())
