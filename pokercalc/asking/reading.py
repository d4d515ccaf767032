"""A phrase in plain words, in the reader's language. The grammar reads them as the same phrase."""

from functools import reduce
from itertools import pairwise

from pokercalc.asking.dealing import Dealing
from pokercalc.asking.grammar import JOINS, Phrase, unwrapped
from pokercalc.asking.kinds import singular
from pokercalc.asking.meanings import MEANINGS
from pokercalc.games.categories import POKER_CATEGORIES
from pokercalc.wording import N_, _, title
from pokercalc.wording.language import get_language

_PLAIN = {"some", "so_many", "none", "so_many_held", "empty", "category", "contains", "or_better"}
_LOOSE = {*JOINS, "have", "in_a_row", "every_has", "some_has"}


def read_back(phrase: Phrase, dealing: Dealing) -> str:
    if isinstance(phrase, int):
        return (get_language() == "en" and getattr(phrase, "typed", "")) or str(phrase)
    match phrase := unwrapped(phrase):
        case "test", ("count", cards), (_sign, int(), *_) as amount:
            return read_back(("so_many", cards, amount), dealing)
        case "test", int(n), (_sign, int()) as amount:  # Bare, it might be a rank.
            return read_back(("test", ("bracket", n), amount), dealing)
        case "so_many", cards, ("exactly", 0):
            return read_back(("none", cards), dealing)
        case "so_many" | "so_many_held" as name, *_, (_sign, 1):
            return read_back((f"one_of_{name}", *phrase[1:]), dealing)
        case "are", places, cards if places.bit_count() == 1:
            return read_back(("is_a", places, cards), dealing)
        case "some", cards if dealing.deal.cards == 1:
            return read_back(("is_a", 1, cards), dealing)
        case "some", cards if not dealing.is_one_card(cards):
            return read_back(("so_many", cards, ("at_least", 1)), dealing)
        case name, *parts if name in JOINS:
            said, parts = [], [*map(unwrapped, parts), ("",)]
            for part, after in pairwise(parts):
                is_shut = part[0] == "category" or (part[0] == "some" and dealing.is_named(part[1]))
                is_loose = part[0] in _LOOSE or (after[0] == "some" and not is_shut)
                said.append(_said("closed" if is_loose else "n", part, dealing))
            both = N_("{one} and {other}") if name == "all_of" else N_("{one} or {other}")
            return reduce(lambda one, other: _(both, one=one, other=other), said)
    parameters, words, _definition = MEANINGS[phrase[0]]
    arguments = zip(parameters, phrase[1:], strict=True)
    return _(words, **{name: _said(name, value, dealing) for name, value in arguments})


def _said(parameter: str, value: Phrase, dealing: Dealing) -> str:
    """An argument of a phrase, as its parameter wants it."""
    match parameter:
        case "kinds" | "cards" | "noun" | "things" | "thing" | "card":
            return _of_cards(parameter, value, dealing)
        case "places":
            return dealing.where(value)
        case "each" | "several":
            return _(value if parameter == "each" else f"{value}s")
        case "nth":
            named = {1: _("first"), 2: _("second"), 3: _("third")}
            return named.get(value) or _("{n}th", n=value)
        case "lengths":
            return "-".join(map(str, value[1:]))
        case "key":
            name = title(key := value.removeprefix("douniu ")).lower()
            if key != value and key in POKER_CATEGORIES:
                return _("Douniu {name}", name=name)
            return _with_article(name) if key.endswith(("flush", "straight", "house")) else name
        case "closed" | "body" if unwrapped(value)[0] != "bracket":
            if parameter == "closed" or unwrapped(value)[0] not in _PLAIN:
                return read_back(("bracket", value), dealing)
    return read_back(value, dealing)


def _of_cards(parameter: str, cards: int, dealing: Dealing) -> str:
    """Aces or kings are also "cards that are aces or kings", and one is "an ace or a king"."""
    names, lacking = dealing.names(cards)
    said = dealing.name(cards)
    if parameter == "card" or (parameter == "thing" and names[1:]):
        said = dealing.name(cards, each=lambda name: _with_article(singular(name)))
    elif parameter in ("thing", "noun") and not names[1:]:
        said = singular(said)
    if parameter in ("thing", "things") and names[1:]:
        return _("card that is {one}" if parameter == "thing" else "cards that are {one}", one=said)
    return f"({said})" if parameter in ("cards", "noun") and (names[1:] or lacking) else said


def _with_article(noun: str) -> str:
    if noun[-1] in "♠♥♣♦":
        return noun
    return _("an {card}" if noun[0] in "ae" else "a {card}", card=noun)
