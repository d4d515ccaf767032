"""What a part of a question looks at, and the formulas that count it."""

from dataclasses import dataclass, replace

from pokercalc.asking.dealing import Dealing
from pokercalc.cards import JOKER
from pokercalc.formulas import FALSE, Formula, combined, union
from pokercalc.games import Poker
from pokercalc.wording import refusal


@dataclass(frozen=True)
class Scope:
    """Those of the `cards` that are in the `places`."""

    dealing: Dealing
    places: int
    cards: int

    def count(self, cards: int = -1) -> Formula:
        if not self.places:
            raise refusal('say which hand: "hand 1 has …", "some hand has …" or "every hand has …"')
        cards &= self.cards
        return Formula(weights=((1, cards),) if cards else (), places=self.places)

    def require_size(self, size: int) -> None:
        if self.places and size != (dealt := self.places.bit_count()):
            raise refusal("this speaks of {n} cards, and {dealt} are dealt", n=size, dealt=dealt)

    def at(self, places: int) -> "Scope":
        if self.places not in (0, self.dealing.places()):
            raise refusal("one place or hand is named within another")
        return replace(self, places=places)

    def each(self, kind: str) -> list["Scope"]:
        """One for each hand, or for each suit, rank, colour or card."""
        if kind == "hand" and not self.dealing.hands:
            raise refusal("the deal has one hand: to ask about several, set the hands")
        if kind == "hand":
            return [*map(self.at, self.dealing.seats)]
        rows = [row & self.cards for row in self.dealing.rows(kind) if row & self.cards]
        if not rows[1:] and self.cards != self.dealing.deck:
            raise refusal("one rank or suit is named within another")
        return [replace(self, cards=row) for row in rows]

    def all_of(self, tests: list[Formula]) -> Formula:
        """To hold this card and that is to hold all of a heap, which has fewer cases."""
        cards = {one for test in tests for one in test.sets() if one.bit_count() == 1}
        singles = {self.count(card).compared(">=", 1): card for card in cards if self.places}
        held = {singles[test] for test in tests if test in singles and not self.dealing.replace}
        others = [test for test in tests if singles.get(test) not in held]
        heap = [self.count(union(held)).compared(">=", len(held))] if held else []
        return combined("min", heap + others)

    def rows_with(self, least: int, rows: list[int]) -> Formula:
        """How many of these ranks, or suits, have at least so many cards."""
        return combined("+", (self.count(row).compared(">=", least) for row in rows))

    def has_run(self, length: int, wilds: Formula = FALSE, top: bool = False) -> Formula:
        """Whether there are so many ranks in a row, with the help of any wild cards."""
        dealing, tests = self.dealing, []
        runs = Poker(ranks=len(dealing.rows("rank"))).runs_of(length)
        for run in runs[-1:] if top else runs:
            rows = [dealing.cards_of(rank) & self.cards for rank in run]
            if not dealing.has_twins and all(row.bit_count() == 1 for row in rows):
                tests.append(self.count(union(rows)).plus(wilds).compared(">=", length))
            elif wilds.weights:
                tests.append(self.rows_with(1, rows).plus(wilds).compared(">=", length))
            else:
                tests.append(combined("min", self.rows_with(1, rows).parts))
        return combined("max", tests)

    @property
    def wilds(self) -> Formula:
        return self.count(self.dealing.cards_of(JOKER))

    @property
    def plays(self) -> int:
        return min(self.places.bit_count(), 5)
