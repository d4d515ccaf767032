"""The names that a cell's code uses and defines, and from them the cells that it needs."""

import ast
import dis
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from hashlib import sha256
from types import CodeType
from typing import NamedTuple

ANY = "*"
"""What `from module import *` defines. Every later cell may be using it."""
IN_PLACE = {*dir(list), *dir(set), *dir(Counter)} - {*dir(frozenset), *dir(tuple), *dir(Mapping)}
"""The methods that change a collection."""


class Names(NamedTuple):
    """What some code does with the notebook's global names."""

    uses: frozenset[str]
    """Read before this code defines them."""
    defines: frozenset[str]
    alters: frozenset[str]
    """Changed in place, as by `table[key] = 1` or `rows.append(row)`."""
    later: frozenset[str]
    """Read by its functions, whenever those are called."""
    effects: frozenset[tuple[str, str]]
    """Each of its functions, with each name that a call of it changes in place."""


def _steps(code: CodeType) -> Iterator[tuple[str, str]]:
    for step in dis.get_instructions(code):
        if isinstance(step.argval, CodeType):
            for action, name in _steps(step.argval):  # of a function, or of a class
                yield {"LOAD_NAME": "LOAD_GLOBAL", "STORE_NAME": ""}.get(action, action), name
        else:
            yield step.opname, step.argval


def _altered(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
            target: ast.expr = node
        case ast.AugAssign(target=target):
            pass
        case ast.Expr(ast.Call(ast.Attribute(target, method))) if method in IN_PLACE:
            pass
        case _:
            return
    while isinstance(target, ast.Subscript | ast.Attribute):
        target = target.value
    if isinstance(target, ast.Name):
        yield target.id


def names_in(statements: Sequence[ast.stmt]) -> Names:
    """The compiler knows the scopes, so this reads its bytecode."""
    module = ast.Module(list(statements), [])
    uses, defines, later = {ANY}, set(), set()
    for action, name in _steps(compile(module, "<cell>", "exec")):
        if action in ("LOAD_NAME", "DELETE_NAME") and name not in defines:
            uses.add(name)
        elif action in ("STORE_NAME", "STORE_GLOBAL"):
            defines.add(name)
        elif action == "LOAD_GLOBAL":
            later.add(name)
    uses |= later - defines
    nodes = list(ast.walk(module))
    defines |= {ANY for node in nodes if isinstance(node, ast.alias) and node.name == ANY}
    alters = {name for node in nodes for name in _altered(node)} & (uses | defines)
    effects = frozenset(
        (function.name, name)
        for function in statements
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        for name in (node.names if isinstance(node, ast.Global) else {*_altered(node)} & later)
    )
    changed = frozenset(alters & uses)
    return Names(frozenset(uses), frozenset(defines | alters), changed, frozenset(later), effects)


@cache
def _read(source: str, otherwise: str = "") -> Names:
    """A cell's names. One that does not compile is taken to have those of `otherwise`."""
    try:
        return names_in(ast.parse(source).body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _read(otherwise)


class Cell(NamedTuple):
    """A cell in its place on the page. Its `names` take in those of the functions that it calls."""

    names: Names
    needs: dict[str, int]
    """The cell above that last defines each name that it may come to read."""
    key: str
    """This stands for its code, and for that of every cell that it needs."""


def digest(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()[:16]


def survey(sources: Sequence[str], originals: Sequence[str]) -> list[Cell]:
    """Follow each name that a cell uses to where it is defined, and on through any function."""
    cells: list[Cell] = []
    latest: dict[str, int] = {}
    for source, names in zip(sources, map(_read, sources, originals), strict=True):
        needs: dict[str, int] = {}
        later, changed, waiting = names.later, set[str](), sorted(names.uses)
        for name in waiting:
            if name in latest and name not in needs:
                needs[name] = latest[name]
                above = cells[latest[name]].names
                later |= above.later
                changed |= {altered for function, altered in above.effects if function == name}
                waiting += sorted(above.later | changed)
        defines, alters = names.defines | changed, names.alters | changed
        latest |= dict.fromkeys(defines, len(cells))
        key = digest([source, *(cells[place].key for place in needs.values())])
        cells.append(Cell(names._replace(defines=defines, alters=alters, later=later), needs, key))
    return cells
