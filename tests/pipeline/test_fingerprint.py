import pytest

from lexweave.pipeline import fingerprint, imports

MODEL = "from pathlib import Path\nFOLDER = Path(__file__).parent\ndef fit():\n    return 1\n"
FILES = {
    "script.py": "def main():\n    from lexweave.stage import model\n",
    "lexweave/stage/model.py": MODEL,
    "lexweave/stage/decoder/weights.safetensors": "weights",
    "lexweave/stage/unused.py": "",
}


@pytest.fixture
def hashed(write, tmp_path, monkeypatch):
    def hash_of(folder, files):
        for name, text in files.items():
            write(text, f"{folder}/{name}")
        monkeypatch.setattr(imports, "SCRIPTS", tmp_path / folder)
        monkeypatch.setattr(imports, "PACKAGE", tmp_path / folder / "lexweave")
        return fingerprint.hash_code(tmp_path / folder / "script.py")

    return hash_of


@pytest.mark.parametrize(
    ("name", "text", "matters"),
    [
        ("stage/model.py", '"""New."""\n' + MODEL.replace("():", '():\n    """New."""'), False),
        ("stage/model.py", f"# a comment\n\n{MODEL}", False),
        ("stage/unused.py", "EDITED = 1", False),
        ("__init__.py", "__version__ = '9'", False),
        ("stage/model.py", MODEL.replace("1", "2"), True),
        ("stage/decoder/weights.safetensors", "other weights", True),
    ],
)
def test_only_what_a_job_runs_counts_wherever_it_is_installed(hashed, name, text, matters):
    before, after = hashed("here", FILES), hashed("there", FILES | {f"lexweave/{name}": text})
    assert (before != after) == matters
