"""What the pages' forms share. Each sends its address's query, and gets a reply for JavaScript."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import wraps
from html import escape
from typing import Any
from urllib.parse import parse_qsl

from pokercalc.cards import read_cards
from pokercalc.errors import InputError
from pokercalc.results import Block, as_html

Fields = Mapping[str, str]
Reply = dict[str, Any]
LONG_FIGURE = re.compile(r"<td>[\d,./]{12,}")


def fields_of(query: str) -> dict[str, str]:
    """The values of an address's query, by name."""
    return dict(parse_qsl(query, keep_blank_values=True))


def replying(answer: Callable[..., Reply]) -> Callable[..., Reply]:
    """Give a function the fields of a query.

    A refusal becomes an `error`, with its `field` and any `rewordings` that may go there instead.
    """

    @wraps(answer)
    def reply(query: str, *values: object) -> Reply:
        try:
            return answer(fields_of(query), *values)
        except InputError as error:
            return {"error": str(error), "field": error.field, "rewordings": error.readings}

    return reply


def readings(texts: Iterable[str]) -> list[tuple[str, list[str]]]:
    """For the grid of cards: each text that names cards, and those cards."""
    found = []
    for text in texts:
        with suppress(InputError):
            found.append((text, [str(card) for card in read_cards(text)]))
    return found


def captioned(blocks: Iterable[Block], heading: str, details: Iterable[str]) -> str:
    """A table and what follows it, as HTML. A figure too long for a phone's column may wrap."""
    caption = f"{escape(heading)}<small>{escape(' '.join(details))}</small>"
    return LONG_FIGURE.sub(
        lambda it: re.sub("[,/]", r"\g<0><wbr>", it[0]), as_html(blocks, caption)
    )


def outputs(markdown: str) -> Reply:
    """A reply that the page shows as it does the output of a notebook's cell."""
    return {"outputs": [{"data": {"text/markdown": markdown}}]}
