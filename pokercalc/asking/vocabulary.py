"""The words and signs of a question, and the other ways in which people write them."""

import re
from collections.abc import Iterable, Sequence

from pokercalc.cards import JOKER, RANKS, Card
from pokercalc.chinese import QUESTION_WORDS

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
CARD = r"(?:10|[2-9tjqka])[shcd♠♥♣♦♤♡♧♢]|[♠♥♣♦♤♡♧♢](?:10|[2-9tjqka])"


def spellings(*words: str) -> str:
    """A pattern for every way to write these words, in signs, English or Chinese.

    >>> re.findall(spellings("hearts", "and"), "heart && ♥且红桃, sweetheart")
    ['heart', '&&', '♥', '且', '红桃']
    """
    others = (form for form, word in (SAME | QUESTION_WORDS).items() if word in words)
    forms = sorted({*words, *others}, key=lambda form: (-len(form), form))
    latin = "|".join(form for form in forms if form.isascii() and form.isalpha())
    rest = [re.escape(form) for form in forms if not (form.isascii() and form.isalpha())]
    return "(?:" + "|".join([rf"(?<![a-z_])(?:{latin})(?![a-z_])", *rest]) + ")"


def members(cards: Iterable[Card], kinds: Sequence[str]) -> list[Card]:
    """The cards that have one of these ranks or suits.

    >>> members([Card("A", "s"), Card("A", "h")], GROUPS["red"])
    [Ah]
    """
    return [card for card in cards if card.rank in kinds or card.suit in kinds]
