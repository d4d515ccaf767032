"""Poker's categories as formulas, and how to count the straights and the flushes apart."""

from collections import Counter
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from pokercalc.asking.branching import alike
from pokercalc.asking.dealing import Dealing
from pokercalc.asking.scopes import Scope
from pokercalc.asking.settling import Draw
from pokercalc.cards import JOKER
from pokercalc.formulas import FALSE, TRUE, Formula, combined, union
from pokercalc.games.categories import POKER_CATEGORIES, Groups, Line
from pokercalc.games.poker import THREE_CARD_RANKING, USUAL_RANKING
from pokercalc.wording import _, refusal, title

_LINES = ("straight", "flush", "straight_flush", "royal_flush")


def _ranking(key: str, scope: Scope) -> tuple[str, ...]:
    """The categories of a hand of this size, of which the key must be one."""
    ranking: tuple[str, ...] = THREE_CARD_RANKING if scope.plays == 3 else USUAL_RANKING
    if scope.plays in (1, 2, 4):
        ranking = tuple(one for one in ranking if one not in (*_LINES, "high_card"))
    if scope.places and (key not in ranking or not POKER_CATEGORIES[key].fits(scope.plays)):
        size = scope.places.bit_count()
        raise refusal("{name} is no category of {n} cards", name=title(key), n=size)
    return ranking


def _holding(key: str, scope: Scope) -> Formula:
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
        replace(scope, cards=scope.cards & suit).has_run(scope.plays, wilds, test.top)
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
    return combined("max", (_holding(one.key, scope) for one in least))


def ranked(key: str, sense: str, scope: Scope) -> Formula:
    """Whether a hand is of a "category", or "contains" it, or is of it "or_better"."""
    if key not in POKER_CATEGORIES:
        raise refusal("a category of Douniu can be asked only alone, with any known cards")
    ranking = _ranking(key, scope)
    better = ranking[: ranking.index(key)] if scope.places else ()
    if sense != "category":
        return _any_of([key, *(better if sense == "or_better" else ())], scope)
    rivals = [other for other in better if _can_meet(key, other, scope)]
    return combined("min", [_holding(key, scope), _any_of(rivals, scope).denied()])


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
        label = _(" and ").join(title(_LINES[line.number]).lower() for line in lines)
        tests = [line.parts[0] for line in lines]
        whole = combined("min", [*tests, rest]) if tests else rest
        suited = next((test for test in tests if test.operation == "+"), None)
        if not suited:
            tiers.append(Tier(whole, times, 1, label))
            continue
        families = alike(whole, dealing, dealing.rows("suit"), dealing.pool)
        for suit, test in product(families, suited.parts):
            if union(test.sets()) & suit:
                formula = combined("min", [test, *(it for it in tests if it != suited), rest])
                name = _("{line} in {suit}", line=label, suit=dealing.signs([[suit]], "suit")[0])
                tiers.append(Tier(formula, times, len(families[suit]), name))
    return [tier for tier in tiers if tier.times]
