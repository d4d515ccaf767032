"""Count a reader's own question about a deal, without visiting hands, and show the working.

`parsing` reads it, by the `words` and the `grammar`, and `reading` says it back. Its `meanings` are
formulas, which `branching` counts by `settling` them. `working` explains the count, and `answers`
holds it all. `targets` fits an answer to a game, for a check or an audit.
"""

import dataclasses
import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import product
from typing import Any

from pokercalc import limits
from pokercalc.asking.answers import Answer as Answer
from pokercalc.asking.answers import Distribution as Distribution
from pokercalc.asking.branching import Brancher
from pokercalc.asking.dealing import Dealing, dealing_of
from pokercalc.asking.grammar import Phrase, unwrapped
from pokercalc.asking.meanings import formula_of
from pokercalc.asking.parsing import parse
from pokercalc.asking.poker import tiers_of
from pokercalc.asking.reading import read_back
from pokercalc.asking.scopes import Scope
from pokercalc.asking.tables import from_table, section_of
from pokercalc.asking.working import Count
from pokercalc.cards import Cards
from pokercalc.errors import InputError, about
from pokercalc.formulas import Formula, combined
from pokercalc.games.categories import POKER_CATEGORIES
from pokercalc.games.deck import make_deck
from pokercalc.wording import _, quote, refusal, too_large

_MOST_OFFERED = 6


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
    dealing = dealing_of(make_deck(ranks, suits, decks, jokers), cards, hands, replace, known, dead)
    texts = {"question": question} | ({} if given in (None, "") else {"given": given})
    readings = {field: _plausible(text, field, dealing) for field, text in texts.items()}
    brancher, results = Brancher(dealing), dict[object, tuple[Any, tuple[Phrase, ...]]]()
    for phrases in product(*readings.values()):
        asked, *news = phrases[0][1:] if phrases[0][0] == "given" else [phrases[0]]
        work = _distribution if asked[0] == "quantity" else _answer
        result = work(asked, [*news, *phrases[1:]], brancher)
        results.setdefault(result.outcome, (result, phrases))
    # In words, a reading that nothing fits gives way, though not to say if aces are high or low.
    if len(results) > 1 and not re.search("[<>=]|aces_(high|low)", f"{question} {readings}"):
        results.pop(0, None)
    for place, (field, text) in enumerate(texts.items()):
        choices = dict.fromkeys(read_back(it[place], dealing) for _result, it in results.values())
        if len(choices) > 1:
            raise _ambiguous(text, field, [*choices][:_MOST_OFFERED])
    return next(iter(results.values()))[0]


def _ambiguous(text: object, field: str, choices: list[str]) -> InputError:
    either = _(" or ").join(f'"{choice}"' for choice in choices)
    error = refusal("{text} may mean {either}: write one", field, text=quote(text), either=either)
    error.readings = tuple(choices)
    return error


def _formula(phrase: Phrase, dealing: Dealing) -> Formula:
    places = 0 if dealing.hands else dealing.places()
    return formula_of(phrase, Scope(dealing, places, dealing.deck))


def _plausible(text: object, field: str, dealing: Dealing) -> list[Phrase]:
    """The readings that make sense of the deal, one for each formula."""
    with about(field):
        phrases = sorted(parse(text, dealing), key=lambda phrase: len(str(phrase)))
        if field == "given":
            phrases = [phrase for phrase in phrases if phrase[0] not in ("quantity", "given")]
        if not phrases:
            raise refusal('what is given must be one condition, such as "at least one ace"')
        kept = dict[Formula, Phrase]()
        for phrase in phrases:
            with suppress(InputError):
                kept.setdefault(_formula(phrase, dealing), phrase)
        if not kept and (field == "given" or not _category_in(phrases[0])):
            _formula(phrases[0], dealing)  # which says why not
        return list(kept.values()) or phrases[:1]


def _category_in(phrase: Phrase) -> str:
    return str(unwrapped(phrase)[1]) if unwrapped(phrase)[0] == "category" else ""


def _whole(asked: Phrase, news: list[Phrase]) -> Phrase:
    return ("given", asked, ("all_of", *news) if news[1:] else news[0]) if news else asked


def _answer(asked: Phrase, news: list[Phrase], brancher: Brancher) -> Answer:
    dealing, whole, key = brancher.dealing, _whole(asked, news), _category_in(asked)
    if key and not news and (table := from_table(read_back(asked, dealing), key, dealing)):
        return dataclasses.replace(table, again=partial(ask, table.reading))
    with about("question"):
        formulas = [_formula(phrase, dealing) for phrase in (asked, *news)]
    parts = dealing.parts(*formulas)

    def counted(phrase: Phrase, formulas: list[Formula], *rest: Any, key: str = "") -> Answer:
        formula = combined("min", formulas) if formulas[1:] else formulas[0]
        reading, (count, counts) = read_back(phrase, dealing), count_of(formula, brancher, parts)
        again = partial(ask, reading)
        return Answer(reading, count, dealing, parts, formula, counts, *rest, key=key, again=again)

    condition = counted(whole[2], formulas[1:]) if news else None
    if condition and not condition.count:
        raise refusal("no hand fits what is given: {news}", "given", news=condition.reading)
    alone = key if key in POKER_CATEGORIES and not news else ""
    return counted(whole, formulas, condition, section_of(key, dealing), key=alone)


def count_of(formula: Formula, brancher: Brancher, parts: list[int]) -> tuple[int, list[Count]]:
    """How many deals fit a formula, and the counts that make that up."""
    dealing = brancher.dealing
    tiers = tiers_of(dealing.settle(formula, dealing.deal.known)[0], dealing)
    counts = [(tier, *brancher.split(tier.formula, parts)) for tier in tiers]
    counts = [(tier, fail, fit) for tier, fail, fit in counts if fit.hands]
    return sum(tier.times * tier.suits * fit.hands for tier, _fail, fit in counts), counts


def _distribution(asked: Phrase, news: list[Phrase], brancher: Brancher) -> Distribution:
    dealing, chances, left = brancher.dealing, dict[int, Fraction](), Fraction(1)
    _rest, low, high = dealing.settle(_formula(asked, dealing), dealing.deal.known)
    if high - low > (most := limits.VALUES):
        raise too_large("the quantity has over {most:,} values", "question", most=most)
    while left:
        if chance := _answer(("test", asked[1], ("exactly", low)), news, brancher).chance:
            chances[low] = chance
        low, left = low + 1, left - chance
    return Distribution(read_back(_whole(asked, news), dealing), chances)
