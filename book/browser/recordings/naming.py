"""Name a recording by all the inputs of its count, so that it is never given for another."""

import ast
import dis
import linecache
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from hashlib import sha256
from numbers import Number
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType
from typing import Any


def name_of(inputs: tuple[object, ...]) -> str:
    """The same in every Python for the same inputs; or nothing, if that cannot be promised."""
    try:
        return f"{inputs[0]}-{sha256(_spelled(inputs).encode()).hexdigest()[:20]}.json.gz"
    except (ValueError, SyntaxError, RecursionError):
        return ""


def _spelled(value: Any) -> str:
    """A value in full. A designer's function is its source, with every value that it refers to."""
    parts: Any
    if isinstance(value, str | Number | range | None):
        return repr(value)
    if isinstance(value, set | frozenset):
        return f"set({','.join(sorted(map(_spelled, value)))})"
    if isinstance(value, tuple | list | Mapping):
        parts = value.items() if isinstance(value, Mapping) else value
    elif isinstance(value, ModuleType | BuiltinFunctionType | type | FunctionType):
        parts = _definition(value)
    elif hasattr(value, "cache_info"):
        return _spelled(value.__wrapped__)
    elif is_dataclass(value):
        parts = [type(value), *(getattr(value, field.name) for field in fields(value))]
    else:
        raise ValueError("this value may hold more than it shows")
    return f"{type(value).__name__}({','.join(map(_spelled, parts))})"


def _definition(value: Any) -> list[object]:
    is_users = getattr(value, "__module__", "") == "__main__"
    if not isinstance(value, FunctionType):
        if is_users:
            raise ValueError("a user's class is not read")
        return [value.__name__, getattr(value, "__self__", None)]
    code, cells = value.__code__, [cell.cell_contents for cell in value.__closure__ or ()]
    given = [cells, value.__defaults__, value.__kwdefaults__, vars(value)]
    if str(value.__module__).startswith("pokercalc."):  # Both sides have the same package.
        return [value.__module__, value.__qualname__, code.co_firstlineno, *given]
    used = sorted(set(_globals_read(code)) & value.__globals__.keys())
    return [_source(code), [value.__globals__[name] for name in used], *given]


def _globals_read(code: CodeType) -> Iterator[str]:
    for step in dis.get_instructions(code):
        if isinstance(step.argval, CodeType):
            yield from _globals_read(step.argval)
        elif step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield step.argval


def _source(code: CodeType) -> str:
    """The one function, of those that start on the code's line, that holds all of it."""
    tree, found = ast.parse("".join(linecache.getlines(code.co_filename))), []
    positions: Any = code.co_positions()
    spans = [((line, column), (last, end)) for line, last, column, end in positions if end]
    for node in ast.walk(tree):
        if isinstance(node, ast.Lambda | ast.FunctionDef):
            first_line = min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])
            start, stop = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
            holds = all(start <= left and right <= stop for left, right in spans if left != right)
            if first_line == code.co_firstlineno and holds:
                found.append(ast.unparse(node))
    if len(found) != 1:
        raise ValueError("the function's source is not known")
    return found[0]
