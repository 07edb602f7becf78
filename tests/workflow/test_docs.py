"""Runs the commands of the manual, page by page, in a copy of the checkout."""

import glob
import re
import shlex
import subprocess
import sys
from textwrap import dedent

import pytest

from lexweave.tagging.conllu import read_treebanks
from samples import ROOT, lexweave

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^ *```(sh|python|yaml|tsv)(?: (\S+))?\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
ELSEWHERE = ("make", "pip", "python3", ".", "hf")
"""These install or download, or are what runs this test."""


def commands(block):
    return [
        words
        for line in block.replace("\\\n", "").splitlines()
        if (words := shlex.split(line, True))
    ]


def carry_out(checkout, program, *words):
    folder = checkout.folder
    words = [path for word in words for path in sorted(glob.glob(word, root_dir=folder)) or [word]]  # noqa: PTH207
    if program == "lexweave" and words[0] != "run":
        words, target = (words[:-2], words[-1]) if ">" in words else (words, "printed")
        (folder / target).write_text(lexweave(folder, *words).stdout)
    elif program in ("lexweave", "snakemake"):
        # These take minutes or hours, so they are only planned; those on all 84 Bibles, only read.
        large = any(word in ("config/papers.yaml", "config/cluster.yaml") for word in words)
        plan = ["--list-rules"] if large or "--report" in words else ["--dry-run"]
        words = [word for word in words[program == "lexweave" :] if word != "--use-conda"]
        words = [word.replace("profiles/slurm", "profiles/default") for word in words]
        lexweave(folder, "run", *plan, *words)
    elif program == "python":
        assert (ROOT / words[0]).is_file()
    else:
        assert program in ELSEWHERE


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_commands_run_and_its_links_lead_somewhere(fresh, example, page):
    text = page.read_text(encoding="utf-8")
    assert not re.search(r"\n\n    (snakemake|lexweave) ", text), "put commands in a sh block"
    for target in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / target).exists()
    (fresh.folder / "results").mkdir()
    if "results/example" in text and "```python" in text:
        (fresh.folder / "results/example").symlink_to(example.folder / "results/example")
    for kind, name, block in BLOCK.findall(text):
        if name:
            (fresh.folder / name).write_text(block, encoding="utf-8")
        elif kind == "python":
            subprocess.run([sys.executable, "-c", dedent(block)], cwd=fresh.folder, check=True)
        elif kind == "sh":
            for words in commands(block):
                carry_out(fresh, *words)
    if "> tagged.conllu" in text:
        files = ("tagged.conllu", "example/treebanks/nld.conllu")
        tagged, gold = (read_treebanks([fresh.folder / name]) for name in files)
        assert [each.words for each in tagged] == [each.words for each in gold]
        assert tagged[0].tags == gold[0].tags
