"""A game's table, by counting or by visiting its hands; and its categories in order of size."""

import warnings
from collections import Counter

from pokercalc.cards import Cards
from pokercalc.counting import count_categories
from pokercalc.enumeration import profiles, visit_categories
from pokercalc.games import Game, Poker, game_deal, require_game
from pokercalc.results.table import Table
from pokercalc.running.threads import thread_count
from pokercalc.validation import one_of
from pokercalc.wording import _, refusal

METHODS = ("auto", "enumerate", "count")


def count(game: Game, known: Cards = "", dead: Cards = "") -> Table:
    """Count each category among the hands that hold `known` and none of `dead`, visiting none.

    In Omaha the first four known cards are the player's own, and any others are on the board.

    >>> from pokercalc import HOLDEM
    >>> count(HOLDEM, known="As Ks")["royal_flush"]
    1084
    """
    return tabulate(game, known, dead, "count")


def census(game: Game, known: Cards = "", dead: Cards = "", threads: int | None = None) -> Table:
    """Count each category by visiting every hand that holds `known` and none of `dead`.

    `threads` is one for each core unless it is given. Omaha has too many hands to visit, and is
    counted as `count` does it.

    >>> from pokercalc import HOLDEM
    >>> census(HOLDEM, known="As Ks")["royal_flush"]
    1084
    """
    return tabulate(game, known, dead, "enumerate", threads)


def tabulate(
    game: Game,
    known: Cards = "",
    dead: Cards = "",
    method: str = "auto",
    threads: int | None = None,
) -> Table:
    """The table of a game, by either method. `auto` counts, unless it has a designer's category."""
    require_game(game, omaha=True)
    method, threads = one_of("method", method, METHODS, _("the method")), thread_count(threads)
    if game.hole:
        from pokercalc.showdowns.grids import count_omaha

        return Table(count_omaha(game, known, dead, threads))
    deal = game_deal(game, known, dead)
    if method == "count" or (method == "auto" and not game.designed):
        return Table(count_categories(deal))
    counts = visit_categories(deal, threads)
    for key in (category.key for category in game.designed if deal.rest == game.deck):
        if not counts[key]:
            cause = _("no hand passes its test, or each that does contains a category above it")
            never = _('"{key}" can never be reached: {cause}', key=key, cause=cause)
            warnings.warn(never, stacklevel=3)
    return Table(counts)


def rarest_first(game: Poker, *, high_card: bool = True) -> Poker | None:
    """The game with a ranking in which the rarer category always wins, or None if there is none.

    Moving a category changes the counts, so sorting a table is not enough. High card stays last,
    and must be the commonest, unless `high_card` is false.

    >>> from pokercalc import FIVE_CARD, THREE_CARD
    >>> rarest_first(THREE_CARD).ranking[:4]
    ('straight_flush', 'three_of_a_kind', 'straight', 'flush')
    >>> print(rarest_first(FIVE_CARD.vary(jokers=1)))
    None
    """
    if not isinstance(game, Poker):
        raise refusal("rarest_first needs a poker game, such as pokercalc.HOLDEM")
    left: Counter[frozenset[str]] = Counter()
    for profile, hands in profiles(game).items():
        left[profile.contains] += hands
    unplaced, order, counts = [key for key in game.keys if key != "high_card"], [], []
    # A category's count can only fall as others go above it. So the next must be the rarest now,
    # and of two that tie, either they share no hand or neither can go first.
    while unplaced:
        sizes = {key: sum(n for made, n in left.items() if key in made) for key in unplaced}
        order.append(min(unplaced, key=sizes.__getitem__))
        counts.append(sizes[order[-1]])
        unplaced.remove(order[-1])
        left = Counter({made: n for made, n in left.items() if order[-1] not in made})
    counts += [left.total()] if high_card else []
    entries = dict(zip(game.keys, game.ranking, strict=True))
    ranking = [entries[key] for key in (*order, "high_card")]
    return game.vary(ranking=ranking) if counts == sorted(counts) else None
