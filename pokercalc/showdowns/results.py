"""The result of a showdown, and its text forms."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt
from typing import Any

from pokercalc.cards import Card, spell
from pokercalc.language import _
from pokercalc.scoring import Score
from pokercalc.table import markdown_grid, text_grid
from pokercalc.wording import escape_markdown, fold, percent

_Z = 1.959964
"""A normal variable is within this many standard deviations of its mean 95% of the time."""


@dataclass(frozen=True)
class Player:
    """The deals that a hand wins alone, those in which it shares the pot, and its share in all.

    An estimate has the 95% `interval` of its equity, and a complete hand has its `score`.
    A range `holds` so many hands, and `possible` of them have no card that is seen elsewhere.
    """

    hand: str
    win: int
    tie: int
    equity: Fraction
    interval: tuple[float, float] | None = None
    score: Score | None = None
    holds: int | None = None
    possible: int | None = None

    @property
    def name(self) -> str:
        """The hand, as the reader's language has it."""
        return _(self.hand)


def settle(names: Sequence[str], tally: Counter[int], sampled: bool = False) -> tuple[Player, ...]:
    """Each player's result, from the deals that each set of players wins (a bit for each).

    >>> settle(["AK", "AQ"], Counter({0b01: 3, 0b11: 1}))[0].equity
    Fraction(7, 8)
    """
    players, deals = [], tally.total()
    for seat, name in enumerate(names):
        won = {winners: times for winners, times in tally.items() if winners >> seat & 1}
        pots = sum(Fraction(times, winners.bit_count()) for winners, times in won.items())
        win, equity = won.pop(1 << seat, 0), Fraction(pots, deals)
        interval = _interval(float(equity), deals) if sampled else None
        players.append(Player(name, win, sum(won.values()), equity, interval))
    return tuple(players)


def _interval(share: float, samples: int) -> tuple[float, float]:
    """Wilson's. Split pots only make a share vary less, so it errs on the wide side."""
    pull = _Z**2 / samples
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = (round((share + pull / 2 + side) / (1 + pull), 9) for side in (-reach, reach))
    return abs(low), high


@dataclass(frozen=True, repr=False)
class Showdown:
    """How the `players` fare over all `deals`: each way to give them hands and finish the board.

    A result with a `seed` is an estimate, and its `deals` are the samples. Once named hands have
    a flop, `leaders` are the places of those who are ahead, from 0; at the end they have won.
    `changes` has each next card that would change the lead, with the leaders after it.
    """

    deals: int
    players: tuple[Player, ...]
    seed: int | None = None
    leaders: tuple[int, ...] = ()
    changes: Mapping[Card, tuple[int, ...]] = field(default_factory=dict, hash=False)

    @property
    def estimate(self) -> bool:
        """Whether the deals were sampled, and not all counted."""
        return self.seed is not None

    def as_dict(self) -> dict[str, Any]:
        """What the JSON form holds. Each `equity` is a fraction, as text."""
        players = []
        for p in self.players:
            player: dict[str, Any] = {"hand": p.hand, "win": p.win, "tie": p.tie}
            player["equity"] = str(p.equity)
            if p.holds:
                player |= {"holds": p.holds, "possible": p.possible}
            if p.interval:
                player["interval"] = list(p.interval)
            if p.score:
                player |= {"category": p.score.category, "best": list(map(str, p.score.best))}
            players.append(player)
        result = {"deals": self.deals, "estimate": self.estimate, "players": players}
        if self.estimate:
            result |= {"samples": self.deals, "seed": self.seed}
        if self.leaders:
            changes = {str(card): list(after) for card, after in self.changes.items()}
            result |= {"leaders": list(self.leaders), "changes": changes}
        return result

    def rows(self) -> list[tuple[str, ...]]:
        """The printed cells: a header, then a row for each player."""
        if self.players[0].score:
            made = ((p.name, str(p.score), str(p.equity)) for p in self.players)
            return [(_("Hand"), _("Makes"), _("Pot")), *made]
        rows = [
            (_("Hand"), _("Wins"), _("Ties"), _("Equity"), *[_("95% interval")] * self.estimate)
        ]
        for p in self.players:
            shares = Fraction(p.win, self.deals), Fraction(p.tie, self.deals), p.equity
            ends = _(" to ").join(percent(Fraction(end), 2) for end in p.interval or ())
            rows.append((p.name, *(percent(share, 2) for share in shares), *[ends] * self.estimate))
        return rows

    def _counts(self) -> list[tuple[str, ...]]:
        """Exact figures are shown only where they are exact, and say more than who wins."""
        rows = [(p.name, f"{p.win:,}", f"{p.tie:,}", str(p.equity)) for p in self.players]
        wanted = not self.estimate and not self.players[0].score
        return [(_("Hand"), _("Deals won"), _("Deals tied"), _("Equity")), *rows] if wanted else []

    def range_sizes(self) -> Iterator[str]:
        """A sentence for each range, by which its writer can see how it was read."""
        for p in (player for player in self.players if player.holds):
            yield _(
                "{name} holds {holds:,} hands."
                if p.holds == p.possible
                else "{name} holds {holds:,} hands, and the cards seen elsewhere leave {left:,}.",
                name=p.name,
                holds=p.holds,
                left=p.possible,
            )

    def _sentences(self) -> Iterator[str]:
        deals, seed = self.deals, self.seed
        if self.players[0].score:
            yield self._verdict()
        elif self.estimate:
            yield _(
                "An estimate, from {deals:,} random deals with seed {seed}.", deals=deals, seed=seed
            )
        else:
            yield _("Exact, over all {deals:,} deals.", deals=deals)
        yield from self.range_sizes()
        if self.leaders and not self.players[0].score:
            yield _("Ahead now: {leaders}.", leaders=self._names(self.leaders))
        for after in sorted(set(self.changes.values())):
            cards = [card for card in self.changes if self.changes[card] == after]
            yield _(
                "Cards that put {leaders} ahead ({n}): {cards}.",
                leaders=self._names(after),
                n=len(cards),
                cards=spell(cards),
            )

    def _verdict(self) -> str:
        winners = self._names(self.leaders)
        if len(self.leaders) > 1:
            return _("The pot is split: {winners}.", winners=winners)
        scores = (player.score for player in self.players if player.score)
        *__, second, best = sorted(scores, key=lambda scored: scored.value)
        if cards := best.decider(second):
            card, other = (card.face for card in cards)
            return _(
                "{winners} wins, and {card} against {other} decides it.",
                winners=winners,
                card=card,
                other=other,
            )
        return _("{winners} wins.", winners=winners)

    def _names(self, seats: Sequence[int]) -> str:
        return " = ".join(self.players[seat].name for seat in seats)

    def __repr__(self) -> str:
        grids = [text_grid(rows) for rows in (self.rows(), self._counts()) if rows]
        return "\n\n".join([*grids, "\n".join(self._sentences())])

    def _repr_markdown_(self) -> str:
        parts = [markdown_grid(self.rows()), *map(escape_markdown, self._sentences())]
        if counts := self._counts():
            parts.append(fold("exact", _("Exact counts"), markdown_grid(counts)))
        return "\n\n".join(parts)
