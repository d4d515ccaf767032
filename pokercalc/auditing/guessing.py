"""Guess from a number alone what went wrong with a count."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations
from math import comb, factorial, prod

from sympy import Expr

from pokercalc.cards import Cards
from pokercalc.games import Game, GameDeal, Poker, game_deal, require_category
from pokercalc.games.categories import POKER_CATEGORIES, Groups
from pokercalc.games.events import Target, contains
from pokercalc.notation.terms import Term, as_expr
from pokercalc.notation.tree import at
from pokercalc.presets import PRESETS
from pokercalc.results import Block, Paragraph, Result
from pokercalc.selecting import DealtHands, count_event
from pokercalc.tabulating import tabulate
from pokercalc.validation import exact_number, normalised
from pokercalc.wording import (
    N_,
    Exact,
    _,
    bracketed,
    listed,
    percent,
    quote,
    refusal,
    sentences,
    times_in_words,
    title,
)

Guesses = Iterator[tuple[Exact, str]]
"""Mistakes, likeliest first, each after the count that it would give."""
_LUCK = Fraction(1, 25)
"""A guess is withheld if a number picked blindly nearby has this chance of one as good."""
_MOST_VISITED = 200_000_000  # A guess is not worth the wait for a visit to more hands.
_SPACERS = r"(?<=\d)(?<!\b0)[, ](?=\d{3}\b)|\s+(?=[/%])|(?<=/)\s+"  # as in "624 / 2,598,960"


@dataclass(frozen=True, repr=False)
class Hints(Result):
    """A reader's `number`, the `correct` one, and `guesses` at the mistake, likeliest first.

    If the reader gave a `chance`, `number` is the count that it stands for, out of `total`.
    """

    number: int
    correct: int
    guesses: tuple[str, ...]
    chance: str = ""
    total: int = 1

    @property
    def verdict(self) -> str:
        """How the number compares, and how far to trust the guesses."""
        given = self.chance or f"{self.number:,}"
        truth = _(
            "the true count is {correct:,} of {total:,}, or {share}"
            if self.chance
            else "the true count is {correct:,}",
            correct=self.correct,
            total=self.total,
            share=percent(Fraction(self.correct, self.total)),
        )
        if self.number == self.correct and self.chance:
            return _("{given} is right as far as it goes: {truth}.", given=given, truth=truth)
        if self.number == self.correct:
            return _("{given} is right.", given=given)
        if self.number > self.correct:
            opening = _("{given} is too high: {truth}.", given=given, truth=truth)
        else:
            opening = _("{given} is too low: {truth}.", given=given, truth=truth)
        if not self.guesses:
            advice = _("No simple guess fits. Write your argument as a recipe, and audit it.")
        elif len(self.guesses) == 1:
            advice = _("A number cannot show its mistake, so this is only a guess.")
        else:
            advice = _("A number cannot show its mistake, so these are only guesses.")
        return sentences(opening, advice)

    def blocks(self) -> list[Block]:
        return [Paragraph([self.verdict], "strong"), Paragraph(self.guesses, "list")]


def hints(
    number: object, game: Game, target: Target, *, known: Cards = "", dead: Cards = ""
) -> Hints:
    """Guess why a count is wrong: a factor, categories in or out, or the rules of another game.

    `number` is a count, a chance (`0.358`, `"5.6471%"`, `"1/4165"`), or a formula for either.

    >>> from pokercalc import FIVE_CARD
    >>> print(*hints("0.1981%", FIVE_CARD, "flush").guesses)  # doctest: +ELLIPSIS
    It is 40 too many, which is exactly royal flush (4) and straight flush (36). Perhaps ...
    """
    deal = game_deal(game, known, dead)
    count, slack, chance = _read(number, deal)
    correct = count_event(game, target, deal.known, deal.dead)
    if count == 1 and correct != 1 and not chance:  # One hand, or a certainty?
        if correct != deal.total:
            message = N_('1 may be a count or a chance: write "1/{total}" for one hand, or "100%"')
            raise refusal(message, "number", total=deal.total)
        count, chance = Fraction(correct), "1"
    if abs(count - correct) <= slack:
        return Hints(correct, correct, (), chance, deal.total)
    # The more mistakes give counts nearby, and the rougher the number, the less a match means.
    nearby = max(min(count, abs(count - correct)) / 2, Fraction(75))
    rivals, guesses = set[Exact](), dict[Exact, str]()
    for value, guess in _mistakes(correct, deal, target, bool(chance)):
        if value and abs(value - count) <= nearby and (chance or value % 1 == 0):
            rivals.add(value)
            if len(rivals) * max(slack, Fraction(1, 2)) > _LUCK * nearby or len(guesses) == 3:
                break
            if abs(value - count) <= slack:
                guesses.setdefault(value, guess)
    nearest = max(round(count), correct + 1) if count > correct else min(round(count), correct - 1)
    return Hints(nearest, correct, tuple(guesses.values()), chance, deal.total)


def _read(number: object, deal: GameDeal) -> tuple[Fraction, Fraction, str]:
    """The count that a number stands for, how far rounding may have moved it, and any chance."""
    if isinstance(number, Term | Expr):
        number = at(as_expr(number), (deal.game.ranks, deal.game.suits)).doit()
    if isinstance(number, int) and abs(number) >= 10**30:
        raise refusal("the number is far larger than any count of hands", "number")
    text = re.sub(_SPACERS, "", normalised(str(number)[:99]))
    try:
        value = exact_number("number", text, "")
        is_certainty = value == 1 and not text.isdigit()  # as in 1.0 or 52/52
        if value % 1 == 0 and "%" not in text and not is_certainty:
            return value, Fraction(0), ""
        exact_number("number", value, "", most=1)
    except ValueError:
        raise refusal(
            "hints needs a whole number from 0 up, or a chance such as 0.358, "
            '"5.6471%" or "1/4165"; not {number}',
            "number",
            number=quote(number),
        ) from None
    slack = value / 10**15  # all that a float can hold
    if "/" not in text:
        last_place = Fraction(10) ** int(Decimal(text.removesuffix("%")).as_tuple().exponent)
        slack += (last_place / 100 if "%" in text else last_place) / 2
    return value * deal.total, slack * deal.total, text


def _mistakes(correct: int, deal: GameDeal, target: Target, chance: bool) -> Guesses:
    game = deal.game
    key = require_category(game, target) if isinstance(target, str) else ""
    counts = tabulate(game, deal.known, deal.dead)
    table = {other: hands for other, hands in counts.items() if hands and other != key}
    can_visit = key and deal.total < _MOST_VISITED
    containing = count_event(game, contains(key), deal.known, deal.dead) if can_visit else correct
    names = next((names for gap, names in _sums(table) if gap == containing - correct), "")
    slip = _("Perhaps you counted every hand that contains the category, better ones included.")
    yield containing, sentences(_gap(containing - correct, names), slip)
    yield deal.total - correct, _("It is all the other hands. Perhaps you took the complement.")
    yield from _factors(correct, _("the true count"), game)
    for name, rules in {_("this game with no known or dead cards"): game, **PRESETS}.items():
        if key in rules.categories and type(rules) is type(game) and not rules.hole:
            hands = tabulate(rules)[key]
            value = Fraction(hands * deal.total, rules.total) if chance else hands
            slip = N_("It is right for {name}. Perhaps you answered that question instead.")
            yield value, _(slip, name=_(name))
    yield from _ratios(correct, _("the true count"), range(game.ranks - 2, game.ranks + 1))
    twice = _("Perhaps you took those hands out twice, or when they were never in.")
    out = twice if key else _("Perhaps you left those out.")
    for gap, names in _sums(table):
        yield correct + gap, sentences(_gap(gap, names), _("Perhaps you let those hands in."))
        yield correct - gap, sentences(_gap(-gap, names), out)
    for other, hands in table.items():
        name = title(other).lower()
        yield hands, _("It is the count of {other}. Perhaps you counted that instead.", other=name)
    those = _("the {loose:,} hands that contain the category", loose=containing)
    yield from _factors(containing, those, game)
    if can_visit and isinstance(game, Poker) and key in POKER_CATEGORIES and not deal.most_wilds:
        test = POKER_CATEGORIES[key].test
        if isinstance(test, Groups) and test.sizes:
            yield from _any_others(deal, key, test.sizes)
    yield from _ratios(correct, _("the true count"), range(2, 14))
    yield from _ratios(containing, those, range(2, 14))


def _gap(gap: int, names: str) -> str:
    if not names:
        return _("It is {gap:,} too many.", gap=gap)
    if gap < 0:
        return _("It is {gap:,} too few, which is exactly {names}.", gap=-gap, names=names)
    return _("It is {gap:,} too many, which is exactly {names}.", gap=gap, names=names)


def _factors(base: int, what: str, game: Game) -> Guesses:
    slips = {game.suits**n: _("the suits of {n} cards", n=n) for n in range(2, game.cards + 1)}
    slips |= {n: _("one among {n}", n=n) for n in range(3, 14)}

    def both_ways(factor: int, by: str, more: str, fewer: str) -> Guesses:
        yield base * factor, sentences(_("It is {what} times {by}.", what=what, by=by), more)
        divided = _("It is {what} divided by {by}.", what=what, by=by)
        yield Fraction(base, factor), sentences(divided, fewer)

    for n in range(2, game.cards + 1):
        orders = factorial(n)
        by = _("{orders:,}, the number of orders of {n} things", orders=orders, n=n)
        in_turn = _(
            "Perhaps you chose {n} things in turn, and so built each hand {orders}.",
            n=n,
            orders=times_in_words(orders),
        )
        at_once = _(
            "Perhaps you chose {n} things at once that play different parts, "
            "or counted just one order.",
            n=n,
        )
        yield from both_ways(orders, by if n > 2 else "2", in_turn, at_once)
    for n, choice in sorted(slips.items()):
        needless = _("Perhaps you made a needless choice of {choice}.", choice=choice)
        left_out = _("Perhaps you left out a choice of {choice}.", choice=choice)
        yield from both_ways(n, f"{n:,}", needless, left_out)


def _ratios(base: int, what: str, factors: range) -> Guesses:
    slip = N_("Perhaps you have {top} for a factor that should be {bottom}.")
    for top, bottom in permutations(factors, 2):
        if abs(top - bottom) <= 2:
            ratio = _("It is {top}/{bottom} of {what}.", top=top, bottom=bottom, what=what)
            yield Fraction(base * top, bottom), sentences(ratio, _(slip, top=top, bottom=bottom))


def _any_others(deal: GameDeal, key: str, sizes: tuple[int, ...]) -> Guesses:
    """A category's groups and then any other cards build each hand once for each such choice.

    The others may be any cards at all, or any of the other ranks.
    """
    game, profiles = deal.game, DealtHands(deal).profiles
    slip = _("Perhaps you let the other cards be anything, and so built better hands too.")
    for whole_ranks in False, True:
        built = Counter[tuple[str, int]]()  # the hands of each category, by how often each is built
        for profile, hands in profiles.items():
            built[profile.category, _choices(profile.shape, sizes, whole_ranks)] += hands
        terms = sorted(built, key=lambda term: (game.categories.index(term[0]), term[1]))
        added = [f" + {n} × {_named(of, built[of, n])}" for of, n in terms if n and of != key]
        is_sum = [n for of, n in terms if of == key] == [1] and len(added) <= 5
        sum_of = _("It is the true count{added}.", added="".join(added)) if is_sum else ""
        yield sum(n * hands for (__, n), hands in built.items()), sentences(sum_of, slip)


@cache
def _choices(shape: tuple[int, ...], sizes: tuple[int, ...], whole_ranks: bool) -> int:
    """The ways to pick groups of these sizes, each from a rank of its own, out of a hand."""
    in_order = sum(
        prod(map(comb, held, sizes))
        for held in permutations(shape, len(sizes))
        if held == sizes or not whole_ranks
    )
    return in_order // prod(map(factorial, Counter(sizes).values()))


def _sums(table: Mapping[str, int]) -> Iterator[tuple[int, str]]:
    """Sums of up to three categories, fewest first. A royal flush may join the straight flush."""
    for keys in (keys for many in range(1, 5) for keys in combinations(table, many)):
        if len(keys) < 4 or {"royal_flush", "straight_flush"} <= set(keys):
            yield sum(table[key] for key in keys), listed(_named(key, table[key]) for key in keys)


def _named(key: str, hands: int) -> str:
    return bracketed(title(key).lower(), f"{hands:,}")
