"""The last step of a build: each script and style gets an address that changes with its content.

GitHub Pages lets a file be cached for ten minutes, and ignores `?v=`. So the version is a folder:
`_static/1a2b3c4d/book.css`. A page then gets the very file that it was built with, or none.
"""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from book.extension.assets import WORKER, checksum, esbuild

LINK = re.compile(
    r'( (?:href|src|data-script|data-worker)=")((?:\.\./)*_static/[^"?]+\.(?:js|css))[^"]*'
)
CARRIED_BY_STYLES = ("png", "svg", "ttf", "woff2")
UNPUBLISHED_UNLESS_LINKED = (".css", ".js", ".map")


def move_to_its_version(path: Path, static: Path) -> Path:
    """Move a file of a `_static` folder, and give its new place."""
    target = static / checksum(path) / path.relative_to(static)
    target.parent.mkdir(parents=True, exist_ok=True)
    return path.replace(target)


def _bundle_styles(styles: Iterable[Path], static: Path) -> dict[Path, Path]:
    """esbuild takes in what a style imports, and rewrites what the oldest browsers lack."""
    options = ["--outbase=.", "--outdir=.", "--minify-whitespace", "--charset=utf8"]
    options += [f"--{kind}-names=[hash]/[dir]/[name]" for kind in ("entry", "asset")]
    options += [f"--loader:.{kind}=file" for kind in CARRIED_BY_STYLES]
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "report.json")
        esbuild(*map(str, sorted(styles)), *options, f"--metafile={path}", within=static)
        report = json.loads(path.read_bytes())
    for font in static.glob("vendor/*/webfonts/*"):
        font.unlink()
    written = report["outputs"].items()
    return {static / it["entryPoint"]: static / name for name, it in written if "entryPoint" in it}


def _linked(page: Path, link: re.Match[str]) -> Path:
    return (page.parent / link[2]).resolve()


def _relink(page: Path, html: str, moved: dict[Path, Path]) -> None:
    def new_link(link: re.Match[str]) -> str:
        return link[1] + Path(os.path.relpath(moved[_linked(page, link)], page.parent)).as_posix()

    page.write_text(LINK.sub(new_link, html), encoding="utf-8")


def version_files(site: Path, worker: str) -> None:
    """Move what the pages link to, and delete every other script and style.

    `worker` is the script of Python's worker, which takes the place of its source.
    """
    site = site.resolve()
    (site / "_static" / WORKER).write_text(worker, encoding="utf-8")
    pages = {path: path.read_text(encoding="utf-8") for path in site.rglob("*.html")}
    linked = {_linked(page, link) for page, html in pages.items() for link in LINK.finditer(html)}
    moved: dict[Path, Path] = {}
    for static in [*site.glob("_static"), *site.glob("*/_static")]:
        found = [path for path in static.rglob("*") if path.suffix in UNPUBLISHED_UNLESS_LINKED]
        used = linked.intersection(found)
        moved |= _bundle_styles({path for path in used if path.suffix == ".css"}, static)
        moved |= {path: move_to_its_version(path, static) for path in used if path.suffix == ".js"}
        for path in found:
            path.unlink(missing_ok=True)
        for path in sorted(static.rglob("*"), reverse=True):
            if path.is_dir() and not any(path.iterdir()):
                path.rmdir()
    for page, html in pages.items():
        _relink(page, html, moved)
