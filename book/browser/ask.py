"""The Python of "Ask a question": a question, as the page's address spells it, in; its working out.

This runs in the browser, under Pyodide, and at build time for the question that the page opens on.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from html import escape
from typing import Any

from book.browser.calculator import FieldError, fields_of, readings
from pokercalc import FIVE_CARD, ask
from pokercalc.display import picture
from pokercalc.language import _
from pokercalc.notation import Term
from pokercalc.notation.terms import Case
from pokercalc.notation.typeset import markdown
from pokercalc.wording import likelihood

USUAL = {"q": "aces == 2 and hearts == 3", "given": "", "known": "", "dead": ""}
NUMBERS = {"cards": "5", "ranks": "13", "suits": "4", "decks": "1", "jokers": "0"}
PILES = ("known", "dead")
ANY_HAND = "1 == 1"

Output = dict[str, dict[str, str]]
"""One output of a notebook's cell, which is what the page knows how to show."""


def as_html(markup: str) -> Output:
    """Markup, which must be escaped already."""
    return {"data": {"text/html": markup}}


def as_markdown(text: str) -> Output:
    """Markdown with formulas."""
    return {"data": {"text/markdown": text}}


def as_text(text: str, tag: str = "p") -> Output:
    """Text that stays text, whoever typed it.

    >>> as_text("aces < 2")["data"]
    {'text/html': '<p>aces &lt; 2</p>'}
    """
    return as_html(f"<{tag}>{escape(text)}</{tag}>")


def worked(term: Term) -> Output:
    """A derivation whose numbers are all given, worked out."""
    return as_markdown(markdown(term.body if isinstance(term, Case) else term, (13, 4)))


def number(text: str) -> Any:
    """Text that does not convert is passed on, for the package to refuse."""
    return int(text) if re.fullmatch(r"\d{1,30}", text) else text


def _at_fault(options: Mapping[str, Any]) -> str:
    """A refusal belongs to the first field whose value brings it on."""
    tried = {}
    for field, value in options.items():
        tried[field] = value
        try:
            ask(ANY_HAND, **tried)
        except ValueError:
            return field
    return "q"


def read(query: str) -> dict[str, Any]:
    """For the grid of cards: the cards of the deck, and those that each pile names."""
    fields = USUAL | NUMBERS | fields_of(query)
    game = FIVE_CARD
    with suppress(ValueError):
        game = game.vary(ranks=number(fields["ranks"]), suits=number(fields["suits"]))
    return {"deck": [*map(str, game.deck)], "readings": [*readings(fields[p] for p in PILES)]}


def answer(query: str) -> dict[str, Any]:
    """The count, a hand that fits, and the working.

    >>> answer("q=haerts>1")["field"]
    'q'
    """
    fields = USUAL | NUMBERS | fields_of(query)
    if not fields["q"].strip():
        return {"outputs": [as_text(_("Choose a count from the menus, or type a question."))]}
    options = {name: number(fields[name]) for name in reversed(NUMBERS)}
    options |= {name: fields[name].strip() for name in (*PILES, "given")}
    try:
        found = ask(fields["q"], **options)
    except ValueError as error:
        return FieldError(_at_fault(options), error).reply
    count = _(
        "**{count:,}** of {total:,} hands: {chance}.",
        count=found.count,
        total=found.total,
        chance=likelihood(found.chance),
    )
    example = picture(found.example, _("One hand that fits"))
    shown = as_html(example.html or "") if found.count else as_text(_("No hand fits."))
    outputs = [as_markdown(count), shown, *map(as_text, found.notes)]
    for part in filter(None, [found if found.count else None, found.condition]):
        heading = _("Hands with {question}", question=part.question)
        outputs += [as_text(heading, "h3"), worked(part.derivation())]
    return {"outputs": outputs}
