"""What Chinese writes in its own way: C for a combination, and 万 or 亿 beside a large number."""

import re
from decimal import ROUND_HALF_UP, Context

from pokercalc.wording import Exact, equals_sign, percent
from pokercalc.wording.language import get_language

C = r"\textrm{C}"
"""Nothing else is written so. The Traditional edition finds by it the scripts that it must swap."""
GROUP = r"\{(?:[^{}]|" * 4 + r"\{[^{}]*\}" + r")*\}" * 4
"""An argument in LaTeX, with braces nested up to five deep."""
_ARGUMENT = rf"\s*({GROUP}|[A-Za-z0-9])"
_BINOMIAL = re.compile(rf"(?<!\\)\\[dt]?binom(?![a-z]){_ARGUMENT}{_ARGUMENT}(?=(\s*\}}?\^)?)")

_MYRIADS = {"zh-Hans": ("约", "万", "亿", "万亿"), "zh-Hant": ("約", "萬", "億", "兆")}
_MEASURE = " ?(?:手牌|[手局种種个個张張次])"
_NUMBER = r"(?<![\d,./])(?<![-+−×÷/] )(?:\d{3}|\d{1,3},\d{3})(?:,\d{3})+(?![,.]?\d)"
_LEFT_ALONE = r"\$\$.*?\$\$|\$.*?\$|`.*?`|\[[^][]*\]\(.*?\)|<[a-z/!].*?>|（.*?）|\*\*.*?\*\*"
_MENTION = (
    rf"(?P<bold>\*\*|)(?P<number>{_NUMBER})"
    rf"(?:{_MEASURE}(?P=bold)|(?P=bold)(?:{_MEASURE})?)|{_LEFT_ALONE}"
)


def in_c_notation(latex: str, language: str = "") -> str:
    """Each binomial coefficient as C, with n below on the mainland and above in Taiwan."""
    language = language or get_language()
    if language == "en" or "binom" not in latex:
        return latex
    first, second = "^_" if language == "zh-Hant" else "_^"

    def written(binomial: re.Match[str]) -> str:
        *arguments, has_power = binomial.groups()
        n, k = (it if it.startswith("{") else f"{{{it}}}" for it in arguments)
        choice = C + first + in_c_notation(n, language) + second + in_c_notation(k, language)
        return rf"{{\bigl({choice}\bigr)}}" if has_power else choice

    latex = _BINOMIAL.sub(written, latex)
    return latex if "frac" in latex else latex.replace(r"\bigg", r"\big")


def hedged_if_rounded(sentence: str, chance: Exact) -> str:
    """The catalog has 约为 before a chance. It loses its 约 if the percentage is exact."""
    is_exact = equals_sign(percent(chance), chance) == "="
    return re.sub("[约約](?=[为為])", "", sentence) if is_exact else sentence


def in_myriads(number: int, language: str) -> str:
    """A number of five digits or more, to three figures or to the unit: 约 260 万, 约 4421 亿."""
    about, *units = _MYRIADS[language]
    digits = len(str(number))
    figures = max(3, digits - 4 * min((digits - 1) // 4, len(units)))
    rounded = Context(prec=figures, rounding=ROUND_HALF_UP).create_decimal(number)
    place = min(rounded.adjusted() // 4, len(units))
    words = f"{rounded.scaleb(-4 * place).normalize():f} {units[place - 1]}"
    return words if rounded == number else f"{about} {words}"


def with_myriads(markdown: str, seen: set[int], language: str = "") -> str:
    """A paragraph, with 万 or 亿 after each number from 100,000 that is not yet among those `seen`.

    Only a number that ends a clause, with its measure word, gets one: never a round number, nor
    one in brackets or in a piece of arithmetic.
    """
    language = language or get_language()

    def glossed(mention: re.Match[str]) -> str:
        if not mention["number"]:
            return mention[0]
        number = int(mention["number"].replace(",", ""))
        before, after = markdown[: mention.start()], markdown[mention.end() :]
        if re.search(r"[\d十百千] ?[万亿]", f"{before[-8:]}|{after[:14]}"):
            seen.add(number)
        is_operand = re.search("[加减減乘除][以上去][^，。；：]*$", before)
        if number in seen or number % 10_000 == 0 or is_operand or after[:1] not in "，。；？":
            return mention[0]
        seen.add(number)
        return f'{mention[0]}<span class="myriads">（{in_myriads(number, language)}）</span>'

    return markdown if language == "en" else re.sub(_MENTION, glossed, markdown, flags=re.DOTALL)
