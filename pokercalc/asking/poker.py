"""Poker's categories as formulas, and how to count the straights and the flushes apart."""

from collections import Counter
from typing import NamedTuple

from pokercalc.asking.branching import alike
from pokercalc.asking.dealing import Dealing, union
from pokercalc.asking.formulas import FALSE, TRUE, Draw, Formula, combined
from pokercalc.cards import JOKER
from pokercalc.games import Poker
from pokercalc.games.categories import POKER_CATEGORIES, Groups, Line
from pokercalc.games.poker import THREE_CARD_RANKING, USUAL_RANKING
from pokercalc.wording import _, refusal, title

_LINES = ("straight", "flush", "straight_flush", "royal_flush")


class Scope(NamedTuple):
    """What a part of a question looks at: those of the `cards` that are in the `places`."""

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
        return self._replace(places=places)

    def each(self, kind: str) -> list["Scope"]:
        """One for each hand, or for each suit, rank, colour or card."""
        if kind == "hand" and not self.dealing.hands:
            raise refusal("the deal has one hand: to ask about several, set the hands")
        if kind == "hand":
            return [*map(self.at, self.dealing.seats)]
        rows = [row & self.cards for row in self.dealing.rows(kind) if row & self.cards]
        if not rows[1:] and self.cards != self.dealing.deck:
            raise refusal("one rank or suit is named within another")
        return [self._replace(cards=row) for row in rows]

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

    def ranking(self, key: str) -> tuple[str, ...]:
        """The categories of a hand of this size, of which the key must be one."""
        ranking: tuple[str, ...] = THREE_CARD_RANKING if self.plays == 3 else USUAL_RANKING
        if self.plays in (1, 2, 4):
            ranking = tuple(one for one in ranking if one not in (*_LINES, "high_card"))
        if self.places and (key not in ranking or not POKER_CATEGORIES[key].fits(self.plays)):
            size = self.places.bit_count()
            raise refusal("{name} is no category of {n} cards", name=title(key), n=size)
        return ranking


def holding(key: str, scope: Scope) -> Formula:
    """Whether a hand contains a category. Jokers are wild, as they are in the tables."""
    test, wilds, dealing = POKER_CATEGORIES[key].test, scope.wilds, scope.dealing
    if isinstance(test, Groups):

        def has_group(place: int, size: int) -> Formula:
            return scope.rows_with(size, dealing.rows("rank")).compared(">", place)

        if not wilds.weights:
            return combined("min", (has_group(*group) for group in enumerate(test.sizes)))
        held = (has_group(at, n + 1) for at, size in enumerate(test.sizes) for n in range(size))
        return combined("+", [wilds, *held]).compared(">=", sum(test.sizes))
    assert isinstance(test, Line)
    suits = dealing.rows("suit") if test.suited else [dealing.deck]
    tests = [
        scope._replace(cards=scope.cards & suit).has_run(scope.plays, wilds, test.top)
        if test.run
        else scope.count(suit).plus(wilds).compared(">=", scope.plays)
        for suit in suits
    ]
    # Where two suits cannot both make a flush, the suits' tests add up, and can be counted apart.
    is_exclusive = scope.places.bit_count() + dealing.deal.deck.supply[JOKER] < 2 * scope.plays
    line = combined("+" if is_exclusive and test.suited else "max", tests)
    return Formula("line", _LINES.index(key), (line,), (), scope.places)


def _can_meet(one: str, other: str, scope: Scope) -> bool:
    """A line's cards are of different ranks, and may leave no room for the other's groups."""
    tests = {type(test := POKER_CATEGORIES[key].test): test for key in (one, other)}
    line, groups = tests.get(Line), tests.get(Groups)
    if not isinstance(line, Line) or not isinstance(groups, Groups) or scope.wilds.weights:
        return True
    spare = scope.places.bit_count() - scope.plays
    is_loose = scope.dealing.has_twins and not line.run
    return is_loose or sum(groups.sizes) - len(groups.sizes) <= spare


def _any_of(keys: list[str], scope: Scope) -> Formula:
    """Whether a hand contains any of these. One that implies another adds nothing."""
    some = [POKER_CATEGORIES[key] for key in keys if POKER_CATEGORIES[key].fits(scope.plays)]
    least = (one for one in some if sum(map(one.implies, some)) == 1)
    return combined("max", (holding(one.key, scope) for one in least))


def ranked(key: str, sense: str, scope: Scope) -> Formula:
    """Whether a hand is of a "category", or "contains" it, or is of it "or_better"."""
    if key not in POKER_CATEGORIES:
        raise refusal("a category of Douniu can be asked only alone, with any known cards")
    ranking = scope.ranking(key)
    better = ranking[: ranking.index(key)] if scope.places else ()
    if sense != "category":
        return _any_of([key, *(better if sense == "or_better" else ())], scope)
    rivals = [other for other in better if _can_meet(key, other, scope)]
    return combined("min", [holding(key, scope), _any_of(rivals, scope).denied()])


def _expanded(formula: Formula, dealing: Dealing) -> Counter[tuple[tuple[Formula, ...], Formula]]:
    """A question, as a sum of questions that each ask for some lines and do not look for others.

    Count as if no hand had the best line. Then put right the hands that have it: add those that
    fit, and take back those that were counted.
    """
    lines = {part for part in formula.walk() if part.operation == "line"}
    if not lines:
        return Counter({((), formula): 1} if formula != FALSE else {})
    line = max(lines)
    category = POKER_CATEGORIES[_LINES[line.number]]
    implied = {
        other: TRUE
        for other in lines
        if other.places == line.places and category.implies(POKER_CATEGORIES[_LINES[other.number]])
    }
    terms = _expanded(_with(formula, {line: FALSE}, dealing), dealing)
    for sign, truth in (1, TRUE), (-1, FALSE):
        supposed = _with(formula, implied | {line: truth}, dealing)
        for (others, rest), times in _expanded(supposed, dealing).items():
            terms[(line, *others), rest] += sign * times
    return terms


def _with(formula: Formula, values: dict[Formula, Formula], dealing: Dealing) -> Formula:
    draw = Draw((), [(dealing.pool, dealing.deal.draw, dealing.to_come)], dealing.replace)
    draw.settled = {line: (value, value.number, value.number) for line, value in values.items()}
    return draw.settle(formula)[0]


class Tier(NamedTuple):
    """The hands that fit a formula, counted so many `times`, in each of so many like `suits`."""

    formula: Formula
    times: int = 1
    suits: int = 1
    label: str = ""


def tiers_of(formula: Formula, dealing: Dealing) -> list[Tier]:
    """A straight asks about every rank, and a flush about every suit. Apart, each is quick."""
    tiers = []
    for (lines, rest), times in _expanded(formula, dealing).items():
        names = [title(_LINES[line.number]).lower() for line in lines]
        tests = [line.parts[0] for line in lines]
        whole = combined("min", [*tests, rest]) if tests else rest
        choices = [(whole, 1, _(" and ").join(names))]
        if suited := next((test for test in tests if test.operation == "+"), None):
            choices, others = [], [test for test in tests if test != suited]
            for suit, members in alike(whole, dealing, dealing.rows("suit"), dealing.pool).items():
                for test in suited.parts:
                    if union(test.sets()) & suit:
                        sign = dealing.signs([[suit]], "suit")[0]
                        label = _("{line} in {suit}", line=_(" and ").join(names), suit=sign)
                        choices.append(
                            (combined("min", [test, *others, rest]), len(members), label)
                        )
        tiers += [Tier(one, times, suits, label) for one, suits, label in choices if times]
    return tiers
