"""Print blocks as plain text, and as Markdown."""

import re
from collections.abc import Iterable, Sequence

from pokercalc.cards import spell
from pokercalc.results.blocks import Block, Fold, Grid, Hands, Inline, Paragraph
from pokercalc.results.html import as_html
from pokercalc.wording import escape_markdown, fold, width


def as_text(blocks: Iterable[Block]) -> str:
    """Blocks with a blank line between them, unless one is a heading or a grid's own remarks."""
    text, before = "", None
    for block in blocks:
        is_heading = isinstance(before, Paragraph) and before.style == "heading"
        is_remark = isinstance(before, Grid) and isinstance(block, Paragraph)
        if printed := _text(block):
            text += ("\n" if is_heading or is_remark else "\n\n") + printed
        before = block
    return text.lstrip("\n")


def _text(block: Block) -> str:
    match block:
        case Paragraph(lines, style):
            return "\n".join(f"- {line}" if style == "list" else str(line) for line in lines)
        case Grid():
            return "\n".join(_columns([[*map(str, row)] for row in block.all_rows()]))
        case Hands(caption, hands):
            return "\n".join([caption, *(f"  {spell(hand)}" for hand in hands if hand)])
        case Fold():
            return as_text(block.blocks)


def _columns(rows: Sequence[Sequence[str]]) -> Iterable[str]:
    """The first column goes to the left, and the others to the right."""
    first, *others = (max(map(width, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        padded = (" " * (room - width(c)) + c for c, room in zip(cells, others, strict=True))
        yield "  ".join([name + " " * (first - width(name)), *padded]).rstrip()


def as_markdown(blocks: Iterable[Block]) -> str:
    """Markdown has no folds and no pictures, so those are HTML within it."""
    return "\n\n".join(filter(None, map(_markdown, blocks)))


def _markdown(block: Block) -> str:
    match block:
        case Paragraph(lines, "list"):
            return "\n".join(f"- {in_markdown(line)}" for line in lines)
        case Paragraph(lines, style):
            form = {"plain": "{}", "strong": "**{}**", "heading": "### {}"}[style]
            return "\n\n".join(form.format(in_markdown(line)) for line in lines)
        case Grid():
            return _table(block)
        case Hands():
            return as_html([block])
        case Fold(kind, label, blocks, value):
            return fold(kind, label, as_markdown(blocks), value)


def in_markdown(phrase: Inline) -> str:
    if isinstance(phrase, str):
        return escape_markdown(phrase)
    return phrase.markdown or escape_markdown(phrase.text)


def _table(grid: Grid) -> str:
    """Columns of numbers go to the right."""
    header, *body = (
        [re.sub(r"(?<!\\)\|", r"\\|", in_markdown(cell)) for cell in row] for row in grid.all_rows()
    )
    rule = [":--"]
    for column in range(1, len(header)):
        is_numeric = any(row[column].lstrip("*+−-= ")[:1].isdigit() for row in body)
        rule.append("--:" if is_numeric else ":--")
    return "\n".join("| " + " | ".join(row) + " |" for row in [header, rule, *body])
