"""Hold a derivation against enumeration: every case of it, on several decks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, islice, product
from math import inf
from typing import Any, NamedTuple

from pokercalc import limits
from pokercalc.cards import RANKS, SUITS, Card, Cards, read_cards
from pokercalc.checking import claims
from pokercalc.checking.claims import EVERY_DECK, FAVOURITES, Claim, Counts, Things
from pokercalc.checking.faults import advice_on, faults_of, is_faulty
from pokercalc.checking.report import Check
from pokercalc.errors import BriefError, InputError, TooLargeError
from pokercalc.games import Game, game_deal
from pokercalc.games.events import Question, Target
from pokercalc.notation.terms import Case, Term, as_domain, as_term
from pokercalc.notation.tree import DeckSize, r, s
from pokercalc.presets import FIVE_CARD
from pokercalc.scoring import longest_run
from pokercalc.selecting import DealtHands, Listing, subject_of
from pokercalc.validation import whole_number
from pokercalc.wording import N_, _, quote, refusal, title, too_large

__all__ = ["Check", "CheckError", "check", "check_list", "longest_run", "rank_sets", "small_deck"]

_QUICK_BY_PROFILE, _QUICK_IN_PYTHON, _QUICK_LISTED = 3 * 10**8, 10**6, 10**5
"""The most things that another deck may have, if the check is to choose it."""
_SHARED = [(5, 8), (6, 6), (7, 5), (9, 3), (10, 3), (11, 3), (12, 3)]
"""Between them, most numbers of ranks and suits. Each is visited once in a whole chapter."""


class CheckError(BriefError, AssertionError):
    """A formula and the count that it claims to be are different."""


def check(
    derivation: object,
    game: Game | Question,
    target: Target | None = None,
    *,
    known: Cards = "",
    dead: Cards = "",
    domain: object = True,
    on: Iterable[DeckSize] | None = None,
    brief: bool = False,
    in_full: bool = False,
) -> Check:
    """Compare a derivation, and each of its cases, with the enumerator. Raise if any differs.

    `target` is a category key, an event or a question; left out, it is a lone case's hands, or all.
    The cases must also fit together, counting each hand of the target once and no other.
    A formula in `r` or `s` is tried on other decks of its `domain` too, with each number of ranks
    and of suits among them, or else on just the `(ranks, suits)` pairs in `on`.
    `brief` shows a table of the cases in place of their formulas, and `in_full` every step of the
    arithmetic. A failure shows a hand that the cases miss or repeat, or else one hand of each kind
    that the target holds.

    >>> from pokercalc import FIVE_CARD, choose, r, s
    >>> check(choose(s, 1, "the suit"), FIVE_CARD, "royal_flush")  # doctest: +ELLIPSIS
    13 ranks, 4 suits  Formula  Enumerator
    Royal flush              4           4
    ✓ Also equal on 5×2, 5×7, 5×8, ... Claimed for any deck, and tried on no others.
    """
    if isinstance(derivation, Case) and target is None and not isinstance(game, Question):
        asked, __ = subject_of(game, derivation.hands, known, dead)
    else:
        asked, target = subject_of(game, target, known, dead)
    term = as_term(derivation)
    rules, total = asked.game, _total(term, target, domain)
    known, dead = read_cards(known) or asked.known, read_cards(dead) or asked.dead
    home, targets = (rules.ranks, rules.suits), [claim.hands for claim in total.walk()]

    @cache
    def hands(deck: DeckSize) -> DealtHands:
        there = game_deal(rules.vary(ranks=deck[0], suits=deck[1]), known, dead)
        return DealtHands(there, *targets)

    events = [*map(hands(home).event, targets)]
    by_profile = all(event.by_profile for event in events)
    is_opaque = any(event.is_opaque for event in events)

    @cache
    def is_quick(deck: DeckSize) -> bool:
        try:
            size = hands(deck).deal.total
            is_mixed = len({hands(deck).event(one).by_profile for one in targets}) > 1
        except InputError:  # too small for the hand, or it lacks a card that is named
            return False
        if by_profile and not is_mixed:
            return size <= max(asked.total, _QUICK_BY_PROFILE)
        if not (is_opaque or is_mixed):
            return size <= max(asked.total, limits.HANDS_VISITED)
        return size <= _QUICK_IN_PYTHON and deck[1] <= max(rules.cards, rules.suits) + 1

    is_choosing = on is None and bool(term.expr.free_symbols)
    if is_choosing:
        preferred = FAVOURITES + _SHARED if by_profile else FAVOURITES
        candidates = preferred + [deck for deck in EVERY_DECK if deck not in preferred]
        on = claims.other_decks(total, home, candidates, is_quick, rules.cards)
    counts = _compare(total, [home, *_decks(on)], hands, is_choosing)
    doubts = list(claims.doubts_about(total, counts, hands, rules.cards if is_choosing else 0))
    is_counted = any(hands(deck).classes for deck in counts)
    if is_counted and any(event.by_profile for event in events):
        doubts.append(_("The cases were compared with the target by their numbers alone."))
    term.note_check(rules)
    source, names_cards = N_("Counted") if is_counted else N_("Enumerator"), bool(known or dead)
    to_come = asked.draw if known else None
    return Check(
        term, total, home, counts, source, brief, in_full, names_cards, asked.total, doubts, to_come
    )


def check_list(
    derivation: object,
    listing: Callable[[int, int], Iterable[Any]],
    target: Callable[[Any], object] | None = None,
    *,
    deck: DeckSize = (13, 4),
    domain: object = True,
    on: Iterable[DeckSize] | None = None,
    brief: bool = False,
    in_full: bool = False,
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
    for claim in total.walk():
        if not (claim.hands is None or callable(claim.hands)):
            raise refusal(
                "listed things need a plain function, not {hands}", hands=quote(claim.hands)
            )

    def listed(there: DeckSize, most: int) -> list[Any]:
        try:
            return list(islice(listing(*there), most + 1))
        except Exception as error:
            raise refusal(
                "listing{there} raised {error}", there=there, error=quote(error, 200)
            ) from error

    @cache
    def things(there: DeckSize) -> Listing:
        if len(found := listed(there, limits.LISTED)) > limits.LISTED:
            raise too_large(
                "the listing has over {most:,} things: use a smaller deck", most=limits.LISTED
            )
        return Listing(found)

    too_many_cards = inf  # Once a deck has listed too much, none as large is listed.

    @cache
    def is_quick(there: DeckSize) -> bool:
        nonlocal too_many_cards
        cards, most = there[0] * there[1], max(len(things(home).things), _QUICK_LISTED)
        if cards < too_many_cards and len(listed(there, most)) > most:
            too_many_cards = cards
        return cards < too_many_cards

    if on is None:
        used = term.expr.free_symbols
        ranks = range(5 if home[0] >= 5 else 2, 14) if r in used else [home[0]]
        candidates = list(product(ranks, range(2, 9) if s in used else [home[1]]))
        candidates.sort(key=lambda other: (other[0] * max(other[1], 3), -other[1]))
        on = claims.other_decks(total, home, candidates, is_quick)
    counts = _compare(total, [home, *_decks(on)], things)
    doubts = list(claims.doubts_about(total, counts, things))
    return Check(term, total, home, counts, N_("Listed"), brief, in_full, doubts=doubts)


def _compare(
    total: Claim,
    decks: Sequence[DeckSize],
    things: Callable[[DeckSize], Things],
    may_skip: bool = False,
) -> Counts:
    """The true counts. The first deck is the one asked about. Raises if a formula differs.

    If it `may_skip`, it leaves out any other deck that proves too large, as some do without numba.
    """
    counts, failed, message = dict[DeckSize, dict[Claim, int]](), list[DeckSize](), ""
    for deck in decks:
        ranks, suits = deck
        if not total.covers(deck):
            raise refusal(
                "{ranks} ranks × {suits} suits is outside the domain {domain}",
                ranks=ranks,
                suits=suits,
                domain=total.domain,
            )
        try:
            sets = {it: things(deck).members(it.hands) for it in total.walk() if it.covers(deck)}
        except TooLargeError:
            if may_skip and deck != decks[0]:
                continue
            raise
        if not any(is_faulty(claim, sets, deck, things(deck)) for claim in sets):
            counts[deck] = {claim: found.size for claim, found in sets.items()}
            continue
        if not failed:
            where = _("on {ranks} ranks × {suits} suits:", ranks=ranks, suits=suits)
            message = "\n- ".join([where, *faults_of(sets, deck, things(deck), first=not counts)])
        if not counts:
            raise CheckError(message)
        failed.append(deck)
    if failed:
        raise CheckError(f"{message}\n{advice_on(decks[0], counts, failed)}")
    return dict(sorted(counts.items()))


def _decks(given: Any) -> Iterator[DeckSize]:
    if not isinstance(given, Iterable | None):
        raise refusal(
            "on is a list of decks, such as [(8, 3), (8, 5)], not {given}", given=quote(given)
        )
    for deck in given or ():
        if not (isinstance(deck, tuple | list) and len(deck) == 2):
            raise refusal("a deck is a pair (ranks, suits), not {deck}", deck=quote(deck))
        most = limits.DECK_SIDE
        yield whole_number("ranks", deck[0], 0, most), whole_number("suits", deck[1], 0, most)


def _total(term: Term, target: Any, domain: object) -> Claim:
    """The claim of the whole derivation. A lemma, or a lone case, brings its label and domain."""
    label, decks = title(target) if isinstance(target, str) else _("Total"), as_domain(domain)
    if term.kind == "lemma" or (isinstance(term, Case) and target is None):
        label, decks = term.label, decks & term.domain
        target = term.hands if isinstance(term, Case) else target
        term = term.parts[0]
    return claims.claim_of(label, term, target, decks)


class RankSet(NamedTuple):
    """Some different ranks, lowest first, and the length of the longest run among them."""

    ranks: str
    run: int


def small_deck(ranks: int, suits: int) -> list[Card]:
    """The highest ranks in the first suits, even where they are too few for a game.

    >>> small_deck(3, 2)
    [As, Ah, Ks, Kh, Qs, Qh]
    """
    highest = FIVE_CARD.rank_order[::-1][: whole_number("ranks", ranks, 1, len(RANKS))]
    first = SUITS[: whole_number("suits", suits, 1, len(SUITS))]
    return [Card(rank, suit) for rank in highest for suit in first]


def rank_sets(size: int, game: Game = FIVE_CARD) -> Callable[[int, int], Iterator[RankSet]]:
    """A listing for `check_list`: every set of `size` ranks, with the game's rule for runs.

    >>> [found.ranks for found in rank_sets(5)(6, 4) if found.run == 5]
    ['9TJQK', '9TJQA', 'TJQKA']
    """

    def listing(ranks: int, _suits: int) -> Iterator[RankSet]:
        variant = game.vary(ranks=ranks)
        for chosen in combinations(variant.rank_order, size):
            yield RankSet("".join(chosen), longest_run(chosen, variant.ladder))

    return listing
