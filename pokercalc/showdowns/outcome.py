"""The result of a showdown, and what it says."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import sqrt
from typing import Any

from pokercalc.cards import Card
from pokercalc.results import Block, Fold, Grid, Hands, Paragraph, Result
from pokercalc.scoring import Score
from pokercalc.wording import _, joined, percent, refusal, sentences

_Z = 1.959964
"""A normal variable is within this many standard deviations of its mean 95% of the time."""


@dataclass(frozen=True)
class Player:
    """The deals that a hand wins alone, those in which it shares the pot, and its share in all.

    An estimate has the 95% `interval` of its equity, and a complete hand has its `score`.
    A range `holds` so many hands, and `possible` of them have no card that is seen elsewhere.
    """

    hand: str
    win: int = 0
    tie: int = 0
    equity: Fraction = Fraction(0)
    interval: tuple[float, float] | None = None
    score: Score | None = None
    holds: int | None = None
    possible: int | None = None

    @property
    def name(self) -> str:
        """The hand, as the reader's language has it."""
        return _(self.hand)


def settle(seats: Sequence[Player], tally: Counter[int], seed: int | None = None) -> "Showdown":
    """Give the players their shares, from the deals that each set of them wins (a bit for each)."""
    players, deals = [], tally.total()
    for place, player in enumerate(seats):
        won = {winners: times for winners, times in tally.items() if winners >> place & 1}
        pots = sum(Fraction(times, winners.bit_count()) for winners, times in won.items())
        alone = won.pop(1 << place, 0)
        tied, equity = sum(won.values()), Fraction(pots, deals)
        interval = None if seed is None else _interval(float(equity), deals)
        players.append(replace(player, win=alone, tie=tied, equity=equity, interval=interval))
    return Showdown(deals, tuple(players), seed)


def _interval(share: float, samples: int) -> tuple[float, float]:
    """Wilson's. Split pots only make a share vary less, so it errs on the wide side."""
    pull = _Z**2 / samples
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = (round((share + pull / 2 + side) / (1 + pull), 9) for side in (-reach, reach))
    return abs(low), high


@dataclass(frozen=True, repr=False)
class Showdown(Result):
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

    def __post_init__(self) -> None:
        if not (self.deals and self.players):
            raise refusal("a showdown needs players, and at least one deal")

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

    def blocks(self) -> list[Block]:
        if self.players[0].score:
            made = [(p.name, str(p.score), str(p.equity)) for p in self.players]
            return [Grid((_("Hand"), _("Makes"), _("Pot")), made), Paragraph([self._verdict()])]
        header, rows = [_("Hand"), _("Wins"), _("Ties"), _("Equity")], []
        for p in self.players:
            shares = Fraction(p.win, self.deals), Fraction(p.tie, self.deals), p.equity
            rows.append([p.name, *(percent(share, 2) for share in shares)])
            if p.interval:
                rows[-1].append(_(" to ").join(percent(Fraction(end), 2) for end in p.interval))
        remarks = Paragraph([*self._sentences()])
        if self.estimate:
            return [Grid([*header, _("95% interval")], rows), remarks]
        counts = [(p.name, f"{p.win:,}", f"{p.tie:,}", str(p.equity)) for p in self.players]
        exact = Grid((_("Hand"), _("Deals won"), _("Deals tied"), _("Equity")), counts)
        folded = Fold("exact", _("Exact counts"), [exact])
        return [Grid(header, rows), remarks, *self._outs(), folded]

    def _sentences(self) -> Iterator[str]:
        yield _(
            "An estimate, from {deals:,} random deals with seed {seed}."
            if self.estimate
            else "Exact, over all {deals:,} deals.",
            deals=self.deals,
            seed=self.seed,
        )
        for p in (player for player in self.players if player.holds):  # to show how it was read
            yield _(
                "{name} holds {holds:,} hands."
                if p.holds == p.possible
                else "{name} holds {holds:,} hands, and the cards seen elsewhere leave {left:,}.",
                name=p.name,
                holds=p.holds,
                left=p.possible,
            )
        if self.leaders:
            yield _(
                "Ahead now: {hands}." if len(self.leaders) == 1 else "Level now: {hands}.",
                hands=self._names(self.leaders),
            )
        if self.leaders and not self.changes:
            yield _("No single card changes the lead.")

    def _outs(self) -> Iterator[Hands]:
        for after in sorted(set(self.changes.values())):
            cards = tuple(card for card in self.changes if self.changes[card] == after)
            caption = _(
                "Cards that put {hands} ahead ({n}):"
                if len(after) == 1
                else "Cards that leave {hands} level ({n}):",
                hands=self._names(after),
                n=len(cards),
            )
            yield Hands(caption, [cards])

    def _verdict(self) -> str:
        """Who wins a showdown of complete hands, and which card decides it."""
        winners = self._names(self.leaders)
        if len(self.leaders) > 1:
            return _("The pot is split: {winners}.", winners=winners)
        return sentences(_("{winners} wins.", winners=winners), self.decided_by())

    def decided_by(self) -> str:
        """Which cards decide between the best two complete hands, if they are of one category."""
        scores = (player.score for player in self.players if player.score)
        *__, second, best = sorted(scores, key=lambda scored: scored.value)
        if cards := best.decider(second):
            return _("{card} against {other} decides it.", card=cards[0].face, other=cards[1].face)
        return ""

    def _names(self, seats: Sequence[int]) -> str:
        return joined(self.players[seat].name for seat in seats)
