"""Pictures of hands."""

from collections.abc import Callable, Iterable, Mapping
from html import escape
from typing import Any

from pokercalc import limits
from pokercalc.cards import Cards, Hand, read_cards, spell
from pokercalc.results import Shown
from pokercalc.results.html import LARGE, SMALL, drawn, labelled_image, tiles
from pokercalc.scoring import Score
from pokercalc.wording import _, bracketed, labelled, too_large

Pictured = Cards | Score


def _groups(hand: Pictured) -> tuple[list[Hand], Hand]:
    """The cards that play, in the groups to be drawn apart, and the cards that do not."""
    if isinstance(hand, Score):
        return hand.groups, tuple(card for card in hand.cards if card not in hand.best)
    if isinstance(hand, str):
        playing, _, idle = hand.partition("|")
        return [read_cards(group) for group in playing.split("+")], read_cards(idle)
    return [read_cards(hand)], ()


def _row(hand: Pictured, size: str, faded: bool = False) -> tuple[str, str]:
    groups, idle = _groups(hand)
    words = bracketed(
        " + ".join(map(spell, groups)), idle and _("not playing: {cards}", cards=spell(idle))
    )
    words = f"({words})" if faded else words
    gap = '<span style="display:inline-block;width:0.9em"></span>'
    cards = gap.join(drawn(group, size, faded) for group in groups) + drawn(idle, size, True)
    return words, labelled_image(words, cards)


def _captioned(words: str, html: str, caption: str) -> tuple[str, str]:
    below = f'<div style="font-size:0.9em;margin:0.2em 2px">{escape(caption)}</div>'
    return (labelled(words, caption), html + below) if caption else (words, html)


def picture(hand: Pictured, caption: str = "") -> Shown:
    """One hand. In a string, `+` leaves a gap and cards after `|` are greyed as not playing.

    Given the result of `score`, it greys the idle cards, or splits a Douniu hand, by itself.

    >>> picture("Ks Kd 7c 7h 2s | 3d 4d", "Two pair")
    K♠ K♦ 7♣ 7♥ 2♠ (not playing: 3♦ 4♦): Two pair
    """
    words, html = _captioned(*_row(hand, LARGE), caption)
    return Shown(words, html=tiles([f"<div>{html}</div>"], "0"))


def pictures(hands: Mapping[str, Pictured]) -> Shown:
    """Several hands side by side, each above its caption.

    >>> pictures({"A pair": "Ks Kd", "No pair": "Ks Qd"})
    K♠ K♦: A pair
    K♠ Q♦: No pair
    """
    rows = [_captioned(*_row(hand, LARGE), caption) for caption, hand in hands.items()]
    pieces = (f'<div style="flex:0 1 18em">{html}</div>' for _, html in rows)
    return Shown("\n".join(words for words, _ in rows), html=tiles(pieces, "0.7em 1.5em"))


def gallery(
    hands: Iterable[Pictured], caption: str = "", keep: Callable[[Any], object] | None = None
) -> Shown:
    """Many hands, drawn small. Those that fail `keep` are greyed, and in text are in brackets.

    >>> gallery(["As Ah", "As Ks"], keep=lambda hand: "K" not in hand)
    A♠ A♥, (A♠ K♠)
    """
    rows = []
    for hand in hands:
        rows.append(_row(hand, SMALL, faded=keep is not None and not keep(hand)))
        if len(rows) > limits.GALLERY_HANDS:
            raise too_large("a gallery holds at most {most:,} hands", most=limits.GALLERY_HANDS)
    pieces = tiles((html for __, html in rows), "0.4em 0.8em")
    words, html = _captioned(", ".join(words for words, __ in rows), pieces, caption)
    return Shown(words, html=f"<div>{html}</div>")
