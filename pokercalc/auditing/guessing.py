"""Guess from a number alone what went wrong with a count."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from pokercalc import limits
from pokercalc.auditing.arithmetic import UNCLEAR_DIVISOR, Typed, read_typed
from pokercalc.auditing.problems import Problem, Slip
from pokercalc.auditing.slips import common_slips
from pokercalc.cards import Cards
from pokercalc.errors import InputError
from pokercalc.games import Game
from pokercalc.games.events import Question, Target
from pokercalc.results import Block, Paragraph, Result
from pokercalc.selecting import subject_of
from pokercalc.wording import N_, _, percent, quote, refusal, sentences, too_large

_LUCK = Fraction(1, 12)
"""A guess is withheld if a number picked blindly nearby has this chance of one as good."""


@dataclass(frozen=True, repr=False)
class Hints(Result):
    """A reader's `number`, the `correct` one, and `guesses`: each slip that gives that number.

    If the reader gave a `chance`, `number` is the count that it stands for, out of `total`.
    """

    number: int
    correct: int
    guesses: tuple[str, ...]
    chance: str = ""
    total: int = 1

    @property
    def verdict(self) -> str:
        """How the number compares, and how far to trust the guesses."""
        given = self.chance or f"{self.number:,}"
        truth = _(
            "the true count is {correct:,} of {total:,}, or {share}"
            if self.chance
            else "the true count is {correct:,}",
            correct=self.correct,
            total=self.total,
            share=percent(Fraction(self.correct, self.total)),
        )
        if self.number == self.correct and self.chance:
            return _("{given} is right as far as it goes: {truth}.", given=given, truth=truth)
        if self.number == self.correct:
            return _("{given} is right.", given=given)
        if self.number > self.correct:
            opening = _("{given} is too high: {truth}.", given=given, truth=truth)
        else:
            opening = _("{given} is too low: {truth}.", given=given, truth=truth)
        if not self.guesses:
            advice = _("No simple guess fits. Set out the steps of your argument, and audit them.")
        elif len(self.guesses) == 1:
            advice = _("A number cannot show its mistake, so this is only a guess.")
        else:
            advice = _("A number cannot show its mistake, so these are only guesses.")
        return sentences(opening, advice)

    def as_dict(self) -> dict[str, object]:
        """The same as plain data, for JSON."""
        return {**vars(self), "verdict": self.verdict}

    def blocks(self) -> list[Block]:
        return [Paragraph([self.verdict], "strong"), Paragraph(self.guesses, "list")]


def hints(
    number: object,
    game: Game | Question,
    target: Target | None = None,
    *,
    known: Cards = "",
    dead: Cards = "",
) -> Hints:
    """Guess why a count is wrong, by trying the common wrong arguments on the same problem.

    `number` is a count, a chance (`0.358`, `"5.6471%"`, `"1/4165"`), or a formula for either, in
    the book's notation or as text (`"13C2 × C(4,2)² × 44"`, `"4/52 * 3/51"`).

    >>> from pokercalc import ask
    >>> print(*hints("4*C(51,4)", ask("at least one ace")).guesses)  # doctest: +ELLIPSIS
    It is 4 × C(51, 4). Perhaps you chose a card that fits, and then any others. ...
    """
    deal, target = subject_of(game, target, known, dead)
    text = _as_text(number, deal.game)
    typed, problem = read_typed(text), Problem(deal, target)
    correct, total = problem.correct, problem.total
    problem.wanted.hands.warn_of_slips(problem.wanted.target, correct)
    if typed.value == 1 and correct != 1 and not typed.is_chance:  # One hand, or a certainty?
        if correct != total:
            message = N_('1 may be a count or a chance: write "1/{total}" for one hand, or "100%"')
            raise refusal(message, "number", total=total)
        typed = typed._replace(is_chance=True)
    chance, scale = (" ".join(text.split()), total) if typed.is_chance else ("", 1)
    typed = typed._replace(value=typed.value * scale, slack=typed.slack * scale)
    count = typed.value
    if abs(count - correct) <= typed.slack:
        return Hints(correct, correct, (), chance, total)
    if _is_right_with_brackets(text, correct, total):
        raise refusal(UNCLEAR_DIVISOR, "number", text=quote(text))
    guesses = _fitting(common_slips(problem, typed.is_chance), typed, correct)
    nearest = max(round(count), correct + 1) if count > correct else min(round(count), correct - 1)
    return Hints(nearest, correct, guesses, chance, total)


def _is_right_with_brackets(text: str, correct: int, total: int) -> bool:
    """Whether it is like 4*3/52*51, whose writer meant all that follows to be the divisor."""
    top, line, bottom = text.partition("/")
    with suppress(InputError):
        return bool(line) and read_typed(f"{top}/({bottom})").value in (
            correct,
            Fraction(correct, total),
        )
    return False


def _as_text(number: Any, game: Game) -> str:
    if hasattr(number, "expr") or hasattr(number, "free_symbols"):
        from pokercalc.notation import terms, tree  # which load sympy

        number = tree.at(terms.as_expr(number), (game.ranks, game.suits))
    if isinstance(number, int) and abs(number) >= 10**limits.NUMBER_DIGITS:
        raise too_large("the number is far larger than any count of hands", "number")
    return str(number)


def _fitting(slips: Sequence[Slip], typed: Typed, correct: int) -> tuple[str, ...]:
    """Every single slip that gives the number; or else every pair of slips that does."""
    count, slack, _is_chance = typed
    # The more slips give counts nearby, and the rougher the number, the less a match means.
    nearby = max(min(count, abs(count - correct)) / 2, Fraction(75))
    for is_remote in False, True:
        tried = [slip for slip in slips if slip.is_remote <= is_remote]
        rivals = {slip.gives for slip in tried if abs(slip.gives - count) <= nearby}
        is_rough = slack * (500 if is_remote else 80) > abs(count)
        margin = 0 if is_rough or len(rivals) * slack > _LUCK * nearby else slack
        if fitting := [slip for slip in tried if abs(slip.gives - count) <= margin]:
            return tuple(dict.fromkeys(sentences(slip.opening, slip.said) for slip in fitting))
    return ()
