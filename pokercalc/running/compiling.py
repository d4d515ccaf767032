"""Compile a kernel, and keep it on disk for as long as no source of the package changes.

numba would notice a change only to the kernel's own file, though it also compiles in the helpers,
constants and tuples of others. So a digest of every source goes into the name of what is kept.
"""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching

from pokercalc.running import IMPORTED_AT

_Kernel = TypeVar("_Kernel", bound=Callable[..., object])
_PACKAGE = Path(__file__).parents[1]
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
    sources = sorted(_PACKAGE.rglob("*.py"))
    with suppress(RuntimeError, OSError):
        if all(source.stat().st_mtime < IMPORTED_AT for source in sources):
            digest = sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:16]
            kernel.__qualname__ = f"{kernel.__name__}.{digest}"
            dispatcher._cache = cache = _Cache(kernel)
            for kept in Path(cache.cache_path).glob(f"*.{kernel.__name__}[.-]*.nb[ic]"):
                if digest not in kept.name:
                    kept.unlink()
    return cast(_Kernel, dispatcher)
