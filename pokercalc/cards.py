"""A playing card, and the one reader of cards, ranks and suits as people write them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from pokercalc import limits
from pokercalc.validation import normalised
from pokercalc.wording import _, quote, refusal, too_large

RANKS = "A23456789TJQK"
SUITS = "shcdwxyz"
"""Spades, hearts, clubs and diamonds, then four invented suits that cannot be typed."""
SYMBOLS = dict(zip(SUITS, "♠♥♣♦★●▲■", strict=True))
JOKER = "joker"


@dataclass(frozen=True, slots=True, repr=False)
class Card:
    """One physical card.

    `rank` is a letter of `A23456789TJQK`, or `joker`. `suit` is `s`, `h`, `c` or `d`, and is
    empty for a joker or where suits cannot matter. `copy` tells equal cards of several decks apart.

    >>> card = Card("T", "h")
    >>> card, card.face, card.value
    (Th, '10♥', 10)
    """

    rank: str
    suit: str = ""
    copy: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "rank", str(self.rank).replace("10", "T"))

    def __repr__(self) -> str:
        return f"{self.rank}{self.suit}"

    @property
    def face(self) -> str:
        """The card as a player writes it."""
        return self.rank.replace("T", "10") + SYMBOLS.get(self.suit, "")

    @property
    def value(self) -> int:
        """What the card adds up as in Douniu."""
        return value_of(self.rank)


Hand = tuple[Card, ...]
Cards = str | Card | Iterable[str | Card]
"""Cards as a user gives them: a string, or a sequence of cards or of strings."""


@cache
def value_of(rank: str) -> int:
    """The Douniu value of a rank: an ace is 1, and J, Q and K are 10."""
    if rank == JOKER:
        raise refusal("a joker has no Douniu value")
    return min(RANKS.index(rank) + 1, 10)


def spell(cards: Iterable[Card]) -> str:
    """Write cards as a player would.

    >>> spell([Card("A", "s"), Card("T", "h")])
    'A♠ 10♥'
    """
    return " ".join(_("joker") if card.rank == JOKER else card.face for card in cards)


_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_RANK_WORDS = {
    **dict(zip(RANKS.lower(), RANKS, strict=True)),
    **dict(zip(_RANK_NAMES, RANKS, strict=True)),
    **{"1": "A", "10": "T", "deuce": "2", "trey": "3", "knave": "J"},
    **dict(zip("一二三四五六七八九十尖勾钩圈", "A23456789TAJJQ", strict=True)),
}
_SUIT_NAMES = {
    "s": "s ♠ ♤ spade spades 黑 黑桃 葵扇",
    "h": "h ♥ ♡ ❤ heart hearts 红 紅 红桃 紅桃 红心 紅心",
    "c": "c ♣ ♧ club clubs 梅 梅花 草花",
    "d": "d ♦ ♢ ◆ ◇ diamond diamonds 方 方块 方塊 方片 方砖 方磚 階磚",
}
_SUIT_WORDS = {word: suit for suit, words in _SUIT_NAMES.items() for word in words.split()}
_JOKER_WORDS = {"joker", "🃏", "🂿", "🃟", "大王", "小王", "大鬼", "小鬼", "鬼牌", "王牌", "王", "鬼"}
_FILLERS = {"of", "and", "the", "red", "black", "big", "little", "和", "-", "_"}
_WORDS = sorted({*_RANK_WORDS, *_SUIT_WORDS, *_JOKER_WORDS, *_FILLERS}, key=len, reverse=True)
# "11c" and 十一 are refused, and never read as two cards.
_GUARDED = {"1": r"(?<!\d)1(?!\d)", "十": "十(?![一二三])"}
_WORD = re.compile("|".join(_GUARDED.get(word, word) for word in _WORDS))
_SEPARATORS = re.compile(r"""[\s,;、。.:/|+&·'"‘’“”()\[\]{}【】「」]+""")
_NAME = "|".join(word for word in _RANK_WORDS if len(word) > 2)
_PLURAL = re.compile(rf"({_NAME})e?s(?!pade)|\b\w+['’]s\b", re.IGNORECASE)
# Unicode's own card pictures (🂡) become letters.
_PICTURES = {
    0x1F0A1 + 16 * row + column: f" {rank}{suit} "
    for row, suit in enumerate("shdc")
    for column, rank in enumerate("a23456789tj?qk")
    if rank != "?"
}

# For those who must find cards inside other text, such as a question or a range. Ignore case.
RANK_PATTERN = "(?:10|[2-9tjqka])"
CARD_PATTERN = f"{RANK_PATTERN}[shcd♠♥♣♦♤♡♧♢]|[♠♥♣♦♤♡♧♢]{RANK_PATTERN}"
CHINESE_SUITS = {word: suit for word, suit in _SUIT_WORDS.items() if len(word) == 2}
"""Without those of one character, such as 红, which also name a colour."""


class _Token(NamedTuple):
    rank: str
    suit: str
    chunk: int
    text: str


def _tokens(text: str) -> Iterator[_Token]:
    """Each rank, suit and joker in the text, with the chunk between separators that it is in."""
    text = normalised(text).translate(_PICTURES)
    if plural := _PLURAL.search(text):
        raise refusal(
            '{plural} is a plural, not a card: name each, like "As Ah"', plural=quote(plural[0])
        )
    for place, chunk in enumerate(_SEPARATORS.split(text)):
        words = _WORD.findall(chunk.lower())
        if "".join(words) != chunk.lower():
            raise refusal(
                "{chunk} is not a card: a rank is A, 2 to 10, J, Q or K, "
                "and a suit is s, h, c or d",
                chunk=quote(chunk),
            )
        for word in words:
            if word not in _FILLERS:
                rank = JOKER if word in _JOKER_WORDS else _RANK_WORDS.get(word, "")
                yield _Token(rank, _SUIT_WORDS.get(word, ""), place, chunk)


@lru_cache(maxsize=4096)
def _read_text(text: str) -> Hand:
    tokens = list(_tokens(text))
    sizes = Counter(token.chunk for token in tokens)

    def belong_together(one: _Token, two: _Token) -> bool:
        """A rank and a suit make a card if they touch, or if each stands alone (A ♠)."""
        halves = bool(one.rank) != bool(two.rank) and JOKER not in (one.rank, two.rank)
        return halves and (one.chunk == two.chunk or sizes[one.chunk] == sizes[two.chunk] == 1)

    cards = []
    tokens.reverse()
    while tokens:
        token = tokens.pop()
        if tokens and belong_together(token, tokens[-1]):
            other = tokens.pop()
            cards.append(Card(token.rank + other.rank, token.suit + other.suit))
        elif token.rank:
            cards.append(Card(token.rank))
        else:
            raise refusal("{text} has a suit with no rank", text=quote(token.text))
    return tuple(cards)


def read_cards(cards: Cards) -> Hand:
    """The cards that a text or a list names, in the order given, whether or not a deck has them."""
    if isinstance(cards, str | Card):
        cards = [cards]
    if isinstance(cards, bytes) or not isinstance(cards, Iterable):
        raise refusal('{cards} is not cards: write them like "As Th"', cards=quote(cards))
    items = list(islice(cards, limits.CARDS_IN_LIST + 1))
    letters = sum(len(item) for item in items if isinstance(item, str))
    if len(items) > limits.CARDS_IN_LIST or letters > limits.LETTERS:
        raise too_large(
            "too long for cards: the limit is {most_items:,} cards or {most_letters:,} characters",
            most_items=limits.CARDS_IN_LIST,
            most_letters=limits.LETTERS,
        )
    read: list[Card] = []
    for item in items:
        if isinstance(item, tuple | list):
            raise refusal("{item} is not a card: join the parts into one list", item=quote(item))
        if not isinstance(item, str | Card):
            raise refusal('{item} is not a card: write one like "As"', item=quote(item))
        read += _read_text(item) if isinstance(item, str) else [item]
    return tuple(read)


def read_rank(rank: object) -> str:
    """One rank, such as 10, "q" or "deuces", as its letter."""
    word = normalised(str(rank)[:40]).lower()
    for form in (word, word.removesuffix("es"), word.removesuffix("s")):
        if form in _RANK_WORDS and (form == word or len(form) > 2):
            return _RANK_WORDS[form]
    raise refusal("{rank} is not a rank: a rank is A, 2 to 10, J, Q or K", rank=quote(rank))


def read_suit(suit: object) -> str:
    """One suit, such as "♥", "hearts" or 红桃, as its letter."""
    word = normalised(str(suit)[:40]).lower()
    if word not in _SUIT_WORDS:
        raise refusal("{suit} is not a suit: a suit is s, h, c or d", suit=quote(suit))
    return _SUIT_WORDS[word]
