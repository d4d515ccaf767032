"""Pictures of arguments: a tree of choices, two sets, the ladder of ranks, the grid of a deck."""

import base64
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from itertools import count
from typing import Any

from pokercalc.cards import RANK_PATTERN, SYMBOLS, Card, Cards, read_cards, read_rank
from pokercalc.games import Game
from pokercalc.results import Shown
from pokercalc.wording import quote, refusal, width, wrap
from pokercalc.wording.language import get_language

WIDTH, STEP = 400, 26
"""Narrow, so that the lettering can still be read on a phone."""
# Each mark has its own shape, so that none needs its colour.
_MARKS = {"●": "#1f5fa8", "▲": "#b8690a", "■": "#2e7d5b", "○": "#1f5fa8", "×": "#a8324a"}


def _words(
    x: float,
    y: float,
    words: object,
    anchor: str = "middle",
    ink: str = "#1a1a1a",
    room: float = WIDTH,
) -> str:
    """Text at a point. Chinese that is wider than its `room` is made smaller, and wrapped."""
    text = f"{words:,}" if isinstance(words, int) else str(words)
    room = min(room, {"start": WIDTH - x, "end": x, "middle": 2 * min(x, WIDTH - x)}[anchor])
    tight = width(text) > max(len(text), room / 7)
    lines = wrap(text, int(room / 5.5)) if tight else [text]
    look = f'text-anchor="{anchor}" fill="{ink}"' + (' font-size="11"' if tight else "")
    top = y + 5 - 6 * (len(lines) - 1)
    return "".join(
        f'<text x="{x:.0f}" y="{top + 12 * n:.0f}" {look}>{escape(line)}</text>'
        for n, line in enumerate(lines)
    )


def figure(svg: str, width: int, tall: float, caption: str, alt: str, data: Iterable[str]) -> Shown:
    """A picture, `tall` times as high as wide, on white for dark mode. Its text is the `data`."""
    if get_language() != "en":  # An image does not know its page's language, which picks the font.
        svg = svg.replace("<svg ", f'<svg xml:lang="{get_language()}" ', 1)
    source = "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
    style = "max-width:100%;height:auto;background:#fff;border-radius:6px"
    html = (
        f'<figure style="margin:0.5em 0"><img alt="{escape(alt)}" width="{width}" '
        f'height="{width * tall:.0f}" style="{style}" src="{source}">'
        f"<figcaption>{escape(caption)}</figcaption></figure>"
    )
    return Shown("\n".join([caption, *data]), html=html)


def _drawn(parts: Iterable[str], height: int, caption: str, alt: str, *data: object) -> Shown:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" '
        f'font-family="sans-serif" font-size="14">{"".join(parts)}</svg>'
    )
    return figure(svg, 480, height / WIDTH, caption, alt, map(str, data))


def tree(
    branches: Mapping[str, Any], *, levels: Sequence[str] = (), caption: str, alt: str
) -> Shown:
    """Choices from left to right. Each branch maps to its own branches, or to `None`.

    >>> tree({"A": {"♠": None, "♥": None}}, levels=["rank", "suit"], caption="Two.", alt="A fork")
    Two.
    ['rank', 'suit']
    {'A': {'♠': None, '♥': None}}
    """
    if not branches:
        raise refusal("a tree needs at least one branch")
    rows = count(STEP * (1.7 if levels else 0.7), STEP * 0.85)
    nodes: list[tuple[int, float, str, list[float]]] = []

    def place(fork: Mapping[str, Any], depth: int) -> Iterator[float]:
        for label, twigs in fork.items():
            ends = list(place(twigs or {}, depth + 1))
            nodes.append((depth, sum(ends) / len(ends) if ends else next(rows), str(label), ends))
            yield nodes[-1][1]

    tops = list(place(branches, 1))
    nodes.append((0, sum(tops) / len(tops), "", tops))
    depths = range(1, max(depth for depth, *_ in nodes) + 1)
    longest = [0, *(max(width(label) for d, _, label, _ in nodes if d == n) for n in depths)]
    halves = [4.2 * letters + 4 for letters in longest]
    gap = (WIDTH - 2 * sum(halves) - 30) / len(depths)
    xs = [2 * sum(halves[:n]) + half + gap * n for n, half in enumerate(halves)]
    parts = [
        _words(x, STEP * 0.6, name, ink="#555", room=2 * half + gap)
        for x, half, name in zip(xs[1:], halves[1:], levels, strict=False)
    ]
    for depth, y, label, ends in nodes:
        parts.append(_words(xs[depth], y, label))
        start = xs[depth] + halves[depth]
        parts += [f'<path d="M{start} {y}L{start + gap} {end}" stroke="#888"/>' for end in ends]
    return _drawn(parts, round(next(rows)), caption, alt, list(levels), branches)


def overlap(left: str, right: str, sizes: Sequence[object], *, caption: str, alt: str) -> Shown:
    """Two sets. `sizes` are for the left one alone, for both, and for the right one alone.

    >>> overlap("aces", "spades", (3, 1, 12), caption="One is both.", alt="Two ovals")
    One is both.
    aces
    (3, 1, 12)
    spades
    """
    if len(sizes) != 3:
        raise refusal("two sets have 3 sizes, not {n}", n=len(sizes))
    oval = (
        '<ellipse cx="{0}" cy="100" rx="125" ry="66" fill="{1}" fill-opacity=".15" stroke="{1}"/>'
    )
    parts = [oval.format(140, _MARKS["●"]), oval.format(260, _MARKS["▲"])]
    parts += [
        _words(15, 16, left, "start", room=180),
        _words(WIDTH - 15, 16, right, "end", room=180),
    ]
    parts += [_words(x, 100, size, room=116) for x, size in zip((76, 200, 324), sizes, strict=True)]
    return _drawn(parts, 176, caption, alt, left, tuple(sizes), right)


def _squares(ranks: str, rows: Sequence[tuple[str, Mapping[str, str]]]) -> Iterator[str]:
    """A column for each rank, and for each row its label and the mark of each rank."""
    left = min(8 * max(width(label) for label, _ in rows) + 14, 140)
    side = min((WIDTH - left - 6) / len(ranks), 36)
    for column, rank in enumerate(ranks):
        x = left + side * column
        yield _words(x + side / 2, STEP * 0.6, Card(rank.replace("1", "A")).face)
        for row, (_label, marks) in enumerate(rows, start=1):
            box = f'x="{x:.1f}" y="{STEP * row + 2}" width="{side:.1f}" height="{STEP}"'
            yield f'<rect {box} fill="none" stroke="#bbb"/>'
            if mark := marks.get(rank):
                yield _words(x + side / 2, STEP * (row + 0.55), mark, ink=_MARKS[mark])
    for row, (label, _marks) in enumerate(rows, start=1):
        yield _words(left - 6, STEP * (row + 0.55), label, "end")


def ladder(ranks: str, rows: Mapping[str, str], *, caption: str, alt: str) -> Shown:
    """Sets of ranks on a game's `ladder`. A rank is held; with `?` it is free, with `x` barred.

    A held ace is marked at the end of the ladder where it has a neighbour, or else at both.

    >>> ladder("A9TJQKA", {"A run": "9TJQKAx"}, caption="No ace.", alt="Five marks in a row")
    No ace.
    {'A run': '9TJQKAx'}
    """
    if len(ranks) < 2 or not rows:
        raise refusal("a ladder needs at least two ranks and one row")
    # The low ace is written 1, to tell the two ends apart.
    ends = "1" + ranks[1:] if ranks[0] == ranks[-1] else ranks
    marked = []
    for label, text in rows.items():
        found = re.findall(rf"({RANK_PATTERN}|\S)([?x]?)", text)
        marks = {read_rank(rank): {"": "●", "?": "○", "x": "×"}[sign] for rank, sign in found}
        if strangers := set(marks) - set(ranks):
            raise refusal(
                "{strangers} is not on the ladder {ranks}",
                strangers=quote(min(strangers)),
                ranks=quote(ranks),
            )
        if ends != ranks and "A" in marks:
            low, high = ranks[1] in marks, ranks[-2] in marks
            places = "1" if low > high else "A" if high > low else "1A"
            marks |= dict.fromkeys(places, marks.pop("A"))
        marked.append((label, marks))
    parts = _squares(ends, marked)
    return _drawn(parts, STEP * (len(rows) + 1) + 10, caption, alt, dict(rows))


def deck_grid(game: Game, groups: Mapping[str, Cards], *, caption: str, alt: str) -> Shown:
    """The deck as a grid of ranks and suits, with up to three labelled groups of cards marked.

    >>> from pokercalc import SUOHA
    >>> deck_grid(SUOHA, {"the pair": "Ks Kd"}, caption="One column.", alt="Two marks")
    One column.
    {'the pair': (Ks, Kd)}
    """
    if len(groups) > 3:
        raise refusal("a grid marks at most 3 groups of cards, not {n}", n=len(groups))
    cards = {label: read_cards(group) for label, group in groups.items()}
    keyed = list(zip(_MARKS, cards.items(), strict=False))
    rows = [
        (SYMBOLS[suit], {c.rank: mark for mark, (__, cs) in keyed for c in cs if c.suit == suit})
        for suit in game.suit_order
    ]
    parts = list(_squares(game.rank_order, rows))
    for line, (mark, (label, __)) in enumerate(keyed):
        y = STEP * (len(rows) + 1.8) + 20 * line
        parts += [_words(34, y, mark, ink=_MARKS[mark]), _words(48, y, label, "start")]
    return _drawn(parts, STEP * (len(rows) + 1) + 20 * len(keyed) + 16, caption, alt, cards)
