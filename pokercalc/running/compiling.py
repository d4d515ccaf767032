"""Compile a kernel, and keep it on disk for as long as no source of the package changes."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching

from pokercalc.running import IMPORTED_AT

_Kernel = TypeVar("_Kernel", bound=Callable[..., object])
_SOURCES = sorted(Path(__file__).parents[1].rglob("*.py"))
_UntypedCache: Any = caching.FunctionCache


class _Cache(_UntypedCache):  # type: ignore[misc]
    def load_overload(self, *what: object) -> Any:
        """A file that cannot be read is as good as none."""
        try:
            return super().load_overload(*what)
        except Exception:
            self.flush()
            return None


@cache
def _digest() -> str:
    return sha256(b"".join(map(Path.read_bytes, _SOURCES))).hexdigest()


def compiled(kernel: _Kernel) -> _Kernel:
    """Compile on first use, and keep the result on disk if there is anywhere to write it."""
    dispatcher: Any = numba.njit(nogil=True)(kernel)
    with suppress(RuntimeError, OSError):
        # A source that was saved since then may not be the one that is running.
        if all(path.stat().st_mtime < IMPORTED_AT for path in _SOURCES):
            dispatcher._cache = _Cache(kernel)
            # numba drops what it kept when this stamp changes. Its own stamp is of the kernel's
            # file alone, though it also compiles in the constants and tuples of other files.
            dispatcher._cache._cache_file._source_stamp = _digest()
    return cast(_Kernel, dispatcher)
