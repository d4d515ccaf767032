"""Hold what a recipe built against what was wanted, and pick an example of each fault."""

from collections import Counter
from contextlib import suppress
from itertools import islice, permutations, product
from math import factorial
from warnings import warn

from pokercalc.auditing.legality import Built
from pokercalc.auditing.reading import Places
from pokercalc.auditing.report import Example, Report, clauses
from pokercalc.auditing.targets import Wanted
from pokercalc.cards import spell
from pokercalc.games import game_deal
from pokercalc.selecting import DealtHands
from pokercalc.wording import _, bracketed, joined, sentences, times_in_words, title


def report_on(built: Built, wanted: Wanted, finished: bool = True) -> Report:
    """Count each fault, and show one of each. An unfinished recipe has not yet missed a hand."""
    times, draw = built.times, wanted.deal.draw
    hits = wanted.among(times)
    sample = list(islice(times, 2_000 if built.ordered else 0))
    if wanted.among(sample) != wanted.among(sample, reverse=True):
        warn(_("the target looks at the order of the cards, but gets them sorted"), stacklevel=3)
    strays = times.keys() - hits if len(hits) < len(times) else set()
    kinds = Counter(wanted.profile(stray).category for stray in strays)
    repeated = [outcome for outcome in times if times[outcome] > 1]
    correct = wanted.size * (factorial(draw) if built.ordered else 1)
    missed = correct - len(hits) if finished else 0
    orders = Counter(tuple(sorted(hit)) for hit in hits) if built.ordered else Counter()
    alike = len(orders) == wanted.size and len(set(orders.values())) == 1

    examples = {}
    if built.reason:
        caption = _("This is no legal hand: {reason}.", reason=built.reason)
        examples["invalid"] = Example(caption, (built.invalid,))
    if repeated:  # A wanted hand shows this fault alone, where a stray would show two at once.
        plainest = min(repeated, key=lambda outcome: (outcome in strays, times[outcome], outcome))
        examples["repeated"] = _repeated(built, plainest)
    if strays:
        (hand,) = built.ways(min(strays), 1)
        kind = title(wanted.profile(min(strays)).category).lower()
        caption = _("This hand does not belong. Its category is {kind}:", kind=kind)
        examples["strays"] = Example(caption, (hand,))
    if missed:
        examples["missed"] = _missed(built, wanted, hits, orders)
    return Report(
        built=built.built,
        invalid=built.built - times.total(),
        distinct=len(times),
        repeated=len(repeated),
        strays=len(strays),
        missed=missed,
        correct=correct,
        times=dict(sorted(Counter(times.values()).items())),
        stray_categories={key: kinds[key] for key in wanted.game.categories if key in kinds},
        examples=examples,
        draw=draw,
        ordered=built.ordered,
        orders_built=len(hits) // wanted.size if alike else 0,
        untested="" if times else _untested(built, wanted),
    )


def _repeated(built: Built, outcome: Places) -> Example:
    times, ways = built.times[outcome], built.ways(outcome, most=6)
    some = _("here are the first {n}", n=len(ways)) if times > len(ways) else ""
    if built.ordered:
        said = _("This one deal was built {times}", times=times_in_words(times))
    else:
        said = _("This one hand was built {times}", times=times_in_words(times))
        if times == factorial(len(outcome)) > 6 and len(set(ways)) == len(ways):
            said = sentences(_("If you meant to count deals, pass ordered=True."), said)
    return Example(_("{caption}:", caption=bracketed(said, some)), ways)


def _missed(built: Built, wanted: Wanted, hits: list[Places], orders: Counter[Places]) -> Example:
    if partly := [hand for hand in orders if orders[hand] < factorial(len(hand))]:
        order = next(order for order in permutations(min(partly)) if order not in built.times)
        caption = _("These cards were built, but never in this order:")
        return Example(caption, (wanted.cards(order),))
    hand, game, remark = wanted.cards(wanted.first_missed(orders or hits)), wanted.game, ""
    # A picture cannot tell copies apart, so a hand that looks the same may have been built.
    if any((game.decks if card.suit else game.jokers) > 1 for card in hand):
        copies = joined(card.copy for card in hand)
        remark = _(
            "each copy of a card counts separately, and these are copies {copies}", copies=copies
        )
    said = bracketed(_("This hand was never built"), remark)
    used = {game.deck[place] for place in set(built.log)}
    if used and (unused := [card for card in hand if card not in used]):
        card = spell(unused[:1])
        said = _(
            "{said}, nor any with {card} (was the recipe run on another deck?)",
            said=said,
            card=card,
        )
    return Example(_("{caption}:", caption=said), (hand,))


def _untested(built: Built, wanted: Wanted) -> str:
    """Why a recipe that built no legal hand did not."""
    if not wanted.size:
        return _(
            "no hand of this deal is in the target, and the recipe built none. Try another deck"
        )
    if built.reason:
        return _("the recipe built no legal hand. In its first, {reason}", reason=built.reason)
    return _("the recipe gave no hands. If it is a generator, it can be used only once")


def stopped(built: Built, wanted: Wanted) -> str:
    """What a recipe had done wrong when it reached the limit, and a deck to audit all of it on."""
    report, deal, game = report_on(built, wanted, finished=False), wanted.deal, wanted.game
    faults = clauses(report.faults())
    said = sentences(
        _("the recipe was stopped after {built:,} constructions, the limit.", built=built.built),
        _("So far it {faults}.", faults=faults)
        if faults
        else _("So far it has no fault, though it may yet miss hands."),
    )
    said = "\n\n".join([said, *map(str, report.examples.values()), ""])
    for ranks, suits in product(range(7, game.ranks), range(min(3, game.suits), game.suits + 1)):
        with suppress(ValueError):  # The deck may lack a known card.
            part = game_deal(game.vary(ranks=ranks, suits=suits), deal.known, deal.dead)
            if DealtHands(part).size(wanted.target):
                smaller = f"game.vary(ranks={ranks}, suits={suits})"
                return said + _(
                    "If it ends, run it on a smaller deck, such as {smaller}, "
                    "or pass a larger limit.",
                    smaller=smaller,
                )
    return said + _("If it ends, pass a larger limit.")
