"""The common slips, made on purpose in one problem: here those in what is counted at all."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, cycle
from math import comb, factorial, perm, prod

from pokercalc.asking import Answer
from pokercalc.asking.targets import arguments_of
from pokercalc.auditing.factor_slips import factor_slips
from pokercalc.auditing.problems import Problem, Slip
from pokercalc.auditing.question_slips import Variants
from pokercalc.cards import Card
from pokercalc.errors import InputError
from pokercalc.games import Douniu
from pokercalc.presets import PRESETS
from pokercalc.selecting import DealtHands, subject_of
from pokercalc.tabulating import tabulate
from pokercalc.wording import N_, Exact, _, bracketed, listed, title


def common_slips(problem: Problem, is_chance: bool) -> list[Slip]:
    """Every slip that gives a wrong count, the likeliest first."""
    sources: list[Iterable[Slip]] = [_in_categories(problem)]
    if (answer := problem.answer) and answer.formula and not problem.key:
        near = Variants(answer, answer.formula)
        misread = (slip for slip in near.misreadings(is_chance) if slip.gives != problem.total)
        sources += [near.any_others(is_chance), near.overlaps(), misread]
        sources += [near.conditions()] if is_chance else []
    sources += [factor_slips(problem, is_chance), _in_the_deal(problem, is_chance)]
    sources += [_in_chances(problem), _in_values(problem)] if is_chance else []
    slips = list[Slip]()
    for source in sources:
        with suppress(InputError):  # What is too costly to count is not guessed.
            for slip in source:
                slips.append(slip)
    return [slip for slip in slips if slip.gives not in (0, problem.correct)]


def slips_of(answer: Answer, is_chance: bool = False) -> dict[Fraction, list[str]]:
    """For an exercise's box: each count, out of the total, that one slip gives, and its causes."""
    found = defaultdict[Fraction, list[str]](list)
    for slip in common_slips(Problem(*subject_of(answer, None, "", "")), is_chance):
        is_possible = 0 < slip.gives < answer.total if is_chance else slip.gives % 1 == 0
        if is_possible and not slip.is_remote and slip.said not in found[Fraction(slip.gives)]:
            found[Fraction(slip.gives)].append(slip.said)
    return dict(found)


def _in_categories(problem: Problem) -> Iterator[Slip]:
    """Let in better hands that contain the category, or leave out some of those wanted."""
    key, correct, test = problem.key, problem.correct, problem.wanted.event.test
    wanted = {profile: hands for profile, hands in problem.profiles.items() if test(profile)}
    shapes, near = {profile.shape for profile in wanted}, Counter[str]()
    for profile, hands in (problem.profiles if key else wanted).items():
        is_near = key in profile.contains and (key != "high_card" or profile.shape in shapes)
        if profile.category != key and (is_near or not key):
            near[profile.category] += hands
    table = {other: near[other] for other in problem.deal.game.categories if near[other]}
    for gap, names in _sums(table):
        too_many = _("It is {gap:,} too many, which is exactly {names}.", gap=gap, names=names)
        too_few = _("It is {gap:,} too few, which is exactly {names}.", gap=gap, names=names)
        if not key:
            yield Slip(correct - gap, _("Perhaps you left those out."), opening=too_few)
            continue
        yield Slip(correct + gap, _("Perhaps you let some better hands in."), opening=too_many)
        twice = _("Perhaps you took some better hands out twice.")
        yield Slip(correct - gap, twice, gap > correct / 10, too_few)


def _sums(table: Mapping[str, int]) -> Iterator[tuple[int, str]]:
    """The sum of them all, and of each one or two. A royal flush may join the straight flush."""
    for keys in (keys for many in range(len(table)) for keys in combinations(table, many + 1)):
        is_suited = {"royal_flush", "straight_flush"} <= set(keys)
        if len(keys) <= 2 + is_suited or len(keys) == len(table):
            names = (bracketed(title(key).lower(), f"{table[key]:,}") for key in keys)
            yield sum(table[key] for key in keys), listed(names)


def _in_the_deal(problem: Problem, is_chance: bool) -> Iterator[Slip]:
    """Count the other hands, or deals in order, or the hands of another deal."""
    deal, game, key, correct = problem.deal, problem.deal.game, problem.key, problem.correct
    said = _("It is all the other hands. Perhaps you took the complement, and did not subtract.")
    yield Slip(problem.total - correct, said)
    said = N_("Perhaps you counted each hand in all {orders:,} orders of its cards.")
    yield Slip(correct * factorial(deal.draw), _(said, orders=factorial(deal.draw)))
    if wilds := sum(map(game.is_wild, deal.rest)) if key else 0:
        tame = replace(deal, rest=tuple(card for card in deal.rest if not game.is_wild(card)))
        natural = DealtHands(tame).size(key) if tame.total else 0
        yield Slip(natural, _("Perhaps you counted only the hands with no wild card."))
        said = N_(
            "Perhaps you took each hand with no wild card, and swapped any of its cards for one. "
            "But two such hands may then be the same, and a wild card may make a better hand."
        )
        yield Slip(natural * comb(deal.draw + wilds, wilds), _(said))
    others = {_("this game with no known or dead cards"): game, **PRESETS} if key else {}
    for name, rules in others.items():
        if key in rules.categories and type(rules) is type(game) and not rules.hole:
            hands = tabulate(rules)[key]
            count = Fraction(hands * deal.total, rules.total) if is_chance else hands
            said = N_("It is right for {name}. Perhaps you answered that question instead.")
            yield Slip(count, _(said, name=_(name)), rules is not game)
    for other, hands in tabulate(game, deal.known, deal.dead).items() if key else ():
        said = N_("It is the count of {other}. Perhaps you counted that instead.")
        yield Slip(hands, _(said, other=title(other).lower()), True)
    if not key and (answer := problem.answer) and answer.again and (deal.known or deal.dead):
        for known in (), deal.known:
            whole = answer.again(**arguments_of(deal, known=known, dead=()))
            said = _("Perhaps you left in the deck some cards that are known or out of it.")
            yield Slip(whole.chance * problem.total if is_chance else whole.count, said)


def _in_chances(problem: Problem) -> Iterator[Slip]:
    """Divide by the wrong thing, or let the deck fill up again."""
    deal, correct, answer = problem.deal, problem.correct, problem.answer
    cards, draw = len(deal.rest), deal.draw
    if problem.total != deal.total:
        return
    totals: dict[Exact, str] = {
        perm(cards, draw): N_("Perhaps you divided hands in no order by deals in order."),
        Fraction(cards**draw, factorial(draw)): N_(
            "Perhaps you divided by the whole deck at every card, though it gets smaller."
        ),
        Fraction(deal.total, 100): N_("Perhaps it is a percentage, and lacks its sign."),
        comb(len(deal.deck), draw): N_(
            "Perhaps you divided by draws from the whole deck, though some cards are out of it."
        ),
        comb(len(deal.deck), deal.cards): N_(
            "Perhaps you divided by all hands, and not by the ways to deal the cards to come."
        ),
    }
    for total, said in totals.items():
        yield Slip(Fraction(correct * deal.total) / total, _(said))
    if answer and answer.again and not deal.known and not problem.key:
        put_back = answer.again(**arguments_of(deal, replace=True))
        said = N_("Perhaps you gave each card the same chance, as if cards were put back.")
        yield Slip(put_back.chance * deal.total, _(said))


def _in_values(problem: Problem) -> Iterator[Slip]:
    """In Douniu, let each card to come take each of the ten values equally often."""
    deal, game = problem.deal, problem.deal.game
    if not isinstance(game, Douniu) or game.ranks < 10 or problem.wanted.event.formula:
        return
    draws = [*combinations_with_replacement("A23456789T", deal.draw)]
    hands = [deal.known + tuple(map(Card, ranks, cycle(game.suit_order))) for ranks in draws]
    fitting = 0
    for ranks, stray in zip(draws, problem.wanted.strays(hands, (), len(hands)), strict=True):
        if stray is None:
            fitting += factorial(deal.draw) // prod(map(factorial, Counter(ranks).values()))
    said = N_(
        "Perhaps you took all ten values to be equally likely. "
        "But a 10, J, Q and K are all worth ten, and some cards are already out."
    )
    yield Slip(Fraction(fitting * deal.total, 10**deal.draw), _(said))
