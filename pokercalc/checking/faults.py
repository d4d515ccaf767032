"""Why a check failed: a hand that shows it, and advice that fits the cause."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from typing import Any

from pokercalc.cards import Hand, spell
from pokercalc.checking.claims import Claim, Things
from pokercalc.errors import TooLargeError
from pokercalc.formulas import union
from pokercalc.hand_profiles import example_of_profile, profiler
from pokercalc.notation.tree import DeckSize, at
from pokercalc.rules import shape_of
from pokercalc.selecting import DealtHands, Members
from pokercalc.selecting.sets import Valued, chosen, paired
from pokercalc.selecting.splits import splits_of
from pokercalc.wording import N_, _, labelled, listed, quote, sentences, times_in_words, title

_MOST_KINDS = 12
_KINDS_BY = {
    "heap": N_("Here is one hand for each way to hold the cards that are counted:"),
    "suit": N_("Here is one hand for each way to split the cards among the suits:"),
    "rank": N_("Here is one hand of each kind, and how many are like it:"),
}
Sets = Mapping[Claim, Members]
_Signed = Sequence[tuple[int, Members]]


def is_faulty(claim: Claim, sets: Sets, deck: DeckSize, things: Things) -> bool:
    return at(claim.formula.expr, deck) != sets[claim].size or bool(_misfit(claim, sets, things))


def faults_of(sets: Sets, deck: DeckSize, things: Things, first: bool) -> Iterator[str]:
    """What is wrong on a deck. On the `first`, the fault may lie in a condition."""
    wrong = [claim for claim in sets if at(claim.formula.expr, deck) != sets[claim].size]
    in_a_loop = any(_are_twins(*two, sets) for it in sets for two in combinations(it.cases, 2))
    if in_a_loop:
        yield _(
            "Several cases have the very same hands. A lambda that is made in a loop sees only "
            "the loop's last value: write it as lambda hand, k=k: ..."
        )
    for claim, found in sets.items():
        label, said, shown = claim.label, at(claim.formula.expr, deck), _misfit(claim, sets, things)
        if claim in wrong:
            fault = _(
                "{label}: the formula gives {number}, but there are {size:,}",
                label=label,
                number=f"{int(said):,}" if said.is_Integer else said,
                size=found.size,
            )
            is_explained = shown or in_a_loop or {*claim.cases} & {*wrong}
            if not is_explained and isinstance(things, DealtHands):
                with suppress(TooLargeError):  # The numbers still differ, if no kinds can be shown.
                    shown = [*_kinds(claim, found, things)]
            yield "\n  ".join([fault, *shown])
            if first and (caution := things.caution(claim.hands, found.size)):
                yield labelled(label, caution)
        elif shown:
            fault = _(
                "{label}: the numbers agree, but its cases overlap or leave gaps", label=label
            )
            yield "\n  ".join([fault, *shown])


def _are_twins(one: Claim, other: Claim, sets: Sets) -> bool:
    """Whether two cases' conditions are one piece of code, and pick the same hands."""

    def code(claim: Claim) -> set[object]:
        tests = getattr(claim.hands, "conditions", [claim.hands])
        return {getattr(test, "__code__", None) for test in tests} - {None}

    is_same = one in sets and sets[one] == sets.get(other)
    return is_same and one.hands is not other.hands and bool(code(one) & code(other))


def _net(signed: _Signed, by_profile: bool) -> Valued:
    """The things that these sets count, by how many times: some add them, and some take away."""
    times = {0: -1}
    for sign, found in signed:
        if found.by_profile == by_profile:
            times = paired(times, {sign: found.bits, 0: ~found.bits})
    return {n: things for n, things in times.items() if n}


def _misfit(claim: Claim, sets: Sets, things: Things) -> list[str]:
    """Words on a thing that the cases count more or less often than the claim does.

    There are none where there is no telling: a case is outside its domain or inside a product.
    """
    is_a_sum = claim.cases and claim.complete and all(case.sign != 0 for case in claim.cases)
    if not is_a_sum or any(case not in sets for case in claim.cases):
        return []
    signed = [*((case.sign, sets[case]) for case in claim.cases), (-1, sets[claim])]
    by_thing, by_profile = _net(signed, False), _net(signed, True)
    if not (by_thing or by_profile):
        return []
    if not isinstance(things, DealtHands):
        place, thing = next(chosen(enumerate(things.things), union(by_thing.values())))
        return _counted(claim, sets, place, 0, quote(thing, 80))
    if things.classes and len({found.by_profile for _sign, found in signed}) > 1:
        return []
    for place, hand in _odd_hands(by_thing, by_profile, things):
        is_needed = any(found.by_profile for _sign, found in signed)
        kind = [*things.profiles].index(profiler(things.deal.game)(hand)) if is_needed else 0
        return _counted(claim, sets, place, kind, spell(hand))
    return []


def _odd_hands(
    by_thing: Valued, by_profile: Valued, things: DealtHands
) -> Iterator[tuple[int, Hand]]:
    """Each hand, with its place, whose two counts do not cancel."""
    if not by_profile:
        hands = map(things.deal.deck.hand, things.classes) if things.classes else things
        yield from chosen(enumerate(hands), union(by_thing.values()))
        return
    profile = profiler(things.deal.game)
    times = {it: n for n, some in by_profile.items() for it in chosen(things.profiles, some)}
    for n, some in by_thing.items():
        counted = chosen(enumerate(things), some)
        yield from ((place, hand) for place, hand in counted if n + times.get(profile(hand), 0))
    # Those cancel. So any fault is in a hand that only the profiles count.
    done = union(by_thing.values())
    if sum(map(things.profiles.__getitem__, times)) > done.bit_count():
        if not done and (hand := example_of_profile(things.deal, next(iter(times)))):
            yield -1, hand
        others = chosen(enumerate(things), (1 << things.deal.total) - 1 - done)
        yield from ((place, hand) for place, hand in others if profile(hand) in times)


def _counted(claim: Claim, sets: Sets, place: int, profile_place: int, shown: str) -> list[str]:
    def has(one: Claim) -> bool:
        at = profile_place if sets[one].by_profile else place
        return at >= 0 and bool(sets[one].bits >> at & 1)

    times = sum(case.sign for case in claim.cases if has(case))
    cases = listed(quote(case.label) for case in claim.cases if has(case))
    if not cases:
        return [_("This belongs, and is in no case: {hand}", hand=shown)]
    if times < 1:
        said = N_("This is taken away too often, being in {cases}: {hand}")
    elif has(claim):
        said = N_("This is counted {times}, being in {cases}: {hand}")
    else:
        said = N_("This does not belong, and is in {cases}: {hand}")
    return [_(said, times=times_in_words(times), cases=cases, hand=shown)]


def _kinds(claim: Claim, found: Members, things: DealtHands) -> Iterator[str]:
    """One hand of each kind that a claim holds, the commonest first."""
    deal, event, by = things.deal, things.event(claim.hands), "rank"
    sizes, examples = Counter[Hashable](), dict[Hashable, Any]()
    if event.formula:
        by, _heaps, splits = splits_of(deal, event.formula)
        for split, (bits, size) in splits.items():
            sizes[split], examples[split] = size, deal.deck.hand(bits)
    elif event.by_profile:
        held = dict(chosen(things.profiles.items(), found.bits))
        are_suited = all(it.longest_suit + it.wilds >= deal.game.plays for it in held)
        for it in sorted(held, key=held.__getitem__):
            kind = it.category, it.wilds, it.tens, it.longest_suit if are_suited else it.shape
            sizes[kind], examples[kind] = sizes[kind] + held[it], it
    else:
        for hand in chosen(things, found.bits):
            shape = shape_of("".join(card.rank for card in hand if card.suit))
            sizes[shape], examples[shape] = sizes[shape] + 1, hand
    if sizes:
        yield _(_KINDS_BY[by])
    for key, size in sizes.most_common(_MOST_KINDS):
        example = examples[key]
        if event.by_profile:
            example = example_of_profile(deal, example)
        yield f"  {spell(example) or title(examples[key].category)}  {size:,}"
    if len(sizes) > _MOST_KINDS:
        yield "  " + _("and more")


def advice_on(home: DeckSize, passed: Collection[DeckSize], failed: Collection[DeckSize]) -> str:
    """A formula is right on the `home` deck and some others. Say what sets the rest apart."""
    right = _("It is right on {ranks} × {suits}.", ranks=home[0], suits=home[1])
    beyond: dict[str, set[DeckSize]] = {}  # Each bound on the right decks, and those past it.
    for axis, letter in enumerate("rs"):
        sizes = sorted({deck[axis] for deck in passed})
        if sizes[1:]:  # One size alone is no domain, but a number in a letter's place.
            beyond[f"{letter} >= {sizes[0]}"] = {it for it in failed if it[axis] < sizes[0]}
            beyond[f"{letter} <= {sizes[-1]}"] = {it for it in failed if it[axis] > sizes[-1]}
    domains = (bounds for many in (1, 2) for bounds in combinations(beyond, many))
    bounds = next((it for it in domains if beyond[it[0]] | beyond[it[-1]] == {*failed}), ())
    if not bounds:
        luck = _(
            "So a factor is right only by luck, as when a number stands where r or s belongs; "
            "or else the formula needs a domain."
        )
        return sentences(right, luck)
    if bounds[-1].startswith("s <="):
        more = N_(
            "With {n} suits a hand can hold more cards of a rank, and so be of a new kind. "
            "Allow for those hands, and see that no number stands where s belongs."
        )
        right = sentences(right, _(more, n=max(suits for _ranks, suits in passed) + 1))
    domain = " & ".join(f"({bound})" if bounds[1:] else bound for bound in bounds)
    only = _("If it is meant only for decks like that, give it domain={domain}.", domain=domain)
    return sentences(right, only)
