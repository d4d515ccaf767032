"""The Python of "Ask a question". It also runs at build time, for the opening question."""

from contextlib import suppress

from book.browser.forms import Fields, Reply, fields_of, outputs, readings, replying
from pokercalc import FIVE_CARD, InputError, ask
from pokercalc.games.options import read_integer, with_options
from pokercalc.results import as_markdown
from pokercalc.wording import _

USUAL = {"q": "aces == 2 and hearts == 3", "given": "", "known": "", "dead": ""}
NUMBERS = {"cards": "5", "ranks": "13", "suits": "4", "decks": "1", "jokers": "0"}
PILES = ("known", "dead")


def read(query: str) -> Reply:
    """For the grid of cards: the cards of the deck, and those that each pile names."""
    fields, game = USUAL | NUMBERS | fields_of(query), FIVE_CARD
    with suppress(InputError):
        game = with_options(game, {name: fields[name] for name in ("ranks", "suits")})
    return {"deck": [*map(str, game.deck)], "readings": readings(fields[pile] for pile in PILES)}


@replying
def answer(typed: Fields) -> Reply:
    """The count, a hand that fits, and the working."""
    fields = {**USUAL, **NUMBERS, **typed}
    if not fields["q"].strip():
        return outputs(_("Choose a count from the menus, or type a question."))
    options = {name: read_integer(fields[name]) for name in NUMBERS}
    options |= {name: fields[name].strip() for name in (*PILES, "given")}
    try:
        return outputs(as_markdown(ask(fields["q"], **options).blocks()))
    except InputError as error:
        error.field = error.field if error.field in options else "q"
        raise
