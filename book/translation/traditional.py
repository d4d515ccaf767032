"""Simplified Chinese as Taiwan writes it: OpenCC's characters, the glossary's terms, and ours."""

import re
import shutil
from base64 import b64decode, b64encode
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from opencc import OpenCC

from book.contents import source_of
from book.translation import IN_ENGLISH, in_simplified
from pokercalc.wording.regional import GROUP, C

WORDS = Path(__file__).with_name("traditional.txt")
QUOTES = str.maketrans("“”‘’", "「」『』")
HAN = "[\u3400-\u9fff]"
OWN_LANGUAGE = re.compile(
    r'(<span lang="[^>]*>.*?</span>|<a lang=.*?</a>|<div lang="en">.*?<!-- end of en -->)',
    re.DOTALL,
)
LANGUAGE = re.compile(r"""(lang=\\?"|set_language\(\\?"|')zh-Hans""")
BARRED = re.compile(
    "<mover>(<mi>[A-Z]</mi>)<mo[^>]*>‾</mo></mover>"
    "|<menclose[^>]*tml-overline[^>]*>(<mi>[A-Z]</mi>)</menclose>"
)
PRIME = '<mo lspace="0em" rspace="0em" class="tml-prime tml-lrg-pad">′</mo>'
_opencc = OpenCC("s2tw")  # s2twp would spoil mathematics: 函数 is not 函式 here.


def _characters(text: str) -> str:
    """Most of a page is markup, which OpenCC would be slow to read through."""
    return re.sub(r"[^\x00-\x7f]+", lambda run: _opencc.convert(run[0]), text)


@cache
def terms() -> dict[str, str]:
    """Each word that takes more than a change of characters, and what it becomes."""
    glossary = source_of("book/glossary").read_text(encoding="utf-8")
    rows = re.findall(rf"\) \| ({HAN}+)(?:、\S*)? \| ({HAN}+)(?:、\S*)? \|", glossary)
    lines = WORDS.read_text(encoding="utf-8").splitlines()
    pairs = [line.split(maxsplit=1) for line in lines if line and not line.startswith("#")]
    return {word: taiwan for word, taiwan in rows if _characters(word) != taiwan} | dict(pairs)


@cache
def _term() -> re.Pattern[str]:
    return re.compile(f"({'|'.join(map(re.escape, sorted(terms(), key=len, reverse=True)))})")


def _picture(encoded: re.Match[str]) -> str:
    svg = b64decode(encoded[0]).decode().replace('xml:lang="zh-Hans"', 'xml:lang="zh-Hant"')
    return b64encode(to_traditional(svg).encode()).decode()


def _swap_scripts(formula: re.Match[str]) -> str:
    if "<mtext>C</mtext>" not in formula[0]:
        return formula[0]
    mathml = ElementTree.fromstring(formula[0])
    for scripts in mathml.findall(".//msubsup"):
        base, below, above = scripts
        if (base.tag, base.text) == ("mtext", "C"):
            scripts[1:] = above, below
    return ElementTree.tostring(mathml, "unicode", short_empty_elements=False)


def _n_above(text: str) -> str:
    """Taiwan's C has n above and k below, in LaTeX and in MathML. Any other C is left as it is."""
    text = re.sub(rf"(?<={re.escape(C)})_({GROUP})\^", lambda n: f"^{_n_above(n[1])}_", text)
    return re.sub("<math.*?</math>", _swap_scripts, text)


def _primed(text: str) -> str:
    """Taiwan's complement has a prime for a bar. An apostrophe could end a string in a cell."""
    text = re.sub(
        r"(?<!\\)(\\\\?)(?:bar|overline)(?:\{([A-Z])\}| ([A-Z]))", r"\2\3^{\1prime}", text
    )
    return BARRED.sub(rf"<msup>\1\2{PRIME}</msup>", text)


def to_traditional(text: str) -> str:
    """Convert Simplified text, and any SVG pictures in it. English keeps its quotation marks.

    >>> to_traditional("“皇家同花顺”的概率是一个函数")
    '「同花大順」的機率是一個函數'
    """
    text = _primed(_n_above(text))
    text = re.sub(r"(?<=data:image/svg\+xml;base64,)[A-Za-z0-9+/=]+", _picture, text)
    if not re.search(HAN, text):
        return text
    pieces = _term().split(re.sub("“[^“”]*”", lambda quoted: quoted[0].translate(QUOTES), text))
    return "".join(terms().get(piece) or _characters(piece) for piece in pieces)


def said_in(language: str, message: str) -> str:
    """One of the site's own messages, as any edition has it."""
    text = message if language == "en" else in_simplified(message)
    return to_traditional(text) if language == "zh-Hant" else text


def convert_file(source: Path, target: Path) -> None:
    """Convert a page or a notebook, but for what is marked with its own language."""
    parts = OWN_LANGUAGE.split(source.read_text(encoding="utf-8"))
    parts[::2] = [LANGUAGE.sub(r"\1zh-Hant", to_traditional(part)) for part in parts[::2]]
    target.write_text("".join(parts), encoding="utf-8")


def convert_site(simplified: Path, site: Path) -> None:
    """Make the Traditional edition from the built Simplified one, so that nothing is run twice.

    Scripts read both kinds of Chinese, so only their messages and headings are converted.
    """
    shutil.copytree(simplified, site)
    english = [site / "_sources" / f"{page}.md" for page in IN_ENGLISH]
    for pattern in "*.html", "*.ipynb", "*.md", "messages.js", "sections.js", "copybutton.js":
        for path in {*site.rglob(pattern)} - {*english}:
            convert_file(path, path)
