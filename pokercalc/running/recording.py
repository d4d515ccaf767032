"""Let the book's build keep large counts, for pages that have no numba to make them with.

`POKERCALC_RECORDER`, if it is set, names a function as `module:name`. That is given each subject
and the way to count it, and gives the counts.
"""

import os
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from pkgutil import resolve_name
from typing import TypeVar

HAS_NUMBA = find_spec("numba") is not None

_Key = TypeVar("_Key")


def recorded(
    subject: tuple[object, ...], count: Callable[[], Mapping[_Key, int]]
) -> dict[_Key, int]:
    """The counts. The subject is a word for their kind, and then all that they depend on."""
    recorder = os.environ.get("POKERCALC_RECORDER")
    return dict(resolve_name(recorder)(subject, count) if recorder else count())
