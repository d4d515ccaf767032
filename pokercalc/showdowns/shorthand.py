"""The starts that one term of a range covers, such as `AKs`, `QQ+`, `A5s-` or `22-55`."""

import re
from typing import NamedTuple

from pokercalc.cards import RANK_PATTERN, Card, read_rank
from pokercalc.games import Game
from pokercalc.games.deck import ACE_HIGH
from pokercalc.wording import quote, refusal

START = f"{RANK_PATTERN}{RANK_PATTERN}[so]?"
TERM = re.compile(rf"({START})(?:([+-])|-({START}))?|({RANK_PATTERN})x([so]?)", re.IGNORECASE)
_ACE = len(ACE_HIGH) - 1


class Start(NamedTuple):
    """Two ranks, by their places in `ACE_HIGH`, and `s`, `o` or nothing."""

    high: int
    low: int
    kind: str

    def __str__(self) -> str:
        return ACE_HIGH[self.high] + ACE_HIGH[self.low] + self.kind


def starts_of(game: Game, term: re.Match[str]) -> list[Start]:
    """Those of the term's starts that the deck has. A term with none of them is refused."""
    text, (first, sign, last, rank, kind) = term[0], term.groups()
    lowest = ACE_HIGH.index(game.rank_order[0])
    if rank:
        starts = _with_any_kicker(text, _height(rank), kind.lower(), lowest)
    elif sign:
        starts = _onwards(text, read_start(first), sign, lowest)
    else:
        starts = span(read_start(first), read_start(last or first))
    if not starts:
        raise refusal(
            "{text} is not a range: its ends must be alike, as in 22-55, A2s-A5s or 54s-T9s",
            text=quote(text),
        )
    if any(start.high == start.low and start.kind for start in starts):
        raise refusal(
            "{text} is not a range: a pair is neither suited nor offsuit", text=quote(text)
        )
    game.deck.require([Card(ACE_HIGH[max(start.low for start in starts)], "s")])
    return [start for start in starts if start.low >= lowest]


def _height(rank: str) -> int:
    return ACE_HIGH.index(read_rank(rank))


def read_start(text: str) -> Start:
    """A text that fits `START`."""
    low, high = sorted(map(_height, re.findall(RANK_PATTERN, text.lower())))
    return Start(high, low, text.lower().lstrip("0123456789tjqka"))


def span(one: Start, other: Start) -> list[Start]:
    """Two ends and all between them; or nothing, if they share neither a top card nor a gap."""
    first, last = sorted([one, other])
    lows, gap = range(first.low, last.low + 1), first.high - first.low
    if first.kind != last.kind:
        return []
    if gap == last.high - last.low:
        return [Start(low + gap, low, first.kind) for low in lows]
    if first.high == last.high > last.low:
        return [first._replace(low=low) for low in lows]
    return []


def _onwards(text: str, start: Start, sign: str, lowest: int) -> list[Start]:
    """A pair goes up or down as a pair, and otherwise the lower card moves alone.

    Some tools move both cards if they are neighbours, so those may have two readings.
    """
    high, low, kind = start
    if high == low:
        end = _ACE if sign == "+" else 0
        return span(start, Start(end, end, kind))
    if high - low == 1 and sign == "+" and low >= lowest and high < _ACE:
        raise refusal(
            "{text} could mean two things: write {alone} for that hand alone, "
            "or {ladder} for it and each pair of neighbours above it",
            text=quote(text),
            alone=start,
            ladder=f"{start}-AK{kind}",
        )
    if high - low == 1 and sign == "-" and low > lowest:
        raise refusal(
            "{text} could mean two things: write {kickers} for it and each lower second card, "
            "or {ladder} for it and each pair of neighbours below it",
            text=quote(text),
            kickers=f"{start}-{Start(high, lowest, kind)}",
            ladder=f"{start}-{Start(lowest + 1, lowest, kind)}",
        )
    return span(start, start._replace(low=high - 1 if sign == "+" else 0))


def _with_any_kicker(text: str, rank: int, kind: str, lowest: int) -> list[Start]:
    """To some players the x of `Kxs` is any lower card, and to others any card at all."""
    lower = [Start(rank, low, kind) for low in range(rank)]
    others = [Start(high, rank, kind) for high in range(rank + 1 if kind else rank, _ACE + 1)]
    if others and rank > lowest:
        below = f"{lower[lowest]}-{lower[-1]}"
        raise refusal(
            "{text} could mean two things: write {below} if x is a lower card, "
            "or {every} if it is any card",
            text=quote(text),
            below=below,
            every=",".join([below, *map(str, others)]),
        )
    return lower + others
