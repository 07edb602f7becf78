import gc
import os
from pathlib import Path

import pytest

from lexweave.command.main import ALLOCATIONS_BETWEEN_COLLECTIONS

# Tests run side by side, and threads that spin while they wait would make torch ten times as slow.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a run stay in one process, so that it is made only once."""
    for item in items:
        for shared in {"example", "checked"} & set(item.fixturenames):
            item.add_marker(pytest.mark.xdist_group(shared))


@pytest.fixture(scope="session")
def data():
    """The folder of real data, laid out as `data_dir` is."""
    if not os.environ.get("LEXWEAVE_DATA"):
        pytest.skip("LEXWEAVE_DATA is not set")
    return Path(os.environ["LEXWEAVE_DATA"]).resolve()


@pytest.fixture
def write(tmp_path):
    """Write text or bytes to a file of the test's own."""

    def write(content, name="file.txt"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
