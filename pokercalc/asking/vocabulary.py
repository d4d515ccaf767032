"""The words for cards: all the ways to write them in a question, and how a working names them."""

import re
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import combinations

from pokercalc.cards import CHINESE_SUITS, JOKER, RANKS, SYMBOLS, Card, spell
from pokercalc.games.deck import Deal
from pokercalc.wording import N_, _

_RANKS = "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings"
RANK_WORDS = tuple(_RANKS.split())
SUIT_WORDS = ("spades", "hearts", "clubs", "diamonds")
GROUPS: dict[str, tuple[str, ...]] = {
    **{word: (rank,) for word, rank in zip(RANK_WORDS, RANKS, strict=True)},
    **{word: (word[0],) for word in SUIT_WORDS},
    **{"red": ("h", "d"), "black": ("s", "c"), "faces": ("J", "Q", "K"), "jokers": (JOKER,)},
}
"""The words that count cards, each with its ranks or suits."""
NAMES = {"red": N_("red cards"), "black": N_("black cards"), "faces": N_("face cards")}
"""The groups that their own words do not name."""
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


def order_of(deal: Deal, kind: str) -> str:
    """The deck's ranks, highest first, or else its suits."""
    return deal.deck.rank_order[::-1] if kind == "rank" else deal.deck.suit_order


def name_cards(cards: Sequence[Card], pool: Sequence[Card], deal: Deal) -> str:
    """Words for some of the cards in a pool. "Other aces" are those that the pool still has."""
    live, in_pool = deal.known + deal.rest, set(pool)
    words = GROUPS | {SYMBOLS[suit]: (suit,) for suit in deal.deck.suit_order[4:]}
    groups = {_(NAMES.get(word, word)): set(cards_among(live, words[word])) for word in words}
    held = {name: group & in_pool for name, group in groups.items()}
    unnamed, names = set(cards), list[str]()

    def take(name: str, group: set[Card]) -> None:
        names.append(name if group <= in_pool else _("other {cards}", cards=name))
        unnamed.difference_update(group)

    are_several = len(set(map(str, cards))) > 1
    if are_several or unnamed == held[_("jokers")]:
        inside = [name for name in held if held[name] <= unnamed]
        while any(held[name] & unnamed for name in inside):
            largest = max(inside, key=lambda name: len(held[name] & unnamed))
            take(largest, groups[largest])
        for one, other in combinations(held, 2):
            if len(unnamed) > 2 and unnamed == held[one] & held[other]:
                crossing = _("{cards} among {others}", cards=other, others=one)
                take(crossing, groups[one] & groups[other])
    if unnamed:
        # What is left is spelled out, unless it is clearly shorter to say what it lacks of a group.
        wider = [name for name in held if unnamed < held[name]]
        nearest = min(wider, key=lambda name: len(held[name]), default="")
        lacking = sorted(groups.get(nearest, set()) - unnamed, key=live.index)
        if are_several and 0 < len(lacking) < len(unnamed) - 2:
            names.append(_("{cards} except {others}", cards=nearest, others=spell(lacking)))
        else:
            spelled = (spell([card]) for card in cards if card in unnamed)
            names.append(" ".join(dict.fromkeys(spelled)))
    if len(cards) == len(pool) and (len(names) != 1 or len(unnamed) > 1):
        return _("any cards" if len(pool) == len(live) else "other cards")
    return reduce(lambda one, other: _("{one} or {other}", one=one, other=other), names or [""])
