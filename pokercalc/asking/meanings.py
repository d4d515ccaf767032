"""What a phrase can mean. Each meaning says itself in words that the grammar reads in one way."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pokercalc.asking.dealing import Dealing, either, singular, union
from pokercalc.asking.formulas import Draw, Formula, combined
from pokercalc.asking.poker import Scope, ranked
from pokercalc.games.categories import POKER_CATEGORIES
from pokercalc.wording import N_, _, quote, refusal, title

_SIGNS = {
    "==": (N_("exactly {n}"), N_("{one} is exactly {other}")),
    ">=": (N_("at least {n}"), N_("{one} is at least {other}")),
    "<=": (N_("at most {n}"), N_("{one} is at most {other}")),
    ">": (N_("more than {n}"), N_("{one} is more than {other}")),
    "<": (N_("fewer than {n}"), N_("{one} is less than {other}")),
    "!=": (N_("not exactly {n}"), N_("{one} is not {other}")),
}
EACH = {
    "suit": (N_("suit"), N_("suits")),
    "rank": (N_("rank"), N_("ranks")),
    "colour": (N_("colour"), N_("colours")),
    "card": (N_("card"), N_("cards")),
    "hand": (N_("hand"), N_("hands")),
}
_SENSES = {"is": "{name}", "contains": N_("contains {name}"), "or better": N_("{name} or better")}


@dataclass(frozen=True)
class Meaning:
    """A condition or a quantity, in `words`, and how to `build` its formula.

    Its `form` says how it joins others. An "item" is a card, a category or "a king". One that is
    "open" or "scoped" would take in an item that followed it. A "group" is like "three kings".
    """

    words: str
    build: Callable[[Scope], Formula] = field(compare=False)
    form: str = ""
    cards: int = 0
    """The cards that it counts, if it does nothing else."""
    key: str = ""
    """The category that it names, if it does nothing else."""
    parts: tuple["Meaning", ...] = field(default=(), compare=False)
    at_least: Callable[[Scope, int], Formula] | None = field(default=None, compare=False)
    """For a quantity, a shorter formula for its being at least some number."""


class Amount(NamedTuple):
    """A `number`, with its `sign` and its spelling; or, with `up_to`, a span from it."""

    number: int
    words: str
    sign: str = "=="
    up_to: int | None = None

    def __str__(self) -> str:
        if self.up_to is not None:
            return _("{low} to {high}", low=self.number, high=self.up_to)
        return _(_SIGNS[self.sign][0], n=self.words)


NONE, SOME = Amount(0, "0"), Amount(1, "1", ">=")


def bracketed_if_loose(meaning: Meaning) -> Meaning:
    is_loose = meaning.form in ("and", "or", "scoped", "sum")
    return Meaning(f"({meaning.words})" if is_loose else meaning.words, meaning.build)


def constant(number: Amount) -> Meaning:
    return Meaning(str(number.number), lambda scope: Formula(number=number.number), "number")


def number_of(dealing: Dealing, cards: int) -> Meaning:
    name = dealing.name(cards)
    is_plain = sum(map(len, dealing.names(cards))) == 1
    words = _("the number of {cards}", cards=name if is_plain else f"({name})")
    return Meaning(words, lambda scope: scope.count(cards), cards=cards)


def arithmetic(one: Meaning, sign: str, other: Meaning) -> Meaning:
    def build(scope: Scope) -> Formula:
        left, right = one.build(scope), other.build(scope)
        if sign == "×":
            return left.times(right)
        return left.plus(right if sign == "+" else right.times(Formula(number=-1)))

    return Meaning(f"{one.words} {sign} {other.words}".strip(), build, "sum")


def _open_only(formula: Formula, scope: Scope) -> Formula:
    """Nobody asks what could come out only one way, so such a reading gives way to any other."""
    if scope.is_strict:
        dealing = scope.dealing
        whole = [(dealing.deck, dealing.deal.cards, dealing.places())]
        if not Draw((), whole, dealing.replace).settle(formula)[0].parts:
            raise refusal("this could come out only one way")
    return formula


def comparison(one: Meaning, sign: str, other: Meaning) -> Meaning:
    if "truth" in (one.form, other.form) and one.form != other.form:
        raise refusal(
            "a part that is true or false is compared with a count: join it with "
            '"and", or add up counts, as in Ah + Kh == 1'
        )
    if other.form == "number":
        return within(one, Amount(int(other.words), other.words, sign))
    if one.form == "number":
        turned = sign.translate(str.maketrans("<>", "><"))
        return within(other, Amount(int(one.words), one.words, turned))
    return Meaning(
        _(_SIGNS[sign][1], one=one.words, other=other.words),
        lambda scope: _open_only(one.build(scope).compared(sign, other.build(scope)), scope),
    )


def within(quantity: Meaning, amount: Amount) -> Meaning:
    """That a quantity is of some amount."""
    number, words, sign, up_to = amount

    def test(scope: Scope, sign: str, n: int) -> Formula:
        if not quantity.at_least:
            return quantity.build(scope).compared(sign, n)
        if sign in ("==", "!="):
            equal = combined("min", [test(scope, ">=", n), test(scope, "<=", n)])
            return equal if sign == "==" else equal.denied()
        reached = quantity.at_least(scope, n + 1 if sign in (">", "<=") else n)
        return reached if ">" in sign else reached.denied()

    def build(scope: Scope) -> Formula:
        ends = [(sign, number)] if up_to is None else [(">=", number), ("<=", up_to)]
        tests = [test(scope, *end) for end in ends]
        return _open_only(combined("min", tests) if tests[1:] else tests[0], scope)

    if up_to is not None:
        return Meaning(_("{one} is from {span}", one=quantity.words, span=amount), build)
    return Meaning(_(_SIGNS[sign][1], one=quantity.words, other=words), build)


def one_of_them(dealing: Dealing, cards: int) -> str:
    """Words for one card of a kind: "an ace or a king"."""
    names, lacking = dealing.names(cards)
    nouns = [singular(name) for name in names]
    said = either(
        noun if noun[-1] in "♠♥♣♦" else _("an {card}" if noun[0] in "ae" else "a {card}", card=noun)
        for noun in nouns
    )
    return _("{cards} other than {others}", cards=said, others=either(lacking)) if lacking else said


def counted(dealing: Dealing, amount: Amount, cards: int) -> Meaning:
    """So many cards of a kind."""
    test, name = within(number_of(dealing, cards), amount), dealing.name(cards)
    names, lacking = dealing.names(cards)
    is_one = amount.number == 1 and amount.up_to is None
    if names[1:]:
        name = one_of_them(dealing, cards) if is_one else name
        name = _("card that is {one}" if is_one else "cards that are {one}", one=name)
    elif is_one:
        name = singular(name)
    words = _("no {cards}" if amount == NONE else "{amount} {cards}", amount=amount, cards=name)

    def build(scope: Scope) -> Formula:
        if cards & scope.cards == dealing.deck:
            raise refusal("{words} does not say of what kind", words=quote(words))
        return test.build(scope)

    is_group = amount.number > 1 and cards in dealing.rows("rank")
    return Meaning(
        words, build, "open" if names[1:] or lacking else "group" if is_group else "", cards
    )


def item(dealing: Dealing, cards: int) -> Meaning:
    """At least one card of a kind."""
    meaning = counted(dealing, SOME, cards)
    if dealing.deal.cards == 1 or dealing.is_one_card(cards):
        meaning = replace(meaning, words=one_of_them(dealing, cards))
    return meaning if meaning.form == "open" else replace(meaning, form="item")


def only(dealing: Dealing, cards: int) -> Meaning:
    def build(scope: Scope) -> Formula:
        return _open_only(scope.count(cards).compared("==", scope.places.bit_count()), scope)

    return Meaning(_("only {cards}", cards=dealing.name(cards)), build, "open")


def sized(size: int, meaning: Meaning) -> Meaning:
    """The same, of a hand that the question says has so many cards."""

    def build(scope: Scope) -> Formula:
        if scope.places and size not in (0, dealt := scope.places.bit_count()):
            raise refusal(
                "the question speaks of {size} cards, and the deal has {dealt}: "
                "set the number of cards",
                size=size,
                dealt=dealt,
            )
        return meaning.build(scope)

    return replace(meaning, build=build)


def negation(meaning: Meaning) -> Meaning:
    words = _("not ({clause})", clause=meaning.words)
    return Meaning(words, lambda scope: meaning.build(scope).denied())


def join(word: str, *parts: Meaning) -> Meaning:
    """All of the parts, if the word is "and"; or any of them."""
    parts = tuple(one for part in parts for one in (part.parts if part.form == word else [part]))

    def build(scope: Scope) -> Formula:
        formulas = [part.build(scope) for part in parts]
        if word == "or":
            return combined("max", formulas)
        if len({part.key for part in parts} - {""}) > 1:
            raise refusal('a hand is of one category: write "contains" before each')
        return combined("min", formulas if scope.dealing.has_twins else _as_one_heap(formulas))

    said = _(" and " if word == "and" else " or ").join(bracketed_if_loose(p).words for p in parts)
    return Meaning(said, build, word, parts=parts) if parts[1:] else parts[0]


def _as_one_heap(formulas: list[Formula]) -> list[Formula]:
    """To hold this card and that is to hold all of a heap, which has fewer cases."""
    heaps, others = Counter[int](), []
    for formula in formulas:
        match formula:
            case Formula(">=" | "==", 0, [Formula("count", -1, (), [(1, card)], places)]) if (
                card.bit_count() == 1
            ):
                heaps[places] |= card
            case _:
                others.append(formula)
    counts = (Formula("count", -c.bit_count(), (), ((1, c),), at) for at, c in heaps.items())
    return [*(count.compared(">=", 0) for count in counts), *others]


def _narrowed(scope: Scope, places: int) -> Scope:
    if scope.places not in (0, scope.dealing.places()):
        raise refusal("one place or hand is named within another")
    return scope._replace(places=places)


def at_places(dealing: Dealing, places: int, body: Meaning) -> Meaning:
    """A condition on some of the cards in order, or on some of the hands."""
    where, is_one = dealing.where(places), places in dealing.seats or places.bit_count() == 1
    said = bracketed_if_loose(body).words
    words = _("{where} has {body}" if is_one else "{where} have {body}", where=where, body=said)
    form = "open" if dealing.hands else "scoped"
    return Meaning(words, lambda scope: body.build(_narrowed(scope, places)), form)


def measured_at(dealing: Dealing, places: int, quantity: Meaning) -> Meaning:
    where = dealing.where(places)
    words = _("{quantity} in {where}", quantity=quantity.words, where=where)
    return Meaning(words, lambda scope: quantity.build(_narrowed(scope, places)))


def filled_by(dealing: Dealing, places: int, cards: int) -> Meaning:
    """That the card in each of some places is of a kind."""
    is_one, where = places.bit_count() == 1, dealing.where(places)
    name = one_of_them(dealing, cards) if is_one else dealing.name(cards)
    words = _("{where} is {name}" if is_one else "{where} are {name}", where=where, name=name)
    return Meaning(words, at_places(dealing, places, only(dealing, cards)).build, "open")


def _scopes(each: str, scope: Scope) -> list[Scope]:
    dealing = scope.dealing
    if each == "hand" and not dealing.hands:
        raise refusal("the deal has one hand: to ask about several, set the hands")
    if each == "hand":
        return [_narrowed(scope, seat) for seat in dealing.seats]
    if scope.cards != dealing.deck:
        raise refusal("one rank or suit is named within another")
    return [scope._replace(cards=row) for row in dealing.rows(each)]


def over(how: str, each: str, body: Meaning) -> Meaning:
    """That "every" or "some" suit, rank or hand has the body; or the "number" that have it."""
    operation, message = {
        "every": ("min", N_("every {one} has {body}")),
        "some": ("max", N_("some {one} has {body}")),
        "number": ("+", N_("the number of {several} that have ({body})")),
    }[how]
    said = body.words if how == "number" else bracketed_if_loose(body).words
    return Meaning(
        _(message, one=_(EACH[each][0]), several=_(EACH[each][1]), body=said),
        lambda scope: combined(operation, map(body.build, _scopes(each, scope))),
        "" if how == "number" else "open" if each == "hand" else "scoped",
    )


def different(each: str) -> Meaning:
    if each == "hand":
        raise refusal("the hands are all different")
    words = _("the number of different {several}", several=_(EACH[each][1]))
    return Meaning(words, lambda scope: scope.rows_with(1, scope.dealing.rows(each)))


def largest(each: str) -> Meaning:
    words = _("the most cards of one {one}", one=_(EACH[each][0]))
    return Meaning(words, lambda scope: combined("max", map(scope.count, scope.dealing.rows(each))))


def all_alike(each: str, is_same: bool) -> Meaning:
    """That the cards are all of one suit, rank or colour; or that no two are."""

    def build(scope: Scope) -> Formula:
        counts, size = map(scope.count, scope.dealing.rows(each)), scope.places.bit_count()
        if is_same:
            return combined("max", (count.compared("==", size) for count in counts))
        return different(each).build(scope).compared("==", size)

    one, several = map(_, EACH[each])
    return Meaning(
        _("all the same {one}" if is_same else "all different {several}", one=one, several=several),
        build,
    )


def split_as(each: str, sizes: Sequence[int]) -> Meaning:
    """That the suits, or the ranks, have these lengths in some order."""

    def build(scope: Scope) -> Formula:
        counts = [*map(scope.count, scope.dealing.rows(each))]
        tests = (
            combined("+", (count.compared("==", size) for count in counts)).compared(">=", times)
            for size, times in Counter(sizes).items()
        )
        return combined("min", tests)

    lengths = "-".join(map(str, sizes))
    words = _("{several} split {lengths}", several=_(EACH[each][1]), lengths=lengths)
    return sized(sum(sizes), Meaning(words, build))


def by_thresholds(words: str, at_least: Callable[[Scope, int], Formula], most: int) -> Meaning:
    def build(scope: Scope) -> Formula:
        return combined("+", (at_least(scope, n) for n in range(1, most + 1)))

    return Meaning(words, build, at_least=at_least)


def longest_run() -> Meaning:
    def at_least(scope: Scope, n: int) -> Formula:
        return scope.has_run(min(n, 14)) if n > 0 else Formula(number=1)

    return by_thresholds(_("the longest run"), at_least, 13)


def place_of(dealing: Dealing, nth: int, cards: int, before: bool = False) -> Meaning:
    """The place of the nth card of a kind, or else how many cards come before it."""

    def at_least(scope: Scope, n: int) -> Formula:
        earlier = dealing.places(1, max(n if before else n - 1, 0))
        if dealing.hands:
            raise refusal("in a deal of several hands, ask about hands and not about places")
        return (_narrowed(scope, earlier).count(cards) if earlier else Formula()).compared("<", nth)

    name = singular(dealing.name(cards))
    name = name if sum(map(len, dealing.names(cards))) == 1 else f"({name})"
    ordinal = {1: _("first"), 2: _("second"), 3: _("third")}.get(nth) or _("{n}th", n=nth)
    words = _(
        "the number of cards before the {nth} {card}"
        if before
        else "the place of the {nth} {card}",
        nth=ordinal,
        card=name,
    )
    return by_thresholds(words, at_least, dealing.deal.cards + (0 if before else 1))


def named_category(key: str, sense: str = "is") -> Meaning:
    """A key that begins with "douniu " is counted from that game's table, and has no formula."""

    def build(scope: Scope) -> Formula:
        if key not in POKER_CATEGORIES:
            raise refusal("a category of Douniu can be asked only alone, with any known cards")
        return ranked(key, sense, scope)

    name = title(key.removeprefix("douniu ")).lower()
    if key.startswith("douniu ") and key.split()[1] in POKER_CATEGORIES:
        name = _("Douniu {name}", name=name)
    return Meaning(_(_SENSES[sense], name=name), build, "item", key=key if sense == "is" else "")


def each_of(word: str, dealing: Dealing, amount: Amount, kinds: Sequence[int]) -> Meaning:
    return join(word, *(counted(dealing, amount, cards) for cards in kinds))


def counted_among(dealing: Dealing, amount: Amount, kinds: Sequence[int]) -> list[Meaning]:
    """ "Two aces or kings" may be two in all, or two of either."""
    readings = [counted(dealing, amount, union(kinds))]
    if kinds[1:] and amount.number and (amount.number, amount.sign) != (1, ">="):
        readings.append(each_of("or", dealing, amount, kinds))
    return readings
