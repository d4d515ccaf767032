"""Read a question as people type it. It is parsed here, and never executed."""

import ast
import re
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import accumulate

from pokercalc import limits
from pokercalc.asking.ambiguities import require_one_reading
from pokercalc.asking.formulas import Draw, Formula, combined
from pokercalc.asking.vocabulary import CHINESE, GROUPS, NUMBERS, PHRASES, SAME, WORDS, cards_among
from pokercalc.cards import CARD_PATTERN, cards_in_signs, read_cards
from pokercalc.games.deck import Deal, Deck
from pokercalc.validation import normalised
from pokercalc.wording import N_, quote, refusal, too_large

_TOO_DEEP = N_("the question is too deep: the limit is {most} brackets or signs in one another")
_MINUS = Formula(number=-1)
_CONDITIONS = (ast.Compare, ast.BoolOp)
_COUNTED = rf"((?:{CARD_PATTERN})(?!\w)|[a-z_]+\b|[♠♥♣♦])"
_AMOUNT = rf"({'|'.join(NUMBERS)}|\d+) {_COUNTED}"
_TOKEN = re.compile(rf"(?:{CARD_PATTERN})(?!\w)|[0-9]+|[^\W\d]\w*|[<>=!]=|=[<>]|<>|&&|\|\||\S")


def _tokens(text: str) -> list[str]:
    def each_exactly(found: re.Match[str]) -> str:
        return re.sub(",? and |, ", " and exactly ", found[0])

    def compare(found: re.Match[str]) -> str:
        number = NUMBERS.index(found[2]) if found[2] in NUMBERS else found[2]
        return f"({found[3]} {PHRASES[found[1]]} {number})"

    text = re.sub("|".join(CHINESE), lambda found: f" {CHINESE[found[0]]} ", text)
    text = " ".join(text.lower().split())
    text = re.sub(r"(red|black|face) cards?", r"\1", text.replace("most of a ", "most_of_a_"))
    text = re.sub(rf"exactly {_AMOUNT}((,| and|, and) {_AMOUNT})+", each_exactly, text)
    text = re.sub(rf"({'|'.join(PHRASES)}) {_AMOUNT}", compare, text)
    text = re.sub(rf"\bno {_COUNTED}", r"(\1 == 0)", text)
    for found in re.finditer(rf"\b(an?|{'|'.join(NUMBERS)}|\d+) (\w+)", text):
        if SAME.get(found[2], found[2]) in (*GROUPS, "ranks", "suits"):
            amount = re.sub("^an? ", "one ", found[0])
            raise refusal(
                '{found} could mean two things: write "exactly {amount}" or "at least {amount}", '
                "and multiply with *",
                found=quote(found[0]),
                amount=amount,
            )
    return [SAME.get(token, token) for token in _TOKEN.findall(text)]


def _python(token: str, deck: Deck) -> str:
    """A token as Python's grammar would have it. A card becomes a quoted text."""
    if re.fullmatch(CARD_PATTERN, token):
        deck.require(cards := read_cards(token))
        return f"'{cards[0]}'"
    if token in GROUPS and not cards_among(deck, GROUPS[token]):
        raise refusal("this deck has no {token}", token=token)
    if token in WORDS or re.fullmatch(r"[-+*()<>]|[<>=!]=|[0-9]+", token):
        return re.sub("^0+(?=.)", "", token)
    if not token[0].isalpha():
        raise refusal(
            "{token} has no place in a question: its signs are + - * == != < <= > >= and brackets",
            token=quote(token),
        )
    (nearest,) = get_close_matches(token, WORDS, n=1, cutoff=0)
    raise refusal(
        '{token} is not a word here: the nearest is "{nearest}"',
        token=quote(token),
        nearest=nearest,
    )


def _count(cards: Iterable[object]) -> Formula:
    return Formula(weights=frozenset((str(card), 1) for card in cards))


def _compare(sign: ast.cmpop, one: Formula, other: Formula) -> Formula:
    if isinstance(sign, ast.Lt | ast.LtE):
        one, other = other, one
    margin = Formula(number=-1 if isinstance(sign, ast.Lt | ast.Gt) else 0)
    gap = one.plus(other.times(_MINUS)).plus(margin)
    test = Formula("==" if isinstance(sign, ast.Eq | ast.NotEq) else ">=", 0, (gap,))
    return Formula("==", 0, (test,)) if isinstance(sign, ast.NotEq) else test


def _number(node: ast.expr, deck: Deck) -> Formula:
    match node:
        case ast.Constant(int(number)):
            return Formula(number=number)
        case ast.Constant(card):
            return _count([card])
        case ast.Name(word) if word in GROUPS:
            return _count(cards_among(deck, GROUPS[word]))
        case ast.Name(word):
            kinds = deck.rank_order if "rank" in word else deck.suit_order
            each = [_count(cards_among(deck, [kind])) for kind in kinds]
            held = (combined("min", [count]) for count in each)
            return combined("max", each) if "most" in word else combined("+", held)
        case ast.UnaryOp(ast.USub(), part):
            return _number(part, deck).times(_MINUS)
        case ast.BinOp(left, sign, right):
            one, other = _number(left, deck), _number(right, deck)
            other = other.times(_MINUS) if isinstance(sign, ast.Sub) else other
            return one.times(other) if isinstance(sign, ast.Mult) else one.plus(other)
    return _condition(node, deck)


def _require_plain(signs: list[ast.cmpop], sides: list[ast.expr]) -> None:
    """Refuse a comparison that Python would read, but not as a person does."""
    kinds = {type(sign) for sign in signs}
    one_way = any(kinds <= way for way in ({ast.Lt, ast.LtE}, {ast.Gt, ast.GtE}, {ast.Eq}))
    numbers = [isinstance(getattr(side, "value", None), int) for side in sides]
    inner = [part for side in sides[1:-1] for part in ast.walk(side)]
    is_plain = one_way or numbers == [True, False, True]
    if inner and (not is_plain or any(isinstance(part, _CONDITIONS) for part in inner)):
        raise refusal(
            'signs in a row must run one way, as in 1 <= aces <= 3: join other parts with "and"'
        )
    if len({isinstance(side, _CONDITIONS) for side in sides}) > 1:
        raise refusal(
            "a part that is true or false is compared with a count: join it with "
            '"and", or add up counts, as in Ah + Kh == 1'
        )


def _condition(node: ast.expr, deck: Deck) -> Formula:
    match node:
        case ast.BoolOp(word, parts):
            operation = "max" if isinstance(word, ast.Or) else "min"
            return combined(operation, (_condition(part, deck) for part in parts))
        case ast.UnaryOp(ast.Not(), part):
            return Formula("==", 0, (_condition(part, deck),))
        case ast.Compare(first, signs, others):
            _require_plain(signs, [first, *others])
            sides = [_number(side, deck) for side in (first, *others)]
            return combined("min", map(_compare, signs, sides, sides[1:]))
        case ast.Constant(str()):
            return _compare(ast.Gt(), _number(node, deck), Formula())
    raise refusal("each part of a question compares counts: write aces >= 1 or aces == 2")


def parse(text: object, deal: Deal) -> Formula:
    """A question about the cards of a deal's deck, as a formula that is 1 where it is true."""
    if not isinstance(text, str):
        raise refusal('a question is a text, such as "aces >= 1", not {text}', text=quote(text))
    if len(text) > limits.QUESTION_LETTERS:
        raise too_large(
            "the question is too long: the limit is {most:,} letters", most=limits.QUESTION_LETTERS
        )

    def is_open(reading: str) -> bool:
        settled = Draw((), deal.deck, deal.cards).settle(_formula(reading, deal.deck))
        return settled.low < settled.high

    typed = cards_in_signs(" ".join(normalised(text).split()).rstrip("?.。 "))
    # Each sign of a sum holds the last.
    if re.search(rf"([-+][\w *]*){{{limits.QUESTION_DEPTH}}}", typed):
        raise too_large(_TOO_DEEP, most=limits.QUESTION_DEPTH)
    require_one_reading(typed, deal.cards, is_open)
    return _formula(typed, deal.deck)


def _formula(text: str, deck: Deck) -> Formula:
    # Python would join two quoted cards into one text.
    source = " ".join(_python(token, deck) for token in _tokens(text)).replace("' '", "' ? '")
    depths = accumulate({"(": 1, ")": -1}.get(sign, 0) for sign in source)
    if any(depth > limits.QUESTION_DEPTH for depth in depths):
        raise too_large(_TOO_DEEP, most=limits.QUESTION_DEPTH)
    try:
        tree = ast.parse(source, mode="eval").body
    except (SyntaxError, MemoryError, RecursionError):
        raise refusal(
            "{text} is not a whole question: it joins counts with signs and pairs its brackets, "
            "as in (aces == 2) and Kh",
            text=quote(text),
        ) from None
    level: list[ast.AST] = [tree]
    for _ in range(limits.QUESTION_DEPTH):
        level = [part for node in level for part in ast.iter_child_nodes(node)]
    if level:
        raise too_large(_TOO_DEEP, most=limits.QUESTION_DEPTH)
    return _condition(tree, deck)
