"""What a derivation claims, on which decks to test that, and whether it is so."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product
from typing import Any

import sympy

from pokercalc.notation.terms import Case, Term
from pokercalc.notation.tree import DeckSize, at
from pokercalc.selecting import DealtHands, Listing
from pokercalc.wording import _, labelled

OTHER_DECKS = 4
"""Every claim is tried on at least this many decks beside the one asked about."""
TELLING_DECKS = 2
"""So many of them, where the domain allows, have a count that is not 0, and not four suits."""
FAVOURITES = [(8, 3), (8, 5)]
"""Eight ranks are the fewest with seven-card high cards, and five suits bring five of a kind."""
EVERY_DECK = sorted(product(range(5, 14), range(2, 9)), key=lambda deck: deck[0] * deck[1])

# Sympy is slow at these, and a chapter's cases have few domains between them.
_simplified, _is_true_at = lru_cache(maxsize=256)(sympy.simplify), lru_cache(maxsize=4096)(at)


@dataclass(frozen=True, eq=False)
class Claim:
    """On every deck of `domain`, `formula` counts `hands`, and its `cases` make them up."""

    label: str
    formula: Term
    hands: Any
    domain: sympy.Basic
    cases: tuple["Claim", ...]
    complete: bool
    """False if the formula has terms beside its cases, which only the total can test."""
    sign: int
    """1 if it is added to the claim above, -1 if taken from it, and 0 inside a product."""
    depth: int

    def walk(self) -> Iterator["Claim"]:
        """Each case, and then this claim, as a sum is written."""
        for case in self.cases:
            yield from case.walk()
        yield self

    def covers(self, deck: DeckSize) -> bool:
        return bool(_is_true_at(self.domain, deck))


Things = DealtHands | Listing
Counts = Mapping[DeckSize, Mapping[Claim, int]]
"""On each deck, the true count of each claim that covers it."""


def claim_of(
    label: str, formula: Term, hands: Any, domain: sympy.Basic, sign: int = 1, depth: int = 0
) -> Claim:
    """The claim that a formula counts those hands, with the claims of its cases."""
    inherited = (term.domain for term in formula.walk() if term.kind == "lemma")
    domain = _simplified(sympy.And(domain, *inherited))
    terms = list(_signed_terms(formula))
    summed = [(its_sign, term) for its_sign, term in terms if isinstance(term, Case)]
    others = [term for __, term in terms if not isinstance(term, Case)]
    multiplied = [(0, case) for term in others for case in _cases_in(term)]
    cases = tuple(
        claim_of(case.label, case.parts[0], case.hands, domain & case.domain, its_sign, depth + 1)
        for its_sign, case in summed + multiplied
    )
    return Claim(label, formula, hands, domain, cases, not (summed and others), sign, depth)


def _signed_terms(formula: Term, sign: int = 1) -> Iterator[tuple[int, Term]]:
    if formula.has_cases():
        for inner_sign, term in zip(formula.numbers, formula.parts, strict=True):
            yield from _signed_terms(term, sign * inner_sign)
    else:
        yield sign, formula


def _cases_in(term: Term) -> Iterator[Case]:
    """Cases that stand inside a product. A lemma's cases belong to the lemma's own check."""
    if isinstance(term, Case):
        yield term
    elif term.kind != "lemma":
        for part in term.parts:
            yield from _cases_in(part)


def other_decks(
    total: Claim,
    home: DeckSize,
    candidates: Sequence[DeckSize],
    is_quick: Callable[[DeckSize], bool],
    cards: int = 0,
) -> list[DeckSize]:
    """Enough of the quick candidates, which come in order of preference, to test every claim hard.

    A claim meets each number of ranks and each number of suits in its domain. For hands of so many
    `cards` it also meets the roomiest deck: given as many suits as cards, every shape occurs.
    """
    chosen = {home}
    for claim in total.walk():
        inside = list(filter(claim.covers, candidates))
        if cards:
            chosen.update(deck for deck in FAVOURITES if deck in inside and is_quick(deck))
            roomiest = sorted(inside, key=lambda deck: (-min(deck[1], cards), -deck[0], deck[1]))
            chosen.update(islice(filter(is_quick, roomiest), 1))
        for deck in inside:
            met = set(filter(claim.covers, chosen))
            is_new = any(all(deck[axis] != other[axis] for other in met) for axis in (0, 1))
            if (is_new or len(met - {home}) < OTHER_DECKS) and is_quick(deck):
                chosen.add(deck)
        # Where both sides are 0 a check shows nothing, and four suits can hide a wrong factor.
        varied = [deck for deck in inside if deck != home and deck[1] != 4]
        varied.sort(key=lambda deck: deck not in chosen)
        telling = (deck for deck in varied if at(claim.formula.expr, deck) != 0)
        chosen.update(islice(filter(is_quick, telling), TELLING_DECKS))
    return [deck for deck in candidates if deck in chosen and deck != home]


def doubts_about(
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
        elif most < cards and any(claim.covers(deck) for deck in EVERY_DECK if deck[1] > most):
            yield _(
                "{label} was tried on at most {most} suits, and more may bring new cases.",
                label=claim.label,
                most=most,
            )
