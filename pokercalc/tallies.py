"""Profiles in plain Python. Hands that no profile can tell apart are scored only once."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations, combinations_with_replacement
from math import factorial
from typing import cast

from pokercalc.cards import JOKER, Card
from pokercalc.categories import Category
from pokercalc.dealing import Deal
from pokercalc.games import Game, Poker
from pokercalc.language import _, refusal
from pokercalc.progress import progress
from pokercalc.scoring import Profile, longest_run, profile_of
from pokercalc.scoring.designed import Judge

MOST_WITHOUT_NUMBA = 60_000
"""The most hands tallied here, counting as one those that differ only in the names of suits."""

Column = tuple[tuple[str, ...], tuple[str, ...], int]
"""One rank of a hand: the suits of its known cards and of those left, and how many are drawn."""
Suiting = tuple[tuple[str, str], ...]
"""Each suit, and the ranks that a hand has of it. A hand's ranks are lettered from "a"."""


@lru_cache(maxsize=4)
def profiler(game: Game) -> Callable[[Sequence[Card]], Profile]:
    """`profile_of` for one game, made quick by remembering each hand's ranks and flushes.

    >>> from pokercalc import FIVE_CARD
    >>> profiler(FIVE_CARD)(FIVE_CARD.deck[:5]).shape
    (4, 1)
    """
    if game.designed:  # A designer's test may look at any suit.
        return partial(profile_of, game)
    scored: dict[Hashable, Profile] = {}
    run = cache(lambda ranks: longest_run(ranks, game.ladder))
    with_suits = cache(lambda key, n, run: scored[key]._replace(longest_suit=n, suited_run=run))

    @cache
    def rank_class(ranks: str) -> Hashable:
        """In poker it does not matter which of the ranks are the repeated ones."""
        tame = Counter(ranks.replace(JOKER, "").replace(game.wild or JOKER, ""))
        return (frozenset(tame), *sorted(tame.values())) if isinstance(game, Poker) else ranks

    def profile(hand: Sequence[Card]) -> Profile:
        ranks, by_suit = "", dict[str, str]()
        for card in hand:
            ranks += card.rank
            if card.suit and card.rank != game.wild:
                by_suit[card.suit] = by_suit.get(card.suit, "") + card.rank
        suits = sorted(by_suit.values(), key=len) or [""]
        wilds = len(hand) - sum(map(len, suits))
        key = rank_class(ranks), *(suit for suit in suits if len(suit) + wilds >= game.plays)
        if key not in scored:
            scored[key] = profile_of(game, hand)
        return with_suits(key, len(suits[-1]), max(map(run, suits)))

    return profile


def tally_by_classes(question: Deal) -> Counter[Profile]:
    """What `profiles` gives, without numba: for five cards or fewer, and for small deals.

    >>> from pokercalc import SUOHA
    >>> from pokercalc.dealing import deal
    >>> sum(n for kind, n in tally_by_classes(deal(SUOHA)).items() if kind.category == "flush")
    68
    """
    game = question.game
    named = {card.suit for card in question.known + question.dead}
    by_classes = all(_is_fair(game, category) for category in game.designed)
    alike = "".join(suit for suit in game.suit_order if suit not in named and by_classes)
    kinds = question.total // factorial(min(len(alike), 4))
    if kinds > MOST_WITHOUT_NUMBA and (game.cards > 5 or not by_classes):
        raise refusal(
            "{total:,} hands are too many to visit without numba, and this question was not "
            "recorded: try a smaller deck or more known cards, "
            "or run this in Jupyter; count gives the table of any built-in ranking",
            total=question.total,
        )
    found: Counter[Profile] = Counter()
    profile = profiler(game)
    one_by_one = ((question.known + h, 1) for h in combinations(question.rest, question.draw))
    with progress(_("Visiting hands"), question.total) as report:
        done = 0
        for hand, ways in _classes(question, alike) if by_classes else one_by_one:
            found[profile(hand)] += ways
            report(done := done + ways)
    return found


def _is_fair(game: Game, category: Category) -> bool:
    """Whether a designer's test is sure to treat all the hands of a class alike."""
    asked = Judge(cast(Poker, game), category)
    if asked.is_event and game.cards == game.plays and not game.has_wilds:
        return True
    choices = combinations_with_replacement(range(game.ranks), game.plays)
    return None not in map(asked.by_ranks, choices)


def _classes(question: Deal, alike: str) -> Iterator[tuple[list[Card], int]]:
    """One hand of each class, and how many hands the class has. The suits `alike` can be swapped.

    How suits can be given to a hand's ranks depends on the ranks only through their columns and
    on which are neighbours. So that is worked out once, and lent to all such lists of ranks.
    """
    game, card = question.game, cache(Card)
    order = [*game.rank_order, *[JOKER][: game.jokers]]
    held, left = (
        {rank: tuple(c.suit for c in cards if c.rank == rank) for rank in order}
        for cards in (question.known, question.rest)
    )

    @cache
    def suitings(columns: tuple[Column, ...]) -> Counter[Suiting]:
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
        examples: dict[Hashable, Suiting] = {}
        sizes: Counter[Suiting] = Counter()
        for suiting, ways in suitings(columns).items():
            suits = [ranks.replace(wild, "") for suit, ranks in suiting if suit]
            wilds = game.cards - sum(map(len, suits))
            flushes = sorted(ranks for ranks in suits if len(ranks) + wilds >= game.plays)
            kind = max(map(len, suits)), max(run(ranks, ladder) for ranks in suits), *flushes
            sizes[examples.setdefault(kind, suiting)] += ways
        return list(sizes.items())

    run = cache(longest_run)
    for drawn in combinations_with_replacement(order, question.draw):
        ranks = [rank for rank in order if rank in drawn or held[rank]]
        letters = dict(zip(ranks, "abcdefghijklm", strict=False))
        rank_of = dict(zip(letters.values(), ranks, strict=True))
        ladder = " ".join("".join(letters.get(rank, " ") for rank in game.ladder).split())
        columns = tuple((held[rank], left[rank], drawn.count(rank)) for rank in ranks)
        for suiting, ways in classes(columns, ladder, letters.get(game.wild or "", "")):
            faces = sorted((letter, suit) for suit, some in suiting for letter in some)
            yield [card(rank_of[letter], suit) for letter, suit in faces], ways
