"""The scripts and styles of the pages: bundled, and put only where they are used."""

import os
import re
import subprocess
import zlib
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sphinx.application import Sphinx

from book.contents import MODULES, STATIC
from book.extension import licences

CACHE = MODULES / ".cache" / "book"
ESBUILD = MODULES / ".bin" / "esbuild"
NODE_SCRIPTS = Path(__file__).with_name("scripts")
FORM_SCRIPTS = {
    "book/ask": "ask/page",
    "book/calculator": "calculator/page",
    "book/find-my-mistake": "audit/page",
}
BUNDLED = ("answers/boxes", *FORM_SCRIPTS.values(), "run/page", "run/start", "search/page")
# Jupyter Book puts these on every page. Thebe's settings also throw an error, being declared twice.
UNUSED = re.compile("thebe|toggle|design|sphinx_highlight", re.IGNORECASE)

Context = dict[str, Any]


def checksum(*paths: Path) -> str:
    """Eight letters that change with the files' contents."""
    return f"{zlib.crc32(b''.join(path.read_bytes() for path in paths)):08x}"


def cached(name: str, sources: list[Path], write: Callable[[Path], object], cache: Path) -> Path:
    """A file that is slow to `write`, and so is kept between builds until its sources change."""
    kept = cache / f"{checksum(*sources)}-{name}"
    if not kept.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as scratch:  # Editions are built side by side.
            write(Path(scratch, name))
            Path(scratch, name).replace(kept)
    return kept


def bundle_scripts(source: Path, static: Path) -> set[str]:
    """Bundle each page's script, and give the npm packages that went in.

    A bundle is a classic script, because a module fails on file://.
    """
    with TemporaryDirectory() as scratch:
        report = Path(scratch, "report.json")
        command = [str(ESBUILD), *(f"{name}.bundle={source / name}.js" for name in BUNDLED)]
        command += ["--bundle", "--minify", "--target=es2022", "--log-level=warning"]
        command += [f"--outdir={static}", f"--metafile={report}"]
        subprocess.run(command, check=True, env=os.environ | {"NODE_PATH": str(MODULES)})
        return set(re.findall(r'node_modules/((?:@[^/"]+/)?[^/"]+)/', report.read_text("utf-8")))


def write_shared_files(app: Sphinx) -> None:
    bundled = bundle_scripts(app.srcdir / STATIC, app.outdir / "_static")
    licences.write(app.outdir / "_static" / "licences", bundled)


def add_script(app: Sphinx, name: str) -> None:
    """Put a script on the page being written. If it does not load, `.if-script-failed` shows."""
    failed = "document.documentElement.classList.add('script-failed')"
    app.add_js_file(f"{name}.bundle.js", loading_method="defer", onerror=failed)


def add_page_scripts(app: Sphinx, page: str, template: str, context: Context, tree: object) -> None:
    if '<form class="answer-box"' in context.get("body", ""):
        app.add_css_file("answers/boxes.css", priority=900)
        add_script(app, "answers/boxes")
    if page in ("book/ask", "book/find-my-mistake"):
        app.add_css_file("ask/ask.css", priority=901)
    if page == "search":
        app.add_css_file("search/search.css", priority=900)
        add_script(app, "search/page")
    if page in FORM_SCRIPTS:
        add_script(app, FORM_SCRIPTS[page])


def drop_unused(app: Sphinx, page: str, template: str, context: Context, tree: object) -> None:
    for kind in "script_files", "css_files":
        assets = context[kind]
        assets[:] = [it for it in assets if not UNUSED.search(f"{it.filename} {it.attributes}")]
