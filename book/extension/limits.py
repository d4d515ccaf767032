"""The package's limits, read from the package, so that no page repeats them."""

from contextlib import suppress
from pkgutil import resolve_name

from pokercalc.games import Game
from pokercalc.showdowns.exact import MOST_MATCHUPS

CONSTANTS = {
    "enumeration:MOST_HANDS": "Hands in a poker `census`, if two flushes cannot fit in one",
    "enumeration:MOST_PROFILED_HANDS": "Hands in any other `census`, or in a `check`",
    "enumeration:MOST_THREADS": "Threads",
    "tallies:MOST_WITHOUT_NUMBA": "Hands of over five cards without numba, up to renaming suits",
    "events:MOST_HANDS_IN_PYTHON": "Hands put to an event written in Python",
    "auditing:MOST_CONSTRUCTIONS": "Constructions in an `audit`, unless given a `limit`",
    "asking.parsing:MOST_LETTERS": "Characters in a question to `ask`",
    "asking.parsing:MOST_DEPTH": "Brackets or signs within one another, in a question",
    "asking.branching:MOST_STEPS": "Steps in counting a question",
    "checking:MOST_LISTED": "Things that `check_list` lists",
    "showdowns:MOST_PLAYERS": "Players in a `showdown`",
    "showdowns.sampling:MOST_SAMPLES": "Samples in a `showdown`",
    "spelling:MOST_ITEMS": "Items in a list of cards",
    "spelling:MOST_LETTERS": "Characters in a text of cards, or in a command",
    "display.hands:MOST_IN_GALLERY": "Hands in a `gallery`",
}

STREETS = {
    5: "Match-ups in an exact `showdown`, before the flop",
    2: "Match-ups on the flop",
    1: "Match-ups on the turn",
    0: "Match-ups on the river",
}
"""By the number of cards to come."""


def stated_limits() -> dict[str, int]:
    """What each limit on the size of a job bounds, and its value.

    >>> stated_limits()["Threads"]
    256
    """
    limits = {meaning: resolve_name(f"pokercalc.{name}") for name, meaning in CONSTANTS.items()}
    return limits | {meaning: MOST_MATCHUPS[to_come] for to_come, meaning in STREETS.items()}


def accepted(game: Game, rule: str) -> list[int]:
    """The values below 100 that a numeric rule may take.

    >>> from pokercalc import DOUNIU
    >>> accepted(DOUNIU, "cards"), accepted(DOUNIU, "suits")
    ([5], [2, 3, 4, 5, 6, 7, 8])
    """
    values = []
    for value in range(100):
        with suppress(ValueError):
            game.vary(**{rule: value})
            values.append(value)
    return values
