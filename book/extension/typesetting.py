"""Set each formula as MathML while the site is built, so that a page has nothing to typeset."""

import base64
import io
import json
import re
import subprocess
from functools import cache
from pathlib import Path

from docutils import nodes
from fontTools import subset
from fontTools.ttLib import TTFont
from sphinx.application import Sphinx
from sphinx.util.logging import getLogger
from sphinx.util.typing import ExtensionMetadata
from sphinx.writers.html5 import HTML5Translator

from npm_packages import MODULES, node

FONT = MODULES / "@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff"
FALLBACK = Path(__file__).with_name("without_mathml.css")
# ASCII, Greek and their italics, the usual operators, and the brackets and braces that stretch.
LETTERS = (
    "20-7E,A0,AC,B1,B7,D7,F7,3A3,3B1-3C9,2009,2016,2026,2032,203E,210E,2192,21D2,2205,2208,220F,"
    "2211,2212,221A,221E,2223,2229,222A,2248,2260,2261,2264,2265,22C5,22EF,2308-230B,23DE,23DF,"
    "2660-2667,1D434-1D467,1D6FC-1D714"
)


@cache
def _temml() -> "subprocess.Popen[str]":
    pipe = subprocess.PIPE
    return subprocess.Popen(node("formulas.mjs"), stdin=pipe, stdout=pipe, encoding="utf-8")


@cache
def _typeset(tex: str, displayed: bool) -> dict[str, str]:
    temml = _temml()
    assert temml.stdin and temml.stdout
    print(json.dumps([tex, displayed]), file=temml.stdin, flush=True)
    reply: dict[str, str] = json.loads(temml.stdout.readline())
    return reply


def _visit(writer: HTML5Translator, formula: nodes.Element) -> None:
    displayed = isinstance(formula, nodes.math_block)
    reply = _typeset(formula.astext(), displayed)
    if "error" in reply:
        getLogger(__name__).warning(reply["error"], location=formula)
    mathml = reply.get("mathml", "")
    writer.body.append(f'<div class="math">{mathml}</div>' if displayed else mathml)
    raise nodes.SkipNode


def _write_styles(app: Sphinx) -> None:
    """The font is inside the style sheet: one that arrived later would move the text."""
    font, packed = TTFont(FONT), io.BytesIO()
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=["ssty", "ss04"]))
    cutter.populate(unicodes=subset.parse_unicodes(LETTERS))
    cutter.subset(font)
    font.save(packed)
    source = f"src: url(data:font/woff;base64,{base64.b64encode(packed.getvalue()).decode()});"
    styles = (MODULES / "temml/dist/Temml-STIX2.css").read_text(encoding="utf-8")
    styles += FALLBACK.read_text(encoding="utf-8")
    (app.outdir / "_static").mkdir(parents=True, exist_ok=True)
    (app.outdir / "_static" / "formulas.css").write_text(
        re.sub(r"src:[^;]*;", source, styles, count=1), encoding="utf-8"
    )


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_html_math_renderer("mathml", (_visit, None), (_visit, None))
    app.add_css_file("formulas.css")
    app.connect("builder-inited", _write_styles)
    return {"parallel_read_safe": True, "parallel_write_safe": False}
