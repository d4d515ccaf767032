"""A phrase as a formula. Most are defined in `meanings.txt`, by the few that are built here."""

import re
from collections import Counter
from typing import NamedTuple

from pokercalc.asking.formulas import FALSE, TRUE, Draw, Formula, combined
from pokercalc.asking.grammar import Phrase, filled, template
from pokercalc.asking.poker import Scope, ranked
from pokercalc.asking.words import lines_of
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
    dealing = scope.dealing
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
        case "run" | "place" | "before", *_:
            most = {"run": 13, "place": dealing.deal.cards + 1}.get(phrase[0], dealing.deal.cards)
            return combined("+", (_reaches(phrase, n + 1, scope) for n in range(most)))
        case "test", quantity, amount:
            return _test(quantity, amount, scope)
        case "maybe", part:
            whole = Draw(
                (), [(dealing.deck, dealing.deal.cards, dealing.places())], dealing.replace
            )
            if not whole.settle(formula := formula_of(part, scope))[0].parts:
                raise refusal("this could come out only one way")
            return formula
        case "denied", part:
            return formula_of(part, scope).denied()
        case "all_of", *parts:
            return scope.all_of([formula_of(part, scope) for part in parts])
        case "any_of", *parts:
            return combined("max", (formula_of(part, scope) for part in parts))
        case "over", operation, each, body:
            return combined(operation, (formula_of(body, one) for one in scope.each(each)))
        case "at", places, body:
            return formula_of(body, scope.at(places))
        case "in_a_row", size, body:
            starts = range(1, dealing.deal.cards - size + 2)
            rows = (("at", dealing.stretch(n, n + size - 1), body) for n in starts)
            return formula_of(("any_of", *rows), scope)
        case "sized", size, body:
            scope.require_size(size)
            return formula_of(body, scope)
        case "split", each, (_list, *sizes):
            scope.require_size(sum(sizes))
            bodies = Counter(("so_many_held", ("exactly", size)) for size in sizes).items()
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


def _reaches(quantity: Phrase, n: int, scope: Scope) -> Formula:
    """Whether a run, or a wait for some card, is at least so long."""
    if quantity[0] == "run":
        return scope.has_run(min(n, 14)) if n > 0 else TRUE
    name, (_nth, nth, cards) = quantity
    last = n if name == "before" else n - 1
    nth = nth if nth >= 0 else (cards & scope.dealing.live).bit_count()
    if nth < 1 or (quantity[1][1] < 0 and scope.dealing.replace):
        raise refusal("this deal has no such card to wait for")
    earlier = scope.at(scope.dealing.stretch(1, last)).count(cards) if last > 0 else FALSE
    return earlier.compared("<", nth)
