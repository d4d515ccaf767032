"""Count a reader's own question about a deal, without visiting hands, and show the working.

`parsing` reads it, by the `words` and the `grammar`, into `meanings`. Those build `formulas`, which
`branching` counts. `working` explains the count, and `answers` holds it all.
"""

import re
from collections.abc import Sequence
from dataclasses import replace as changed
from fractions import Fraction
from typing import Any

from pokercalc import limits
from pokercalc.asking.answers import Answer as Answer
from pokercalc.asking.answers import Distribution as Distribution
from pokercalc.asking.branching import Brancher
from pokercalc.asking.dealing import Dealing
from pokercalc.asking.formulas import Formula, combined
from pokercalc.asking.grammar import Question
from pokercalc.asking.meanings import Amount, Meaning, join, within
from pokercalc.asking.parsing import parse
from pokercalc.asking.poker import Scope, tiers_of
from pokercalc.asking.tables import from_table, section_of
from pokercalc.cards import Cards, read_cards
from pokercalc.errors import InputError, TooLargeError, about
from pokercalc.games.deck import Deck, deck_deal, make_deck
from pokercalc.games.options import read_integer
from pokercalc.validation import normalised, one_of, whole_number
from pokercalc.wording import _, quote, refusal, too_large

_MOST_READINGS = 6


def ask(
    question: str,
    cards: int | None = None,
    *,
    hands: Sequence[int] | str | None = None,
    replace: bool = False,
    given: str | None = None,
    known: Cards = "",
    dead: Cards = "",
    ranks: int = 13,
    suits: int = 4,
    decks: int = 1,
    jokers: int = 0,
) -> Any:
    """Answer a question about so many `cards` (five, unless it is said), or about several `hands`.

    With `replace`, each card is put back. Only the deals that fit `given` count. A condition
    gives an `Answer`, and a quantity a `Distribution`.

    >>> ask("a king then a queen", 2).chance
    Fraction(4, 663)
    >>> ask("至少一张A").reading
    'at least 1 ace'
    >>> ask("number of aces").mean
    Fraction(5, 13)
    """
    deck = make_deck(ranks, suits, decks, jokers)
    dealing = _dealing(deck, cards, hands, one_of("replace", replace, (False, True)), known, dead)
    brancher, news = Brancher(dealing), None
    if given not in (None, ""):
        with about("given"):
            readings = [one for one in parse(given, dealing) if not (one.is_quantity or one.given)]
            if not readings:
                raise refusal('what is given must be one condition, such as "at least one ace"')
            news = readings
    with about("question"):
        readings = parse(question, dealing)
    if not news:
        return _agreed(question, readings, None, brancher, "question")
    answers = [
        _agreed(question, readings, one, brancher, "question")
        for one in _plausible(news, dealing, "given")
    ]
    return _the_one(
        str(given), list(zip(_plausible(news, dealing, "given"), answers, strict=True)), "given"
    )


def _dealing(
    deck: Deck, cards: object, hands: object, replace: bool, known: Cards, dead: Cards
) -> Dealing:
    sizes: tuple[int, ...] = ()
    if hands is None or (isinstance(hands, str) and not hands.strip()):
        most = limits.DRAWS if replace else len(deck)
        cards = whole_number("cards", 5 if cards is None else cards, 1, most)
    else:
        if isinstance(hands, str):
            hands = [*map(read_integer, re.split(r"[\s,;、]+", normalised(hands).strip(",")))]
        if cards is not None or replace or not hands or not isinstance(hands, list | tuple):
            raise refusal(
                "hands is a list of sizes, such as 13,13,13,13, and goes with neither cards nor replace",
                "hands",
            )
        sizes = tuple(whole_number("hands", size, 1, len(deck)) for size in hands)
        cards = whole_number("hands", sum(sizes), 1, len(deck), _("the number of cards in all"))
    with about("known"):
        held = len(read_cards(known))
    if sizes:
        deck_deal(deck, sizes[0], known, dead)  # The known cards are in the first hand.
    deal = deck_deal(deck, min(cards, held + 1) if replace else cards, known, dead)
    return Dealing(changed(deal, cards=cards), sizes if sizes[1:] else (), replace)


def _formula(meaning: Meaning, dealing: Dealing, is_strict: bool = False) -> Formula:
    return meaning.build(
        Scope(dealing, 0 if dealing.hands else dealing.places(), dealing.deck, is_strict)
    )


def _plausible(readings: list[Question], dealing: Dealing, field: str) -> list[Question]:
    """Those that make sense of this deal; and of those, any in which every part is in doubt."""
    for is_strict in (True, False) if readings[1:] else ():
        kept, errors = [], []
        for reading in readings:
            try:
                for meaning in filter(None, [reading.asked, reading.given]):
                    if not meaning.key.startswith("douniu"):
                        _formula(meaning, dealing, is_strict)
                kept.append(reading)
            except InputError as error:
                errors.append(error)
        if kept:
            return kept[:_MOST_READINGS]
    if readings[1:]:
        errors[0].field = field
        raise errors[0]
    return readings


def _the_one(text: str, results: list[tuple[Question, Any]], field: str) -> Any:
    """The result, if every reading has the same."""
    distinct = {
        str(getattr(it, "distribution", None) or it.chance): one for one, it in results[::-1]
    }
    if len(distinct) > 1:
        choices = sorted((one.words for one in distinct.values()), key=len)
        error = refusal(
            "{text} can be read in more than one way: write {choices}",
            field,
            text=quote(text),
            choices=_(" or ").join(f'"{choice}"' for choice in choices),
        )
        error.readings = tuple(choices)
        raise error
    return results[0][1]


def _agreed(
    text: str, readings: list[Question], news: Question | None, brancher: Brancher, field: str
) -> Any:
    results = []
    for reading in _plausible(readings, brancher.dealing, field):
        whole = reading
        if news:
            whole = reading._replace(given=join("and", *filter(None, [reading.given, news.asked])))
        work = _distribution if reading.is_quantity else _answer
        results.append((reading, work(" ".join(text.split()), whole, brancher)))
    return _the_one(text, results, field)


def _answer(text: str, question: Question, brancher: Brancher) -> Answer:
    dealing, (asked, _is_quantity, given) = brancher.dealing, question
    if asked.key.startswith("douniu") and not given:
        return from_table(text, asked, dealing)
    with about("question"):
        formulas = [_formula(asked, dealing)]
    with about("given"):
        formulas += [_formula(given, dealing)] if given else []
    parts = dealing.parts(*formulas)

    def counted(words: str, formula: Formula, condition: Answer | None = None) -> Answer:
        tiers = tiers_of(dealing.settle(formula, dealing.deal.known)[0], dealing)
        counts = [(tier, *brancher.split(tier.formula, parts)) for tier in tiers]
        counts = [(tier, fail, fit) for tier, fail, fit in counts if fit.hands]
        return Answer(text, words, dealing, formula, parts, counts, condition)

    condition = counted(given.words, formulas[1]) if given else None
    if given and condition and not condition.count:
        raise refusal(
            "no hand fits what is given, {given}, so there is no chance",
            "given",
            given=quote(given.words),
        )
    try:
        answer = counted(question.words, combined("min", formulas), condition)
    except TooLargeError:
        if not asked.key or given:
            raise
        return from_table(text, asked, dealing)
    return changed(answer, section=section_of(asked.key, dealing))


def _distribution(text: str, question: Question, brancher: Brancher) -> Distribution:
    dealing, chances = brancher.dealing, dict[int, Fraction]()
    with about("question"):
        _rest, low, high = dealing.settle(_formula(question.asked, dealing), dealing.deal.known)
    if high - low > limits.VALUES:
        raise too_large(
            "the quantity has too many values: the limit is {most}", "question", most=limits.VALUES
        )
    left = Fraction(1)
    for value in range(low, high + 1):
        asked = within(question.asked, Amount(value, str(value)))
        if left and (
            chance := _answer(text, Question(asked, given=question.given), brancher).chance
        ):
            chances[value], left = chance, left - chance
    return Distribution(text, question.words, chances)
