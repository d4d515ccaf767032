"""What nbval cannot see: prose, cells that were never run, weakened checks, and the exercises."""

import ast
import re
from collections import defaultdict
from functools import cache

import pytest

import pokercalc
from book.contents import ROOT, chapters
from book.extension import reference
from book.extension.cells import EXERCISE, blocks, read_cells, tags
from tests.prose_numbers import unsupported

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
CHAPTERS = [ROOT / f"{page}.ipynb" for page in chapters()]
WITH_CODE = ROOT / "notebooks/write-your-own.ipynb"
each_chapter = pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: path.stem)
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def cells(path, kind):
    return [cell for cell in read_cells(path) if cell.cell_type == kind]


def shown(path):
    """The text of every output. One of a hidden cell is there to bear out a number in the prose."""
    return "\n".join(
        text
        for cell in cells(path, "code")
        for output in cell.outputs
        for text in (
            output.get("text", ""),
            *(output.get("data", {}).get(form, "") for form in ("text/plain", "text/markdown")),
        )
    )


@each_notebook
def test_every_code_cell_was_run_in_order(path):
    # nbval silently passes a cell that has no execution count.
    counts = [cell.execution_count for cell in cells(path, "code")]
    assert counts == list(range(1, len(counts) + 1))


@cache
def documented():
    """The full names that the reference page describes, and the values that it mentions."""
    described = reference.package() + reference.helpers() + reference.pictures()
    text = (ROOT / "book" / "reference.md").read_text("utf-8") + reference.presets()
    values = {name for name in re.findall(r"`(\w+)`", text) if name in pokercalc.__all__}
    return {*re.findall(r":: (\S+)", described), *(f"pokercalc.{name}" for name in values)}


def undocumented_imports(code):
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = (module + alias.name for alias in node.names)
            yield from (n for n in names if n.startswith("pokercalc") and n not in documented())


@each_notebook
def test_a_notebook_imports_only_documented_names(path):
    assert [n for cell in cells(path, "code") for n in undocumented_imports(cell.source)] == []


def test_an_undocumented_import_is_caught():
    code = "from pokercalc import HOLDEM, check, rules; import pokercalc.cards"
    assert [*undocumented_imports(code)] == ["pokercalc.rules", "pokercalc.cards"]


@each_notebook
def test_no_output_is_an_error_or_a_warning(path):
    for cell in cells(path, "code"):
        for output in cell.outputs:
            assert output.output_type != "error" and output.get("name") != "stderr", cell.source


@each_notebook
def test_every_number_in_the_prose_is_in_an_output(path):
    prose = "\n".join(cell.source for cell in cells(path, "markdown"))
    assert unsupported(prose, shown(path)) == []


@each_chapter
def test_every_check_is_at_full_strength(path):
    outputs = shown(path)
    assert "Caution:" not in outputs
    assert "No other deck was tried" not in outputs
    assert not [tag for cell in cells(path, "code") for tag in tags(cell) if "nbval" in tag]


def compares(source):
    """Whether the code calls a check, or asserts a comparison of two different computed things."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("check", "check_list"):
            return True
        tests = ast.walk(node.test) if isinstance(node, ast.Assert) else ()
        for test in (test for test in tests if isinstance(test, ast.Compare)):
            sides = [test.left, *test.comparators]
            if len({ast.dump(side) for side in sides if not isinstance(side, ast.Constant)}) > 1:
                return True
    return False


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        *((source, True) for source in ("check(x, G)", "assert by_hand == count(G)['flush']")),
        *((source, False) for source in ("assert True", "assert x", "assert x == x", "# check(")),
        ("assert x == 624", False),
    ],
)
def test_only_a_comparison_counts_as_checked(source, verdict):
    assert compares(source) is verdict


def exercises(path):
    """Each exercise's statement, hint and answer, as runs of cells."""
    found = [*blocks(read_cells(path))]
    return [found[n : n + 3] for n, (kind, _) in enumerate(found) if kind == "exercise"]


@each_chapter
def test_the_exercises_are_graded_and_each_has_a_hint_and_a_checked_answer(path):
    heads = [EXERCISE.match(statement[0].source) for (_, statement), *_ in exercises(path)]
    assert [int(head[1]) for head in heads] == list(range(1, len(heads) + 1))
    grades = [["Easy.", "Medium.", "Hard."].index(head[2]) for head in heads]
    assert grades == sorted(grades) and (grades[0], grades[-1]) == (0, 2)
    for parts in exercises(path):
        assert [kind for kind, _ in parts] == ["exercise", "hint", "answer"]
        code = "\n".join(cell.source for cell in parts[2][1] if cell.cell_type == "code")
        assert compares(code), parts[0][1][0].source


def test_the_book_is_short():
    words = sum(len(cell.source.split()) for path in NOTEBOOKS for cell in cells(path, "markdown"))
    assert len(CHAPTERS) <= 23 and words <= 55_000


@each_notebook
def test_a_lesson_s_cell_is_short_and_holds_none_of_the_author_s_asserts(path):
    for cell in cells(path, "code"):
        if not {"remove-cell", "remove-input"} & {*tags(cell)}:
            assert len(cell.source.splitlines()) <= 25, cell.source
            assert not re.search(r"^ *assert\b", cell.source, re.MULTILINE), cell.source


EXAM_TERMS = {
    "how-to-count": ["sample space", "combination", "permutation", "mutually exclusive"],
    "ask": ["hypergeometric distribution"],
    "cards-in-order": ["independent", "binomial distribution"],
    "conditional": ["conditional probability", "total probability"],
    "chance": ["random variable", "expectation", "variance", "standard deviation"],
    "several-players": ["multinomial coefficient"],
    "given-my-cards": ["Bayes"],
    "write-your-own": ["generating function"],
}


@pytest.mark.parametrize(
    ("chapter", "term"), [(name, term) for name, terms in EXAM_TERMS.items() for term in terms]
)
def test_an_exam_s_name_is_first_used_where_its_idea_is_taught(chapter, term):
    def uses(path):
        prose = " ".join(" ".join(cell.source for cell in cells(path, "markdown")).split())
        return term.lower() in prose.lower()

    assert next(filter(uses, CHAPTERS)).stem == chapter
    assert term in (ROOT / "book/glossary.md").read_text("utf-8")


def test_the_book_has_ninety_exercises():
    assert sum(len(exercises(path)) for path in CHAPTERS) >= 90


@pytest.mark.parametrize("path", [it for it in CHAPTERS if it != WITH_CODE], ids=lambda it: it.stem)
def test_the_prose_leans_on_no_folded_code(path):
    read = (cell.source for cell in cells(path, "markdown") if "remove-cell" not in tags(cell))
    leaning = r"`[^`]+`|\b(?:the|this|next|a) (?:code|cell|assert)\b"
    assert re.findall(leaning, "\n".join(read), re.IGNORECASE) == []


@each_notebook
def test_a_downloaded_notebook_says_how_to_run_it(path):
    second = read_cells(path)[1]
    assert "pip install" in second.source and "remove-cell" in tags(second)


def test_a_symbol_has_one_meaning():
    meanings = defaultdict(set)
    for path in CHAPTERS:
        for symbol, label in re.findall(r"^\$([^$]+)\$: \*\*(.+?)\*\*", shown(path), re.MULTILINE):
            meanings[symbol].add(label)
    assert meanings and {symbol: it for symbol, it in meanings.items() if len(it) > 1} == {}


@pytest.mark.parametrize("page", ["README.md", "book/welcome.md", "book/results.md"])
def test_headline_numbers_come_from_the_chapters(page):
    not_a_result = r"Python 3\.\d+|Node\.js \d+|cards from \d+|[\d,]+ lines|<[^>]*>"
    prose = re.sub(not_a_result, "", (ROOT / page).read_text(encoding="utf-8"))
    # Some small chance somewhere rounds to almost anything, so look where each finding points.
    for finding in re.split(r"\n(?=- |\n)", prose):
        sources = [ROOT / link for link in re.findall(r"notebooks/[\w-]+\.ipynb", finding)]
        assert unsupported(finding, "\n".join(map(shown, sources))) == []


def test_a_wrong_headline_is_caught():
    banker = shown(ROOT / "notebooks/douniu-banker.ipynb")
    assert unsupported("17.41%, not 17.11% or 17.42%", banker) == ["17.11%", "17.42%"]


@pytest.mark.parametrize(
    ("prose", "missing"),
    [
        ("5,108 flushes, or $5{,}108$; 5 cards from 52; see §2.7 and $B_{331}$", []),
        ("5,109 flushes and 37 straight flushes", ["5,109", "37"]),
        ("about 42.3%, or 42%, but not 42.2% or 43%", ["42.2%", "43%"]),
        (r"$\frac{4}{52}$ is 1/13, not 1/12", ["1/12"]),
        (r"2.96×10⁻⁵ is $3.0\times10^{-5}$, not $2.96\times10^{-4}$", ["2.96e-4"]),
    ],
)
def test_the_prose_check_bites(prose, missing):
    assert unsupported(prose, "5,108 36 42.2569% 1/13 2.955e-05") == missing
