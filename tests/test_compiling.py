import os
import shutil
import subprocess
import sys

from lexweave import compiling

CALLEE = "from lexweave.compiling import compiled\n@compiled\ndef number():\n    return {}\n"
CALLER = """\
from lexweave.callee import number
from lexweave.compiling import compiled
@compiled
def twice():
    return 2 * number()
"""
CALL = "from lexweave.caller import twice; print(twice(), sum(twice.stats.cache_hits.values()))"


def test_compiled_code_is_kept_until_a_function_that_it_calls_is_edited(write, tmp_path):
    write("", "lexweave/__init__.py")
    write(CALLER, "lexweave/caller.py")
    shutil.copy(compiling.__file__, tmp_path / "lexweave")
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}

    def result_and_hits(number):
        write(CALLEE.format(number), "lexweave/callee.py")
        command = [sys.executable, "-B", "-c", CALL]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True).split()

    assert [result_and_hits(n) for n in (1, 1, 2)] == [["2", "0"], ["2", "1"], ["4", "0"]]
