"""Visit every hand. No formula is used and no symmetry, which makes this a check on both.

`layout` turns a deal into arrays, and `features` the rules into tables. `kernels` are the loops
that read them, and `visiting` puts these together. `designed` adds the tables for a designer's own
categories, and can be skipped.

numpy and numba load only once a deal has been accepted, so that a refusal is immediate.
Where they are not installed, the result is a recorded one, or comes from `hand_profiles`.
"""

from collections.abc import Mapping
from importlib import import_module
from types import ModuleType

from pokercalc import limits
from pokercalc.cards import Cards
from pokercalc.games import Game, GameDeal, game_deal
from pokercalc.hand_profiles import profiles_by_classes
from pokercalc.running.recording import HAS_NUMBA, recorded
from pokercalc.running.threads import thread_count, uninterrupted
from pokercalc.scoring import Profile
from pokercalc.wording import _, too_large


def profiles(
    game: Game, known: Cards = "", dead: Cards = "", threads: int | None = None
) -> dict[Profile, int]:
    """Visit every hand, and count those of each `Profile` that occurs.

    >>> from pokercalc import FIVE_CARD
    >>> sum(hands for profile, hands in profiles(FIVE_CARD).items() if profile.shape == (3, 2))
    3744
    """
    return visit_profiles(game_deal(game, known, dead), threads)


def visit_profiles(deal: GameDeal, threads: int | None = None) -> dict[Profile, int]:
    """How many hands have each profile."""
    threads = thread_count(threads)
    _accept(deal, limits.PROFILED_HANDS)
    counts = recorded(
        ("profiles", deal),
        lambda: _visiting().by_profile(deal, threads) if HAS_NUMBA else profiles_by_classes(deal),
    )
    if isinstance(next(iter(counts)), Profile):
        return counts
    return {Profile._make(fields): hands for fields, hands in counts.items()}  # as recorded


def visit_categories(deal: GameDeal, threads: int) -> dict[str, int]:
    """How many hands are in each category, best first."""
    is_quick = deal.one_flush_at_most and not deal.game.designed
    _accept(deal, limits.CENSUS_HANDS if is_quick else limits.PROFILED_HANDS)

    def from_profiles() -> Mapping[str, int]:
        counts = dict.fromkeys(deal.game.categories, 0)
        for profile, hands in visit_profiles(deal).items():
            counts[profile.category] += hands
        return counts

    return recorded(
        ("census", deal),
        lambda: _visiting().by_category(deal, threads) if HAS_NUMBA else from_profiles(),
    )


def _accept(deal: GameDeal, limit: int) -> None:
    """Refuse a deal with more hands than the limit."""
    if deal.total > limit:
        advice = _(
            "try fewer cards, a smaller deck, or more known cards"
            if deal.game.designed
            else "try count (--method count) or ask, which visit none, or fewer cards, "
            "a smaller deck, or more known cards"
        )
        raise too_large(
            "too many hands to enumerate: {total:,}, and the limit is {limit:,}; {advice}",
            total=deal.total,
            limit=limit,
            advice=advice,
        )


def _visiting() -> ModuleType:
    uninterrupted(import_module, "pokercalc.enumeration.visiting")
    return import_module("pokercalc.enumeration.visiting")
