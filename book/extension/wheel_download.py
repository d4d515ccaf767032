"""Offer the package as a file, for a reader who has downloaded a chapter and nothing else."""

import shutil
import tempfile
from pathlib import Path

from build import ProjectBuilder
from pyproject_hooks import quiet_subprocess_runner
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from translation import ROOT
from translation.words import _

MARKER = "<!-- wheel -->"


def _offer(app: Sphinx, docname: str, source: list[str]) -> None:
    if MARKER not in source[0] or docname != app.config.root_doc:
        return
    with tempfile.TemporaryDirectory() as copy:  # A build leaves files beside its source.
        shutil.copytree(ROOT / "pokercalc", Path(copy, "pokercalc"))
        for name in "pyproject.toml", "README.md", "LICENSE":
            shutil.copy(ROOT / name, copy)
        builder = ProjectBuilder(copy, runner=quiet_subprocess_runner)
        name = Path(builder.build("wheel", app.outdir / "_static")).name
    link = f'<a href="../_static/{name}" download>{_("the package")}</a>'
    source[0] = source[0].replace(MARKER, link).replace("<!-- wheel name -->", name)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("source-read", _offer)
    return {"parallel_read_safe": True}
