"""The scripts and styles of the pages: bundled, and put only where they are used."""

import json
import os
import re
import subprocess
import zlib
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sphinx.application import Sphinx

from book.contents import MODULES, ROOT, STATIC
from book.extension import licences
from book.translation import edition, folder

CACHE = MODULES / ".cache" / "book"
ESBUILD = MODULES / ".bin" / "esbuild"
NODE_SCRIPTS = Path(__file__).with_name("scripts")
PAGE_SCRIPTS = {
    "book/ask": "ask/page",
    "book/calculator": "calculator/page",
    "book/find-my-mistake": "audit/page",
    "search": "search/page",
}
BUNDLED = ("book", "answers/boxes", *PAGE_SCRIPTS.values(), "run/page", "run/start")
WORKER = "python/worker.js"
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


def esbuild(*arguments: str, within: Path = ROOT) -> str:
    """Bundle for the oldest browsers in package.json, and give whatever is written to no file."""
    oldest = json.loads((ROOT / "package.json").read_bytes())["oldestBrowsers"]
    targets = ",".join(browser + version for browser, version in oldest.items())
    command = [str(ESBUILD), *arguments, "--bundle", f"--target={targets}", "--log-level=warning"]
    variables = os.environ | {"NODE_PATH": str(MODULES)}
    return subprocess.check_output(command, cwd=within, env=variables, encoding="utf-8")


def bundle_scripts(source: Path, static: Path) -> set[str]:
    """Bundle each page's script, and give the npm packages that went in.

    A bundle is a classic script, because a module fails on file://.
    """
    with TemporaryDirectory() as scratch:
        report = Path(scratch, "report.json")
        entries = [f"{name}.bundle={source.resolve() / name}.js" for name in BUNDLED]
        esbuild(*entries, "--minify", f"--outdir={static.resolve()}", f"--metafile={report}")
        return set(re.findall(r'node_modules/((?:@[^/"]+/)?[^/"]+)/', report.read_text("utf-8")))


def write_shared_files(app: Sphinx) -> None:
    bundled = bundle_scripts(app.srcdir / STATIC, app.outdir / "_static")
    licences.write(app.outdir / "_static" / "licences", bundled)


def add_script(app: Sphinx, name: str, context: Context) -> None:
    """Put a script on the page being written. If it does not load, `.if-script-failed` shows."""
    failed = "document.documentElement.classList.add('script-failed')"
    # Every edition uses the one Python, which is with the English, a folder above the others.
    root = "../" * (context["pagename"].count("/") + len(Path(folder(edition())).parts))
    attributes: dict[str, Any] = {"onerror": failed, "data-worker": f"{root}_static/{WORKER}"}
    app.add_js_file(f"{name}.bundle.js", loading_method="defer", **attributes)


def add_page_scripts(app: Sphinx, page: str, template: str, context: Context, tree: object) -> None:
    if '<form class="answer-box"' in context.get("body", ""):
        app.add_css_file("answers/boxes.css", priority=900)
        add_script(app, "answers/boxes", context)
    if page in ("book/ask", "book/find-my-mistake"):
        app.add_css_file("ask/ask.css", priority=901)
    if page == "search":
        app.add_css_file("search/search.css", priority=900)
    if page in PAGE_SCRIPTS:
        add_script(app, PAGE_SCRIPTS[page], context)


def drop_unused(app: Sphinx, page: str, template: str, context: Context, tree: object) -> None:
    for kind in "script_files", "css_files":
        assets = context[kind]
        assets[:] = [it for it in assets if not UNUSED.search(f"{it.filename} {it.attributes}")]
