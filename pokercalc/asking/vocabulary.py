"""The words and signs of a question, and the other ways in which people write them."""

import re
from collections.abc import Iterable, Sequence

from pokercalc.cards import CHINESE_SUITS, JOKER, RANKS, Card

_RANKS = "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings"
RANK_WORDS = tuple(_RANKS.split())
SUIT_WORDS = ("spades", "hearts", "clubs", "diamonds")
GROUPS: dict[str, tuple[str, ...]] = {
    **{word: (rank,) for word, rank in zip(RANK_WORDS, RANKS, strict=True)},
    **{word: (word[0],) for word in SUIT_WORDS},
    **{"red": ("h", "d"), "black": ("s", "c"), "faces": ("J", "Q", "K"), "jokers": (JOKER,)},
}
"""The words that count cards, each with its ranks or suits."""
WORDS = (*GROUPS, "ranks", "suits", "most_of_a_rank", "most_of_a_suit", "and", "or", "not")
SAME = {
    **{re.sub("(?<=x)es$|s$", "", word): word for word in WORDS},
    **{"&&": "and", "&": "and", "||": "or"},
    **{"=": "==", "≥": ">=", "=>": ">=", "≤": "<=", "=<": "<=", "≠": "!=", "<>": "!=", "!": "not"},
    **{"×": "*", "−": "-", "–": "-", "[": "(", "]": ")", "deuces": "twos", "reds": "red"},
    **{"♠": "spades", "♥": "hearts", "♣": "clubs", "♦": "diamonds", "blacks": "black"},
}
NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
PHRASES = {"exactly": "==", "at least": ">=", "at most": "<=", "no more than": "<="}
PHRASES |= {"more than": ">", "fewer than": "<", "less than": "<"}
_CHINESE = {"red": "红色 紅色", "black": "黑色", "faces": "花牌", "jokers": "王牌 鬼牌"}
_CHINESE |= {"and": "并且 並且 且", "or": "或者 或", "not": "非"}
CHINESE = {
    **{name: SUIT_WORDS["shcd".index(suit)] for name, suit in CHINESE_SUITS.items()},
    **{name: word for word, names in _CHINESE.items() for name in names.split()},
}


def pattern_of(*words: str) -> str:
    """A pattern for every way to write these words, in signs, English or Chinese."""
    others = (form for form, word in (SAME | CHINESE).items() if word in words)
    forms = sorted({*words, *others}, key=lambda form: (-len(form), form))
    latin = "|".join(form for form in forms if form.isascii() and form.isalpha())
    rest = [re.escape(form) for form in forms if not (form.isascii() and form.isalpha())]
    return "(?:" + "|".join([rf"(?<![a-z_])(?:{latin})(?![a-z_])", *rest]) + ")"


def cards_among(cards: Iterable[Card], kinds: Sequence[str]) -> list[Card]:
    """The cards that have one of these ranks or suits."""
    return [card for card in cards if card.rank in kinds or card.suit in kinds]
