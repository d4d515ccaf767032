"""What a reader sees in Jupyter after changing a cell."""

import nbformat
from nbclient import NotebookClient

import kernels
from pokercalc.display.asserts import outdated_text


def test_a_failed_assert_speaks_of_the_text_and_a_failed_check_for_itself():
    sources = [
        "from pokercalc import *\nfrom pokercalc.display import explain_asserts\nexplain_asserts()",
        "outs = 8\nassert outs == 9",
        "check_list(3, lambda ranks, suits: range(suits))",
    ]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)])
    client = NotebookClient(notebook, allow_errors=True, kernel_name="python3")
    client.km = client.kernel_manager_class(kernel_name="python3", **kernels.address())
    client.execute(cleanup_kc=True)
    (outdated,), (wrong,) = (cell.outputs for cell in notebook.cells[1:])
    assert outdated.traceback == [outdated_text(), "assert outs == 9"]
    assert "the formula gives 3, but there are 4" in wrong.evalue
    assert outdated_text() not in "".join(wrong.traceback)
