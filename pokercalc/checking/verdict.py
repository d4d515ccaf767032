"""Compare claims with counts, deck by deck."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import compress, repeat
from operator import add, sub

from pokercalc.checking.claims import EVERY_DECK, Claim, in_domain
from pokercalc.errors import BriefError
from pokercalc.notation.tree import DeckSize, at
from pokercalc.profiling import profiler
from pokercalc.selecting import DealtHands, Listing, Members
from pokercalc.wording import _, labelled, refusal

Things = DealtHands | Listing
Counts = Mapping[DeckSize, Mapping[Claim, int]]
"""On each deck, the true count of each claim whose domain has that deck."""


class CheckError(BriefError, AssertionError):
    """A formula and the count that it claims to be are different."""


def compare(
    total: Claim, decks: Sequence[DeckSize], things: Callable[[DeckSize], Things]
) -> Counts:
    """The true counts. The first deck is the one asked about. Raises if a formula differs."""
    counts: dict[DeckSize, dict[Claim, int]] = {}
    for deck in decks:
        ranks, suits = deck
        if not in_domain(total.domain, deck):
            raise refusal(
                "{ranks} ranks × {suits} suits is outside the domain {domain}",
                ranks=ranks,
                suits=suits,
                domain=total.domain,
            )
        claims = (claim for claim in total.walk() if in_domain(claim.domain, deck))
        sets = {claim: things(deck).members(claim.hands) for claim in claims}
        if faults := [*_faults(sets, deck, things(deck), first=not counts)]:
            where = _("on {ranks} ranks × {suits} suits:", ranks=ranks, suits=suits)
            message = "\n- ".join([where, *faults])
            advice = _(
                "It is right on {ranks} × {suits}. So a factor is right only by luck there, "
                "or else the formula needs a domain, such as domain=r >= 6.",
                ranks=decks[0][0],
                suits=decks[0][1],
            )
            raise CheckError(f"{message}\n{advice}" if counts else message)
        counts[deck] = {claim: found.size for claim, found in sets.items()}
    return dict(sorted(counts.items()))


def _faults(
    sets: Mapping[Claim, Members], deck: DeckSize, things: Things, first: bool
) -> Iterator[str]:
    """On the `first` deck, the fault may lie in a condition and not in the formula."""
    for claim, found in sets.items():
        label, said = claim.label, at(claim.formula.expr, deck)
        if said != found.size:
            yield _(
                "{label}: the formula gives {number}, but there are {size:,}",
                label=label,
                number=f"{int(said):,}" if said.is_Integer else said,
                size=found.size,
            )
            if first and (caution := things.caution(claim.hands, found.size)):
                yield labelled(label, caution)
        elif not _fit_together(claim, sets, things):
            yield _("{label}: the numbers agree, but its cases overlap or leave gaps", label=label)


def cautions(
    total: Claim, counts: Counts, things: Callable[[DeckSize], Things], cards: int = 0
) -> Iterator[str]:
    """Conditions that are suspect on every deck, and shapes of `cards` that no deck could deal."""
    for claim in total.walk():
        tried = {deck: found[claim] for deck, found in counts.items() if claim in found}
        most = max((suits for __, suits in tried), default=0)
        said = (things(deck).caution(claim.hands, size) for deck, size in reversed(tried.items()))
        if not tried:
            yield _("{label} was not tried: no deck is in its domain.", label=claim.label)
        elif (caution := next(said)) and all(said):
            yield _("{sentence}.", sentence=labelled(claim.label, caution))
        elif most < cards and any(d[1] > most and in_domain(claim.domain, d) for d in EVERY_DECK):
            yield _(
                "{label} was tried on at most {most} suits, and more may bring new cases.",
                label=claim.label,
                most=most,
            )


def _fit_together(claim: Claim, sets: Mapping[Claim, Members], things: Things) -> bool:
    """Whether the signed cases count each thing in the claim once, and everything else not at all.

    True where there is no telling: a case is outside its domain or inside a product.
    """
    if not (claim.cases and claim.complete and all(n and case in sets for n, case in claim.cases)):
        return True
    signed = [(sign, sets[case]) for sign, case in [*claim.cases, (-1, claim)]]
    by_thing = _net([(sign, found) for sign, found in signed if not found.by_profile])
    by_profile = _net([(-sign, found) for sign, found in signed if found.by_profile])
    if not (isinstance(things, DealtHands) and any(by_thing) and any(by_profile)):
        return not any(by_thing) and not any(by_profile)
    # The plain functions must count each hand as often as the events count its profile. It is
    # enough to see that of the hands that they count at all, if the events count no others.
    kinds, profile = things.profiles, profiler(things.deal.game)
    times = dict(zip(kinds, by_profile, strict=True))
    counted = zip(compress(things, by_thing), filter(None, by_thing), strict=True)
    same_number = sum(compress(kinds.values(), by_profile)) == len(by_thing) - by_thing.count(0)
    return same_number and all(times[profile(hand)] == n for hand, n in counted)


def _net(signed: list[tuple[int, Members]]) -> list[int]:
    """How many times these sets count each thing, some adding it and some taking it away."""
    times: Iterable[int] = repeat(0) if signed else ()
    for sign, found in signed:
        times = map(add if sign > 0 else sub, times, found.mask)
    return list(times)
