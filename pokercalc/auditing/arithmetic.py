"""Read a number or a formula as a student writes it. It is parsed, and never run."""

import ast
import re
from decimal import Decimal
from fractions import Fraction
from math import comb, perm
from operator import add, mul, sub, truediv
from typing import Any, NamedTuple

from pokercalc import limits
from pokercalc.errors import InputError
from pokercalc.validation import normalised
from pokercalc.wording import N_, bracketed, fixed, quote, refusal, too_large

UNCLEAR_DIVISOR = N_("it is not clear how much of {text} is under the line: put it in brackets")
_MOST_ADDED = 100
_OPERATIONS = {ast.Add: add, ast.Sub: sub, ast.Mult: mul, ast.Div: truediv}
_BRACKETED = r"\((?:[^()]|\([^()]*\))*\)"


def _larger_first(found: re.Match[str]) -> str:
    """China writes n below and k above, and Taiwan the reverse. Either way n is the larger."""
    k, n = sorted(map(int, filter(None, found.groups()[1:])))
    return f"{found[1]}({n};{k})"


_SPELLINGS: list[tuple[str, Any]] = [
    (r"\\left|\\right|\\|\$|math\.|sympy\.|\bways\b|\bhands\b|[种種手]", ""),
    (r"\([约約]? ?[\d.]+ ?[万萬亿億兆]+\)", ""),
    (r"[\[{【]", "("),
    (r"[\]}】]", ")"),
    (r"[−–—]", "-"),
    (r"\*\*", "^"),
    (r"times|cdot|[×·⋅∗x]|乘以?", "*"),
    (r"÷|⁄|\bdiv\b|除以", "/"),
    (r"[dt]?binom(ial)?|choose|comb(in(ations?)?)?|ncr|取|[选選]", "c"),
    (r"perm(ut(ations?)?)?|npr|\ba(?=[(_^])", "p"),
    (rf"[dt]?frac\s*({_BRACKETED})\s*({_BRACKETED})", r"(\1/\2)"),
    (r"factorial", "f"),
    # Among a choice's two numbers a comma parts them. Elsewhere it may group digits.
    (r"([cp]\s*\([^(),]*)[,;、]", r"\1;"),
    (
        r"(?<![\d.])[1-9]\d{0,2}([, ]\d{3})+(?!\d|\s*[cp]\s*\d)",
        lambda it: re.sub("[, ]", "", it[0]),
    ),
    (r"([cp])\((\d+)\)\((\d+)\)", r"\1(\2;\3)"),
    (r"([cp])[_^]\(?(\d+)\)?[_^](?:\((\d+)\)|(\d+))", _larger_first),
    (r"(\d+)\s*([cp])\s*(?:_?(\d+)|_\((\d+)\))", r"\2(\1;\3\4)"),
    (rf"(\d+|[cp]?{_BRACKETED})\s*!", r"f(\1)"),
    (r"([\d.e-]+)\s*%", r"(\1/100)"),
    (r"^([\d.]+)\s*(?:in|out of)\s*(.+)", r"\1/(\2)"),
]
_SIDE_BY_SIDE = r"(?<=[\d)])\s*(?=[(cpf])|(?<=\))\s*(?=[\d.])"
_AFTER_A_DIVISOR = rf"/\s*(?:[\d.]+|[cpf]?{_BRACKETED})(?:\^\d+)?(?:{_SIDE_BY_SIDE})"
_ROUNDED = r"(?P<inverse>1\s*in\s*)?(?P<digits>[\d.,]+(e[-+]?\d+)?)\s*(?P<percent>%?)"


class Typed(NamedTuple):
    """A `value`, which rounding may have moved by the `slack`."""

    value: Fraction
    slack: Fraction
    is_chance: bool


def read_typed(typed: str) -> Typed:
    """A count or a chance. Of `78 × 1584 = 123552` the first side is read, if the others agree."""
    if len(typed) > limits.QUESTION_LETTERS:
        message = N_("the formula has over {most:,} characters")
        raise too_large(message, "number", most=limits.QUESTION_LETTERS)
    # Unicode's own tidying would make 42 of 4².
    text = re.sub(r"(?<![\w)])[⁰¹²³⁴-⁹₀-₉]+(?=[CPA])", lambda it: normalised(it[0]), typed)
    text = re.sub("[₀-₉]+", r"_(\g<0>)", re.sub("[⁰¹²³⁴-⁹]+", r"^(\g<0>)", text))
    try:
        first, *others = map(_side, re.split("[=≈]", normalised(text).lower().lstrip("=≈ ")))
    except InputError:
        raise
    except (SyntaxError, ValueError, ArithmeticError, RecursionError):
        raise _unread(typed) from None
    if any(abs(other.value - first.value) > other.slack + first.slack for other in others):
        raise refusal("the sides of {text} differ: give just one", "number", text=quote(typed))
    # Working can come to less than 0, or to a chance of more than 1, and those slips have guesses.
    if not re.search(r"[\d)]\s*[-−+*×x/÷]", text) and (
        first.value < 0 or (first.is_chance and first.value > 1)
    ):
        raise _unread(typed)
    if first.is_chance and abs(first.value) > _MOST_ADDED:
        raise _unread(typed, fixed(first.value, 2))
    return first


def _unread(typed: str, value: str = "") -> InputError:
    return refusal(
        'give a whole number from 0 up, a chance such as 0.358, "5.6471%" or "1/4165", '
        'or a formula for either, such as "4*C(51,4)"; not {number}',
        "number",
        number=bracketed(quote(typed), value and f"= {value}"),
    )


def _side(written: str) -> Typed:
    text = written = written.strip()
    for pattern, meant in _SPELLINGS:
        text = re.sub(pattern, meant, text)
    if re.search(_AFTER_A_DIVISOR, text):  # Is 5!/2!3! ten, or 360?
        raise refusal(UNCLEAR_DIVISOR, "number", text=quote(written))
    if "," in text:
        raise ValueError
    text = re.sub(_SIDE_BY_SIDE, "*", text).replace(";", ",").replace("^", "**")
    value = _evaluated(text)
    written = re.sub(r"\s*[*×x·]\s*10\s*\^\s*\(?([-−]\d+)\)?$", r"e\1", written).replace("−", "-")
    is_chance = value % 1 != 0 or "%" in written or (value == 1 and bool(re.search("[./]", text)))
    slack = Fraction(0)
    if is_chance and (found := re.fullmatch(_ROUNDED, written)):
        digits = Decimal(found["digits"].replace(",", ""))
        half = Fraction(10) ** int(digits.as_tuple().exponent) / 2
        slack = half * (
            value**2 if found["inverse"] else Fraction(1, 100 if found["percent"] else 1)
        )
        slack += value / 10**15  # all that a float can hold
    elif is_chance:  # As in 1 − 0.659, where the decimal has been rounded.
        for it in re.finditer(r"\d*\.\d*[1-9]\d\d+", text):
            slack += abs(_evaluated(f"{text[: it.end()]}5{text[it.end() :]}") - value)
    return Typed(value, slack, is_chance)


def _evaluated(text: str) -> Fraction:
    return _value(ast.parse(text.strip(), mode="eval").body)


def _value(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(int() | float() as number):
            value = Fraction(str(number))
        case ast.BinOp(base, ast.Pow(), exponent):
            value, power = _value(base), _whole(exponent, -limits.ARGUMENT)
            value = _bounded(value, power) ** power
        case ast.BinOp(left, operation, right) if type(operation) in _OPERATIONS:
            value = _OPERATIONS[type(operation)](_value(left), _value(right))
        case ast.UnaryOp(ast.USub(), operand):
            value = -_value(operand)
        case ast.Call(ast.Name("f"), [n], []):
            value = Fraction(perm(_whole(n)))
        case ast.Call(ast.Name("c" | "p" as name), [top, bottom], []):
            things, taken = _whole(top), _whole(bottom)
            if taken > things:
                raise refusal("a choice takes the larger number first, as in C(13,2)", "number")
            value = Fraction((comb if name == "c" else perm)(things, taken))
        case _:
            raise ValueError
    return _bounded(value)


def _bounded(value: Fraction, power: int = 1) -> Fraction:
    if (
        max(part.bit_length() for part in value.as_integer_ratio()) * abs(power)
        > limits.NUMBER_BITS
    ):
        raise too_large("the number is far larger than any count of hands", "number")
    return value


def _whole(node: ast.expr, least: int = 0) -> int:
    if (value := _value(node)) % 1 or not least <= value <= limits.ARGUMENT:
        message = N_("powers, factorials and choices take whole numbers up to {most:,}")
        raise refusal(message, "number", most=limits.ARGUMENT)
    return int(value)
