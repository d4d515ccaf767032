"""The Python of the audit with no code: steps from menus in; their formula and their faults out."""

from book.browser.audit.finding import find
from book.browser.audit.steps import Argument, read_steps
from book.browser.forms import Fields, Reply, outputs, replying
from pokercalc import FIVE_CARD, ask
from pokercalc.asking.answers import Answer, one_hand
from pokercalc.errors import about
from pokercalc.games import require_category
from pokercalc.games.options import read_integer
from pokercalc.results import Block, Paragraph, as_markdown
from pokercalc.validation import whole_number
from pokercalc.wording import _

MOST_CARDS = 7
QUESTION = "question"
USUAL = {
    "target": "two_pair",
    "q": "aces >= 1",
    "cards": "5",
    "steps": "1.ranks 2.suits-each 1.ranks 2.suits-each 1.other-ranks",
}


def read(query: str) -> Reply:
    """This form names no cards."""
    return {}


@replying
def answer(typed: Fields) -> Reply:
    """The steps' formula and number; and once they make a whole hand, what is wrong with them."""
    fields = {**USUAL, **typed}
    least = 1 if fields["target"] == QUESTION else FIVE_CARD.cards
    cards = whole_number("cards", read_integer(fields["cards"]), least, MOST_CARDS)
    if fields["target"] == QUESTION:
        with about("q"):
            target: str | Answer = ask(fields["q"], cards)
            one_hand(target)
    else:
        target = require_category(FIVE_CARD, fields["target"])
    with about("steps"):
        return outputs(as_markdown(_findings(fields["steps"], cards, target)))


def _findings(text: str, cards: int, target: str | Answer) -> list[Block]:
    if not (steps := read_steps(text)):
        return [Paragraph([_("Add the first step of your argument.")])]
    argument = Argument(steps)
    formula = Paragraph([_("Your formula")], "heading"), Paragraph([argument.formula.worked()])
    sizes = {"taken": argument.cards, "cards": cards}
    if argument.cards > cards:
        said = _("These steps take too many cards: {taken}, and the hand has {cards}.", **sizes)
    elif not argument.finished:
        said = _("Some of the ranks or suits chosen have no cards yet. Add a step for them.")
    elif argument.cards < cards:
        said = _("So far the steps take {taken} of the hand's {cards} cards.", **sizes)
    else:
        heading = Paragraph([_("What it builds")], "heading")
        return [*formula, heading, *find(argument, target).blocks()]
    return [*formula, Paragraph([said])]
