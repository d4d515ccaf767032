"""A phrase as a formula. Most are defined in `meanings.txt`, by the few that are built here."""

import re
from collections import Counter
from itertools import permutations
from typing import NamedTuple

from pokercalc.asking.grammar import Phrase, filled, template, unwrapped
from pokercalc.asking.poker import ranked
from pokercalc.asking.scopes import Scope
from pokercalc.asking.settling import Draw
from pokercalc.asking.words import lines_of
from pokercalc.formulas import FALSE, TRUE, Formula, combined
from pokercalc.wording import refusal

_SIGNS = {"exactly": "==", "at_least": ">=", "at_most": "<=", "more_than": ">", "less_than": "<"}


class Meaning(NamedTuple):
    parameters: list[str]
    words: str
    definition: str = ""


MEANINGS = {
    head.partition("(")[0]: Meaning(re.findall(r"\w+", head)[1:], *rest)
    for head, *rest in (line.split(" | ") for line in lines_of("meanings.txt"))
}


def formula_of(phrase: Phrase, scope: Scope) -> Formula:
    dealing, size = scope.dealing, scope.dealing.deal.cards
    match phrase:
        case int():
            return Formula(number=int(phrase))
        case "count", cards:
            return scope.count(cards)
        case ("size",):
            return Formula(number=scope.places.bit_count())
        case "worth", ranks:  # The first is worth 1, the next 2, and so on.
            weights = ((n, dealing.cards_of(rank) & scope.cards) for n, rank in enumerate(ranks, 1))
            return scope.count()._replace(weights=tuple(pair for pair in weights if pair[1]))
        case "plus", one, other:
            return formula_of(one, scope).plus(formula_of(other, scope))
        case "times", one, other:
            return formula_of(one, scope).times(formula_of(other, scope))
        case ("run",):
            return _in_steps(phrase, 13, scope)
        case "place" | "before", (_nth, nth, cards):
            if not dealing.settle(scope.count(cards).compared(">=", nth), dealing.deal.known)[1]:
                raise refusal("that card might not come: deal the whole deck, with none put back")
            return _in_steps(phrase, size, scope)
        case "sooner", *cards:  # A card that never comes is one place past the end.
            one, other = (_in_steps(("place", card), size + 1, scope) for card in cards)
            return one.compared("<", other)
        case "test", quantity, amount:
            return _test(quantity, amount, scope)
        case "maybe", part:
            formula, whole = formula_of(part, scope), (dealing.deck, size, dealing.places())
            if not Draw((), [whole], dealing.replace).settle(formula)[0].parts:
                raise refusal("this could come out only one way")
            return formula
        case "denied", part:
            return formula_of(part, scope).denied()
        case "all_of", *parts:
            _require_apart(parts, scope)
            return scope.all_of([formula_of(part, scope) for part in parts])
        case "any_of", *parts:
            return combined("max", (formula_of(part, scope) for part in parts))
        case "over", operation, each, body:
            return combined(operation, (formula_of(body, one) for one in scope.each(each)))
        case "at", places, body:
            return formula_of(body, scope.at(places))
        case "in_a_row", length, body:
            starts = range(1, size - length + 2)
            rows = (("at", dealing.stretch(n, n + length - 1), body) for n in starts)
            return formula_of(("any_of", *rows), scope)
        case "sized", said, body:
            scope.require_size(said)
            return formula_of(body, scope)
        case "split", each, (_list, *sizes):
            scope.require_size(sum(sizes))
            bodies = Counter(("so_many_held", ("exactly", n)) for n in sizes).items()
            tests = (("so_many_have", each, ("at_least", many), body) for body, many in bodies)
            return formula_of(("all_of", *tests), scope)
        case "category" | "contains", "douniu bomb":
            return formula_of(("test", ("largest", "rank"), ("at_least", 4)), scope)
        case "category" | "contains" | "or_better" as sense, key:
            return ranked(key, sense, scope)
    parameters, _words, definition = MEANINGS[phrase[0]]
    values = dict(zip(parameters, phrase[1:], strict=True))
    (meant,) = filled(template(definition), values, dealing)
    return formula_of(meant, scope)


def _require_apart(parts: list[Phrase], scope: Scope) -> None:
    """Refuse "a king and a face card" or "a pair and a flush", which seldom mean what they say."""
    for one, other in permutations(map(unwrapped, parts), 2):
        if one[0] == other[0] == "category":
            raise refusal('a hand is of one category: write "contains" before each')
        if one[0] == other[0] == "some" and scope.places.bit_count() > 1:
            is_within = not one[1] & ~other[1]
            if is_within and not scope.dealing.is_one_card(other[1]):
                raise refusal('one card could be both: say how many of each, or use "then"')


def _test(quantity: Phrase, amount: Phrase, scope: Scope) -> Formula:
    """Whether a quantity is of some amount."""

    def of(*amounts: Phrase) -> list[Formula]:
        return [_test(quantity, one, scope) for one in amounts]

    has_steps = isinstance(quantity, tuple) and quantity[0] in ("run", "place", "before")
    match amount:
        case "from_to", low, high:
            return combined("min", of(("at_least", low), ("at_most", high)))
        case "one_or", one, other:
            return combined("max", of(("exactly", one), ("exactly", other)))
        case "other_than", other:
            return _test(quantity, ("exactly", other), scope).denied()
        case "exactly", int(n) if has_steps:
            return _test(quantity, ("from_to", n, n), scope)
        case sign, int(n) if has_steps:
            reached = _reaches(quantity, n + 1 if sign in ("more_than", "at_most") else n, scope)
            return reached if sign in ("more_than", "at_least") else reached.denied()
    return formula_of(quantity, scope).compared(_SIGNS[amount[0]], formula_of(amount[1], scope))


def _in_steps(quantity: Phrase, most: int, scope: Scope) -> Formula:
    return combined("+", (_reaches(quantity, n + 1, scope) for n in range(most)))


def _reaches(quantity: Phrase, n: int, scope: Scope) -> Formula:
    """Whether a run, or a wait for some card, is at least so long."""
    if quantity[0] == "run":
        return scope.has_run(min(n, 14)) if n > 0 else TRUE
    name, (_nth, nth, cards) = quantity
    last = n if name == "before" else n - 1
    earlier = scope.at(scope.dealing.stretch(1, last)).count(cards) if last > 0 else FALSE
    return earlier.compared("<", nth)
