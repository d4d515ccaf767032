"""The Python of "Ask a question". It also runs at build time, for the opening question."""

from contextlib import suppress
from typing import Any

from book.browser.forms import Fields, Reply, fields_of, outputs, readings, replying
from pokercalc import FIVE_CARD, InputError, ask
from pokercalc.games.options import read_integer, read_switch, with_options
from pokercalc.results import as_markdown
from pokercalc.wording import _

PILES = ("known", "dead")
DECK = {"ranks": "13", "suits": "4", "decks": "1", "jokers": "0"}
DEAL = {"cards": "5", "hands": "", "replace": "false"}
USUAL = {"q": "exactly 2 aces and exactly 3 hearts", "given": "", "known": "", "dead": ""}
USUAL |= DEAL | DECK


def read(query: str) -> Reply:
    """For the grid of cards: the cards of the deck, and those that each pile names."""
    fields, game = USUAL | fields_of(query), FIVE_CARD
    with suppress(InputError):
        game = with_options(game, {name: fields[name] for name in ("ranks", "suits")})
    return {"deck": [*map(str, game.deck)], "readings": readings(fields[pile] for pile in PILES)}


@replying
def answer(typed: Fields) -> Reply:
    """The answer and its working: to show, and to copy as `text` or as `latex`."""
    fields = {name: typed.get(name, usual).strip() for name, usual in USUAL.items()}
    if not fields["q"]:
        return outputs(_("Choose a count from the menus, or type a question."))
    options: dict[str, Any] = {name: read_integer(fields[name]) for name in DECK}
    options |= {name: fields[name] for name in (*PILES, "given")}
    options["replace"] = read_switch(fields["replace"])
    if fields["hands"]:
        options["hands"] = fields["hands"]
    else:
        options["cards"] = read_integer(fields["cards"])
    try:
        result = ask(fields["q"], **options)
    except InputError as error:
        error.field = error.field if error.field in USUAL else "q"
        raise
    shown = outputs(as_markdown(result.blocks(chapters="../notebooks/")))
    return shown | {"text": str(result), "latex": result.latex()}
