"""Run the English notebooks into the cache that jupyter-book reads. It would run one at a time."""

import sys
from pathlib import Path

from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn
from nbformat import NotebookNode

import kernels
import tallies_bridge
from translation import ROOT

CACHE = ROOT / "_build" / ".jupyter_cache"


def _cache(notebook: NotebookNode, path: Path) -> None:
    bundle = CacheBundleIn(notebook, str(path))
    get_cache(CACHE).cache_notebook_bundle(bundle, check_validity=False, overwrite=True)


def run(paths: list[Path]) -> list[str]:
    """Run notebooks and cache their outputs. Give their errors."""
    return kernels.side_by_side(paths, tallies_bridge.settings("record"), _cache, cell_seconds=120)


def main() -> None:
    CACHE.mkdir(parents=True, exist_ok=True)
    if errors := run(sorted(ROOT.glob("notebooks/*.ipynb"))):
        sys.exit("\n".join(errors))


if __name__ == "__main__":
    main()
