"""Why is my count wrong? Run the argument, and see the very hands that it repeats or misses.

`audit` takes `steps`, whose `arguments` are put to one hand of each class; or a recipe, which
`recipes` help to write and which is read and followed hand by hand. `comparing` serves both.
`hints` is for a reader who has only a number: it is `guessing` among the common `slips`.
"""

from collections.abc import Iterable, Set
from itertools import islice
from warnings import warn

from pokercalc import limits
from pokercalc.auditing.arguments import Argument, BuiltBySteps
from pokercalc.auditing.comparing import Wanted
from pokercalc.auditing.following import BuiltByRecipe, stopped
from pokercalc.auditing.guessing import Hints, hints
from pokercalc.auditing.reading import Constructions, constructions
from pokercalc.auditing.recipes import cards_of, combine, pick
from pokercalc.auditing.report import Example, Report
from pokercalc.auditing.steps import Steps
from pokercalc.cards import Cards
from pokercalc.errors import InputError, TooLargeError
from pokercalc.games import Game
from pokercalc.games.events import Question, Target
from pokercalc.selecting import subject_of
from pokercalc.validation import one_of, whole_number
from pokercalc.wording import N_, _, quote, refusal

__all__ = ["Example", "Hints", "Report", "Steps", "audit", "cards_of", "combine", "hints", "pick"]


def audit(
    hands: Steps | Iterable[Cards],
    game: Game | Question,
    target: Target | None = None,
    *,
    known: Cards = "",
    dead: Cards = "",
    ordered: bool = False,
    limit: int = limits.CONSTRUCTIONS,
) -> Report:
    """Compare the hands that a recipe builds with the hands that it was meant to count.

    `hands` is `Steps`, or else yields each whole hand as the argument builds it: a string of cards,
    or a sequence of cards or of strings. `target` is a category key, an event, a plain function of
    a hand, or a question, which may also stand in place of the game.

    A construction is *invalid* if it uses a card twice, has too many or too few cards, holds one
    that is `dead` or not in the deck, or lacks one that is `known`. Anything that is not cards at
    all is an error. So is going on past `limit` constructions: that error gives the faults so far.

    With `ordered=True`, each order of dealing is a different outcome, so the true count is the
    number of hands times n!. Known cards are held already, and take no part in the order.

    With several decks or jokers, a `Card` is one physical card, but text cannot say which copy it
    means. So the first time that a text hand is built it stands for the first physical hand with
    those faces, the second time for the next, and only after the last is it a repeat. Cards with
    no suit, where suits cannot matter, are read in the same way.

    >>> from pokercalc import THREE_CARD
    >>> def triples(game):
    ...     for rank in game.rank_order:
    ...         for pair in pick(2, cards_of(game, rank)):
    ...             for third in pick(1, cards_of(game, rank), but=pair):
    ...                 yield pair + third
    >>> audit(triples(THREE_CARD), THREE_CARD, "three_of_a_kind")
    Your count of 156 is too high: the recipe builds every hand 3 times.
    <BLANKLINE>
    Step                              Hands
    Built by the recipe                 156
    Repeats (52 hands built 3 times)  − 104
    The true count                     = 52
    <BLANKLINE>
    This one hand was built 3 times:
      2♠ 2♥ 2♣
      2♠ 2♣ 2♥
      2♥ 2♣ 2♠
    """
    if not isinstance(hands, Steps):
        _require_recipe(hands)
    ordered = one_of("ordered", ordered, (False, True))
    limit = whole_number("limit", limit, 1, limits.CONSTRUCTIONS_ASKED, _("the limit"))
    wanted = Wanted(*subject_of(game, target, known, dead))
    if isinstance(hands, Steps):
        if ordered:
            raise refusal("steps build hands in no order: for deals, write a recipe", "ordered")
        if (argument := Argument(hands, wanted.deal)).unfinished:
            raise InputError(argument.unfinished, "steps")
        report = BuiltBySteps(argument, wanted).report(wanted)
        if report.correct in (0, wanted.deal.total):
            wanted.hands.warn_of_slips(wanted.target, report.correct)
        return report
    wanted.hands.warn_of_slips(wanted.target, wanted.size)
    made = constructions(hands, wanted.deal.game, ordered)
    built = Constructions(islice(made, limit), wanted.deal, ordered)
    if next(made, None) is not None:
        raise TooLargeError(stopped(built, wanted), "limit")
    return BuiltByRecipe(built, wanted).report()


def _require_recipe(hands: object) -> None:
    if isinstance(hands, Set):
        warn(_("the recipe is a set, which has dropped any repeats: use a list"), stacklevel=3)
    if isinstance(hands, str | bytes):
        message = N_("the recipe must give many hands: put {hands} in a list, or in Steps(...)")
        raise refusal(message, "hands", hands=quote(hands))
    if not isinstance(hands, Iterable):
        advice = _("it is a function, so call it" if callable(hands) else "did it forget to yield?")
        if isinstance(hands, int):
            advice = _("for a number alone, try hints")
        message = N_("the recipe must be a list or generator, not {hands}: {advice}")
        raise refusal(message, "hands", hands=quote(hands), advice=advice)
