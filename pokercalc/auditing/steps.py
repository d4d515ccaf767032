"""An argument set out as steps, as a value, and the text that it is read from."""

import re
from typing import Literal, NamedTuple

from pokercalc import limits
from pokercalc.asking.kinds import GROUPS
from pokercalc.validation import normalised
from pokercalc.wording import N_, joined, quote, refusal, too_large

STEP_LABELS = {
    "ranks": (N_("a rank"), N_("the ranks")),
    "run": (N_("the run"),) * 2,
    "suits": (N_("a suit"), N_("the suits")),
    "some": (N_("which of those"),) * 2,
    "highest": ("", ""),
    "lowest": ("", ""),
    "suits-each": (N_("its suits"), N_("suits for each rank")),
    "suits-shared": (N_("a suit for them all"), N_("suits for them all")),
    "ranks-each": (N_("its ranks"), N_("ranks for each suit")),
    "cards": (N_("any card left"), N_("any cards left")),
    "other-ranks": (N_("a card of another rank"), N_("cards of other ranks")),
    "other-suits": (N_("a card of another suit"), N_("cards of other suits")),
}
"""Each kind of step, and its factor's label for one and for several. Others name their cards."""
_KINDS = {*STEP_LABELS, *GROUPS, *(f"non-{word}" for word in GROUPS)}
_SPELLINGS = {re.sub(r"(?<=x)es\b|s\b", "", kind): kind for kind in _KINDS} | {k: k for k in _KINDS}
_SIGN = r"((?<![\w-])(?:plus|minus|-)(?![\w-])|[+−])"
Serves = Literal["last", "first", "none"]


class Step(NamedTuple):
    """Choose `n` of a `kind`. It `serves` the last group that waits, or the first.

    If `alone`, it serves just one of that group. Ranks or suits that serve "none" are left out.
    """

    n: int
    kind: str
    serves: Serves = "last"
    alone: bool = False


class Steps:
    """An argument for `audit`, as the menus of "Find my mistake" set it out.

    Each step is a number and what is chosen. Cases are added or taken away with `+` and `-`, in the
    text or outside it. The kinds of step are listed under "Finding a mistake".

    >>> Steps("5 cards") - Steps("5 non-aces")
    Steps('5.cards minus 5.non-aces')
    """

    cases: tuple[tuple[int, tuple[Step, ...]], ...]

    def __init__(self, text: str) -> None:
        if not isinstance(text, str) or len(text) > limits.LETTERS:
            message = N_('steps are a short text such as "1 ace, 4 cards", not {text}')
            raise refusal(message, "steps", text=quote(text))
        parts = re.split(_SIGN, normalised(text).lower())
        signs = [1, *(1 if sign in ("plus", "+") else -1 for sign in parts[1::2])]
        if len(signs) > limits.CASES:
            message = N_("There are too many cases: the limit is {most}.")
            raise too_large(message, "steps", most=limits.CASES)
        self.cases = tuple(zip(signs, map(_read_case, parts[::2]), strict=True))

    def _then(self, sign: int, other: object) -> "Steps":
        if not isinstance(other, Steps):
            raise refusal("steps go only with steps, not with {other}", other=quote(other))
        return Steps(str(self) + _written(other, sign))

    def __add__(self, other: "Steps") -> "Steps":
        return self._then(1, other)

    def __sub__(self, other: "Steps") -> "Steps":
        return self._then(-1, other)

    def __radd__(self, other: object) -> "Steps":
        return self if other == 0 else self._then(1, other)  # so that sum() takes cases

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Steps) and self.cases == other.cases

    def __hash__(self) -> int:
        return hash(self.cases)

    def __str__(self) -> str:
        return _written(self, 1).removeprefix(" plus").strip()

    def __repr__(self) -> str:
        return f"Steps({str(self)!r})"


def _written(steps: Steps, sign: int) -> str:
    words = [""]
    for its_sign, case in steps.cases:
        words += ["plus" if sign == its_sign else "minus", *(f"{it.n}.{it.kind}" for it in case)]
    return " ".join(words)


def _read_case(text: str) -> tuple[Step, ...]:
    steps = []
    for piece in filter(None, map(str.strip, re.split(r"[,;、×*]|\bthen\b|\s(?=\d)", text))):
        found = re.fullmatch(r"(\d{1,3})[.\s]*(.*)", piece)
        kind = found and _SPELLINGS.get(re.sub(r"[\s_]+", "-", found[2]))
        if not found or not kind:
            raise refusal(
                "{word} is not a step. A step is a number, and then cards such as aces or "
                "non-hearts, or one of {kinds}.",
                "steps",
                word=quote(piece),
                kinds=joined(STEP_LABELS),
            )
        if not int(found[1]) and kind in STEP_LABELS and not kind.startswith(("cards", "other")):
            raise refusal("{word} chooses nothing: leave it out.", "steps", word=quote(piece))
        steps.append(Step(int(found[1]), kind))
    if len(steps) > limits.STEPS:
        message = N_("There are too many steps: the limit is {most}.")
        raise too_large(message, "steps", most=limits.STEPS)
    return tuple(steps)
