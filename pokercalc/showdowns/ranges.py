"""Read the hands that a player may hold, as players write them."""

import re
from itertools import combinations, product

from pokercalc import limits
from pokercalc.cards import JOKER, RANK_PATTERN, Card, Cards, Hand, read_cards, read_rank
from pokercalc.games import Game
from pokercalc.games.deck import ACE_HIGH
from pokercalc.validation import normalised
from pokercalc.wording import quote, refusal, too_large

_RANDOM = ("random", "any", "随机", "隨機")
_START = f"({RANK_PATTERN})({RANK_PATTERN})([so]?)"
_SHORTHAND = re.compile(rf"{_START}(?:(\+)|-{_START})?")


def read_range(game: Game, written: Cards) -> tuple[Hand, ...] | None:
    """Each hand of a range, once. `random`, which is every hand, gives `None`.

    After a pair, `+` adds the higher pairs. After two ranks it raises the lower one: `A9s+`
    ends at `AKs`. Players disagree about `76s+`, so that is refused.

    >>> from pokercalc import HOLDEM
    >>> [len(read_range(HOLDEM, text)) for text in ("As Ks", "AK", "QQ+", "22-55", "A9s+,KQ")]
    [1, 16, 18, 24, 36]
    """
    if not isinstance(written, str) or game.own == game.cards:
        if isinstance(written, str) and normalised(written).lower() in _RANDOM:
            raise refusal(
                "this game has no board: name all {cards} cards of every hand", cards=game.cards
            )
        return (_named(game, read_cards(written)),)
    if len(written) > limits.LETTERS:
        raise too_large(
            "too long for a range: the limit is {most:,} characters", most=limits.LETTERS
        )
    text = normalised(written)
    if text.lower() in _RANDOM:
        return None
    hands = {frozenset(hand): hand for hand in _hands(game, text, "[,;、]", r"\s+")}
    if not hands:
        raise refusal(
            "the range {written} is empty: give cards, a range or random", written=quote(written)
        )
    return tuple(hands.values())


def _named(game: Game, cards: Hand) -> Hand:
    game.deck.require(cards, game.suits_matter)
    if len(cards) != game.own:
        hand = quote(" ".join(map(str, cards)))
        raise refusal(
            "a player holds {own} cards, and {hand} has {n}", own=game.own, hand=hand, n=len(cards)
        )
    return cards


def _hands(game: Game, text: str, *separators: str) -> list[Hand]:
    """The text as one term, or else as a list of them: `As, Ks` is a hand, and `AA, KK` a list."""
    text = re.sub(" ?[-–] ?", "-", " ".join(text.split())).replace(" +", "+")
    if match := _SHORTHAND.fullmatch(text.lower()):
        return [hand for start in _starts(game, match, text) for hand in _deal(game, *start)]
    try:
        cards = () if text.endswith(("+", "-")) else read_cards(text)
    except ValueError:
        cards = ()
    are_suited = bool(cards) and all(card.suit or card.rank == JOKER for card in cards)
    parts = list(filter(str.strip, re.split(separators[0], text))) if separators else []
    if are_suited and (len(cards) <= max(game.own, len(parts)) or not separators):
        return [_named(game, cards)]
    if not separators and game.hole:
        raise refusal("{text} is not a hand: write it like AsKsQdJd, or random", text=quote(text))
    if not separators:
        raise refusal(
            "{text} is not a hand or a range: write it like AsKs, AKs, QQ+, 22-55 or random",
            text=quote(text),
        )
    return [hand for part in parts for hand in _hands(game, part, *separators[1:])]


def _starts(game: Game, match: re.Match[str], text: str) -> list[tuple[str, str, str]]:
    """The two ranks, and `s`, `o` or nothing, of each start that a term such as `A9s+` covers."""
    if game.own != 2:
        raise refusal(
            "{text} is a range of two cards, and a player holds {own}",
            text=quote(text),
            own=game.own,
        )
    first, second, kind, plus, third, fourth, end_kind = match.groups()
    low, high = _heights(first, second)
    if low == high and kind:
        raise refusal(
            "{text} is not a range: a pair is neither suited nor offsuit", text=quote(text)
        )
    end = _heights(third, fourth) if third else [low, high]
    if plus and low + 1 == high < len(ACE_HIGH) - 1:
        alone = ACE_HIGH[high] + ACE_HIGH[low] + kind
        raise refusal(
            "{text} could mean two things: write {alone} for that hand alone, "
            "or {ladder} for it and each pair of neighbours above it",
            text=quote(text),
            alone=alone,
            ladder=f"{alone}-AK{kind}",
        )
    if plus:
        end = [len(ACE_HIGH) - 1] * 2 if low == high else [high - 1, high]
    (low, high), (end_low, end_high) = sorted([[low, high], end])
    together = end_high - high == end_low - low
    if end_kind not in (None, kind) or not (together or high == end_high > end_low):
        raise refusal(
            "{text} is not a range: its ends must be alike, as in 22-55, A2s-A5s or 54s-T9s",
            text=quote(text),
        )
    lows = range(low, end_low + 1)
    return [(ACE_HIGH[at + high - low if together else high], ACE_HIGH[at], kind) for at in lows]


def _heights(*ranks: str) -> list[int]:
    return sorted(ACE_HIGH.index(read_rank(rank)) for rank in ranks)


def _deal(game: Game, high: str, low: str, kind: str) -> list[Hand]:
    game.deck.require([Card(rank, "s") for rank in dict.fromkeys([high, low])])
    order = game.suit_order
    suits = combinations(order, 2) if high == low else product(order, order)
    return [(Card(high, a), Card(low, b)) for a, b in suits if kind != ("o" if a == b else "s")]
