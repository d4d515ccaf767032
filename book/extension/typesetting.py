"""Set formulas as MathML during the build, and keep together what a line break would spoil."""

import base64
import io
import json
import re
from functools import cache
from pathlib import Path
from subprocess import PIPE, Popen

from docutils import nodes
from fontTools import subset
from fontTools.ttLib import TTFont
from sphinx.application import Sphinx
from sphinx.util.logging import getLogger
from sphinx.writers.html5 import HTML5Translator

from book.contents import MODULES
from book.extension.assets import NODE_SCRIPTS

FONT = MODULES / "@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff"
FALLBACK = Path(__file__).with_name("without_mathml.css")
# ASCII, Greek and their italics, the usual operators, and the brackets and braces that stretch.
LETTERS = (
    "20-7E,A0,AC,B1,B7,D7,F7,3A3,3B1-3C9,2009,2016,2026,2032,203E,210E,2192,21D2,2205,2208,220F,"
    "2211,2212,221A,221E,2223,2229,222A,2248,2260,2261,2264,2265,22C5,22EF,2308-230B,23DE,23DF,"
    "2660-2667,1D434-1D467,1D6FC-1D714"
)


@cache
def _temml() -> Popen[str]:
    command = ["node", str(NODE_SCRIPTS / "formulas.mjs")]
    return Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8")


@cache
def typeset(tex: str, displayed: bool) -> dict[str, str]:
    temml = _temml()
    assert temml.stdin and temml.stdout
    print(json.dumps([tex, displayed]), file=temml.stdin, flush=True)
    reply: dict[str, str] = json.loads(temml.stdout.readline())
    return reply


def visit_formula(writer: HTML5Translator, formula: nodes.Element) -> None:
    displayed = isinstance(formula, nodes.math_block)
    reply = typeset(formula.astext(), displayed)
    if "error" in reply:
        getLogger(__name__).warning(reply["error"], location=formula)
    mathml = reply.get("mathml", "")
    writer.body.append(f'<div class="math">{mathml}</div>' if displayed else mathml)
    raise nodes.SkipNode


def write_styles(app: Sphinx) -> None:
    """The font is inside the style sheet: one that arrived later would move the text."""
    font, packed = TTFont(FONT, recalcTimestamp=False), io.BytesIO()
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=["ssty", "ss04"]))
    cutter.populate(unicodes=subset.parse_unicodes(LETTERS))
    cutter.subset(font)
    font.save(packed)
    source = f"src: url(data:font/woff;base64,{base64.b64encode(packed.getvalue()).decode()});"
    styles = (MODULES / "temml/dist/Temml-STIX2.css").read_text(encoding="utf-8")
    styles += FALLBACK.read_text(encoding="utf-8")
    styles = re.sub(r"src:[^;]*;", source, styles, count=1)
    (app.outdir / "_static" / "formulas.css").write_text(styles, encoding="utf-8")


def hold_punctuation(app: Sphinx, tree: nodes.document, page: str) -> None:
    """A line may break after a formula, and the comma that follows it would start the next."""
    for formula in list(tree.findall(nodes.math)):
        after = formula.next_node(descend=False, siblings=True)
        if isinstance(after, nodes.Text) and (mark := re.match(r"[,.;:?)，。；：？、）”]+", after)):
            formula.parent.replace(after, nodes.Text(after[mark.end() :]))
            unbroken = nodes.inline(classes=["unbroken"])
            formula.replace_self(unbroken)
            unbroken += [formula, nodes.Text(mark[0])]


def hold_shapes(app: Sphinx, tree: nodes.document, page: str) -> None:
    """Nor should 3-2-1-1 or Q-K-A break at a hyphen."""
    for text in list(tree.findall(nodes.Text)):
        parts = re.split(r"\b([\dTJQKA]+(?:-[\dTJQKA]+)+)\b", text)
        if len(parts) > 1 and isinstance(text.parent, nodes.paragraph):
            pieces = [
                nodes.inline("", part, classes=["unbroken"]) if place % 2 else nodes.Text(part)
                for place, part in enumerate(parts)
            ]
            text.parent.replace(text, pieces)
