"""Slips in a product of choices. The right products are made from the kinds of hand wanted."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import comb, factorial, perm, prod
from typing import Literal, NamedTuple

from pokercalc.asking.kinds import singular
from pokercalc.asking.printing import TEXT
from pokercalc.auditing.problems import Problem, Slip
from pokercalc.formulas import cut, union
from pokercalc.games.categories import Groups, Line
from pokercalc.selecting.splits import Split, splits_of
from pokercalc.wording import N_, Exact, _, listed, sentences, times_in_words

_FEW_CASES = 8
_LOOSE = N_("Perhaps you did not take out the better hands that your choices can make.")
_GROUP_NAMES = {
    1: (N_("the odd card"), N_("the odd cards")),
    2: (N_("the pair"), N_("the pairs")),
    3: (N_("the three of a kind"), N_("the threes of a kind")),
    4: (N_("the four of a kind"), N_("the fours of a kind")),
}


class _Choice(NamedTuple):
    """Choose `k` of `n`, `power` times over: ranks or suits, cards for those, a run, or cards.

    So many more are `gone`, being already used or known.
    """

    n: int
    k: int
    power: int
    what: str
    role: Literal["rows", "within", "run", "cards"]
    gone: int = 0

    @property
    def ways(self) -> int:
        return int(comb(self.n, self.k) ** self.power)


class _Case(NamedTuple):
    """So many `hands`, made by the `choices`. Each can be dealt in so many unlike `orders`."""

    hands: int
    choices: Sequence[_Choice]
    orders: int
    name: str = ""

    def loose(self) -> "_Case":
        """All that its choices make, wanted or not."""
        return self._replace(hands=prod(choice.ways for choice in self.choices))


def _by_shape(split: Split, count: int, rows: int, size: int, of_ranks: bool = True) -> _Case:
    """A hand's cards fall so among some ranks, or suits, of so many cards each."""
    choices, orders, used = list[_Choice](), factorial(sum(split)), 0
    for held, many in Counter(split).items():
        if of_ranks:
            group = _(_GROUP_NAMES.get(held, [N_("the largest group")] * 2)[many > 1])
            which = N_("the ranks of {group}") if many > 1 else N_("the rank of {group}")
            within = N_("the suits of {group}") if held * many > 1 else N_("the suit of {group}")
        else:
            group = _("the {n}-card suits" if many > 1 else "the {n}-card suit", n=held)
            which, within = "{group}", N_("the cards of {group}")
        choices.append(_Choice(rows - used, many, 1, _(which, group=group), "rows", used))
        choices.append(_Choice(size, held, many, _(within, group=group), "within"))
        used, orders = used + many, orders // (factorial(held) ** many * factorial(many))
    name = N_("cards split {split} by rank") if of_ranks else N_("cards split {split} by suit")
    return _Case(count, choices, orders, _(name, split="-".join(map(str, split))))


def _by_heaps(problem: Problem) -> list[_Case]:
    """The cases of a question."""
    answer, game, cases = problem.answer, problem.deal.game, []
    if not answer or not answer.formula:
        return []
    by, heaps, found = splits_of(answer.dealing.deal, answer.formula)
    counted, wholes = union(answer.formula.sets()), cut(answer.dealing.deck, answer.formula.sets())
    rows = (game.ranks, game.suits) if by == "rank" else (game.suits, game.ranks)
    for split, (_hand, count) in found.items():
        if by != "heap":
            cases.append(_by_shape(split, count, rows[0], rows[1] * game.decks, by == "rank"))
            continue
        choices, names = [], []
        for heap, k in zip(heaps, split, strict=True):
            whole = next(some for some in wholes if some & heap)
            name = answer.dealing.name(whole) if heap & counted else _("other cards")
            n, what = heap.bit_count(), _("the {cards}", cards=name)
            choices.append(_Choice(n, k, 1, what, "cards", whole.bit_count() - n))
            amount = _("{amount} {things}", amount=k, things=singular(name) if k == 1 else name)
            names += [amount] if heap & counted and (k or not heaps[2:]) else []
        orders = factorial(sum(split)) // prod(map(factorial, split))
        cases.append(_Case(count, choices, orders, listed(names) or _("none of those cards")))
    return cases


def _line(problem: Problem, line: Line) -> _Case:
    """A straight or a flush, in just the cards that play."""
    game, choices = problem.deal.game, []
    if line.run and not line.top:
        runs = len(game.runs)
        choices.append(_Choice(runs, 1, 1, _("the run"), "run", game.ranks - runs))
    if not line.run:
        choices.append(_Choice(game.ranks * game.decks, game.plays, 1, _("the ranks"), "cards"))
    if line.suited:
        choices.append(_Choice(game.suits, 1, 1, _("the suit"), "within"))
    else:
        choices.append(_Choice(game.suits * game.decks, 1, game.plays, _("the suits"), "within"))
    return _Case(problem.correct, choices, factorial(game.plays) if line.run else 1)


def _question_arguments(problem: Problem) -> Iterator[tuple[list[_Case], str]]:
    """The right cases, and then those of each wrong argument, with what is wrong with it."""
    yield (cases := _by_heaps(problem)), ""
    rows = [[it for it in case.choices if it.role == "rows"] for case in cases]
    if cases[1:] and rows[0] and len(used := {sum(it.k for it in one) for one in rows}) == 1:
        (many,), size = used, cases[0].choices[1].n
        choices = [
            _Choice(rows[0][0].n, many, 1, _("the ranks or suits"), "cards"),
            _Choice(many * size, problem.deal.draw, 1, _("the cards"), "cards"),
        ]
        said = N_(
            "Perhaps you chose the ranks or suits, and then any of their cards. But some of those "
            "chosen may then get no card."
        )
        yield [_Case(0, choices, 1).loose()], _(said)


def _category_arguments(problem: Problem) -> Iterator[tuple[list[_Case], str]]:
    """The same for a category, or for any other event that the enumerator knows."""
    deal, game = problem.deal, problem.deal.game
    test = next((one.test for one in game.ranked if one.key == problem.key), None)
    if deal.known or deal.most_wilds or (problem.key and not isinstance(test, Groups | Line)):
        return
    size, shapes = game.suits * game.decks, Counter[Split]()
    for profile, hands in problem.profiles.items():
        shapes[profile.shape] += hands if problem.wanted.event.test(profile) else 0
    cases = [_by_shape(shape, count, game.ranks, size) for shape, count in (+shapes).items()]
    cases = [_line(problem, test)] if isinstance(test, Line) else cases
    yield cases, ""
    if not isinstance(test, Groups | Line):
        return
    used = game.plays if isinstance(test, Line) else sum(test.sizes)
    core = cases[0] if isinstance(test, Line) else _by_shape(test.sizes, 0, game.ranks, size)
    left, pools = game.cards - used, {}
    if isinstance(test, Groups) or not left:
        yield [case.loose() for case in cases], _(_LOOSE)
    if left and used:
        yield [core.loose()], _("Perhaps you left out the choice of the other cards.")
        pools[len(deal.rest) - used] = N_(
            "Perhaps you chose the cards that make the hand, and then any others. The others may "
            "be more of the same, so some hands are built several times, and better ones get in."
        )
    if left > 1 and isinstance(test, Groups) and used and min(test.sizes) < size:
        pools[(game.ranks - len(test.sizes)) * size] = N_(
            "Perhaps you let the last cards be any of the other ranks. But they may match each "
            "other, and make a better hand."
        )
    if left and isinstance(test, Line) and test.suited and not test.run:
        pools[len(deal.rest) - game.ranks * game.decks] = N_(
            "Perhaps you took the last cards from the other suits only. That misses the longer "
            "flushes, and lets in straight flushes."
        )
    for pool, said in pools.items():
        choices = [*core.choices, _Choice(pool, left, 1, _("the other cards"), "cards")]
        yield [core._replace(choices=choices).loose()], _(said)


def _changed(cases: Sequence[_Case], change: Callable[[_Choice], Exact | None]) -> Exact:
    """The count, if some choices are given other numbers of ways."""

    def ratio(choice: _Choice) -> Exact:
        ways = change(choice)
        return 1 if ways is None or not choice.ways else Fraction(ways) / choice.ways

    return sum(case.hands * prod(map(ratio, case.choices)) for case in cases)


def _slips_in(cases: Sequence[_Case], is_chance: bool) -> Iterator[tuple[Exact, str]]:
    """Each slip in one choice or in several, and then in the cases."""
    count, every = sum(case.hands for case in cases), [it for c in cases for it in c.choices]
    together = Fraction(0)
    for case in cases:
        parts = [it.k for it in case.choices if it.role == "rows"]
        together += Fraction(case.hands * prod(map(factorial, parts)), factorial(sum(parts)))
    said = N_(
        "Perhaps you chose at once some ranks or suits that play different parts, and left out "
        "the choice of which plays which. That misses hands."
    )
    yield together, _(said)
    for what, choice in {it.what: it for it in every}.items():
        for ways, said in _SLIPS_OF[choice.role]:
            wrong = _changed(cases, lambda it: ways(it) if it.what == what else None)  # noqa: B023
            if said is _IN_TURN and count and wrong % count == 0:
                said = N_("Perhaps you chose {what} in turn, and so built each hand {times}.")
            yield wrong, _(said, what=what, times=times_in_words(wrong // max(count, 1)))
    within = {it.what for it in every if it.role == "within" and it.ways > 1}
    if len(within) > 1 and not cases[1:]:
        wrong = _changed(cases, lambda it: 1 if it.role == "within" else None)
        yield wrong, _("Perhaps you left out the choices of {what}.", what=listed(sorted(within)))
    if len({it.what for it in every if it.k > 1}) > 1:
        wrong = _changed(cases, lambda it: perm(it.n, it.k) ** it.power)
        yield wrong, _("Perhaps you made every choice in order, as P(n, k) for C(n, k).")
    if len({it.what for it in every if it.gone}) > 1:
        wrong = _changed(cases, lambda it: comb(it.n + it.gone, it.k) ** it.power)
        yield wrong, _("Perhaps you made each choice as if nothing were already gone.")
    is_one_product = not cases[1:] and cases[0] == cases[0].loose()
    if is_one_product and not is_chance and sum(it.ways > 1 for it in every) > 1:
        added = sum(choice.ways for choice in every if choice.k)
        yield added, _("Perhaps you added the choices, where they multiply.")
    for case in cases if 1 < len(cases) <= _FEW_CASES else ():
        if cases[2:]:
            yield case.hands, _("Perhaps you counted only the hands with {case}.", case=case.name)
        yield count - case.hands, _("Perhaps you left out the hands with {case}.", case=case.name)


_IN_TURN = N_("Perhaps you chose {what} in turn, and so counted each of their orders.")
_Ways = Callable[[_Choice], int | None]
_ANY_CHOICE: list[tuple[_Ways, str]] = [
    (lambda it: perm(it.n, it.k) ** it.power, _IN_TURN),
    (lambda it: 1, N_("Perhaps you left out the choice of {what}.")),
    (
        lambda it: comb(it.n + it.gone, it.k) ** it.power,
        N_("Perhaps you chose {what} from them all, though some are already gone."),
    ),
]
_SLIPS_OF: dict[str, list[tuple[_Ways, str]]] = {
    "cards": _ANY_CHOICE,
    "rows": _ANY_CHOICE,
    "within": [
        *_ANY_CHOICE,
        (
            lambda it: comb(it.n, it.k),
            N_("Perhaps you chose {what} only once, where each needs a choice of its own."),
        ),
        (
            lambda it: comb(it.n, it.k) * it.power if it.k < it.n else None,
            N_("Perhaps you multiplied where you should raise to a power, for {what}."),
        ),
        (
            lambda it: it.n if it.n == it.k else None,
            N_("Perhaps you made a choice of {what}, which takes them all and leaves none."),
        ),
    ],
    "run": [
        *_ANY_CHOICE[:2],
        (lambda it: it.n - 1, N_("Perhaps you missed a run: the ace may be high or low.")),
        (lambda it: it.n + it.gone, N_("Perhaps you let a run wrap round from king to 2.")),
    ],
}
"""For each role of a choice: the ways that a slip gives it, and the words for that slip."""


def factor_slips(problem: Problem, is_chance: bool) -> Iterator[Slip]:
    """Each slip in the right argument, each wrong argument, and each slip in those."""
    arguments = _question_arguments if problem.answer and not problem.key else _category_arguments
    for cases, fault in arguments(problem):
        count = sum(case.hands for case in cases)
        if not count or bool(fault) == (count == problem.correct):
            continue
        slips = [*_slips_in(cases, is_chance)]
        if is_chance:
            said = N_(
                "Perhaps you fixed which card comes in which place, and so counted only one of "
                "the orders in which such a hand can be dealt."
            )
            slips.append((sum(Fraction(case.hands, case.orders) for case in cases), _(said)))
        formula = " × ".join(TEXT.factor(n, k, power) for n, k, power, *_words in cases[0].choices)
        opening = "" if cases[1:] or is_chance else _("It is {formula}.", formula=formula)
        # Where the better hands can be named, another guess names them.
        yield Slip(count, fault, fault == _(_LOOSE) and bool(problem.profiles), opening)
        yield from (Slip(n, sentences(fault, said), bool(fault)) for n, said in slips if n != count)
