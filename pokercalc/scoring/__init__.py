"""Score one hand, slowly and plainly. Everything faster is tested against this."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, product
from operator import itemgetter
from typing import Any

from pokercalc.cards import JOKER, Card, Cards, Hand, read_cards, spell
from pokercalc.games import POINTS, Game, Poker, require_game
from pokercalc.scoring import douniu
from pokercalc.scoring.designed import best_designed_play
from pokercalc.scoring.poker import Play, best_play
from pokercalc.scoring.profile import Profile, describe, longest_run
from pokercalc.wording import labelled, refusal, title

__all__ = ["Profile", "Score", "category_of", "longest_run", "profile_of", "score"]


@dataclass(frozen=True)
class Score:
    """A hand's `category`, its `cards` as given, and the `best` of them, which play.

    In Douniu the three cards of the niu come first in `best`. Of two hands of one game, the one
    with the greater `value` wins; in Douniu that follows the tie rule, but knows no banker.

    >>> from pokercalc.presets import FIVE_CARD
    >>> score(FIVE_CARD, "As 2d 3h 4c 5s").value < score(FIVE_CARD, "2d 3h 4c 5s 6s").value
    True
    """

    category: str
    cards: Hand
    best: Hand
    value: tuple[Any, ...] = field(repr=False, compare=False)
    game: Game = field(repr=False, compare=False)

    def decider(self, other: "Score") -> tuple[Card, Card] | None:
        """This hand's card and the other's that decide between two hands of one category.

        >>> score(Poker(), "As Ah Kd 7c 2s").decider(score(Poker(), "Ad Ac Qd Jc Ts"))
        (Kd, Qd)
        """
        game, key = self.game, self.category
        if game != other.game:
            raise refusal("only two hands of one game can be compared")
        by_own_order = any(one.order for one in game.designed if one.key == key)
        if key != other.category or self.value == other.value or by_own_order:
            return None
        pairs = zip(self.value[1], other.value[1], strict=False)
        at = next((at for at, (mine, theirs) in enumerate(pairs) if mine != theirs), None)
        if at is None:  # One hand has run out of ranks: the rest are jokers.
            return None
        if isinstance(game, Poker):
            return self.best[at], other.best[at]
        card = douniu.deciding(game, key, self.cards, self.value[1], at)
        return card, douniu.deciding(game, key, other.cards, other.value[1], at)

    @cached_property
    def outs(self) -> dict[str, Hand]:
        """Before the river, the next cards that give a better category, for each, best first.

        A card is no out if the board would make that category without the player's cards.

        >>> score(Poker(cards=7), "9h 8h 7c 5d 2s Kd").outs["straight"]
        (6s, 6h, 6c, 6d)
        """
        game, hand = self.game, self.cards
        if not isinstance(game, Poker) or len(hand) == game.cards:
            return {}
        better = game.categories[: game.categories.index(self.category)]
        outs: dict[str, Hand] = dict.fromkeys(better, ())
        for card in (card for card in game.deck if card not in hand):
            key = category_of(game, (*hand, card))
            if key in outs and key not in dict(_plays(game, (*hand[game.own :], card), own=0)):
                outs[key] += (card,)
        return {key: cards for key, cards in outs.items() if cards}

    @property
    def groups(self) -> list[Hand]:
        """The cards that play: a niu and the other two, or else all in one group."""
        return [self.best[:3], self.best[3:]] if self.category in POINTS[1:] else [self.best]

    def __str__(self) -> str:
        return labelled(title(self.category), " + ".join(map(spell, self.groups)))


def score(game: Game, cards: Cards) -> Score:
    """The category of one hand, and the cards that play.

    In Hold'em and Omaha the player's own cards come first, and the board may stop at the flop.

    >>> from pokercalc.presets import DOUNIU_PLAIN, HOLDEM
    >>> print(score(HOLDEM, "As Ac 6c 6s 3s 3d Qd"))
    Two pair: A♠ A♣ 6♣ 6♠ Q♦
    >>> print(score(DOUNIU_PLAIN, "J Q A 10 3"))
    Niu 4: J Q 10 + A 3
    """
    hand = _read_hand(game, cards)
    if isinstance(game, Poker):
        key, (best, order) = next(_plays(game, hand))
    else:
        key, best, order = douniu.arranged(game, hand)
    return Score(key, hand, best, (game.categories[::-1].index(key), order), game)


def _read_hand(game: Game, cards: Cards) -> Hand:
    """One hand, from the flop on if there is a board. A card with no suit is left so."""
    require_game(game, omaha=True)
    hand = read_cards(cards)
    game.deck.require(hand, game.suits_matter)
    n = len(hand)
    if n < game.own + 3 < game.cards:
        raise refusal(
            "too few cards: this has {n}, and a hand has {own} of the player's own, "
            "then 3 to 5 of the board",
            n=n,
            own=game.own,
        )
    if n > game.cards:
        raise refusal("too many cards: a hand has {cards}, and this has {n}", cards=game.cards, n=n)
    if n < game.own:
        raise refusal("too few cards: a hand has {cards}, and this has {n}", cards=game.cards, n=n)
    pairs = zip(hand, game.deck.take(hand)[0], strict=True)  # as written, and as in the deck
    return tuple(real if card.suit or card.rank == JOKER else card for card, real in pairs)


def category_of(game: Game, hand: Sequence[Card]) -> str:
    """The category of a hand that is already known to be legal."""
    return next(_contained(game, hand))


def profile_of(game: Game, hand: Sequence[Card]) -> Profile:
    """The profile of a hand that is already known to be legal."""
    return describe(game, hand, tuple(_contained(game, hand)))


def _contained(game: Game, hand: Sequence[Card]) -> Iterator[str]:
    if isinstance(game, Poker):
        return (key for key, _ in _plays(game, hand))
    return iter(douniu.can_make(game, *douniu.ranks_and_suit(game, hand)))


def _plays(game: Poker, hand: Sequence[Card], own: int = 4) -> Iterator[tuple[str, Play]]:
    """Each category that the hand contains, best first, with the best cards that make it.

    In Omaha, two of the first `own` cards play, unless the board is judged alone.
    """
    choices = [hand]
    if game.hole:
        twos, threes = combinations(hand[:own], min(own, 2)), combinations(hand[own:], 3)
        choices = [two + three for two, three in product(twos, threes)]
    for category in game.ranked:
        test = category.test
        if callable(test):
            tries = (best_designed_play(game, category, cards) for cards in choices)
        else:
            tries = (best_play(game, test, cards) for cards in choices)
        if plays := [play for play in tries if play]:
            yield category.key, max(plays, key=itemgetter(1))
