"""Build the editions that BOOK_EDITIONS names, or all of them, into _build/html."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import python_runtime
from translation import NAMES, ROOT, built, converting, folder, pages, staging

BUILD = ROOT / "_build"
SITE = BUILD / "html"


def _start_sphinx(source: Path, edition: str) -> "subprocess.Popen[bytes]":
    program = Path(sys.executable).with_name("jupyter-book")
    command = [str(program), "build", "--warningiserror", "--keep-going", "--quiet", str(source)]
    settings = os.environ | {"BOOK_EDITION": edition}
    return subprocess.Popen(
        command, env=settings, stdout=subprocess.DEVNULL
    )  # Warnings still show.


def _stage() -> None:
    """The English run has recorded the enumerator's results, so this one need not count again."""
    os.environ["POKERCALC_TALLIES"] = str(ROOT / python_runtime.TALLIES)
    staging.write_furniture(staging.STAGE)
    paths = [staging.write_page(staging.STAGE, page) for page in pages.sources()]
    notebooks = [path for path in paths if path.suffix == ".ipynb"]
    # A designer's game has its words in its tally's name, so the Traditional page needs its own.
    for path in notebooks[:] if "zh-Hant" in built() else ():
        if "Category(" in (text := path.read_text(encoding="utf-8")):
            notebooks.insert(0, staging.STAGE / f"zh-Hant-{path.name}")
            notebooks[0].write_text(converting.convert(text), encoding="utf-8")
    if errors := staging.run(notebooks):
        sys.exit("\n".join(errors))


def main() -> None:
    editions = built()
    if not editions or {*editions} - {*NAMES}:
        sys.exit(f"The editions are {', '.join(NAMES)}, not {' '.join(editions)!r}.")
    for old in SITE, BUILD / ".doctrees", staging.STAGE:
        shutil.rmtree(old, ignore_errors=True)
    sources = {"en": ROOT} if "en" in editions else {}
    if editions != ("en",):
        _stage()
        sources["zh-Hans"] = staging.STAGE
    builds = {edition: _start_sphinx(source, edition) for edition, source in sources.items()}
    if "zh-Hans" in builds and builds["zh-Hans"].wait() == 0:
        simplified = staging.STAGE / "_build" / "html"
        if "zh-Hant" in editions:
            converting.convert_site(simplified, SITE / "zh-Hant")
        if "zh-Hans" in editions:
            shutil.copytree(simplified, SITE / "zh-Hans")
    if failed := [edition for edition, build in builds.items() if build.wait()]:
        sys.exit(f"The build failed: {', '.join(failed)}")
    if "en" not in editions:  # The editions share one Python, which comes with the English.
        shared = shutil.copytree(ROOT / "book/_static/python", SITE / "_static" / "python")
        python_runtime.install(shared, ROOT / python_runtime.TALLIES)
    for edition in editions:
        print((SITE / folder(edition) / "index.html").relative_to(ROOT))


if __name__ == "__main__":
    main()
