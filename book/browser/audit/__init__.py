"""The Python of the audit with no code: steps from menus in; their formula and their faults out."""

from collections.abc import Mapping
from typing import Any

from book.browser.ask import as_html, as_text, number, worked
from book.browser.audit.finding import find
from book.browser.audit.steps import Argument, read_steps
from book.browser.calculator import FieldError, fields_of
from pokercalc import FIVE_CARD, ask
from pokercalc.asking import Answer
from pokercalc.games import Game, require_category
from pokercalc.language import _
from pokercalc.validation import whole

MOST_CARDS = 7
QUESTION = "question"
USUAL = {
    "target": "two_pair",
    "q": "aces >= 1",
    "cards": "5",
    "steps": "1.ranks 2.suits-each 1.ranks 2.suits-each 1.other-ranks",
}


def _target(fields: Mapping[str, str]) -> tuple[Game, str | Answer]:
    try:
        least = 1 if fields["target"] == QUESTION else FIVE_CARD.cards
        cards = whole("cards", number(fields[field := "cards"]), least, MOST_CARDS)
        if fields[field := "target"] == QUESTION:
            found = ask(fields[field := "q"], cards)
            return found.deal.game, found
        require_category(game := FIVE_CARD.vary(cards=cards), fields["target"])
        return game, fields["target"]
    except ValueError as error:
        raise FieldError(field, error) from None


def read(query: str) -> dict[str, Any]:
    """This form names no cards."""
    return {}


def answer(query: str) -> dict[str, Any]:
    """The steps' formula and number; and once they make a whole hand, what is wrong with them.

    >>> answer("steps=2.suits-each")["error"]
    'Step 1 speaks of ranks, so a step just before it must choose some.'
    """
    fields = USUAL | fields_of(query)
    try:
        game, target = _target(fields)
        if not (steps := read_steps(fields["steps"])):
            return {"outputs": [as_text(_("Add the first step of your argument."))]}
        argument = Argument(game, steps)
        outputs = [as_text(_("Your formula"), "h3"), worked(argument.formula)]
        sizes = {"taken": argument.cards, "cards": game.cards}
        if argument.cards > game.cards:
            said = _("These steps take too many cards: {taken}, and the hand has {cards}.", **sizes)
        elif not argument.finished:
            said = _("Some of the ranks or suits chosen have no cards yet. Add a step for them.")
        elif argument.cards < game.cards:
            said = _("So far the steps take {taken} of the hand's {cards} cards.", **sizes)
        else:
            report = as_html(find(argument, target)._repr_html_())
            return {"outputs": [*outputs, as_text(_("What it builds"), "h3"), report]}
        return {"outputs": [*outputs, as_text(said)]}
    except FieldError as error:
        return error.reply
    except ValueError as error:
        return FieldError("steps", error).reply
