"""`python -m book.build`: build the editions that BOOK_EDITIONS names, or all, in _build/html.

The English is built from the notebooks' stored outputs, or with `--fresh` from a new run of them.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn

from book import contents, entrances, kernels, versioning
from book.contents import BUILD, ROOT, SITE
from book.extension import assets, python_runtime, search
from book.translation import NAMES, built, folder, regions, staging, traditional

# Sphinx keeps millions of nodes alive, and Python would search them for cycles again and again.
JUPYTER_BOOK = "import gc; gc.set_threshold(100_000); import jupyter_book.cli.main as m; m.main()"


def _run_english_notebooks() -> None:
    """Fill the cache that Jupyter Book reads. Left to itself, it would run them one at a time."""
    cache = get_cache(BUILD / ".jupyter_cache")
    paths = sorted(ROOT.glob("notebooks/*.ipynb"))
    for path, notebook in kernels.side_by_side(paths, "record").items():
        bundle = CacheBundleIn(notebook, str(path))
        cache.cache_notebook_bundle(bundle, check_validity=False, overwrite=True)


def sphinx_command(source: Path) -> list[str]:
    """What builds the book in `source`, into its _build/html. A warning shows, and fails it."""
    options = ["--warningiserror", "--keep-going", "--quiet"]
    return [sys.executable, "-c", JUPYTER_BOOK, "build", *options, str(source)]


def _start_sphinx(source: Path, edition: str, outputs: str) -> subprocess.Popen[bytes]:
    variables = os.environ | {"BOOK_EDITION": edition, "BOOK_OUTPUTS": outputs}
    return subprocess.Popen(sphinx_command(source), env=variables, stdout=subprocess.DEVNULL)


def _publish_chinese(simplified: Path) -> None:
    if "zh-Hans" in built():
        shutil.copytree(simplified, SITE / "zh-Hans")
    if "zh-Hant" in built():
        site = SITE / "zh-Hant"
        traditional.convert_site(simplified, site)
        assets.bundle_scripts(site / "_static", site / "_static")
    for edition in {*built()} - {"en"}:
        regions.keep_own(SITE / edition, edition)
        search.write_index(SITE / edition, contents.pages())


def main(fresh: bool) -> None:
    if {*built()} - {*NAMES}:
        sys.exit(f"The editions are {', '.join(NAMES)}, not {' '.join(built())!r}.")
    for old in SITE, BUILD / ".doctrees":
        shutil.rmtree(old, ignore_errors=True)
    if fresh:
        _run_english_notebooks()
    builds = {}
    if built() != ("en",):
        builds["zh-Hans"] = _start_sphinx(staging.stage(), "zh-Hans", "stored")
    if "en" in built():
        builds["en"] = _start_sphinx(ROOT, "en", "fresh" if fresh else "stored")
    worker = python_runtime.install(SITE / "_static", contents.RECORDINGS)
    if "zh-Hans" in builds and builds["zh-Hans"].wait() == 0:
        _publish_chinese(staging.STAGE / "_build" / "html")
    if failed := [edition for edition, build in builds.items() if build.wait() != 0]:
        sys.exit(f"The build failed: {', '.join(failed)}")
    entrances.write(SITE, built())
    versioning.version_files(SITE, worker)
    for edition in built():
        print((SITE / folder(edition) / "index.html").relative_to(ROOT))


if __name__ == "__main__":
    main(fresh="--fresh" in sys.argv)
