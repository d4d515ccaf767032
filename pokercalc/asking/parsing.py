"""Find every way to read a question by the grammar. It is parsed, and never executed."""

import re
from collections import defaultdict
from difflib import SequenceMatcher
from itertools import chain
from typing import Any

from pokercalc import limits
from pokercalc.asking.dealing import Dealing
from pokercalc.asking.grammar import RULES, Phrase, filled, with_sign
from pokercalc.asking.words import LEXICON, Word, atoms_of, words_in
from pokercalc.errors import InputError
from pokercalc.validation import normalised
from pokercalc.wording import N_, _, bracketed, labelled, quote, refusal, too_large

_OF_THE_DEAL = re.compile("deck|pack|shuffl|replac|random|put back|放回|一副|洗|任[取抽]|随机|隨機")
_NOT_PYTHON = re.compile("[^<>=!]=[^<>=]|[且或]")
_BY_RANK = {"higher", "bound", "TRAIT", "TOTAL", "HIGHEST", "taller", "upwards"}
_LONGEST_PHRASE = 10  # In atoms. A longer text with a strange word is a story.
_STORY = N_(
    'ask only what should happen, as in "at least one ace"; the deal goes in the menus or '
    "the options: how many cards, whether they are put back, and the hands"
)


def _readings(
    words: list[list[Word]],
    setting: dict[str, object],
    dealing: Dealing,
    faults: dict[int, InputError],
) -> list[Phrase]:
    """The chart has every phrase that begins at each atom, by its symbol, with its end.

    The text is read from its end, so all that may follow a phrase is known when it is found.
    A rule that refuses what it finds leaves a fault, under the length of the phrase.
    """
    chart = [defaultdict[str, list[tuple[int, Any]]](list) for _start in range(len(words) + 1)]
    chart[-1]["END"].append((len(words), ""))
    tried = 0
    for start in reversed(range(len(words))):
        agenda, seen = list(words[start]), set[Word]()
        while agenda:
            if (found := agenda.pop()) in seen:
                continue
            seen.add(found)
            symbol, end, value = found
            if symbol == "SKIP":
                agenda += [(name, *one) for name, later in chart[end].items() for one in later]
                continue
            if symbol == "idiom":
                agenda.append(("item", end, parse(value, dealing)[0]))
            chart[start][symbol].append((end, value))
            rules = filter(None, map(RULES[symbol].get, ("", *chart[end])))
            for head, others, names, meaning in chain.from_iterable(rules):
                if not others and getattr(meaning, "id", "") == names[0]:  # It only renames.
                    agenda.append((head, end, value))
                    continue
                matches = [(end, [value])]
                for wanted in others:
                    matches = [
                        (stop, [*values, more])
                        for at, values in matches
                        for stop, more in chart[at].get(wanted, ())
                    ]
                for stop, values in matches:
                    try:
                        named = dict(zip(names, values, strict=True), **setting)
                        made = filled(meaning, named, dealing)
                        agenda += [(head, stop, phrase) for phrase in made]
                    except InputError as fault:
                        faults[stop - start] = fault
                tried += len(matches)
                if (
                    tried > limits.QUESTION_PHRASES
                    or len(chart[0].get("text", ())) > limits.READINGS
                ):
                    raise too_large("the question is too tangled: it has too many phrases")
    return [phrase for _end, phrase in chart[0]["text"]]


def _not_understood(
    text: str, words: list[list[Word]], faults: dict[int, InputError]
) -> InputError:
    """Why a text has no reading: its story, a strange word, a rule's refusal, or its order."""
    atoms, reached = [atom[0] for atom in atoms_of(text)], 0
    for start, found in enumerate(words):
        reached = max([reached, *(end for _symbol, end, _value in found if start <= reached)])
    word, is_story = "".join(atoms[reached : reached + 1]), bool(_OF_THE_DEAL.search(text.lower()))
    if not word and faults and not is_story:
        return faults[max(faults)]
    said = _('{text} is not a whole question, like "at least one ace"', text=quote(text))
    if word and not (word.isascii() and (word,) in LEXICON):
        if not word.isascii():  # A Chinese word does not show where it ends.
            word = "".join(atoms[reached : reached + 3])
        known = (phrase[0] for phrase in LEXICON if LEXICON[phrase] and not phrase[1:])
        near = next((other for other in known if _is_near(word, other)), "")
        said = _("{word} is not a word here", word=quote(word))
        said = labelled(said, _('is it "{near}"?', near=near)) if near else said
        is_story = is_story or (not near and len(atoms) > _LONGEST_PHRASE)
    return InputError(bracketed(said, _(_STORY) if is_story else ""))


def _is_near(word: str, other: str) -> bool:
    """Two letters have changed places; or in a long word, one is added, dropped or wrong."""
    is_mixed_up = sorted(word) == sorted(other) and word[0] == other[0]
    return is_mixed_up or SequenceMatcher(None, word, other).ratio() > 0.85


def parse(text: object, dealing: Dealing) -> list[Phrase]:
    """Every reading of a text."""
    if not isinstance(text, str):
        raise refusal('a question is a text, such as "aces >= 1", not {text}', text=quote(text))
    if len(text) > (most := limits.QUESTION_LETTERS):
        raise too_large("the question is too long: the limit is {most:,} letters", most=most)
    words, faults = words_in(atoms_of(text := normalised(text))), dict[int, InputError]()
    said = {symbol: value for found in words for symbol, _end, value in found}
    if "ace" in said and {"category", "contained", "RUN", "LONGEST_RUN"} & {*said}:
        raise refusal("in a run the ace is both high and low: for other rules, see the calculator")
    signs_of_prose = {"sign", "IS", "HAS", "NO", *([] if "symbol" in said else ["A", "number"])}
    is_prose = signs_of_prose & {*said} or _NOT_PYTHON.search(text)
    setting = {"faces": said.get("faces"), "style": "words" if is_prose else "formula"}
    aces = ["aces_high", "aces_low"] if _BY_RANK & {*said} else ["aces_high"]
    found = []
    for ace in [said["ace"]] if "ace" in said else aces:
        found += _readings(words, setting | {"ace": ace}, dealing, faults)
    if not found:
        raise _not_understood(text, words, faults)
    # In "exactly 2 aces and 3 kings", the first sign does for both.
    first = next((symbol for symbol in said if symbol in ("EXACTLY", "sign", "number")), "")
    signs = ["exactly"] if first == "EXACTLY" else ["exactly", "at_least"]
    return list(dict.fromkeys(with_sign(phrase, sign) for sign in signs for phrase in found))
