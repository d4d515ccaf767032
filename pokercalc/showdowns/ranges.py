"""Read the hands that a player may hold, as players write them."""

import re
from itertools import combinations, product

from pokercalc import limits
from pokercalc.cards import JOKER, Card, Cards, Hand, read_cards
from pokercalc.errors import InputError
from pokercalc.games import Game
from pokercalc.games.deck import ACE_HIGH
from pokercalc.showdowns.shorthand import START, TERM, Start, read_start, span, starts_of
from pokercalc.validation import normalised
from pokercalc.wording import quote, refusal, too_large

_COMMAS = "[,;、]"
_RANDOM = re.compile(
    r"(?P<two>atc|xx|any[ -]?(two|2)( ?cards)?|(任意|任何|[随隨][机機]) ?[两兩二2] ?[张張]牌?)"
    r"|(?P<four>any[ -]?(four|4)( ?cards)?|(任意|任何|[随隨][机機]) ?[四4] ?[张張]牌?)"
    r"|(random|any)( hands?| cards)?|(任意|[随隨][机機])(手?牌)?",
    re.IGNORECASE,
)
_SHARE = re.compile(
    r"(the )?(top|best|bottom|前|最[好强強]|百分之).*"
    r"|[\d.% -]+(%|percent)( ?(of [a-z ]+|range|hands|的\w*|[范範]\w*))?",
    re.IGNORECASE,
)
_WEIGHT = re.compile(r"%|\d\.\d|[:@*=(\[] ?\.?\d+(?![\w♠♥♣♦])|\d ?\*")


def read_range(game: Game, written: Cards) -> tuple[Hand, ...] | None:
    """Each hand of a range, once. `random`, which is every hand, gives `None`.

    >>> from pokercalc import HOLDEM
    >>> [len(read_range(HOLDEM, text)) for text in ("As Ks", "AK", "QQ+", "22-55", "A9s+,KQ")]
    [1, 16, 18, 24, 36]
    """
    if not isinstance(written, str) or game.own == game.cards:
        if isinstance(written, str) and is_random(normalised(written)):
            raise refusal(
                "this game has no board: name all {cards} cards of every hand", cards=game.cards
            )
        return (_named(game, read_cards(written)),)
    if len(written) > limits.LETTERS:
        raise too_large(
            "too long for a range: the limit is {most:,} characters", most=limits.LETTERS
        )
    text = " ".join(normalised(written).split())
    if random := _RANDOM.fullmatch(text):
        if random["two"]:
            _require_two_cards(game, text)
        if random["four"] and game.own != 4:
            raise refusal(
                "a player holds {own} cards, and {hand} has {n}",
                own=game.own,
                hand=quote(text),
                n=4,
            )
        return None
    try:
        listed = _hands(game, _with_plain_signs(text), _COMMAS, " ")
    except InputError:
        _refuse_weights_and_shares(text)
        raise
    if not listed:
        raise refusal(
            "the range {written} is empty: give cards, a range or random", written=quote(written)
        )
    return tuple({frozenset(hand): hand for hand in listed}.values())


def is_random(text: str) -> bool:
    """Whether the text is one of the names for every hand."""
    return bool(_RANDOM.fullmatch(text))


def _with_plain_signs(text: str) -> str:
    """Each `+` and `-` next to its ranks. A space after `66-` stays, since it may end a term."""
    text = re.sub("[–—−~〜到至]| to ", "-", text)
    text = re.sub(" ?[及或]?以上", "+", re.sub(" ?[及或]?以下", "-", text))
    return re.sub(" - ?", "-", text).replace(" +", "+")


def _refuse_weights_and_shares(text: str) -> None:
    """Other tools read both. Say so of a text that could not be read, if it has either."""
    for part in map(str.strip, re.split(_COMMAS, text)):
        if _SHARE.fullmatch(part):
            raise refusal(
                "{text}: percentages are not read, since tools rank the hands differently. "
                "List the hands, as in 77+,ATs+,KQs,AJo+, or write random for all",
                text=quote(part),
            )
        if _WEIGHT.search(part):
            raise refusal(
                "{text}: weights are not read, and each hand counts once. Leave the weight out, "
                "or name only some suits, as in AsKs,AhKh for half of AKs",
                text=quote(part),
            )


def _require_two_cards(game: Game, text: str) -> None:
    if game.own != 2:
        raise refusal(
            "{text} is a range of two cards, and a player holds {own}",
            text=quote(text),
            own=game.own,
        )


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
    text = text.strip()
    if term := TERM.fullmatch(text):
        _require_two_cards(game, text)
        return [hand for start in starts_of(game, term) for hand in _deal(game, start)]
    if is_random(text):
        raise refusal("{text} is every hand: write it alone, and not in a list", text=quote(text))
    if len(separators) == 1:
        _refuse_a_loose_dash(text)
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


def _refuse_a_loose_dash(text: str) -> None:
    for first, last in re.findall(rf"(?<!\S)({START})- (?=({START})(?!\S))", text, re.IGNORECASE):
        if span(read_start(first), read_start(last)):
            raise refusal(
                "{text} could mean two things: write {between} for those and all between them, "
                "or {both} for a list",
                text=quote(f"{first}- {last}"),
                between=f"{first}-{last}",
                both=f"{first}-,{last}",
            )


def _deal(game: Game, start: Start) -> list[Hand]:
    high, low, order = ACE_HIGH[start.high], ACE_HIGH[start.low], game.suit_order
    suits = combinations(order, 2) if high == low else product(order, order)
    return [
        (Card(high, a), Card(low, b)) for a, b in suits if start.kind != ("o" if a == b else "s")
    ]
