"""A phrase in plain words, in the reader's language. The grammar reads them as the same phrase."""

from itertools import pairwise

from pokercalc.asking.dealing import Dealing, singular
from pokercalc.asking.grammar import JOINS, Phrase
from pokercalc.asking.meanings import MEANINGS
from pokercalc.games.categories import POKER_CATEGORIES
from pokercalc.wording import _, title
from pokercalc.wording.language import get_language

_PLAIN = {"some", "so_many", "none", "so_many_held", "empty", "category", "contains", "or_better"}
_LOOSE = {*JOINS, "have", "in_a_row", "every_has", "some_has"}


def unwrapped(phrase: Phrase) -> Phrase:
    """Without what only the grammar needs."""
    return unwrapped(phrase[-1]) if phrase[0] in ("sized", "predicate", "maybe") else phrase


def words_of(phrase: Phrase, dealing: Dealing) -> str:
    if isinstance(phrase, int):
        return (get_language() == "en" and getattr(phrase, "typed", "")) or str(phrase)
    match phrase := unwrapped(phrase):
        case "test", ("count", cards), (_sign, int(), *_) as amount:
            return words_of(("so_many", cards, amount), dealing)
        case "so_many", cards, ("exactly", 0):
            return words_of(("none", cards), dealing)
        case "so_many" | "so_many_held" as name, *_, (_sign, 1):
            return words_of((f"one_of_{name}", *phrase[1:]), dealing)
        case "some", cards if dealing.deal.cards == 1:
            return words_of(("is_a", 1, cards), dealing)
        case "some", cards if not dealing.is_one_card(cards):
            return words_of(("so_many", cards, ("at_least", 1)), dealing)
        case name, *parts if name in JOINS:
            said = []
            for part, after in pairwise([*map(unwrapped, parts), ("",)]):
                is_shut = part[0] == "category" or (part[0] == "some" and dealing.is_named(part[1]))
                is_loose = part[0] in _LOOSE or (after[0] == "some" and not is_shut)
                said.append(_said("closed" if is_loose else "n", part, dealing))
            return _(" and " if name == "all_of" else " or ").join(said)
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
            named = {1: _("first"), 2: _("second"), 3: _("third"), -1: _("last")}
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
                return words_of(("bracket", value), dealing)
    return words_of(value, dealing)


def _of_cards(parameter: str, cards: int, dealing: Dealing) -> str:
    """ "Aces or kings" are also "cards that are aces or kings", and one is "an ace or a king"."""
    names, lacking = dealing.names(cards)
    if parameter == "card" or (parameter == "thing" and names[1:]):
        said = dealing.name(cards, each=lambda name: _with_article(singular(name)))
    else:
        said = (
            singular(dealing.name(cards))
            if parameter in ("thing", "noun") and not names[1:]
            else dealing.name(cards)
        )
    if parameter in ("thing", "things") and names[1:]:
        return _("card that is {one}" if parameter == "thing" else "cards that are {one}", one=said)
    return f"({said})" if parameter in ("cards", "noun") and (names[1:] or lacking) else said


def _with_article(noun: str) -> str:
    return (
        noun if noun[-1] in "♠♥♣♦" else _("an {card}" if noun[0] in "ae" else "a {card}", card=noun)
    )
