"""Load the rules of `grammar.txt`, and work out what a rule means by the values that it has found.

A meaning is a *phrase*: a tuple of a name in `meanings.txt` and its arguments, or a number.
A list is a phrase too. The functions here are those that a rule may call besides.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import chain, product
from typing import Any, NamedTuple

from pokercalc import limits
from pokercalc.asking.dealing import Dealing
from pokercalc.asking.kinds import GROUPS, RANK_WORDS
from pokercalc.asking.words import lines_of
from pokercalc.cards import RANKS, read_cards
from pokercalc.formulas import union
from pokercalc.games.deck import ACE_HIGH
from pokercalc.wording import _, refusal, too_large

Phrase = Any
JOINS = {"all_of", "any_of"}
_OPEN = {"has", "have", "is_a", "are", "only", "every_has", "some_has", "so_many_have", "predicate"}
"""These take in a card that follows, as in "some suit has a king and a queen"."""
_ONE_WAY = {"less_than", "at_most"}, {"more_than", "at_least"}, {"exactly"}


class Rule(NamedTuple):
    """Its first symbol and the `others` make a `head`. The `names` are those of their values."""

    head: str
    others: tuple[str, ...]
    names: tuple[str, ...]
    meaning: ast.expr


@cache
def template(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def _rules() -> dict[str, dict[str, list[Rule]]]:
    """Each rule in all its forms, under its first symbol, and then under its second or ""."""
    rules = defaultdict[str, dict[str, list[Rule]]](lambda: defaultdict(list))
    for line in lines_of("grammar.txt"):
        head, pattern, *text = line.replace(" => ", ": ").split(": ")
        slots, names = [], list[str]()
        for slot in pattern.split():
            choices = slot.rstrip("?").split("|")
            names.append(next(n for end in ("", 2, 3) if (n := f"{choices[0]}{end}") not in names))
            slots.append([(symbol, names[-1]) for symbol in choices])
            slots[-1] += [("", "")] if slot.endswith("?") else []
        meaning = template(text[0] if text else next(filter(str.islower, names)))
        for form in product(*slots):
            symbols, its_names = zip(*(pair for pair in form if pair[0]), strict=True)
            first, second = (*symbols, "")[:2]
            rules[first][second].append(Rule(head, symbols[1:], its_names, meaning))
    return rules


RULES = _rules()


def filled(meaning: ast.expr, values: Mapping[str, Any], dealing: Dealing) -> list[Phrase]:
    """The phrases that a template makes of some values. A name with no value stands for itself."""
    if isinstance(meaning, ast.Name):
        return [values.get(meaning.id, meaning.id)]
    if isinstance(meaning, ast.BinOp):
        return filled(meaning.left, values, dealing) + filled(meaning.right, values, dealing)
    if not isinstance(meaning, ast.Call) or not isinstance(meaning.func, ast.Name):
        return [ast.literal_eval(meaning)]
    choices = product(*[filled(argument, values, dealing) for argument in meaning.args])
    if (name := meaning.func.id) not in _FUNCTIONS:
        return [(name, *choice) for choice in choices]
    return [made for choice in choices if (made := _FUNCTIONS[name](dealing, *choice)) is not None]


def _group(dealing: Dealing, word: str) -> int:
    """The cards of a group, or of some ranks."""
    word = RANK_WORDS.get(word, word)
    if not (cards := dealing.cards_of(*GROUPS.get(word, word))):
        raise refusal("this deck has no {token}", token=_(word))
    return cards


def _card(dealing: Dealing, text: str) -> int:
    dealing.deal.deck.require(cards := read_cards(text))
    return dealing.cards_of(str(cards[0]))


def _joker(dealing: Dealing, size: str) -> int:
    deal = dealing.deal
    if not dealing.jokers(1) or any(not card.suit for card in deal.known + deal.dead):
        raise refusal("a big and a small joker can be told apart only if both are in the deck")
    return dealing.jokers(0 if size == "big" else 1)


def _beyond(dealing: Dealing, sign: str, rank: str, ace: str) -> int | None:
    lower, same, higher = (ACE_HIGH if ace == "aces_high" else RANKS).partition(rank)
    sides = {"more_than": higher, "at_least": same + higher, "less_than": lower}
    return dealing.cards_of(*(sides | {"at_most": lower + same}).get(sign, "")) or None


def _ranks_from(dealing: Dealing, low: str, high: str) -> int | None:
    ladder = RANKS + "A"
    return dealing.cards_of(*ladder[ladder.index(low) : ladder.rindex(high) + 1]) or None


def unwrapped(phrase: Phrase) -> Phrase:
    """Without what only the grammar needs."""
    return unwrapped(phrase[-1]) if phrase[0] in ("sized", "predicate", "maybe") else phrase


def _flat(name: str, phrases: Iterable[Phrase]) -> Phrase:
    """A phrase of these, with the parts of any that have the same name."""
    parts = [one[1:] if isinstance(one, tuple) and one[0] == name else [one] for one in phrases]
    return name, *chain.from_iterable(parts)


def _spread(dealing: Dealing, join: str, name: str, things: Phrase, *rest: Phrase) -> Phrase:
    """The same said of each thing in a list."""
    return join, *((name, thing, *rest) for thing in things[1:])


def _within(dealing: Dealing, cards: int, kinds: Phrase) -> Phrase:
    """As in "king and queen of hearts"."""
    met = [cards & kind for kind in kinds[1:] if kind in dealing.rows("rank") and cards & kind]
    return ("list", *met) if len(met) == len(kinds[1:]) else None


def _seat(dealing: Dealing, number: int) -> int:
    if number != -1 and not 1 <= number <= len(dealing.seats):
        raise refusal("the deal has no hand {n}: set the hands", n=number)
    return dealing.seats[number - 1 if number > 0 else -1]


def _in_turn(dealing: Dealing, kinds: Phrase) -> Phrase:
    """In a long deal the cards might be meant to come anywhere, so there they must be all."""
    parts = [("is_a", dealing.stretch(n, n), cards) for n, cards in enumerate(kinds[1:], 1)]
    whole = "all_of", *parts
    return ("sized", len(parts), whole) if dealing.deal.cards > 5 else whole


def _joined(dealing: Dealing, name: str, one: Phrase, other: Phrase) -> Phrase:
    last = one[-1] if one[0] in JOINS else one
    first = other[1] if other[0] in JOINS else other
    return None if last[0] in _OPEN and first[0] == "some" else _flat(name, [one, other])


def _chained(dealing: Dealing, quantity: Phrase, sign: str, relation: Phrase) -> Phrase:
    _name, middle, (next_sign, _last) = relation[1] if relation[0] == "all_of" else relation
    is_between = isinstance(quantity, int) and isinstance(_last, int)
    if not (is_between or any({sign, next_sign} <= way for way in _ONE_WAY)):
        raise refusal('signs in a row must run one way, as in 1 <= aces <= 3: join others by "and"')
    return _flat("all_of", [("test", quantity, (sign, middle)), relation])


def with_sign(phrase: Phrase, sign: str, depth: int = 0) -> Phrase:
    """The phrase, with this sign on each bare number."""
    if depth > (most := limits.QUESTION_DEPTH):
        raise too_large("the question is too deep: the limit is {most} phrases", most=most)
    if isinstance(phrase, tuple):
        return tuple(with_sign(part, sign, depth + 1) for part in phrase)
    return sign if phrase == "bare" else phrase


_FUNCTIONS: dict[str, Callable[..., Phrase]] = {
    "when": lambda dealing, one, other, phrase: phrase if one == other else None,
    "unless": lambda dealing, one, other, phrase: phrase if one != other else None,
    "signed": lambda dealing, name, *arguments: (name, *arguments),
    "listing": lambda dealing, *things: _flat("list", things),
    "exact": lambda dealing, phrase: with_sign(phrase, "exactly"),
    "deck": lambda dealing: dealing.deck,
    "union": lambda dealing, *sets: union(_flat("list", sets)[1:]),
    "meet": lambda dealing, one, other: one & other or None,
    "outside": lambda dealing, cards: dealing.deck & ~cards or None,
    "supply": lambda dealing, cards: (
        None if dealing.replace else (cards & dealing.live).bit_count()
    ),
    "all_hands": lambda dealing: dealing.places() if dealing.hands else None,
    "dealt": lambda dealing: dealing.deal.cards,
    "rows": lambda dealing, each: len(dealing.seats if each == "hand" else dealing.rows(each)),
    "stretch": lambda dealing, first, last=None: dealing.stretch(first, last or first),
    "last_few": lambda dealing, many: dealing.stretch(1 - many + dealing.deal.cards, None),
    "each": lambda dealing, name, some: ("list", *[_FUNCTIONS[name](dealing, n) for n in some[1:]]),
    "cards": _group,
    "card": _card,
    "joker": _joker,
    "beyond": _beyond,
    "ranks_from": _ranks_from,
    "spread": _spread,
    "within": _within,
    "seat": _seat,
    "in_turn": _in_turn,
    "joined": _joined,
    "chained": _chained,
}
"""Each is given the deal first. One that gives None makes its rule fail."""
