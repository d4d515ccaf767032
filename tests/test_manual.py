"""The reference page is true: its examples run as written, and it states the limits."""

import ast
import re

import pytest

from book.browser.cells import outputs
from book.contents import ROOT

TEXT = (ROOT / "book/reference.md").read_text("utf-8")


@pytest.mark.parametrize("example", re.findall(r"```python\n(.*?)```", TEXT, re.DOTALL))
def test_an_example_gives_what_its_comments_say(example):
    names, lines = {}, example.splitlines()
    for statement in ast.parse(example).body:
        code, said = ast.unparse(statement), lines[statement.end_lineno - 1].partition("  # ")[2]
        if said and not said[0].islower():
            assert repr(eval(code, names)) == said
        else:
            exec(code, names)


def test_a_job_is_refused_only_by_a_stated_limit():
    """What decides on a `too_large` is no bare number, and no constant of its own module."""
    for path in ROOT.glob("pokercalc/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.If) and "raise too_large" in ast.unparse(node.body[-1])[:15]:
                condition = ast.unparse(node.test).replace("10 ** limits.", "")
                assert not re.search(r"\b_[A-Z]|\d\d", condition), (path, node.lineno)


def test_the_limits_on_a_cells_outputs_are_stated():
    assert f"{outputs.MOST_OUTPUTS} outputs, and {outputs.MOST_TEXT:,} characters" in TEXT
