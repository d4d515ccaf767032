"""Run a chapter's cells in the browser, each as if the page had been run down to it.

A cell has to be run again when its key is no longer the one that it was run under.
"""

import ast
import linecache
import traceback
from importlib import import_module
from typing import Any, NamedTuple

import pokercalc
from book.browser.cells.names import ANY, digest, names_in, survey
from book.browser.cells.outputs import Outputs
from pokercalc.wording import _

ABSENT = {"matplotlib", "numba", "numpy", "ipywidgets", "IPython"}
"""Libraries that the book uses and the site does not carry."""
ADVISED_MODULES = {"pokercalc", "sympy"}


class Run(NamedTuple):
    """What running a cell left behind."""

    key: str
    alters: frozenset[str]
    values: dict[str, object]
    lost: frozenset[str]
    """The names that it stopped before finishing."""
    cause: dict[str, Any]
    """Why it stopped: the library that is `absent`, or the cell that `failed`."""


_originals: list[str] = []
_runs: dict[int, Run] = {}
_globals: dict[str, Any] = {}  # one dictionary throughout, since functions keep hold of it


def begin(originals: list[str]) -> list[str]:
    """Start on a chapter, as the book has it, and give its cells' keys."""
    _originals[:] = originals
    _runs.clear()
    return [cell.key for cell in survey(originals, originals)]


def plan(sources: list[str], wanted: int) -> dict[str, Any]:
    """Every cell's key, and the cells to run, in order, that end in the `wanted` one."""
    cells, chosen = survey(sources, _originals), [wanted]
    for place in chosen:
        for name, above in cells[place].needs.items():
            is_fresh = above in _runs and _runs[above].key == cells[above].key
            # What this cell or a later one has changed in place must be made anew.
            is_spent = any(name in run.alters for at, run in _runs.items() if at >= place)
            if (is_spent or not is_fresh) and above not in chosen:
                chosen.append(above)
    return {"keys": [cell.key for cell in cells], "cells": sorted(chosen)}


def _file_of(source: str) -> str:
    """A name under which the code can be read back: a recording is named by its test's source."""
    file = f"cell-{digest(source)}"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    return file


def _execute(
    source: str, defines: frozenset[str], outputs: Outputs
) -> tuple[frozenset[str], BaseException | None]:
    """The names left unfinished, of those that the cell `defines`, and what stopped it."""
    file = _file_of(source)
    try:
        compile(source, "<cell>", "exec")
        statements = ast.parse(source).body
    except Exception as error:
        return defines, error
    for done, statement in enumerate(statements):
        try:
            if isinstance(statement, ast.Expr) and statement is statements[-1]:
                value = eval(compile(ast.Expression(statement.value), file, "eval"), _globals)
                if value is not None and not source.rstrip().endswith(";"):
                    outputs.display(value)
            else:
                exec(compile(ast.Module([statement], []), file, "exec"), _globals)
        except BaseException as error:
            # A chapter asserts what its prose says. That must not hide the check that comes next.
            if not (isinstance(statement, ast.Assert) and type(error) is AssertionError):
                return names_in(statements[done:]).defines, error
            outputs.fail(error, ast.get_source_segment(source, statement) or "")
    return frozenset(), None


def _line_of(error: BaseException, source: str) -> str:
    """The cell's line at fault, if any of it was run."""
    frames, file = traceback.extract_tb(error.__traceback__), _file_of(source)
    numbers = [frame.lineno for frame in frames if frame.filename == file and frame.lineno]
    return source.split("\n")[numbers[0] - 1].strip() if numbers else ""


def _import_missing(wanted: frozenset[str], outputs: Outputs) -> None:
    """A refusal may advise any of the package's names, whether or not the chapter imports it."""
    for name in sorted(wanted & {*pokercalc.__all__, *ADVISED_MODULES} - _globals.keys()):
        if name in ADVISED_MODULES:
            _globals[name], line = import_module(name), f"import {name}"
        else:
            _globals[name], line = getattr(pokercalc, name), f"from pokercalc import {name}"
        print(_("The page added a line that Jupyter needs too: {line}", line=line), file=outputs)


def run(sources: list[str], place: int) -> dict[str, Any]:
    """Run one cell of a plan. Give its `outputs`, or what is `absent`, or which cell `failed`."""
    cells = survey(sources, _originals)
    names, needs, key = cells[place]
    for name, above in needs.items():
        if name in _runs[above].lost:
            _runs[place] = Run(key, frozenset(), {}, names.defines, _runs[above].cause)
            return _runs[above].cause | {"blocked": True}
    outputs = Outputs()
    _globals.clear()
    _globals.update(__name__="__main__", display=outputs.display)
    for above, earlier in sorted(_runs.items()):
        if above < place and earlier.key == cells[above].key:
            _globals.update(earlier.values)
    if ANY not in names.defines:
        _import_missing(names.uses | (names.later - names.defines), outputs)
    before = dict(_globals)
    with outputs.capture():
        lost, error = _execute(sources[place], names.defines, outputs)
    values = {
        name: value
        for name, value in _globals.items()
        if name in names.defines or name not in before or before[name] is not value
    }
    if isinstance(error, ModuleNotFoundError) and error.name in ABSENT:
        _runs[place] = Run(key, names.alters, values, lost, {"absent": error.name})
        return _runs[place].cause
    if error:
        lost |= names.alters
        outputs.fail(error, _line_of(error, sources[place]))
    _runs[place] = Run(key, names.alters, values, lost, {"failed": place})
    return {"outputs": outputs.kept, "cut": outputs.cut}
