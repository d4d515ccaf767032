"""What a derivation claims, for its total and each case, and on which decks to test that."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product
from typing import Any

import sympy

from pokercalc.notation.terms import Case, Term
from pokercalc.notation.tree import DeckSize, at

OTHER_DECKS = 4
"""Every claim is tried on at least this many decks beside the one asked about."""
TELLING_DECKS = 2
"""So many of them, where the domain allows, have a count that is not 0, and not four suits."""
FAVOURITES = [(8, 3), (8, 5)]
"""Eight ranks are the fewest with seven-card high cards, and five suits bring five of a kind."""
EVERY_DECK = sorted(product(range(5, 14), range(2, 9)), key=lambda deck: deck[0] * deck[1])

# Sympy is slow at this, and a chapter's cases have few domains between them.
_simplified = lru_cache(maxsize=256)(sympy.simplify)


@dataclass(frozen=True, eq=False)
class Claim:
    """On every deck of `domain`, `formula` counts `hands`, and its signed `cases` make them up."""

    label: str
    formula: Term
    hands: Any
    domain: sympy.Basic
    cases: tuple[tuple[int, "Claim"], ...]
    complete: bool
    """False if the formula has terms beside its cases, which only the total can test."""

    def rows(self, sign: int = 1, depth: int = 0) -> Iterator[tuple[int, int, "Claim"]]:
        """Sign, depth and claim for each case, and then for this claim, as a sum is written."""
        for inner_sign, claim in self.cases:
            yield from claim.rows(inner_sign, depth + 1)
        yield sign, depth, self

    def walk(self) -> Iterator["Claim"]:
        """The same claims, alone."""
        return (claim for _, _, claim in self.rows())


def claim_of(label: str, formula: Term, hands: Any, domain: sympy.Basic) -> Claim:
    """The claim that a formula counts those hands, with the claims of its cases."""
    inherited = (term.domain for term in formula.walk() if term.kind == "lemma")
    domain = _simplified(sympy.And(domain, *inherited))
    terms = list(_signed_terms(formula))
    found = [(sign, term) for sign, term in terms if isinstance(term, Case)]
    complete = len(found) == len(terms) or not found
    found += [(0, c) for _, term in terms if not isinstance(term, Case) for c in _cases_in(term)]
    cases = tuple(
        (sign, claim_of(case.label, case.parts[0], case.hands, domain & case.domain))
        for sign, case in found
    )
    return Claim(label, formula, hands, domain, cases, complete)


def _signed_terms(formula: Term, sign: int = 1) -> Iterator[tuple[int, Term]]:
    if formula.has_cases():
        for inner_sign, term in formula.signed_parts():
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


@lru_cache(maxsize=4096)
def in_domain(domain: sympy.Basic, deck: DeckSize) -> bool:
    """Whether the deck is in the domain."""
    return bool(at(domain, deck))


def other_decks(
    total: Claim,
    home: DeckSize,
    candidates: Sequence[DeckSize],
    quick: Callable[[DeckSize], bool],
    cards: int,
) -> list[DeckSize]:
    """Enough of the quick candidates, which come in order of preference, to test every claim hard.

    A claim meets each number of ranks and each number of suits in its domain. For hands of so many
    `cards` it also meets the roomiest deck: given as many suits as cards, every shape occurs.
    """
    chosen = {home}
    for claim in total.walk():
        inside = [deck for deck in candidates if in_domain(claim.domain, deck)]
        if cards:
            chosen.update(filter(quick, set(FAVOURITES).intersection(inside)))
            roomiest = sorted(inside, key=lambda d: (-min(d[1], cards), -d[0], d[1]))
            chosen.update(islice(filter(quick, roomiest), 1))
        for deck in inside:
            met = [other for other in chosen if in_domain(claim.domain, other)]
            is_new = any(all(deck[axis] != other[axis] for other in met) for axis in (0, 1))
            if (is_new or len({home, *met}) <= OTHER_DECKS) and quick(deck):
                chosen.add(deck)
        # Where both sides are 0 a check shows nothing, and four suits can hide a wrong factor.
        in_turn = (d for d in sorted(inside, key=lambda d: d not in chosen) if d != home)
        telling = (d for d in in_turn if d[1] != 4 and at(claim.formula.expr, d) != 0)
        chosen.update(islice(filter(quick, telling), TELLING_DECKS))
    return [deck for deck in candidates if deck in chosen - {home}]
