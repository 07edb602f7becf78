import signal
import subprocess
import sys

import psutil
import pytest

from lexweave.command.main import main

# `score` stands in for any subcommand.
PROGRAM = """
import hashlib, subprocess, sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from lexweave.command.main import main
from lexweave.command.outputs import Outputs
from lexweave.command.subcommands import score

def compute():
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    print(child.pid, flush=True)
    hashlib.pbkdf2_hmac("sha512", b"", b"", 10**9)

def run(gold, **_):
    with Outputs([Path("out/result")]) as outputs:
        outputs.partial(Path("out/result")).write_text("half")
        while gold == "print":
            print("line")
        if gold == "here":
            compute()
        with ThreadPoolExecutor() as pool:
            pool.submit(compute).result()

score.run = run
sys.argv[1:] = ["score", sys.argv[1], "-"]
main()
"""


@pytest.fixture
def start(tmp_path):
    started = []

    def start(work):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        command = [sys.executable, "-c", PROGRAM, work]
        started.append(subprocess.Popen(command, cwd=tmp_path, text=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()


@pytest.mark.parametrize(("work", "number"), [("here", signal.SIGINT), ("pool", signal.SIGTERM)])
def test_a_signal_stops_compiled_code_and_children_and_leaves_no_file(
    start, tmp_path, work, number
):
    process = start(work)
    child = psutil.Process(int(process.stdout.readline()))
    process.send_signal(number)
    # The child holds the pipes too, so they close only once it has ended.
    assert process.communicate(timeout=30) == ("", "lexweave: stopped\n"), child
    assert process.returncode == 128 + number
    assert not list(tmp_path.iterdir())


def test_a_closed_pipe_ends_the_command_in_silence(start):
    process = start("print")
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 141)


def test_a_failure_is_one_line_and_leaves_the_signals_as_they_were(tmp_path):
    before = signal.getsignal(signal.SIGINT)
    with pytest.raises(SystemExit, match=r"^lexweave: error: [^\n]*absent[^\n]*$"):
        main(["score", str(tmp_path / "absent"), str(tmp_path / "absent")])
    assert signal.getsignal(signal.SIGINT) is before
