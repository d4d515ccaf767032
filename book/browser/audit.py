"""The Python of "Find my mistake": steps or a number in, and what is wrong with them out."""

from typing import Any

from book.browser import ask as asking
from book.browser.forms import Fields, Reply, outputs, replying
from pokercalc import FIVE_CARD, Steps, ask, audit, hints
from pokercalc.auditing.arguments import Argument
from pokercalc.errors import InputError
from pokercalc.games import require_category
from pokercalc.games.deck import MOST_IN_HAND
from pokercalc.games.options import read_integer
from pokercalc.results import Block, Paragraph, as_markdown
from pokercalc.selecting import subject_of
from pokercalc.validation import whole_number
from pokercalc.wording import _

MOST_CARDS = MOST_IN_HAND
QUESTION = "question"
DECK = {name: asking.DECK[name] for name in ("ranks", "suits", "jokers")}
USUAL = {
    "target": "two_pair",
    "q": "aces >= 1",
    "cards": "5",
    "steps": "1.ranks 2.suits-each 1.ranks 2.suits-each 1.other-ranks",
    "number": "",
    **dict.fromkeys(asking.PILES, ""),
    **DECK,
}
read = asking.read


@replying
def answer(typed: Fields) -> Reply:
    """The guesses at a number; or the steps' formula, and once they are whole, their faults."""
    if "number" in typed and not typed["number"].strip():
        return outputs(_("Type your count, your chance or your formula."))
    try:
        return outputs(as_markdown(_findings({**USUAL, **typed})))
    except InputError as error:
        error.field = error.field if error.field in USUAL else "q"
        raise


def _findings(fields: Fields) -> list[Block]:
    deck: dict[str, Any] = {name: read_integer(fields[name]) for name in DECK}
    piles: dict[str, Any] = {name: fields[name] for name in asking.PILES}
    cards = whole_number("cards", read_integer(fields["cards"]), 1, MOST_CARDS)
    if fields["target"] == QUESTION:
        game, target = ask(fields["q"], cards, **deck, **piles), None
    else:
        game = FIVE_CARD.vary(cards=cards, **deck)
        target = require_category(game, fields["target"])
    if fields["number"]:
        return hints(fields["number"], game, target, **piles).blocks()
    steps = Steps(fields["steps"])
    argument = Argument(steps, subject_of(game, target, **piles)[0])
    if argument.unfinished:
        return [*argument.formula(), Paragraph([argument.unfinished])]
    return audit(steps, game, target, **piles).blocks()
