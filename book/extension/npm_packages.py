"""What package.json brings: where it is, how to run it, and the licences that go with it."""

import json
import shutil
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.util.typing import ExtensionMetadata

MODULES = Path(__file__).resolve().parents[2] / "node_modules"
LICENCES = {
    "temml": "temml/LICENSE",
    "stix-two-math": "@fontsource/stix-two-math/LICENSE",
    "pagefind": "pagefind/LICENSE/LICENSE",
}
# These packages come without the text of their licence.
STANDARD_LICENCES = {"pyodide": "MPL-2.0", "python": "Python-2.0.1"}


def node(script: str) -> list[str]:
    """The command that runs one of the scripts beside this file."""
    program = shutil.which("node")
    if program is None or not MODULES.is_dir():
        raise ExtensionError("Node.js or its packages are missing: build with `make book`")
    return [program, str(Path(__file__).with_name(script))]


def _copy_licences(app: Sphinx) -> None:
    folder = app.outdir / "_static" / "licences"
    folder.mkdir(parents=True, exist_ok=True)
    for name, path in LICENCES.items():
        shutil.copy(MODULES / path, folder / f"{name}.txt")
    for name, licence in STANDARD_LICENCES.items():
        record = (MODULES / "spdx-license-list" / "licenses" / f"{licence}.json").read_bytes()
        (folder / f"{name}.txt").write_text(json.loads(record)["licenseText"], encoding="utf-8")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("builder-inited", _copy_licences)
    return {"parallel_read_safe": True}
