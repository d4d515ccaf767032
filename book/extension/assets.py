"""Bundle a page's script with what it imports, as a classic script: a module fails on file://."""

import os
import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from sphinx.application import Sphinx

from npm_packages import MODULES

ESBUILD = MODULES / ".bin" / "esbuild"
PACKAGE = re.compile(r'node_modules/((?:@[^/"]+/)?[^/"]+)/')

_packages: set[str] = set()


def _write_licences(target: Path) -> None:
    """One file with the licence of each npm package that is in a bundle."""
    texts = (
        f"{package}\n\n{min((MODULES / package).glob('LICENSE*')).read_text(encoding='utf-8')}"
        for package in sorted(_packages)
    )
    target.parent.mkdir(exist_ok=True)
    target.write_text(f"\n{'-' * 72}\n".join(texts), encoding="utf-8")


@cache
def bundle(site: Path, script: str) -> str:
    """Bundle a script of the site's _static, which has the edition's messages, and name it."""
    name = script.removesuffix(".js") + ".bundle.js"
    options = ["--bundle", "--minify", "--target=es2022", "--log-level=warning"]
    target = site / "_static" / name
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "report.json")
        options += [f"--outfile={target}", f"--metafile={report}"]
        command = [str(ESBUILD), str(site / "_static" / script), *options]
        subprocess.run(command, check=True, env=os.environ | {"NODE_PATH": str(MODULES)})
        _packages.update(PACKAGE.findall(report.read_text(encoding="utf-8")))
    _write_licences(site / "_static" / "licences" / "scripts.txt")
    return name


def add_script(app: Sphinx, script: str) -> None:
    """Put a script on the page being written. If it does not load, `.if-script-failed` shows."""
    failed = "document.documentElement.classList.add('script-failed')"
    app.add_js_file(bundle(app.outdir, script), loading_method="defer", onerror=failed)
