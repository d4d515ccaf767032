"""The pieces of LaTeX that every working shares."""

from collections.abc import Iterable

from pokercalc.wording import wrap

LABEL_WIDTH = 14
# Renderers disagree on escapes inside \text, so these give way to their full-width twins.
_HARMLESS = {ord(sign): ord(sign) + 0xFEE0 for sign in "\\{}$%&#_^~<>`"}


def tex_text(words: str) -> str:
    return rf"\text{{{words.translate(_HARMLESS)}}}"


def tex_integer(number: int) -> str:
    return f"{number:,}".replace(",", "{,}")


def underbraced(tex: str, label: str) -> str:
    if not label:
        return tex
    stack = r"\\".join(map(tex_text, wrap(label, LABEL_WIDTH)))
    # The strut puts every brace at one depth, whatever stands above it.
    return rf"\underbrace{{{tex}\rule[-1em]{{0em}}{{1em}}}}_{{\substack{{{stack}}}}}"


def inline(pieces: Iterable[str]) -> str:
    """Each piece is a formula of its own, so that a line can wrap on a phone."""
    return " ".join(rf"$\displaystyle {piece}$" for piece in pieces)


def aligned(rows: Iterable[str]) -> str:
    return r"\begin{aligned}" + r" \\ ".join(rows) + r"\end{aligned}"
