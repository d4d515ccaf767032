"""Name the likely slip in a user's condition, and show an error without its traceback."""

import dis
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import currentframe
from linecache import getline
from traceback import walk_stack, walk_tb
from types import CodeType, FunctionType
from typing import Any

from pokercalc.cards import Card
from pokercalc.games import Game, Poker
from pokercalc.language import N_, _
from pokercalc.scoring.profile import CARDS, PROFILE, Profile
from pokercalc.wording import joined, labelled, quote

# Each pattern is looked for in a condition's `_wording`. These are slips whatever it counts.
_SLIPS = {
    r"^(?=.* \.ranks? (?!\[\]|call))(?!.* (\.face|Card) )(?!.*'T').*'10": N_(
        'a ten has the rank "T", not "10"'
    ),
    r"\.rank (\d+|[\[({]\d\S*) ([=!]=|in) ": N_('a rank is a letter, such as "7", not a number'),
    r"\.suit \S*'([A-Z♠♥♣♦]|spade|heart|club|diamond)\S* ([=!]=|in) ": N_(
        'a suit is "s", "h", "c" or "d"'
    ),
    r"\.(rank|category) '(?![2-9]')\w+' [<>]": N_("< and > compare letters by the alphabet"),
    r"\.ranks \.count ": N_("hand.ranks has each rank once, so count a rank in a plain function"),
    r" \d+ \w+ \.\w+ [&|] ": N_("inside a condition write `and` and `or`, not & and |"),
    r" == or ('\w+'|[1-9]) ;": N_("`x == a or b` is always true: write `x in (a, b)`"),
}
# These may explain a condition that is true of no hand, or of all. The first that fits is given.
_REMINDERS = {
    r"\.shape ": N_("hand.shape is a tuple of every group, largest first, such as (3, 1, 1)"),
    r"\.ranks ": N_('hand.ranks is a text of the different ranks, lowest first, such as "27TJA"'),
    r"\.values ": N_("hand.values is a tuple of five numbers, lowest first, and J, Q and K are 10"),
    r"\.contains ": N_('hand.contains is a set of keys: ask `"flush" in hand.contains`'),
    r"\.category ": N_("hand.category is one key: the best that the hand contains"),
    r"\.(run|suited_run|longest_suit|wilds|tens) ": N_(
        "that part of a profile is a number of cards"
    ),
}
_US = os.path.dirname(__file__) + os.sep
_MARKS = {"IF_TRUE": "or", "^CALL 0": "()", "(RETURN|YIELD)_VALUE": ";", "CONTAINS_OP": "in"}
# What is compared after one of these is no longer the rank or the suit itself.
_MARKS |= {"BINARY_SUBSCR": "[]", "^CALL [1-9]": "call"}
VERDICTS = (N_("the condition is true of no hand"), N_("the condition is true of every hand"))


@contextmanager
def plain_errors(line: bool = False) -> Iterator[None]:
    """In Jupyter, bad input or a failed check shows just its message. This is a decorator too.

    With `line`, it also shows the line of the reader's own code that was running.

    >>> with plain_errors():
    ...     raise ValueError("no such card")
    Traceback (most recent call last):
    ValueError: no such card
    """
    try:
        yield
    except (ValueError, AssertionError) as error:
        lines = [f"{type(error).__name__}: {error}", *(_own_line(error) if line else ())]
        vars(error)["_render_traceback_"] = lines.copy
        raise


def _own_line(error: Exception) -> list[str]:
    inner = list(walk_tb((error.__cause__ or error).__traceback__))
    for frame, number in [*reversed(inner), *walk_stack(currentframe())]:
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package != "pokercalc" and package not in sys.stdlib_module_names:
            code = getline(frame.f_code.co_filename, number).strip()
            return ["  " + _("line {number}: {code}", number=number, code=code)]
    return []


def diagnose(test: Callable[[Any], object], game: Game, answers: set[bool], hand: object) -> str:
    """What seems amiss in a condition, given the `answers` that it has and a hand to try it on.

    >>> diagnose(lambda hand: hand[0].rank >= "J", Poker(), {False, True}, Poker().deck[:5])
    'the condition may not mean what it says: < and > compare letters by the alphabet'
    """
    text = _wording(test)
    slip = _slip_in(text, game)
    if len(answers) == 2 or text.split()[:1] == ["True"]:
        return slip and _("the condition may not mean what it says: {slip}", slip=slip)
    if not slip and (answer := test(hand)) not in (True, False):
        slip = _("it gives {answer}, not True or False", answer=quote(answer))
    notes = (note for sign, note in _REMINDERS.items() if re.search(sign, text))
    note = next(notes, PROFILE) if isinstance(hand, Profile) else CARDS
    verdict, note = _(VERDICTS[True in answers]), _(note)
    if slip:
        return labelled(verdict, slip)
    return _("{verdict}. If that is a surprise: {note}", verdict=verdict, note=note)


def _wording(test: object, depth: int = 3) -> str:
    """A function and its helpers as Python runs them, such as " hand .ranks 'TJ' == ; ".

    The source may not be at hand, but the compiled form always is.
    """
    if not depth or not isinstance(test, FunctionType) or test.__code__.co_filename.startswith(_US):
        return " "
    cells = zip(test.__code__.co_freevars, test.__closure__ or (), strict=True)
    scope = test.__globals__ | {name: cell.cell_contents for name, cell in cells}

    def words(code: CodeType) -> Iterator[str]:
        for step in dis.get_instructions(code):
            named = scope.get(step.argval) if step.opname in ("LOAD_GLOBAL", "LOAD_DEREF") else None
            if isinstance(step.argval, CodeType):
                yield from words(step.argval)
            elif isinstance(named, FunctionType):
                yield _wording(named, depth - 1)
            elif isinstance(named, str | tuple | list | set | frozenset | Card):
                yield "Card" if isinstance(named, Card) else repr(named)[:200].replace(" ", "")
            elif step.opname.endswith(("_CONST", "_SMALL_INT")):
                yield repr(step.argval).replace(" ", "")
            elif step.opname in ("LOAD_ATTR", "LOAD_METHOD"):
                yield f".{step.argval}"
            elif isinstance(step.argval, str) or step.opname == "BINARY_OP":
                yield step.argval if isinstance(step.argval, str) else step.argrepr
            else:
                yield from (
                    m for op, m in _MARKS.items() if re.search(op, f"{step.opname} {step.arg}")
                )

    return f" {' '.join(words(test.__code__))} "


def _slip_in(text: str, game: Game) -> str:
    """What is surely amiss in a condition, even one that tells hands apart; or nothing."""
    compared = re.findall(r"(?<=\.category )\S+|\S+(?= \w+ \.contains )", text)
    for key in re.findall(r"'([^']*)'", " ".join(compared)):
        if key not in game.keys:
            keys = joined(game.keys)
            return _('"{key}" is not a category of this game, which has {keys}', key=key, keys=keys)
    if isinstance(game, Poker) and re.search(r"\.(values|tens) (?!\(\))", text):
        return _("hand.values and hand.tens belong to Douniu, and are empty in poker")
    if " Card " in text and (game.decks > 1 or (game.jokers > 1 and "'joker'" in text)):
        return _('a Card is only the first of its copies: ask for any with str(card) == "As"')
    return next((_(cause) for sign, cause in _SLIPS.items() if re.search(sign, text)), "")
