"""Profiles in plain Python: of one hand, quickly, and of a small deal where there is no numba."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations, combinations_with_replacement
from math import factorial

from pokercalc import limits, rules
from pokercalc.cards import JOKER, Card, value_of
from pokercalc.games import Douniu, Game, GameDeal, Poker
from pokercalc.running.progress import progress
from pokercalc.scoring import Profile, douniu, longest_run, profile_of
from pokercalc.scoring.designed import Judge
from pokercalc.wording import _, too_large

Column = tuple[tuple[str, ...], tuple[str, ...], int]
"""One rank of a hand: the suits of its known cards and of those left, and how many are drawn."""
Suiting = tuple[tuple[str, str], ...]
"""Each suit, and the ranks that a hand has of it. A hand's ranks are lettered from "a"."""


@lru_cache(maxsize=4)
def profiler(game: Game) -> Callable[[Sequence[Card]], Profile]:
    """`profile_of` for one game, made quick by asking the rules once for each kind of hand."""
    if game.designed:  # A designer's test may look at any suit.
        return partial(profile_of, game)
    in_poker = cache(partial(rules.contained, game))

    @lru_cache(maxsize=1 << 18)
    def measured(ranks: str) -> tuple[int, ...]:
        """The longest run of some cards, and then their `Reach`, flat for the sake of speed."""
        return longest_run(ranks, game.ladder), *rules.reach(game, ranks)

    @cache
    def most_of(suits: frozenset[tuple[int, ...]]) -> tuple[int, ...]:
        """The most that any suit has of each of those measures."""
        return tuple(map(max, zip(measured(""), *suits, strict=True)))

    @lru_cache(maxsize=1 << 18)
    def of_kind(ranks: str, most: tuple[int, ...]) -> Profile:
        (run, *hand), (suited_run, *best) = measured(ranks), most
        jokers, shape, suit = game.cards - len(ranks), rules.shape_of(ranks), rules.Reach(*best)
        wilds = jokers if game.has_wilds else 0
        if isinstance(game, Douniu):
            made = douniu.can_make(game, [*ranks, *[JOKER] * jokers], suit.cards + wilds == 5)
            values = tuple(sorted(map(value_of, ranks + "T" * (jokers - wilds))))
        else:
            made, values = in_poker(shape, wilds, rules.Reach(*hand), suit), ()
        held = "".join(rank for rank in game.rank_order if rank in ranks)
        return Profile(
            made[0], frozenset(made), wilds, held, shape, run, suit.cards, suited_run, values
        )

    def profile(hand: Sequence[Card]) -> Profile:
        ranks, by_suit = "", dict[str, str]()
        for card in hand:
            if card.suit and card.rank != game.wild:
                ranks += card.rank
                by_suit[card.suit] = by_suit.get(card.suit, "") + card.rank
        return of_kind(ranks, most_of(frozenset(map(measured, by_suit.values()))))

    return profile


def profiles_by_classes(deal: GameDeal) -> Counter[Profile]:
    """What the enumerator gives, from one hand of each class of hands that have one profile."""
    game = deal.game
    named = {card.suit for card in deal.known + deal.dead}
    by_classes = not isinstance(game, Poker) or _tests_are_fair(game)
    alike = "".join(suit for suit in game.suit_order if suit not in named and by_classes)
    kinds = deal.total // factorial(min(len(alike), 4))
    if kinds > limits.HANDS_WITHOUT_NUMBA and (game.cards > 5 or not by_classes):
        raise too_large(
            "{total:,} hands are too many to visit without numba, and this question was not "
            "recorded: try a smaller deck or more known cards, "
            "or run this in Jupyter; count gives the table of any built-in ranking",
            total=deal.total,
        )
    found: Counter[Profile] = Counter()
    profile, done = profiler(game), 0
    one_by_one = ((deal.known + drawn, 1) for drawn in combinations(deal.rest, deal.draw))
    with progress(_("Visiting hands"), deal.total) as report:
        for hand, ways in _classes(deal, alike) if by_classes else one_by_one:
            found[profile(hand)] += ways
            done += ways
            report(done)
    return found


def _tests_are_fair(game: Poker) -> bool:
    """Whether a designer's tests are sure to treat all the hands of a class alike."""
    for judge in (Judge(game, category) for category in game.designed):
        sees_the_profile = judge.event.by_profile and game.cards == game.plays
        choices = combinations_with_replacement(range(game.ranks), game.plays)
        if (game.has_wilds or not sees_the_profile) and None in map(judge.by_ranks, choices):
            return False
    return True


def _classes(deal: GameDeal, alike: str) -> Iterator[tuple[list[Card], int]]:
    """One hand of each class, and how many hands the class has. The suits `alike` can be swapped.

    How suits can be given to a hand's ranks depends on the ranks only through their columns and
    on which are neighbours. So that is worked out once, and lent to all such lists of ranks.
    """
    game, card, run = deal.game, cache(Card), cache(longest_run)
    order = [*game.rank_order, JOKER] if game.jokers else [*game.rank_order]
    held, left = (
        {rank: tuple(one.suit for one in cards if one.rank == rank) for rank in order}
        for cards in (deal.known, deal.rest)
    )

    @cache
    def suitings(columns: tuple[Column, ...]) -> Counter[Suiting]:
        """How many hands have each suiting, once the suits that are alike have been sorted."""
        if not columns:
            return Counter([tuple((suit, "") for suit in ("", *game.suit_order))])
        (known, free, drawn), letter = columns[-1], chr(ord("a") + len(columns) - 1)
        found: Counter[Suiting] = Counter()
        for suits, choices in Counter(combinations(free, drawn)).items():
            for suiting, ways in suitings(columns[:-1]).items():
                grown = {s: ranks + letter * (known + suits).count(s) for s, ranks in suiting}
                grown |= zip(alike, sorted(map(grown.__getitem__, alike)), strict=True)
                found[tuple(grown.items())] += ways * choices
        return found

    @cache
    def classes(columns: tuple[Column, ...], ladder: str, wild: str) -> list[tuple[Suiting, int]]:
        """Suitings are of a class if they agree in longest suit, suited run, and any flushes."""
        examples: dict[Hashable, Suiting] = {}
        sizes: Counter[Suiting] = Counter()
        for suiting, ways in suitings(columns).items():
            suits = [ranks.replace(wild, "") for suit, ranks in suiting if suit]
            wilds = game.cards - sum(map(len, suits))
            flushes = sorted(ranks for ranks in suits if len(ranks) + wilds >= game.plays)
            kind = max(map(len, suits)), max(run(ranks, ladder) for ranks in suits), *flushes
            sizes[examples.setdefault(kind, suiting)] += ways
        return list(sizes.items())

    for drawn in combinations_with_replacement(order, deal.draw):
        ranks = [rank for rank in order if rank in drawn or held[rank]]
        letters = dict(zip(ranks, "abcdefghijklm", strict=False))
        rank_of = dict(zip(letters.values(), ranks, strict=True))
        ladder = " ".join("".join(letters.get(rank, " ") for rank in game.ladder).split())
        columns = tuple((held[rank], left[rank], drawn.count(rank)) for rank in ranks)
        for suiting, ways in classes(columns, ladder, letters.get(game.wild or "", "")):
            faces = sorted((letter, suit) for suit, some in suiting for letter in some)
            yield [card(rank_of[letter], suit) for letter, suit in faces], ways
