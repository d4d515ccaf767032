"""Run a chapter's cells in the browser, each as if the page had been run down to it.

A cell's key stands for its code and for that of every cell that it needs. A cell has to be run
again when its key is no longer the one that it was run under.
"""

import ast
import hashlib
import linecache
import traceback
from collections.abc import Sequence
from typing import Any, NamedTuple

from book.browser.cells.names import Names, names_in, needs, read, with_effects
from book.browser.cells.outputs import Outputs

ABSENT = {"matplotlib", "numba", "numpy", "ipywidgets", "IPython"}
"""Libraries that the book uses and the site does not carry."""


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


def _survey(sources: Sequence[str]) -> tuple[list[Names], list[dict[str, int]], list[str]]:
    """Each cell's names, needs and key."""
    names = list(with_effects(map(read, sources, _originals)))
    needed = needs(names)
    keys: list[str] = []
    for source, above in zip(sources, needed, strict=True):
        made_of = [source, *(keys[place] for place in above.values())]
        keys.append(hashlib.sha256(ascii(made_of).encode()).hexdigest()[:16])
    return names, needed, keys


def begin(originals: list[str]) -> list[str]:
    """Start on a chapter, as the book has it, and give its cells' keys."""
    _originals[:] = originals
    _runs.clear()
    return _survey(originals)[2]


def plan(sources: list[str], wanted: int) -> dict[str, Any]:
    """Every cell's key, and the cells to run, in order, that end in the `wanted` one."""
    _, needed, keys = _survey(sources)
    chosen = [wanted]
    for place in chosen:
        for name, above in needed[place].items():
            is_fresh = above in _runs and _runs[above].key == keys[above]
            # What this cell or a later one has changed in place must be made anew.
            is_spent = any(name in run.alters for at, run in _runs.items() if at >= place)
            if (is_spent or not is_fresh) and above not in chosen:
                chosen.append(above)
    return {"keys": keys, "cells": sorted(chosen)}


def _file_of(source: str) -> str:
    """A name under which the code can be read back: a recording is named by its test's source."""
    file = f"cell-{hashlib.sha256(ascii(source).encode()).hexdigest()[:16]}"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    return file


def _execute(source: str, outputs: Outputs) -> tuple[frozenset[str] | None, BaseException | None]:
    """The names left unfinished (None for all of them), and what stopped the cell."""
    file = _file_of(source)
    try:
        compile(source, "<cell>", "exec")
        statements = ast.parse(source).body
    except Exception as error:
        return None, error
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
    """The cell's line at fault, unless the error's message is all that there is to say."""
    if hasattr(error, "_render_traceback_") or isinstance(error, SyntaxError):
        return ""
    frames, file = traceback.extract_tb(error.__traceback__), _file_of(source)
    numbers = [frame.lineno for frame in frames if frame.filename == file and frame.lineno]
    return source.split("\n")[numbers[0] - 1].strip() if numbers else ""


def run(sources: list[str], place: int) -> dict[str, Any]:
    """Run one cell of a plan. Give its `outputs`, or what is `absent`, or which cell `failed`."""
    names, needed, keys = _survey(sources)
    defines, alters = names[place].defines, names[place].alters
    for name, above in needed[place].items():
        if name in _runs[above].lost:
            _runs[place] = Run(keys[place], frozenset(), {}, defines, _runs[above].cause)
            return _runs[above].cause | {"blocked": True}
    outputs = Outputs()
    _globals.clear()
    _globals.update(__name__="__main__", display=outputs.display)
    for above, earlier in sorted(_runs.items()):
        if above < place and earlier.key == keys[above]:
            _globals.update(earlier.values)
    before = dict(_globals)
    with outputs.capture():
        lost, error = _execute(sources[place], outputs)
    values = {
        name: value
        for name, value in _globals.items()
        if name in defines or name not in before or before[name] is not value
    }
    is_absent = isinstance(error, ModuleNotFoundError) and error.name in ABSENT
    cause = {"absent": getattr(error, "name", "")} if is_absent else {"failed": place}
    if lost is None:
        lost = defines
    elif error and not is_absent:
        lost |= alters
    _runs[place] = Run(keys[place], alters, values, lost, cause)
    if is_absent:
        return cause
    if error:
        outputs.fail(error, _line_of(error, sources[place]))
    return {"outputs": outputs.kept, "cut": outputs.cut}
