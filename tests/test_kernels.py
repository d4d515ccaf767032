"""Kernels that start side by side take no port, and a test that hangs does not hold up the run."""

import subprocess
import sys
import tomllib

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from nbval.kernel import CURRENT_ENV_KERNEL_NAME, RunningKernel

from book import kernels
from book.contents import ROOT


def test_nbvals_kernel_takes_no_port():
    kernel = RunningKernel(CURRENT_ENV_KERNEL_NAME)
    transport = kernel.km.transport
    kernel.stop()
    assert transport == "ipc"


def test_the_builds_kernel_takes_no_port():
    source = "import ipykernel; ipykernel.get_connection_info(unpack=True)['transport']"
    notebook = new_notebook(cells=[new_code_cell(source)])
    kernels.execute(notebook, kernels.environment("record"))
    assert [output.data["text/plain"] for output in notebook.cells[0].outputs] == ["'ipc'"]


def test_a_notebook_that_fails_is_named_with_its_error(tmp_path):
    nbformat.write(new_notebook(cells=[new_code_cell("1 / 0")]), tmp_path / "bad.ipynb")
    with pytest.raises(SystemExit, match=r"(?s)bad\.ipynb fails\..*ZeroDivisionError"):
        kernels.side_by_side([tmp_path / "bad.ipynb"], "record")


@pytest.mark.sweep
def test_a_test_that_hangs_ends_the_run_and_shows_where(tmp_path):
    settings = ROOT / "pyproject.toml"
    options = tomllib.loads(settings.read_text())["tool"]["pytest"]["ini_options"]
    assert options["faulthandler_timeout"] > 0
    (tmp_path / "test_stuck.py").write_text("import signal\ndef test_it(): signal.pause()\n")
    run = [sys.executable, "-m", "pytest", "-c", settings, "--noconftest", tmp_path]
    ended = subprocess.run([*run, "-o", "faulthandler_timeout=0.1"], capture_output=True, text=True)
    assert ended.returncode == 1 and 'test_stuck.py", line 2 in test_it' in ended.stderr
