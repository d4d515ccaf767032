"""What the build writes into the Markdown pages, at each `<!-- name -->` and `hands` directive."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from build import ProjectBuilder
from docutils import nodes
from pyproject_hooks import quiet_subprocess_runner
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from book.contents import ROOT
from book.extension import forms, reference, results, sheets
from book.translation import _
from pokercalc.display import pictures

PLACEHOLDER = re.compile(r"(?<!`)<!-- (.+?) -->")


def _build_wheel(static: Path) -> str:
    """The package as a file, for a reader who has downloaded a chapter and nothing else."""
    if not any(static.glob("*.whl")):
        with TemporaryDirectory() as copy:  # A build leaves files beside its source.
            shutil.copytree(ROOT / "pokercalc", Path(copy, "pokercalc"))
            for name in "pyproject.toml", "README.md", "LICENSE":
                shutil.copy(ROOT / name, copy)
            ProjectBuilder(copy, runner=quiet_subprocess_runner).build("wheel", static)
    return next(static.glob("*.whl")).name


def fill(app: Sphinx, page: str, source: list[str]) -> None:
    static = app.outdir / "_static"
    writers: dict[str, Callable[[], str]] = {
        "calculator": forms.calculator_form,
        "who wins": forms.showdown_form,
        "question": forms.question_form,
        "audit": forms.audit_form,
        "presets": reference.presets,
        "command": reference.command,
        "limits": reference.stated_limits,
        "house rules": reference.house_rules,
        "package": reference.package,
        "helpers": reference.helpers,
        "display": reference.pictures,
        "sheets": lambda: sheets.index(app),
        "wheel name": lambda: _build_wheel(static),
        "wheel": lambda: (
            f'<a href="../_static/{_build_wheel(static)}" download>{_("the package")}</a>'
        ),
    }
    if Path(app.env.doc2path(page)).suffix == ".md":
        source[0] = results.fill(source[0], app.srcdir / "notebooks")
        source[0] = PLACEHOLDER.sub(lambda found: writers[found[1]](), source[0])


class Hands(SphinxDirective):
    """Pictures cards as the chapters do. Each line of its content is `cards: caption`."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        lines = (line.partition(": ") for line in self.content)
        shown = pictures({caption: cards for cards, _, caption in lines})
        return [nodes.raw("", shown.html or "", format="html")]
