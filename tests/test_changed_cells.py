"""What a reader sees after changing a cell: in Jupyter, and as the page runs a chapter."""

import nbformat
import pytest

from book import kernels
from book.browser import cells as page
from book.contents import ROOT
from pokercalc.display.asserts import explanation


def test_a_failed_assert_speaks_of_the_text_and_a_failed_check_for_itself(tmp_path):
    sources = [
        "from pokercalc import *\nfrom pokercalc.display import explain_asserts\nexplain_asserts()",
        "outs = 8\nassert outs == 9",
        "check_list(3, lambda ranks, suits: range(suits))",
        "{9: 'outs'}[outs]",
    ]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)])
    for cell in notebook.cells:
        cell.metadata.tags = ["raises-exception"]
    kernels.execute(notebook, kernels.environment("record", tmp_path))
    (outdated,), (wrong,), (missing,) = (cell.outputs for cell in notebook.cells[1:])
    assert outdated.traceback == [explanation(AssertionError()), "assert outs == 9"]
    assert "the formula gives 3, but there are 4" in wrong.evalue
    assert "no longer fits" not in "".join(wrong.traceback)
    assert "This code was not written for" in "".join(missing.traceback)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("chapter", "marker", "old", "new", "true", "false"),
    [
        ("douniu-banker", "start_gain = ", '"Td"', '"Jd"', "J, Q, K", "10, Q, K"),
        ("douniu-banker", "average = ", "5, 100", "10, 100", "10% commission", "5% commission"),
        ("douniu-banker", "die_pays = ", "6: 3", "6: 4", "10 × 1/36", "9 × 1/36"),
        ("douniu-banker", "commission_rate = ", '"5%"', '"10%"', "Takes 10%", "Takes 5%"),
        ("given-my-cards", "given {", "As Ks", "Qh Jh", "given Q♥ J♥", "given A♠ K♠"),
        ("chance", "200_000", "200_000", "30_000", "30,000", "200,000"),
        ("chance-to-win", '"QQ", "AQ"', '"QQ", "AQ"', '"77", "AQ"', "77, AQ", "Two queens"),
        ("ask", "Kh 9h", "Kh 9h", "Kd 9h", "This loses", "This wins"),
        ("wild-cards", "wild_rank = ", '2, "2"', '3, "3"', "3 jokers", "2 jokers"),
        ("other-decks", '"As Ah Ad"', '"As Ah Ad"', '"As Ah Ad Ac"', "17,296", "18,424"),
        ("find-the-mistake", 'few = "AKQ"', '"AKQ"', '"AKQJ"', "12 paths", "6 paths"),
        ("how-to-count", "TINY = ", "(4, 3)", "(3, 2)", "All 15 hands", "All 66 hands"),
    ],
)
@pytest.mark.sweep
def test_a_label_follows_the_value_that_it_names(chapter, marker, old, new, true, false):
    cells = nbformat.read(ROOT / "notebooks" / f"{chapter}.ipynb", as_version=4).cells
    sources = [cell.source for cell in cells if cell.cell_type == "code"]
    page.begin(sources)
    place = next(at for at, source in enumerate(sources) if marker in source and old in source)
    sources[place] = sources[place].replace(old, new)
    *_, reply = (page.run(sources, at) for at in page.plan(sources, place)["cells"])
    shown = " ".join(text for it in reply["outputs"] for text in it.get("data", {}).values())
    assert true in shown and false not in shown
