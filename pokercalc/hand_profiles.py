"""Profiles in plain Python: of one hand, quickly, and of a small deal where there is no numba."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import combinations, combinations_with_replacement
from math import factorial
from typing import NamedTuple

from pokercalc import limits, rules
from pokercalc.cards import JOKER, Card, Hand, value_of
from pokercalc.games import Douniu, Game, GameDeal, Poker
from pokercalc.hand_classes import Column, Suited, Suiting, Viewpoint
from pokercalc.running.progress import progress
from pokercalc.scoring import Profile, douniu, longest_run, profile_of
from pokercalc.scoring.designed import Judge
from pokercalc.wording import _, too_large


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
    alike = [suit for suit in game.suit_order if suit not in named and by_classes]
    kinds = deal.total // factorial(min(len(alike), 4))
    is_quick = game.cards <= 7 and not game.designed
    most = limits.SEVEN_CARD_HANDS_WITHOUT_NUMBA if is_quick else limits.HANDS_WITHOUT_NUMBA
    if kinds > most and (game.cards > 5 or not by_classes):
        raise too_large(
            "{total:,} hands are too many to visit without numba, and this question was not "
            "recorded: try a smaller deck or more known cards, or run this in Jupyter"
            if game.designed
            else "{total:,} hands are too many to visit without numba, and this question was not "
            "recorded: try a smaller deck or more known cards, "
            "or run this in Jupyter; count gives the table of any built-in ranking",
            total=deal.total,
        )
    found: Counter[Profile] = Counter()
    profile, done = profiler(game), 0
    one_by_one = ((deal.known + drawn, 1) for drawn in combinations(deal.rest, deal.draw))
    with progress(_("Visiting hands"), deal.total) as report:
        for hand, ways in _classes(deal) if by_classes else one_by_one:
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


def example_of_profile(deal: GameDeal, profile: Profile) -> Hand:
    """A hand that has this profile. A designer's tests may hide it, and then there are no cards."""
    game = deal.game
    rest = tuple(card for card in deal.rest if card.rank in (*profile.ranks, JOKER, game.wild))
    hands = (hand for hand, _ways in _classes(replace(deal, rest=rest), profile.ranks))
    return next((hand for hand in hands if profiler(game)(hand) == profile), ())


class Merged(NamedTuple):
    """Classes of suitings: one of the `hands` of each, its size, and the class of each suiting."""

    hands: Suited
    sizes: list[int]
    classes: list[int]


def merger(view: Viewpoint, game: Game) -> Callable[[Sequence[str], tuple[Column, ...]], Merged]:
    """What puts together the suitings of some ranks that are sure to give one profile.

    That depends on the ranks only through their columns and on which are neighbours. So it is
    worked out once, and lent to all such lists of ranks.
    """
    run = cache(longest_run)

    @cache
    def merged(columns: tuple[Column, ...], ladder: str, wild: str) -> Merged:
        """Suitings are of a class if they agree in longest suit, suited run, and any flushes."""
        places, firsts, sizes, classes = (
            dict[Hashable, int](),
            dict[int, Suiting](),
            Counter[int](),
            [],
        )
        for suiting in view.suitings(columns):
            suits = [suiting.letters.get(suit, "").replace(wild, "") for suit in game.suit_order]
            wilds = game.cards - sum(map(len, suits))
            flushes = sorted(ranks for ranks in suits if len(ranks) + wilds >= game.plays)
            kind = max(map(len, suits)), max(run(ranks, ladder) for ranks in suits), *flushes
            classes.append(at := places.setdefault(kind, len(places)))
            firsts.setdefault(at, suiting)
            sizes[at] += suiting.ways
        return Merged(view.suited([*firsts.values()]), [*sizes.values()], classes)

    def of_ranks(ranks: Sequence[str], columns: tuple[Column, ...]) -> Merged:
        letters = dict(zip(ranks, "abcdefghijklm", strict=False))
        ladder = " ".join("".join(letters.get(rank, " ") for rank in game.ladder).split())
        return merged(columns, ladder, letters.get(game.wild or "", ""))

    return of_ranks


def _classes(deal: GameDeal, holding: str = "") -> Iterator[tuple[Hand, int]]:
    """One hand of each class that is `holding` these ranks, and how many hands the class has."""
    view = Viewpoint(deal, [])
    merged = merger(view, deal.game)
    for ranks, columns in view.rank_lists():
        if set(holding) <= set(ranks):
            hands, sizes, _classes_of = merged(ranks, columns)
            yield from zip(map(deal.deck.hand, hands(ranks)), sizes, strict=True)
