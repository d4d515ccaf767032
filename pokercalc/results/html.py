"""Print blocks as HTML. A card's styles are inline, so that it looks the same in any notebook."""

from collections.abc import Iterable, Sequence
from html import escape

from pokercalc.cards import JOKER, SYMBOLS, Card, spell
from pokercalc.results.blocks import Block, Fold, Grid, Hands, Inline, Paragraph
from pokercalc.wording import _, fold

_CARD = (
    "display:inline-block;text-align:center;vertical-align:middle;line-height:1.1;"
    "font-family:sans-serif;font-weight:600;border-radius:0.3em;white-space:nowrap;"
)
LARGE = "width:2.2em;padding:0.4em 0;margin:2px;"
SMALL = "width:1.6em;padding:0.15em 0;margin:1px;font-size:0.75em;"


def as_html(blocks: Iterable[Block], caption: str = "") -> str:
    """The blocks. A `caption`, which is HTML already, goes to the first, if that is a grid."""
    return "".join(_html(block, "" if place else caption) for place, block in enumerate(blocks))


def _html(block: Block, caption: str) -> str:
    match block:
        case Paragraph(lines, "list"):
            return f"<ul>{_each('<li>{}</li>', lines)}</ul>" if lines else ""
        case Paragraph(lines, style):
            forms = {"plain": "<p>{}</p>", "strong": "<p><b>{}</b></p>", "heading": "<h3>{}</h3>"}
            return _each(forms[style], lines)
        case Grid():
            return _table(block, caption)
        case Hands(words, hands):
            rows = (labelled_image(spell(hand), drawn(hand, LARGE)) for hand in hands if hand)
            return f"<p>{escape(words)}</p>{tiles(rows, '0.4em 1.5em')}"
        case Fold(kind, label, blocks, value):
            return fold(kind, label, as_html(blocks), value)


def _each(form: str, phrases: Iterable[Inline]) -> str:
    return "".join(form.format(getattr(one, "html", None) or escape(str(one))) for one in phrases)


def _table(grid: Grid, caption: str) -> str:
    def row(cells: Sequence[Inline]) -> str:
        name = _each('<th scope="row">{}</th>', cells[:1])
        return f"<tr>{name}{_each('<td>{}</td>', cells[1:])}</tr>"

    header = _each('<th scope="col">{}</th>', grid.header)
    parts = [f"<caption>{caption}</caption>"] if caption else []
    parts += [f"<thead><tr>{header}</tr></thead>", f"<tbody>{''.join(map(row, grid.rows))}</tbody>"]
    parts += [f"<tfoot>{row(grid.total)}</tfoot>"] if grid.total else []
    return f'<table class="table">{"".join(parts)}</table>'


def drawn(cards: Iterable[Card], size: str, idle: bool = False) -> str:
    """A row of cards. `idle` ones are grey and dashed, so that no colour is needed to see it."""
    return "".join(_card(card, size, idle) for card in cards)


def _card(card: Card, size: str, idle: bool) -> str:
    red = "#7d0c14" if idle else "#b3141f"
    ink = red if card.suit in ("h", "d") else "#1a1a1a"
    paper = "background:#b5b5b5;border:1px dashed" if idle else "background:#fff;border:1px solid"
    # U+FE0E asks for the plain sign, not the emoji.
    top, sign = Card(card.rank).face, SYMBOLS.get(card.suit, "\u00a0") + "\ufe0e"
    if card.rank == JOKER:
        top, sign, ink = _("Jkr").removesuffix("牌"), "✦", "#45206e"  # 鬼牌 would not fit.
    style = f"{_CARD}{size}color:{ink};{paper} #666"
    return f'<span style="{style}">{escape(top)}<br>{sign}</span>'


def labelled_image(words: str, cards: str) -> str:
    """Drawn cards, which a screen reader says as these words."""
    return f'<span role="img" aria-label="{escape(words)}">{cards}</span>'


def tiles(pieces: Iterable[str], gap: str) -> str:
    """Pieces side by side, on as many lines as they need."""
    row = f"display:flex;flex-wrap:wrap;gap:{gap};margin:0.4em 0"
    return f'<div class="hands" style="{row}">{"".join(pieces)}</div>'
