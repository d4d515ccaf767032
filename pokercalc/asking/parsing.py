"""Find every way to read a question by the grammar. It is parsed, and never executed."""

import re
from collections import defaultdict
from difflib import get_close_matches
from itertools import accumulate
from typing import Any

from pokercalc import limits
from pokercalc.asking.dealing import Dealing
from pokercalc.asking.grammar import RULES, Question
from pokercalc.asking.words import Word, atoms_of, lexicon, words_in
from pokercalc.errors import InputError
from pokercalc.validation import normalised
from pokercalc.wording import quote, refusal, too_large

_OF_THE_DEAL = re.compile(
    r"deck|pack\b|shuffl|replac|at random|randomly|are drawn from|put back|放回|一副|洗|任[取抽]|随机|隨機",
    re.IGNORECASE,
)
_Chart = list[dict[str, list[tuple[int, Any]]]]


def _chart(words: list[list[Word]], dealing: Dealing, objections: dict[int, InputError]) -> _Chart:
    """For each atom, every phrase that begins there, by its symbol: where it ends, and its value.

    The text is read from its end, so all that may follow a phrase is known when it is found.
    A rule that objects to what it finds leaves its refusal, under the length of the phrase.
    """
    chart: _Chart = [defaultdict(list) for _start in range(len(words) + 1)]
    chart[-1]["END"].append((len(words), ""))
    phrases = 0
    for start in reversed(range(len(words))):
        agenda, seen = list(words[start]), set[Word]()
        while agenda:
            symbol, end, value = phrase = agenda.pop()
            if phrase in seen:
                continue
            seen.add(phrase)
            if symbol == "SKIP":
                later = chart[end].items()
                skipped = [(name, *one) for name, found in later for one in found]
                seen.update(skipped)
                for name, stop, meant in skipped:
                    chart[start][name].append((stop, meant))
                continue
            chart[start][symbol].append((end, value))
            for head, others, action in RULES.get(symbol, ()):
                if others and others[0] not in chart[end]:
                    continue
                matches = [(end, () if symbol.isupper() else (value,))]
                for wanted in others:
                    matches = [
                        (stop, values if wanted.isupper() else (*values, more))
                        for at, values in matches
                        for stop, more in chart[at].get(wanted, ())
                    ]
                for stop, values in matches:
                    try:
                        made = action(dealing, *values)
                    except InputError as objection:
                        objections[stop - start] = objection
                        continue
                    agenda += [
                        (head, stop, one) for one in (made if isinstance(made, list) else [made])
                    ]
                if (phrases := phrases + len(matches)) > limits.QUESTION_PHRASES:
                    raise too_large(
                        "the question is too tangled: it holds over {most:,} phrases",
                        most=limits.QUESTION_PHRASES,
                    )
    return chart


def _with_idioms(words: list[list[Word]], dealing: Dealing) -> list[list[Word]]:
    """An idiom means what its definition does."""
    for found in words:
        for _symbol, end, definition in [word for word in found if word[0] == "idiom"]:
            found.append(("item", end, parse(definition, dealing)[0].asked))
    return words


def _not_understood(text: str, words: list[list[Word]], objection: InputError | None) -> InputError:
    """Why a text has no reading: its story, a strange word, a rule's objection, or its order."""
    atoms, reached = atoms_of(text), 0
    for start, found in enumerate(words):
        if start > reached:
            break
        reached = max([reached, *(end for _symbol, end, _value in found)])
    if _OF_THE_DEAL.search(text) or (reached < len(atoms) > 30):
        return refusal(
            'ask only what should happen, as in "at least one ace". The deal goes in the menus or '
            "the options: how many cards, whether they are put back, and the hands"
        )
    if reached == len(atoms):
        return objection or refusal(
            '{text} is not a whole question: try "at least one ace", "a king then a queen" '
            'or "number of hearts"',
            text=quote(text),
        )
    strange = atoms[reached][0]
    known = sorted({atom for phrase in lexicon() for atom in phrase})
    for near in get_close_matches(strange, known, n=1, cutoff=0.75) if strange not in known else ():
        return refusal('{word} is not a word here: is it "{near}"?', word=quote(strange), near=near)
    if not strange.isascii():  # A Chinese word does not show where it ends.
        strange = "".join(atom[0] for atom in atoms[reached : reached + 4])
    return refusal("{word} is not a word here", word=quote(strange))


def parse(text: object, dealing: Dealing) -> list[Question]:
    """Every reading of a text, the shortest first."""
    if not isinstance(text, str):
        raise refusal('a question is a text, such as "aces >= 1", not {text}', text=quote(text))
    if len(text) > limits.QUESTION_LETTERS:
        raise too_large(
            "the question is too long: the limit is {most:,} letters", most=limits.QUESTION_LETTERS
        )
    text = normalised(text)
    atoms, objections = atoms_of(text), dict[int, InputError]()
    readings, exact = list[Question](), words_in(atoms, "==")
    # A formula binds "and" before "or". In words there is no such rule.
    is_formula = not re.search(r"(?<![<>=!])=(?![<>=])|[且或]", text) and not any(
        symbol in ("sign", "A", "IS", "HAS", "NO") for found in exact for symbol, _e, _v in found
    )
    has_amounts = not is_formula or not re.search("[<>=]", text)
    for words in [exact, words_in(atoms, ">=")] if has_amounts else [exact]:
        if not is_formula:
            words = [[*it, *(("LOOSE_OR", e, v) for s, e, v in it if s == "OR")] for it in words]
        readings += [
            value
            for _end, value in _chart(_with_idioms(words, dealing), dealing, objections)[0]["text"]
        ]
    if not readings:
        raise _not_understood(text, exact, objections[max(objections)] if objections else None)
    for reading in readings:
        depths = accumulate({"(": 1, ")": -1}.get(sign, 0) for sign in normalised(reading.words))
        if max(depths) > limits.QUESTION_DEPTH:
            raise too_large(
                "the question is too deep: the limit is {most} brackets or signs in one another",
                most=limits.QUESTION_DEPTH,
            )
    return sorted({one.words: one for one in readings}.values(), key=lambda one: len(one.words))
