"""What `audit` would report of an argument's steps, found from one hand of each class.

Building a million hands one by one would take a browser minutes.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from itertools import islice

from book.browser.audit.classes import HandClass, classes
from book.browser.audit.steps import DECK, Argument
from pokercalc import FIVE_CARD, count
from pokercalc.asking import Answer
from pokercalc.asking.branching import alike, flat
from pokercalc.auditing import Example, Report
from pokercalc.running.progress import progress
from pokercalc.scoring import category_of
from pokercalc.wording import _

MOST_WAYS_SHOWN = 6


def _in_runs(ranks: str, possible: Sequence[str]) -> Hashable:
    held = set(ranks)
    return tuple(tuple(map(ranks.index, run)) for run in possible if held.issuperset(run))


def _sorts(argument: Argument, target: str | Answer, kind: str) -> dict[str, Hashable]:
    """For each rank, or suit, all that tells it from the others."""
    names, rows = DECK.rank_order, [*argument.ranks.values()]
    if kind == "suit":
        names, rows = DECK.suit_order, argument.suits
    families = alike(target.formula, target.deal, kind) if isinstance(target, Answer) else []
    family = {getattr(flat(m)[0], kind): at for at, some in enumerate(families) for m in some}
    return {
        name: (family.get(name), *((cards & row).bit_count() for cards in argument.named.values()))
        for name, row in zip(names, rows, strict=True)
    }


def _built(argument: Argument, target: str | Answer) -> list[tuple[HandClass, int]]:
    """Each class, and how many times each of its hands is built."""
    ranks = _sorts(argument, target, "rank")
    chosen = [run for some in argument.runs.values() for run in some]
    straights = FIVE_CARD.runs if isinstance(target, str) else ()

    @cache
    def to_the_steps(held: str) -> Hashable:
        return *map(ranks.get, held), _in_runs(held, chosen)

    def to_both(held: str) -> Hashable:
        return to_the_steps(held), _in_runs(held, straights), _in_runs(held, straights[-1:])

    found = classes(argument.cards, [*_sorts(argument, target, "suit").values()], to_both)
    times: dict[Hashable, int] = {}
    with progress(_("Hands built"), len(found)) as report:
        for done, some in enumerate(found):
            if (key := (to_the_steps(some.ranks), some.pattern)) not in times:
                times[key] = argument.times(some.hand)
                report(done)
    argument.require_a_product()
    return [(some, times[to_the_steps(some.ranks), some.pattern]) for some in found]


def _examples(
    argument: Argument, built: Sequence[tuple[HandClass, int]], wanted: Callable[[int], bool]
) -> dict[str, Example]:
    examples = {}
    # A wanted hand shows this fault alone, where a stray would show two at once.
    if repeated := [(not wanted(s.hand), n, -s.size, s.hand) for s, n in built if n > 1]:
        *_stray, n, _size, hand = min(repeated)
        caption = _(
            "This one hand is built in {n:,} ways, each shown in the order of the steps:", n=n
        )
        if n > MOST_WAYS_SHOWN:
            caption = _("This one hand is built in {n:,} ways. Here are the first few:", n=n)
        examples["repeated"] = Example(caption, (*islice(argument.ways(hand), MOST_WAYS_SHOWN),))
    if stray := next((some.hand for some, n in built if n and not wanted(some.hand)), 0):
        caption = _("This hand is built, and does not belong:")
        examples["strays"] = Example(caption, (next(argument.ways(stray)),))
    return examples


def find(argument: Argument, target: str | Answer) -> Report:
    """Hold finished steps against a category, or against the answer to a question."""
    game = FIVE_CARD.vary(cards=argument.cards) if isinstance(target, str) else FIVE_CARD
    category = cache(lambda hand: category_of(game, argument.cards_of(hand)))

    @cache
    def wanted(hand: int) -> bool:
        if isinstance(target, str):
            return category(hand) == target
        return target.formula.holds(argument.cards_of(hand))

    built = _built(argument, target)
    times, strays = Counter[int](), Counter[str]()
    for some, n in built:
        if n:
            times[n] += some.size
        if n and not wanted(some.hand):
            strays[category(some.hand) if isinstance(target, str) else ""] += some.size
    correct = count(game).get(target, 0) if isinstance(target, str) else target.count
    examples = _examples(argument, built, wanted)
    if missed := correct - times.total() + strays.total():
        hand = argument.cards_of(next(s.hand for s, n in built if not n and wanted(s.hand)))
        examples["missed"] = Example(_("This hand belongs, and is never built:"), (hand,))
    return Report(
        built=sum(n * hands for n, hands in times.items()),
        invalid=0,
        distinct=times.total(),
        repeated=times.total() - times[1],
        strays=strays.total(),
        missed=missed,
        correct=correct,
        times=dict(sorted(times.items())),
        stray_categories={key: strays[key] for key in game.keys if key in strays},
        examples=examples,
        draw=argument.cards,
    )
