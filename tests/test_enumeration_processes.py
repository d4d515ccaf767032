"""The enumerator in fresh processes: numba's cache, refusals and Ctrl-C."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import pokercalc

FLUSHES = "from pokercalc import FIVE_CARD, census; print(census(FIVE_CARD)['flush'])"


def start(code, folder=None, **settings):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("NUMBA_", "POKERCALC_"))}
    return subprocess.Popen(
        [sys.executable, "-c", code],
        cwd=folder,
        env=inherited | {name: str(value) for name, value in settings.items()},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def printed(process):
    output, errors = process.communicate(timeout=120)
    assert (process.returncode, errors) == (0, "")
    return output.split()


@pytest.mark.sweep
def test_two_processes_share_a_cold_cache(tmp_path):
    both = [start(FLUSHES, NUMBA_CACHE_DIR=tmp_path) for _ in range(2)]
    assert [printed(process) for process in both] == [["5108"], ["5108"]]
    hits = """
from pokercalc.enumeration import kernels
print(kernels.tally_ranks.stats.cache_hits.total())
"""
    assert printed(start(FLUSHES + hits, NUMBA_CACHE_DIR=tmp_path)) == ["5108", "1"]


@pytest.mark.sweep
def test_nowhere_to_write_a_cache(tmp_path):
    # Root ignores permissions, but nobody can make a folder where a file stands.
    package = tmp_path / "pokercalc"
    shutil.copytree(
        Path(pokercalc.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__")
    )
    blocked = package / "enumeration" / "__pycache__"
    blocked.touch()
    code = FLUSHES + "; import pokercalc; print(pokercalc.__file__)"
    process = start(code, tmp_path, HOME=blocked, XDG_CACHE_HOME=blocked, LOCALAPPDATA=blocked)
    assert " ".join(printed(process)) == f"5108 {package / '__init__.py'}"
    assert not list(tmp_path.rglob("*.nbi"))


def test_a_refusal_loads_neither_numpy_nor_numba():
    code = """
import sys
from pokercalc import HOLDEM, census
try:
    census(HOLDEM.vary(cards=13))
except ValueError:
    print("refused", *{"numpy", "numba"} & set(sys.modules))
"""
    assert printed(start(code)) == ["refused"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_a_long_run_shows_progress_and_can_be_interrupted():
    code = """
import signal, threading
from pokercalc import HOLDEM, census
from pokercalc.running import progress
signal.signal(signal.SIGINT, signal.default_int_handler)
progress.QUIET_SECONDS = 0
try:
    census(HOLDEM.vary(decks=2, jokers=4), threads=1)
except KeyboardInterrupt:
    print("interrupted", threading.active_count())
"""
    with start(code) as process:
        try:
            assert process.stderr.read(16).strip() == "Visiting hands:"
            process.send_signal(signal.SIGINT)
            # The whole run would take minutes.
            assert process.communicate(timeout=30)[0].split() == ["interrupted", "1"]
        finally:
            process.kill()


# A finalizer swallows the exception, as numba's callbacks from LLVM do.
SWALLOWER = """
import os, signal, sys, time
class Swallows:
    def __del__(self):
        os.kill(os.getpid(), signal.SIGINT)
        time.sleep(0.2)
signal.signal(signal.SIGINT, signal.default_int_handler)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
@pytest.mark.parametrize("event", ["import", "compile"])
def test_an_interrupt_inside_numba_is_not_lost(event):
    hooks = {
        "import": "sys.addaudithook(lambda e, a: e == 'import' and a[0] == 'numba' and Swallows())",
        "compile": "from pokercalc.enumeration import kernels\n"
        "kernels.tally_ranks = lambda first, last, *_: last or Swallows()",
    }
    code = f"{SWALLOWER}{hooks[event]}\ntry: {FLUSHES}\nexcept KeyboardInterrupt: print('heard')"
    assert printed(start(code)) == ["heard"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_the_command_answers_an_interrupt_before_it_loads_anything():
    code = """
sys.addaudithook(lambda e, a: e == "import" and a[0] == "pokercalc.cards" and Swallows())
import runpy; runpy.run_module("pokercalc", run_name="__main__")
"""
    process = start(SWALLOWER + code)
    assert (process.communicate(timeout=60), process.returncode) == (("", ""), 130)
