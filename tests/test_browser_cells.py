"""Which cells a cell needs, and what running it gives. The same code runs in the browser."""

import pytest

import pokercalc
from book.browser import cells as page
from book.browser.cells.names import survey
from book.contents import ROOT
from book.extension.cells import read_cells
from pokercalc.display.asserts import explanation


def run(cells, wanted):
    """The cells that were run, and the last one's reply."""
    order = page.plan(cells, wanted)["cells"]
    return order, [page.run(cells, place) for place in order][-1]


def text(reply):
    return "|".join(
        output.get("text") or "".join(output.get("traceback") or output["data"].values())
        for output in reply["outputs"]
    )


@pytest.mark.parametrize(
    ("cells", "order", "shown"),
    [
        (["a = 1", "b = 2", "c = a + 1", "c"], [0, 2, 3], "2"),
        (["a = 1", "a = 2", "a"], [1, 2], "2"),
        (["a = 1", "a += 1", "a"], [0, 1, 2], "2"),
        (["n = 5", "[n for n in range(2)]", "n"], [0, 2], "5"),
        (["n = 5", "for n in range(2): pass\nn"], [1], "1"),
        (["def f(): return g()", "def g(): return 3", "h = f", "h()"], [0, 1, 2, 3], "3"),
        (["d = {}", "d['k'] = 1", "d.update(j=2)", "d.keys()", "len(d)"], [0, 1, 2, 4], "2"),
        (["d = []", "def f(): d.append(1)", "f()", "x = 1", "f()", "len(d)"], [0, 1, 2, 4, 5], "2"),
        (["d = []\ndef f(): d.append(1)", "def g(): f()", "g()", "len(d)"], [0, 1, 2, 3], "1"),
        (["n = 0\ndef f():\n global n\n n += 1", "f()", "n"], [0, 1, 2], "1"),
        (["d = []\ndef f(): d.append(1)\ndef g(): f()", "g()", "len(d)"], [0, 1, 2], "1"),
        (["d, n = [], 1\ndef f(): d.append(1)", "n", "len(d)"], [0, 2], "0"),
        (["from math import *", "x = 1", "comb(52, 5)"], [0, 2], "2598960"),
        (["k = 2", "class A:\n    size = k", "A.size"], [0, 1, 2], "2"),
    ],
)
def test_a_cell_runs_after_what_it_needs_and_nothing_else(cells, order, shown):
    page.begin(cells)
    ran, reply = run(cells, len(cells) - 1)
    assert (ran, text(reply)) == (order, shown)


def test_only_what_is_stale_runs_again():
    cells = ["a = 1", "b = 10", "c = a + b", "c"]
    page.begin(cells)
    run(cells, 3)
    assert run(cells, 3)[0] == [3]
    ran, reply = run(["a = 2", *cells[1:]], 3)
    assert (ran, text(reply)) == ([0, 2, 3], "12")


def test_a_cell_sees_the_page_as_it_stands_above_it():
    cells = ["a = 1; rows = []", "a, len(rows)", "a = 2; rows.append(a); rows", "z = 0"]
    page.begin(cells)
    assert [text(run(cells, place)[1]) for place in (2, 2, 1)] == ["[2]", "[2]", "(1, 0)"]
    run(cells, 3)
    assert "NameError" in text(run([cells[0], "z", *cells[2:]], 1)[1])


def test_a_failure_blocks_only_the_names_that_it_left_unfinished():
    cells = ["done = 1\nhalf = {}\nfor n in 1, 0: half[n] = 1 / n", "done", "len(half)"]
    page.begin(cells)
    assert text(run(cells, 0)[1]).startswith("ZeroDivisionError: division by zero\nfor n in")
    assert text(run(cells, 1)[1]) == "1"
    assert run(cells, 2)[1] == {"failed": 0, "blocked": True}


def test_a_cell_that_does_not_compile_is_not_passed_over():
    page.begin(["a = 1", "a = 2", "a"])
    assert run(["a = 1", "a = (2", "a"], 2) == ([1, 2], {"failed": 1, "blocked": True})


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("assert 1 == 2\n3", f"{explanation(AssertionError())}\nassert 1 == 2|3"),
        ("print(1); display(2); 3;", "1\n|2"),
        ("import warnings; warnings.warn('Careful')", "Careful\n"),
        ("raise SystemExit(3)", "SystemExit: 3\nraise SystemExit(3)"),
        ("import sympy; sympy.Rational(1, 2)", r"$\displaystyle \frac{1}{2}$"),
        ("from pokercalc import Table; Table", "<class 'pokercalc.results.table.Table'>"),
        ("e = KeyError(); e._render_traceback_ = lambda: ['a', 'b']; raise e", "a\nb"),
    ],
)
def test_what_a_cell_shows(source, shown):
    page.begin([source])
    assert text(run([source], 0)[1]) == shown


@pytest.mark.parametrize("fault", ["score(HOLDEM, 'As')", "check(r, SUOHA, 'flush')", "1 / 0"])
def test_the_line_at_fault_is_shown_once(fault):
    page.begin(cells := [f"from pokercalc import *\n(lambda: {fault})()"])
    assert text(run(cells, 0)[1]).count(fault) == 1


def test_a_flood_of_output_is_cut_short():
    cells = ["for n in range(10**4): print('x' * 99)", "for n in range(999): display(n)"]
    page.begin(cells)
    for place in 0, 1:
        reply = run(cells, place)[1]
        assert reply["cut"] and len(text(reply)) <= 20_000


def test_what_a_failed_assert_guarded_is_folded_away():
    source = "from pokercalc.display import picture\nassert {}\npicture('As Ah', 'Two kings')"
    for truth in True, False:
        page.begin(cells := [source.format(truth)])
        html = run(cells, 0)[1]["outputs"][-1]["data"]["text/html"]
        assert "Two kings" in html and html.startswith('<details class="fold">') != truth


@pytest.mark.parametrize(
    ("source", "is_explained"),
    [
        ("{}[3, 1]", True),
        ("[*zip('ab', 'c', strict=True)]", True),
        ("from pokercalc import HOLDEM, score; score(HOLDEM, 'As')", False),
    ],
)
def test_an_error_with_no_words_of_its_own_is_given_some(source, is_explained):
    page.begin([source])
    assert ("This code was not written for" in text(run([source], 0)[1])) is is_explained


@pytest.mark.parametrize(
    ("source", "line", "shown"),
    [
        ("count(game)['royal_flush']", "from pokercalc import count", "3612"),
        ("(lambda: ask('a king').total)()", "from pokercalc import ask", "2598960"),
        ("pokercalc.SUOHA.total", "import pokercalc", "98280"),
        ("bool(sympy.Eq(1, 1))", "import sympy", "True"),
    ],
)
def test_a_name_that_a_refusal_advises_needs_no_import(source, line, shown):
    page.begin(cells := ["from pokercalc import HOLDEM\ngame = HOLDEM.vary(ranks=12)", source])
    assert text(run(cells, 1)[1]).endswith(f"Jupyter needs too: {line}\n|{shown}")


def test_a_readers_own_name_is_left_alone():
    page.begin(cells := ["count = 3", "def f(): return score\nscore = 4\ncount + f()"])
    assert text(run(cells, 1)[1]) == "7"


@pytest.mark.parametrize("chapter", sorted(ROOT.glob("notebooks/*.ipynb")), ids=lambda it: it.stem)
def test_no_chapter_leans_on_the_pages_imports(chapter):
    sources = [cell.source for cell in read_cells(chapter) if cell.cell_type == "code"]
    for names, needs, _key in survey(sources, sources):
        unmet = (names.uses | (names.later - names.defines)) - needs.keys()
        assert unmet.isdisjoint([*pokercalc.__all__, *page.ADVISED_MODULES])


def test_a_refusal_shows_no_line_of_the_recorder(monkeypatch):
    monkeypatch.setenv("POKERCALC_RECORDER", "book.browser.recordings:replay")
    page.begin(cells := ["from pokercalc import *\nshowdown(HOLDEM, ['random'] * 4)"])
    said = text(run(cells, 0)[1])
    assert "samples=10000" in said and "compute" not in said
