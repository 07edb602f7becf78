import json
import sys

import pytest

from lexweave.errors import UserError
from lexweave.extras import install_command, requiring

GIT = {"url": "https://example.org/lexweave.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}}


def test_a_missing_library_is_named_with_its_extra():
    with (
        pytest.raises(UserError, match=r"absent_library .*pip install .*\[torch\]"),
        requiring("torch"),
    ):
        import absent_library  # noqa: F401


def test_the_command_names_the_place_of_the_install(write, tmp_path, monkeypatch):
    write("Name: lexweave\nVersion: 1\n", "lexweave-1.dist-info/METADATA")
    clone = write("", "my clone/pyproject.toml").parent
    monkeypatch.setattr(
        sys, "path", [str(tmp_path), *(p for p in sys.path if "site-packages" not in p)]
    )
    for origin, command in [
        ({"url": clone.as_uri(), "dir_info": {}}, f'"{clone}[all]"'),
        ({"url": clone.as_uri(), "dir_info": {"editable": True}}, f'-e "{clone}[all]"'),
        (GIT, '"lexweave[all] @ git+https://example.org/lexweave.git@abc"'),
        ({"url": (tmp_path / "gone").as_uri()}, '".[all]" (in a clone of lexweave)'),
    ]:
        write(json.dumps(origin), "lexweave-1.dist-info/direct_url.json")
        assert install_command("all") == f"pip install {command}"
