from pathlib import Path

import pytest

from lexweave.command.main import main
from samples import example_lines


@pytest.fixture
def texts(tmp_path, monkeypatch):
    """The working folder gets eng.txt, deu.txt and nld.txt, with a tokenised sentence a line."""
    monkeypatch.chdir(tmp_path)
    lines = {name: example_lines(name)[:200] for name in ("eng", "deu", "nld")}
    for name, sentences in lines.items():
        Path(f"{name}.txt").write_text("\n".join(sentences) + "\n", encoding="utf-8")
    return lines


@pytest.fixture
def run(capsys):
    """A command, in this process. Gives its lines of output, and its messages."""

    def run(command):
        main(command.split())
        printed = capsys.readouterr()
        return printed.out.splitlines(), printed.err

    return run
