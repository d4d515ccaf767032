"""Put cards to a designer's test. It is asked about suits only where it looks at them."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from operator import itemgetter
from typing import Any, NoReturn

from pokercalc.cards import SUITS, Card, Hand
from pokercalc.errors import InputError
from pokercalc.games import Poker
from pokercalc.games.categories import Category
from pokercalc.games.events import as_event
from pokercalc.games.poker import USUAL_RANKING
from pokercalc.scoring.poker import Play, best_play
from pokercalc.scoring.profile import Profile, describe
from pokercalc.wording import N_, _, quote, refusal

GIVEN_CARDS = N_(
    "a plain function is given a tuple of Cards, not of texts: the ten of spades has rank "
    '"T", suit "s" and str(card) == "Ts". For hand.shape and the like, put it in where(...)'
)
GIVEN_PROFILE = N_(
    'where(...) is given a profile: its category is a key such as "one_pair", its shape a tuple '
    'such as (3, 1, 1), and its ranks a text such as "27TJA", in which a ten is "T". '
    "To see the cards, leave out where"
)


def failure(function: str, error: Exception, thing: object) -> InputError:
    """Say that a user's function failed on a thing, and what that is, if it mistook the type."""
    cause, shown = f"{type(error).__name__} ({quote(str(error), 200)})", quote(thing, 300)
    said = _("{function} raised {cause} on {thing}", function=function, cause=cause, thing=shown)
    is_hand = isinstance(thing, tuple) and all(isinstance(card, Card) for card in thing)
    if (is_hand or isinstance(thing, Profile)) and isinstance(error, AttributeError | TypeError):
        note = _(GIVEN_CARDS if is_hand else GIVEN_PROFILE)
        return refusal("{said}. Note that {note}", said=said, note=note)
    return InputError(said)


class _Peek(BaseException):
    """A test looked at what was hidden."""


class Hidden(Card):
    """A card with a rank or a suit, but not both. A test that needs no more holds for any such."""

    peeks = 0
    """How often any has been looked at. A bare `except` can catch a `_Peek`, but not undo this."""

    def __init__(self, **shown: str) -> None:
        for name, letter in shown.items():
            object.__setattr__(self, name, letter)

    def __getattr__(self, _: object) -> NoReturn:
        Hidden.peeks += 1
        raise _Peek

    __eq__, __hash__ = __getattr__, Card.__hash__


class Judge:
    """One category's test, in one game. It remembers the answers, so it must not outlive a call."""

    def __init__(self, game: Poker, category: Category) -> None:
        assert callable(category.test), "a built-in category needs no judge"
        self.key, self.event, self.usual = category.key, as_event(category.test), _usual(game)
        self.by_ranks, self._by_suits = cache(self._by_ranks), cache(self._ask_profiles)

    def ask(self, things: Iterable[Any]) -> list[bool | None]:
        """The answer for each tuple of cards, or profile. It is None if the test peeked."""
        test: Any = self.event.test
        answers: list[bool | None] = []
        for thing in things:
            peeks = Hidden.peeks
            try:
                answer = test(thing)
                if answer.__class__ is not bool and hasattr(answer, "__next__"):
                    raise TypeError(_("it gave a generator: add any() or all()"))
                passes = bool(answer)
                peeked = Hidden.peeks != peeks and isinstance(thing[0], Hidden)
                answers.append(None if peeked else passes)
            except _Peek:
                answers.append(None)
            except Exception as error:
                if isinstance(thing[0], Hidden):  # It will fail again, on cards that can be shown.
                    answers.append(None)
                    continue
                raise failure(_('the test of "{key}"', key=self.key), error, thing) from error
        return answers

    def passes(self, cards: Hand) -> bool:
        """Whether these cards pass. They are in order, and none is wild."""
        return bool(self.ask([_profile(self.usual, cards) if self.event.by_profile else cards])[0])

    def _by_ranks(self, heights: tuple[int, ...]) -> bool | None:
        """The answer for these ranks, numbered and in order; None if it depends on their suits."""
        if not self.event.by_profile:
            return self.ask([tuple(Hidden(rank=self.usual.rank_order[at]) for at in heights)])[0]
        answers = set(self.by_suits(heights).values())
        return answers.pop() if len(answers) == 1 else None

    def by_suits(self, heights: tuple[int, ...]) -> dict[tuple[int, int], bool | None]:
        """An event's answer for each longest suit and longest suited run of these ranks."""
        held = sorted(set(heights))
        sizes = sorted(map(heights.count, held))  # A profile does not say which ranks repeat.
        ranks = (self.usual.rank_order[at] * size for at, size in zip(held, sizes, strict=True))
        return self._by_suits("".join(ranks))

    def _ask_profiles(self, ranks: str) -> dict[tuple[int, int], bool | None]:
        """Short of a flush, suits change nothing in a profile but those two numbers."""
        suited = _profile(self.usual, tuple(Card(rank, "s") for rank in ranks))
        mixed = _profile(self.usual, tuple(map(Card, ranks, "hssssss")))
        profiles = {
            (length, run): mixed._replace(longest_suit=length, suited_run=run)
            for length in range(1, len(ranks))
            for run in range(1, min(length, mixed.run) + 1)
        } | {(len(ranks), suited.run): suited}
        return dict(zip(profiles, self.ask(profiles.values()), strict=True))


@lru_cache(maxsize=64)
def _usual(game: Poker) -> Poker:
    """The game of which the cards that play are a whole hand. It has room for five of a kind."""
    return game.vary(cards=game.plays, decks=3, jokers=0, wild=None, ranking=USUAL_RANKING)


@lru_cache(maxsize=1 << 15)
def _profile(game: Poker, cards: Hand) -> Profile:
    tests = ((one.key, one.test) for one in game.ranked if not callable(one.test))
    return describe(game, cards, [key for key, test in tests if best_play(game, test, cards)])


_card = cache(Card)  # Wild cards try the same few cards thousands of times in one hand.


def best_designed_play(game: Poker, category: Category, hand: Sequence[Card]) -> Play | None:
    """The best cards of the hand that pass the test, with wild ones standing for anything."""
    judge, height, found = Judge(game, category), game.rank_order.index, []
    for cards in combinations(sorted(hand, key=game.is_wild), game.plays):
        tame = [(height(card.rank), card.suit) for card in cards if not game.is_wild(card)]
        for stand_ins in combinations_with_replacement(range(game.ranks), len(cards) - len(tame)):
            heights = [*(rank for rank, __ in tame), *stand_ins]
            if stand_ins and judge.by_ranks(tuple(sorted(heights))) is False:
                continue
            for suits in product(game.suit_order, repeat=len(stand_ins)):
                faces = [*tame, *zip(stand_ins, suits, strict=True)]
                faces.sort(key=lambda face: (face[0], SUITS.index(face[1])))
                read = tuple(
                    _card(game.rank_order[rank], suit, copy=faces[:at].count((rank, suit)))
                    for at, (rank, suit) in enumerate(faces)
                )
                if judge.passes(read):
                    found.append((_groups_first(cards, heights), read))
                    break
    try:
        order = category.order
        plays = [(best, order(read) if order else usual) for (best, usual), read in found]
        # Each is compared with itself too, so that even a lone order must be one that compares.
        return max(plays + plays, key=itemgetter(1), default=None)
    except Exception as error:
        raise failure(_('the order of "{key}"', key=category.key), error, tuple(hand)) from error


def _groups_first(cards: Sequence[Card], heights: list[int]) -> Play:
    places = sorted(range(len(cards)), key=lambda at: (-heights.count(heights[at]), -heights[at]))
    return tuple(cards[at] for at in places), tuple(heights[at] for at in places)
