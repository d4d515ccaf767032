"""Compile a kernel, and keep it on disk for as long as no source of the package changes."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching

from pokercalc.running import IMPORTED_AT

_Kernel = TypeVar("_Kernel", bound=Callable[..., object])
_UntypedCache: Any = caching.FunctionCache


class _Cache(_UntypedCache):  # type: ignore[misc]
    def load_overload(self, *what: object) -> Any:
        """A file that cannot be read is as good as none."""
        try:
            return super().load_overload(*what)
        except Exception:
            self.flush()
            return None


def compiled(kernel: _Kernel) -> _Kernel:
    """Compile on first use, and keep the result on disk if there is anywhere to write it."""
    dispatcher: Any = numba.njit(nogil=True)(kernel)
    with suppress(RuntimeError, OSError):
        saved = sorted(path.stat().st_mtime for path in Path(__file__).parents[1].rglob("*.py"))
        if saved[-1] < IMPORTED_AT:  # Otherwise the code that runs may not be that on the disk.
            dispatcher._cache = _Cache(kernel)
            # numba drops what it kept when this stamp changes. Its own stamp is of the kernel's
            # file alone, though it also compiles in the constants and tuples of other files.
            dispatcher._cache._cache_file._source_stamp = saved
    return cast(_Kernel, dispatcher)
