"""Hold a derivation against enumeration: every case of it, on several decks."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, product
from typing import Any

from pokercalc.checking.claims import Claim, claim_of
from pokercalc.checking.decks import EVERY_DECK, FAVOURITES, holds, other_decks
from pokercalc.checking.listing import rank_sets, small_deck
from pokercalc.checking.report import Check
from pokercalc.checking.verdict import CheckError, Things, compare, suspicion
from pokercalc.dealing import Deal, deal
from pokercalc.events import Event, Target, resolve
from pokercalc.games import Game
from pokercalc.language import N_, _, refusal
from pokercalc.notation import as_domain
from pokercalc.notation.terms import Case, Deck, Lemma, Term, as_term, extras, r, s
from pokercalc.slips import plain_errors
from pokercalc.spelling import Cards, read_cards
from pokercalc.validation import whole
from pokercalc.wording import quote, title

__all__ = ["Check", "CheckError", "check", "check_list", "rank_sets", "small_deck"]

MOST_LISTED = 3_000_000
_QUICK_BY_PROFILE, _QUICK_IN_PYTHON, _QUICK_LISTED = 3 * 10**8, 10**6, 10**5
_SHARED = [(5, 8), (6, 6), (7, 5), (9, 3), (10, 3), (11, 3), (12, 3)]
"""Between them, most numbers of ranks and suits. Each is visited once in a whole chapter."""

Counts = Mapping[Deck, Mapping[Claim, int]]


@plain_errors()
def check(
    derivation: object,
    game: Game,
    target: Target | None = None,
    *,
    known: Cards = "",
    dead: Cards = "",
    domain: object = True,
    on: Iterable[Deck] | None = None,
    brief: bool = False,
) -> Check:
    """Compare a derivation, and each of its cases, with the enumerator. Raise if any differs.

    `target` is a category key or an event; left out, it is a lone case's hands, or all hands.
    The cases must also fit together, counting each hand of the target once and no other.
    A formula in `r` or `s` is tried on other decks of its `domain` too, with each number of ranks
    and of suits among them, or else on just the `(ranks, suits)` pairs in `on`.
    `brief` shows a table of the cases in place of their formulas.

    >>> from pokercalc import FIVE_CARD, choose, r, s
    >>> check(choose(s, 1, "the suit"), FIVE_CARD, "royal_flush")  # doctest: +ELLIPSIS
    13 ranks, 4 suits  Formula  Enumerator
    Royal flush              4           4
    ✓ Also equal on 5×2, 5×7, 5×8, ... Claimed for any deck, and tried on no others.
    """
    known, dead = read_cards(known), read_cards(dead)
    asked = deal(game, known, dead)
    term = as_term(derivation)
    total = _total(term, target, domain)
    sets = [resolve(game, claim.hands) for _, _, claim in total.rows() if claim.hands is not None]
    by_profile = all(isinstance(hands, Event) for hands in sets)
    home = (game.ranks, game.suits)

    @cache
    def question(deck: Deck) -> Deal:
        return deal(game.vary(ranks=deck[0], suits=deck[1]), known, dead)

    @cache
    def quick(deck: Deck) -> bool:
        try:
            total = question(deck).total
        except ValueError:  # too small for the hand, or it lacks a known card
            return False
        if by_profile:
            return total <= max(asked.total, _QUICK_BY_PROFILE)
        return total <= _QUICK_IN_PYTHON and deck[1] <= max(game.cards, game.suits) + 1

    choosing = on is None and bool(term.expr.free_symbols)
    if choosing:
        candidates = list(dict.fromkeys([*FAVOURITES, *_SHARED * by_profile, *EVERY_DECK]))
        on = other_decks(total, home, candidates, quick, game.cards)
    counts = _compare_all(total, [home, *_decks(on)], question)
    doubts = [*_doubts(total, counts, question, game.cards if choosing else 0)]
    for part in term.walk():
        part.checked_with.add(extras(game))
    names_cards = bool(known or dead)
    source, to_come = N_("Enumerator"), asked.draw if known else None
    return Check(
        term, total, home, counts, source, brief, names_cards, asked.total, doubts, to_come
    )


@plain_errors()
def check_list(
    derivation: object,
    listing: Callable[[int, int], Iterable[Any]],
    target: Callable[[Any], object] | None = None,
    *,
    deck: Deck = (13, 4),
    domain: object = True,
    on: Iterable[Deck] | None = None,
    brief: bool = False,
) -> Check:
    """Like `check`, for things that are not hands of a game, such as sets of ranks.

    `listing(ranks, suits)` yields the things. `target` and each case's hands are plain functions
    of one thing. A formula in `r` alone is tried on every number of ranks in its domain.

    >>> from pokercalc import choose, r
    >>> runs = choose(r - 3, 1, "the top card")
    >>> check_list(runs, rank_sets(5), lambda ranks: ranks.run == 5, domain=r >= 6)
    13 ranks  Formula  Listed
    Total          10      10
    ✓ Also equal for r = 6, 7, 8, 9, 10, 11, 12. Claimed for r >= 6, and tried on no others.
    """
    if not callable(listing):
        raise refusal(
            "a listing is a function of ranks and suits, not {listing}", listing=quote(listing)
        )
    term, [home] = as_term(derivation), _decks([deck])
    total = _total(term, target, domain)
    for __, __, claim in total.rows():
        if not (claim.hands is None or callable(claim.hands)):
            raise refusal(
                "listed things need a plain function, not {hands}", hands=quote(claim.hands)
            )

    def listed(there: Deck, most: int) -> list[Any]:
        try:
            return list(islice(listing(*there), most + 1))
        except Exception as error:
            raise refusal(
                "listing{there} raised {error}", there=there, error=quote(error, 200)
            ) from error

    @cache
    def things(there: Deck) -> list[Any]:
        if len(found := listed(there, MOST_LISTED)) > MOST_LISTED:
            raise refusal(
                "the listing has over {most:,} things: use a smaller deck", most=MOST_LISTED
            )
        return found

    too_many_cards = [float("inf")]

    @cache
    def quick(there: Deck) -> bool:
        cards, most = there[0] * there[1], max(len(things(home)), _QUICK_LISTED)
        if cards < min(too_many_cards) and len(listed(there, most)) > most:
            too_many_cards.append(cards)
        return cards < min(too_many_cards)

    if on is None:
        used = term.expr.free_symbols
        ranks = range(5 if home[0] >= 5 else 2, 14) if r in used else [home[0]]
        candidates = list(product(ranks, range(2, 9) if s in used else [home[1]]))
        candidates.sort(key=lambda other: (other[0] * max(other[1], 3), -other[1]))
        on = other_decks(total, home, candidates, quick, cards=0)
    counts = _compare_all(total, [home, *_decks(on)], things)
    doubts = [*_doubts(total, counts, things)]
    return Check(term, total, home, counts, N_("Listed"), brief, doubts=doubts)


def _decks(given: Any) -> Iterator[Deck]:
    if not isinstance(given, Iterable | None):
        raise refusal(
            "on is a list of decks, such as [(8, 3), (8, 5)], not {given}", given=quote(given)
        )
    for deck in given or ():
        if not (isinstance(deck, tuple | list) and len(deck) == 2):
            raise refusal("a deck is a pair (ranks, suits), not {deck}", deck=quote(deck))
        yield whole("ranks", deck[0], 0, 1000), whole("suits", deck[1], 0, 1000)


def _total(term: Term, target: Any, domain: object) -> Claim:
    label, limits = title(target) if isinstance(target, str) else _("Total"), as_domain(domain)
    if isinstance(term, Lemma) or (isinstance(term, Case) and target is None):
        label, limits = term.label, limits & term.domain
        target = term.hands if isinstance(term, Case) else target
        term = term.body
    return claim_of(label, term, target, limits)


def _compare_all(total: Claim, decks: Sequence[Deck], things: Callable[[Deck], Things]) -> Counts:
    counts: dict[Deck, dict[Claim, int]] = {}
    for deck in decks:
        if not holds(total.domain, deck):
            raise refusal(
                "{ranks} ranks × {suits} suits is outside the domain {domain}",
                ranks=deck[0],
                suits=deck[1],
                domain=total.domain,
            )
        try:
            counts[deck] = compare(total, deck, things(deck), first=not counts)
        except CheckError as error:
            ranks, suits = decks[0]
            advice = _(
                "It is right on {ranks} × {suits}. So a factor is right only by luck there, "
                "or else the formula needs a domain, such as domain=r >= 6.",
                ranks=ranks,
                suits=suits,
            )
            raise CheckError(f"{error}\n{advice}" if counts else str(error)) from None
    return dict(sorted(counts.items()))


def _doubts(
    total: Claim, counts: Counts, things: Callable[[Deck], Things], cards: int = 0
) -> Iterator[str]:
    """Conditions that are suspect on every deck, and shapes of `cards` that no deck could deal."""
    for __, __, claim in total.rows():
        tried = [(things(deck), found[claim]) for deck, found in counts.items() if claim in found]
        most = max((deck[1] for deck, found in counts.items() if claim in found), default=0)
        if not tried:
            yield _("{label} was not tried: no deck is in its domain.", label=claim.label)
        elif all(suspicion(claim, *there) for there in tried):
            yield _("{sentence}.", sentence=suspicion(claim, *tried[-1]))
        elif most < cards and any(d[1] > most and holds(claim.domain, d) for d in EVERY_DECK):
            yield _(
                "{label} was tried on at most {most} suits, and more may bring new cases.",
                label=claim.label,
                most=most,
            )
