"""The one grammar of questions, for English, Chinese and formulas.

A rule is a head, a pattern, and an action that is given the deal and the values of the pattern's
small-lettered symbols. In a pattern, | is a choice and ? marks what may be left out. An action
gives a value, or a list of them: two for two readings, and none if the rule does not apply.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise, product
from operator import ge, gt, le, lt
from typing import Any, NamedTuple

from pokercalc.asking import meanings as m
from pokercalc.asking.dealing import GROUPS, RANK_WORDS, Dealing, members_of, union
from pokercalc.asking.formulas import Formula
from pokercalc.asking.meanings import NONE, SOME, Amount, Meaning
from pokercalc.cards import RANKS, read_cards
from pokercalc.games.deck import ACE_HIGH
from pokercalc.wording import _, refusal

_Action = Callable[..., Any]
RULES: dict[str, list[tuple[str, tuple[str, ...], _Action]]] = defaultdict(list)
"""Under its first symbol, each rule's head, its other symbols, and its action."""
_HOLDS = {">": gt, ">=": ge, "<": lt, "<=": le}


class Question(NamedTuple):
    """What is `asked`: a condition, or else a quantity. It may rest on what is `given`."""

    asked: Meaning
    is_quantity: bool = False
    given: Meaning | None = None

    @property
    def words(self) -> str:
        if not self.given:
            return self.asked.words
        return _("{asked}, given {given}", asked=self.asked.words, given=self.given.words)


def _rule(head: str, pattern: str, action: _Action = lambda deal, value: value) -> None:
    choices = [
        [*one.rstrip("?").split("|"), *([""] if "?" in one else [])] for one in pattern.split()
    ]
    for symbols in product(*choices):
        first, *others = filter(None, symbols)
        RULES[first].append((head, tuple(others), action))


# Kinds of card. The value of each is a set of cards, and that of a list is a tuple of those.


def _group(deal: Dealing, word: str) -> int:
    word = RANK_WORDS.get(word, word)
    if not (cards := deal.cards_of(*GROUPS[word])):
        raise refusal("this deck has no {token}", token=_(word))
    return cards


def _card(deal: Dealing, text: str) -> int:
    deal.deal.deck.require(cards := read_cards(text))
    return deal.cards_of(str(cards[0]))


def _some(cards: int) -> int:
    if not cards:
        raise refusal("no card of this deck is of that kind")
    return cards


def _beyond(deal: Dealing, sign: str, rank: str, ace: str = "") -> list[int]:
    """The ranks above or below one. The ace is high or low, unless the question says which."""
    orders = {"high": [ACE_HIGH], "low": [RANKS]}.get(ace, [ACE_HIGH, RANKS])
    kinds = (
        [r for r in order if _HOLDS[sign](order.index(r), order.index(rank))] for order in orders
    )
    return [cards for ranks in kinds if (cards := deal.cards_of(*ranks))]


def _span(deal: Dealing, low: str, high: str) -> list[int]:
    spans = (order[order.index(low) : order.index(high) + 1] for order in (ACE_HIGH, RANKS))
    return [cards for span in spans if span[1:] and (cards := deal.cards_of(*span))]


def _within_all(deal: Dealing, cards: int, kinds: Sequence[int]) -> list[tuple[int, ...]]:
    """As in "king and queen of hearts"."""
    are_ranks = kinds[1:] and set(kinds) <= set(deal.rows("rank"))
    return [tuple(_some(cards & kind) for kind in kinds)] if are_ranks else []


def _listed(deal: Dealing, first: int, others: tuple[int, ...]) -> list[tuple[int, ...]]:
    return [(first, *others)] if deal.is_one_card(first) == deal.is_one_card(others[0]) else []


_rule("rank", "letter|numeral")
_rule("named", "letter|plural|spelled_plural|group|suit|quality", _group)
_rule("named", "card", _card)
_rule("named", "named CARDS")
_rule("named", "quality kind", lambda d, word, cards: _some(_group(d, word) & cards))
_rule("named", "kind OF suit|quality", lambda d, cards, word: _some(_group(d, word) & cards))
_rule("named", "NON named", lambda d, cards: [] if d.is_one_card(cards) else _some(d.deck & ~cards))
_rule("kind", "named")
_rule("kind", "numeral CARDS?", _group)
_rule("kind", "CARDS", lambda d: d.deck)
_rule(
    "kind",
    "kind OPEN kinds|both CLOSE",
    lambda d, cards, kinds: [cards] if cards == union(kinds) else [],
)
_rule("kind", "trait IS? kind", lambda d, trait, cards: cards)
_rule("kind", "trait symbol kind", lambda d, trait, sign, cards: [cards] if sign == "==" else [])
_rule("kind", "ranked CARDS?")
_rule("kind", "kind WITH? ranked", lambda d, cards, ranks: _some(cards & ranks))
_rule(
    "kind",
    "higher rank named",
    lambda d, sign, rank, cards: [_some(cards & some) for some in _beyond(d, sign, rank)],
)
_rule("ranked", "higher A? rank", _beyond)
_rule("ranked", "higher A? rank OPEN? ace CLOSE?", _beyond)
_rule(
    "ranked",
    "trait sign|symbol rank",
    lambda d, _t, s, rank: _beyond(d, s, rank) if s in _HOLDS else [],
)
_rule("ranked", "rank bound", lambda d, rank, sign: _beyond(d, sign, rank))
_rule("ranked", "BETWEEN? rank TO rank TO_END?", _span)
_rule("ranked", "BETWEEN rank AND rank TO_END?", _span)
_rule(
    "ranked",
    "plural TO plural",
    lambda d, a, b: [s for s in _span(d, a, b) if s != d.cards_of(a, b)],
)
_rule("kinds", "kind", lambda d, cards: (cards,))
_rule("kinds", "kind OR kinds", lambda d, first, others: (first, *others))
_rule(
    "kinds", "kind COMMA kinds", lambda d, first, others: [(first, *others)] if others[1:] else []
)
_rule("both", "kind AND|COMMA kind", lambda d, first, other: _listed(d, first, (other,)))
_rule("both", "kind AND|COMMA both", _listed)
for _list in "kinds", "both":
    _rule(_list, f"quality {_list}", lambda d, word, kinds: _within_all(d, _group(d, word), kinds))
    _rule(_list, f"{_list} OF suit", lambda d, kinds, word: _within_all(d, _group(d, word), kinds))
_rule("among", "kind EXCEPT A? kinds|both", lambda d, cards, kinds: _some(cards & ~union(kinds)))
_rule("among", "kinds BESIDES kind", lambda d, kinds, cards: _some(cards & ~union(kinds)))
_rule("among", "kind THAT sort", lambda d, cards, sort: _some(cards & sort))
_rule("one", "A? kind")
_rule("one", "NOT A? kind", lambda d, cards: _some(d.deck & ~cards))
_rule("options", "one OR one|options", lambda d, one, other: one | other)
_rule("options", "one COMMA options", lambda d, one, other: one | other)
_rule("sort", "one|options")
_rule("sort", "A? among")
_rule("sort", "A? kinds", lambda d, kinds: union(kinds))
_rule("sort", "sort AND one", lambda d, one, other: _some(one & other))
_rule("sort", "NOT options", lambda d, cards: _some(d.deck & ~cards))
_rule("sort", "NEITHER one NOR one", lambda d, one, other: _some(d.deck & ~one & ~other))


# Amounts. A number is an `Amount` too, which has the sign of a bare number.


def _from_to(deal: Dealing, low: Amount, high: Amount) -> list[Amount]:
    return [low._replace(up_to=high.number)] if low.number < high.number else []


def _signed(deal: Dealing, sign: str, number: Amount) -> Amount:
    return number._replace(sign=sign)


_rule("amount", "number")
_rule("amount", "NO", lambda d: NONE)
_rule("stated", "sign HAS|IS? number", _signed)
_rule("stated", "symbol number", _signed)
_rule("stated", "IMPLIES number", lambda d, number: _signed(d, ">=", number))
_rule("stated", "sign|symbol span", lambda d, sign, span: [span] if sign == "==" else [])
_rule("stated", "number bound", lambda d, number, sign: _signed(d, sign, number))
_rule("stated", "span")
_rule("span", "BETWEEN? number COUNTER? TO number", _from_to)
_rule("span", "BETWEEN number AND number", _from_to)
_rule(
    "span",
    "number COUNTER? OR number",
    lambda d, a, b: _from_to(d, a, b) if b.number == a.number + 1 else [],
)
_rule("amount", "stated")
_rule("amount", "number PLUS", lambda d, number: _signed(d, ">=", number))
_rule("many", "amount COUNTER?")
_rule("many", "many OF CARDS")
_rule("many", "many OF size", lambda d, many, size: [many] if size == d.deal.cards else [])
_rule("many", "number COUNTER bound", lambda d, number, sign: _signed(d, sign, number))
_rule("size", "number COUNTER?", lambda d, number: number.number)


# So many cards of a kind.


def _all_of(deal: Dealing, size: int, cards: int) -> list[Meaning]:
    """ "All four aces" are all that the deck has, and "all hearts" may be all that the hand has."""
    supply = cards.bit_count()
    whole = [m.counted(deal, Amount(supply, str(supply)), cards)] if size in (0, supply) else []
    return [m.sized(size, m.only(deal, cards)), *([] if deal.replace else whole)]


def _with_the_rest(deal: Dealing, many: Amount, cards: int, *size_and_rest: int) -> list[Meaning]:
    *size, rest = size_and_rest
    if many.sign not in ("==", ">=") or many.up_to or cards & rest:
        return []
    whole = m.only(deal, cards | rest)
    whole = m.sized(many.number + size[0], whole) if size else whole
    return [m.join("and", m.counted(deal, many._replace(sign="=="), cards), whole)]


def _of_both(deal: Dealing, many: Amount, kinds: tuple[int, ...]) -> list[Meaning]:
    each = m.each_of("and", deal, many, kinds)
    return [each, m.counted(deal, many, union(kinds))] if many.number > 1 else [each]


def _items(deal: Dealing, kinds: tuple[int, ...]) -> Meaning:
    return m.join("and", *(m.item(deal, cards) for cards in kinds))


def _more(deal: Dealing, sign: str, one: tuple[int, ...], other: tuple[int, ...]) -> Meaning:
    return m.comparison(m.number_of(deal, union(one)), sign, m.number_of(deal, union(other)))


def _no_cards(deal: Dealing, kinds: tuple[int, ...]) -> bool:
    return not any(map(deal.is_one_card, kinds))


_rule("item", "A|HAS kinds", lambda d, kinds: m.item(d, union(kinds)))
_rule("item", "A among", m.item)
_rule("item", "card", lambda d, text: m.item(d, _card(d, text)))
_rule(
    "item",
    "quality rank",
    lambda d, w, r: (
        [m.item(d, c)] if d.is_one_card(c := _some(_group(d, w) & _group(d, r))) else []
    ),
)
_rule(
    "item",
    "rank|plural OF suit",
    lambda d, rank, word: m.item(d, _some(_group(d, word) & _group(d, rank))),
)
_rule("tally", "many HAS? kinds", m.counted_among)
_rule("tally", "many among", m.counted)
_rule(
    "tally",
    "many OF named",
    lambda d, many, cards: [] if cards in d.rows("suit") else m.counted(d, many, cards),
)
_rule(
    "tally", "many IS sort", lambda d, many, cards: replace(m.counted(d, many, cards), form="open")
)
_rule(
    "tally", "many NOT A? kind", lambda d, many, cards: m.counted(d, many, _some(d.deck & ~cards))
)
_rule("tally", "many both", _of_both)
_rule(
    "tally",
    "number kinds bound",
    lambda d, n, kinds, sign: m.counted_among(d, _signed(d, sign, n), kinds),
)
_rule("unit", "item|tally")
_rule(
    "unit",
    "kinds HAS|IS? stated COUNTER?",
    lambda d, kinds, many: m.counted_among(d, many, kinds) if _no_cards(d, kinds) else [],
)
_rule("unit", "kinds HAS? number COUNTER", lambda d, kinds, many: m.counted_among(d, many, kinds))
_rule("unit", "both APIECE HAS? many", lambda d, kinds, many: m.each_of("and", d, many, kinds))
_rule("unit", "many APIECE OF both", lambda d, many, kinds: m.each_of("and", d, many, kinds))
_rule("unit", "both TOGETHER many", lambda d, kinds, many: m.counted(d, many, union(kinds)))
_rule("unit", "A|HAS both", _items)
_rule("unit", "both APPEAR", _items)
_rule("unit", "both", lambda d, kinds: [] if _no_cards(d, kinds) else _items(d, kinds))
_rule(
    "unit", "NO both", lambda d, kinds: [] if _no_cards(d, kinds) else m.negation(_items(d, kinds))
)
_rule("unit", "NEITHER one NOR one", lambda d, one, other: m.counted(d, NONE, one | other))
_rule(
    "unit",
    "many IS? A? kind AND|COMMA REST size? CARDS? all? IS? sort",
    lambda d, *values: _with_the_rest(d, *values[:2], *filter(None, values[2:])),
)
_rule("unit", "more kinds THAN kinds", _more)
_rule(
    "unit",
    "kinds NUMBER? BY kinds NUMBER? more",
    lambda d, one, other, sign: _more(d, sign, one, other),
)
_rule("unit", "EQUALLY kinds AND|THAN kinds", lambda d, one, other: _more(d, "==", one, other))
_rule("unit", "kinds AND kinds EQUALLY", lambda d, one, other: _more(d, "==", one, other))
_rule("unit", "ONLY kinds", lambda d, kinds: m.only(d, union(kinds)))
_rule("unit", "ONLY among", m.only)
_rule("whole", "all OF? CARDS?")
_rule("whole", "all OF? size", lambda d, _all, size: size)
_rule("unit", "whole IS? sort", lambda d, size, cards: m.sized(size, m.only(d, cards)))
_rule("unit", "whole OF? kind", _all_of)
_rule(
    "unit",
    "whole IS? kinds",
    lambda d, size, kinds: m.sized(size, m.join("or", *(m.only(d, k) for k in kinds))),
)
_rule(
    "unit",
    "whole IS NOT A? kind",
    lambda d, size, cards: m.sized(size, m.negation(m.only(d, cards))),
)
_rule(
    "unit",
    "whole A? kind AND A? kind",
    lambda d, size, *kinds: [_items(d, kinds)] if size == 2 else [],
)
_rule("unit", "size IN? unit", lambda d, size, unit: m.sized(size, unit))
_rule("unit", "unit IN A? size THE_HAND?", lambda d, unit, size: m.sized(size, unit))


# Shapes, and what every or some suit, rank or hand has.


def _cards(deal: Dealing, many: Amount) -> Meaning:
    return m.counted(deal, many, deal.deck)


def _of_one(deal: Dealing, many: Amount, each: str) -> list[Meaning]:
    """ "Exactly three of one suit" may or may not allow a longer suit."""
    if each == "hand":
        return []
    some, most = m.over("some", each, _cards(deal, many)), m.within(m.largest(each), many)
    return [some] if ">" in many.sign else [most] if "<" in many.sign else [some, most]


def _each_has(deal: Dealing, which: tuple[Amount | str, str], body: Meaning) -> Meaning:
    how, each = which
    if isinstance(how, str):
        return m.over(how, each, body)
    return replace(m.within(m.over("number", each, body), how), form="open")


def _every(deal: Dealing, size: int, each: str) -> list[tuple[str, str]]:
    supply = len(deal.seats if each == "hand" else deal.rows(each))
    return [("every", each)] if size in (0, supply) and each != "card" else []


def _groups(deal: Dealing, size: int) -> Meaning:
    meaning = m.over("number", "rank", _cards(deal, Amount(size, str(size))))
    return replace(
        meaning, words=_("the number of pairs" if size == 2 else "the number of triples")
    )


def _different(deal: Dealing, amount: Amount, each: str) -> list[Meaning]:
    return [] if each in ("card", "hand") else [m.within(m.different(each), amount)]


_rule("same", "SAME each")
_rule("same", "each all? IS? SAME", lambda d, each, *_all: each)
_rule("same", "IS|OF|HAS same")
_rule("apart", "DIFFERENT each")
_rule("apart", "each IS? all? DIFFERENT", lambda d, each, *_all: each)
_rule("apart", "IS|OF|HAS apart")
_rule("uniform", "same", lambda d, each: [] if each == "hand" else m.all_alike(each, is_same=True))
_rule(
    "uniform", "apart", lambda d, each: [] if each == "hand" else m.all_alike(each, is_same=False)
)
_rule("uniform", "whole uniform", lambda d, size, uniform: m.sized(size, uniform))
_rule("unit", "uniform")
_rule(
    "unit", "each NOT all SAME", lambda d, each, _all: m.negation(m.all_alike(each, is_same=True))
)
_rule("unit", "many same", _of_one)
_rule("unit", "NO number COUNTER? same", lambda d, n, each: _of_one(d, _signed(d, "<", n), each))
_rule(
    "unit",
    "size same AND|COMMA size IS? ANOTHER each?",
    lambda d, a, each, b, *_e: m.split_as(each, [a, b]),
)
_rule("unit", "A? both same", lambda d, kinds, each: m.over("some", each, _items(d, kinds)))
_rule(
    "unit",
    "unit same",
    lambda d, unit, each: [m.over("some", each, unit)] if each == "hand" else [],
)
_rule("unit", "amount SORTS? DIFFERENT? each APPEAR?", _different)
_rule(
    "unit",
    "amount DIFFERENT each",
    lambda d, amount, each: [m.within(m.different(each), amount)] if each == "card" else [],
)
_rule("unit", "amount groups", lambda d, amount, size: m.within(_groups(d, size), amount))
_rule("unit", "amount SORTS groups", lambda d, amount, size: m.within(_groups(d, size), amount))
_rule("unit", "A? RUN many", lambda d, many: m.within(m.longest_run(), many))
_rule("unit", "many RUN", lambda d, many: m.within(m.longest_run(), many))
_rule("lengths", "number TO|MINUS number", lambda d, one, other: (one.number, other.number))
_rule("lengths", "number TO|MINUS lengths", lambda d, one, others: (one.number, *others))
_rule(
    "unit",
    "A? lengths each? SPLIT?",
    lambda d, sizes, each="suit": [m.split_as(each, sizes)] if sizes[2:] else [],
)
_rule(
    "unit",
    "each? IS? SPLIT IS? lengths",
    lambda d, *found: m.split_as(found[0] if found[1:] else "suit", found[-1]),
)
_rule("which", "EVERY SORTS? each", lambda d, each: _every(d, 0, each))
_rule(
    "which",
    "EVERY|all number SORTS? each",
    lambda d, *found: _every(d, found[-2].number, found[-1]),
)
_rule("which", "number SORTS? each APIECE", lambda d, number, each: _every(d, number.number, each))
_rule("which", "all each", _every)
_rule("which", "SOME SORTS? each", lambda d, each: [] if each == "card" else [("some", each)])
_rule(
    "which",
    "amount OF? SORTS? each",
    lambda d, amount, each: [] if each == "card" else [(amount, each)],
)
_rule("body", "clause")
_rule("body", "many", _cards)
_rule("unit", "which APIECE? HAS body", _each_has)
_rule(
    "unit",
    "which APIECE? body",
    lambda d, which, body: (
        _each_has(d, which, body) if isinstance(which[0], str) or which[1] == "hand" else []
    ),
)
_rule("unit", "unit IS? OF which", lambda d, body, which: _each_has(d, which, body))
_rule("unit", "many OF which", lambda d, many, which: _each_has(d, which, _cards(d, many)))
_rule(
    "unit",
    "which IS? APPEAR?",
    lambda d, which: [_each_has(d, which, _cards(d, SOME))] if which[0] == "every" else [],
)
_rule("unit", "which IS? MISSING", lambda d, which: _each_has(d, which, _cards(d, NONE)))
_rule("unit", "MISSING IN? which", lambda d, which: _each_has(d, which, _cards(d, NONE)))


# The book's categories.


def _bounded(deal: Dealing, sign: str, key: str) -> list[Meaning]:
    if sign == ">=":
        return [m.named_category(key, "or better"), m.named_category(key, "contains")]
    pairs = {"one_pair": 1, "two_pair": 2}.get(key) if deal.deal.cards > 5 else None
    by_shape = [m.within(_groups(deal, 2), Amount(pairs, str(pairs)))] if pairs else []
    return [m.named_category(key), *by_shape] if sign == "==" else []


def _lacking(deal: Dealing, key: str) -> list[Meaning]:
    if key == "one_pair":
        return [m.all_alike("rank", is_same=False), m.named_category("high_card")]
    return [m.negation(m.named_category(key, sense)) for sense in ("is", "contains")]


def _group_of(deal: Dealing, key: str, cards: int) -> list[Meaning]:
    """ "A pair of aces" may or may not allow other pairs."""
    size = {"one_pair": 2, "three_of_a_kind": 3, "four_of_a_kind": 4}.get(key)
    if size and cards in deal.rows("rank"):
        group = m.counted(deal, Amount(size, str(size)), cards)
        return [group, m.join("and", m.named_category(key), group)]
    return []


_rule("item", "category THE_HAND?", lambda d, key: m.named_category(key))
_rule("item", "contained", lambda d, key: m.named_category(key, "contains"))
_rule("item", "category BETTER", lambda d, key: m.named_category(key, "or better"))
_rule("unit", "sign HAS? category", _bounded)
_rule("unit", "NO category", _lacking)
_rule("unit", "category OF? kind", _group_of)


# Places, and hands. The value of `where` is a set of places.


def _stretch(deal: Dealing, first: int, last: int) -> int:
    if deal.hands:
        raise refusal("in a deal of several hands, ask about hands and not about places")
    first, last = (n + deal.deal.cards + 1 if n < 0 else n for n in (first, last))
    return deal.places(first, last) or deal.places(0)


def _seat(deal: Dealing, number: int) -> int:
    if not 1 <= (number := len(deal.seats) if number < 0 else number) <= len(deal.seats):
        raise refusal("the deal has no hand {n}: set the hands", n=number)
    return deal.seats[number - 1]


def _in_turn(deal: Dealing, kinds: tuple[int, ...]) -> Meaning:
    """In a long deal the cards might be meant to come anywhere, so there they must be all."""
    places = (_stretch(deal, n, n) for n in range(1, len(kinds) + 1))
    whole = m.join("and", *map(m.filled_by, [deal] * len(kinds), places, kinds))
    return m.sized(len(kinds) if deal.deal.cards > 5 else 0, whole)


def _lands(deal: Dealing, nth: tuple[int, int], places: int) -> list[Meaning]:
    first, *others = (number + 1 for number in members_of(places))
    amount = Amount(first, str(first), up_to=others[-1] if others else None)
    is_stretch = not others or others[-1] == first + len(others)
    return [m.within(m.place_of(deal, *nth), amount)] if is_stretch else []


def _earlier(deal: Dealing, one: tuple[int, int], other: tuple[int, int]) -> Meaning:
    return m.comparison(m.place_of(deal, *one), "<", m.place_of(deal, *other))


def _beside(deal: Dealing, nth: tuple[int, int], sign: str, places: int) -> list[Meaning]:
    place = Amount(places.bit_length(), str(places.bit_length()), sign)
    return [m.within(m.place_of(deal, *nth), place)] if places.bit_count() == 1 else []


def _nth(deal: Dealing, nth: int, cards: int) -> list[tuple[int, int]]:
    is_plain = cards != deal.deck and nth and (nth > 0 or not deal.replace)
    return [(nth if nth > 0 else (cards & deal.live).bit_count(), cards)] if is_plain else []


def _height(deal: Dealing, places: int, ace: str) -> Meaning:
    order = ACE_HIGH if ace == "high" else RANKS
    weights = tuple((n, cards) for n, rank in enumerate(order, 1) if (cards := deal.cards_of(rank)))
    words = _(
        "the rank of {where} (aces high)" if ace == "high" else "the rank of {where} (aces low)",
        where=deal.where(places),
    )
    return Meaning(words, lambda scope: Formula("count", 0, (), weights, places))


def _higher(deal: Dealing, one: int, sign: str, other: int, ace: str = "") -> list[Meaning]:
    aces = [ace] if ace else ["high", "low"]
    are_cards = one.bit_count() == other.bit_count() == 1
    return [
        m.comparison(_height(deal, one, a), sign, _height(deal, other, a))
        for a in aces
        if are_cards
    ]


def _each_seat(deal: Dealing, seats: int, body: Meaning) -> Meaning:
    return m.join("and", *(m.at_places(deal, seat, body) for seat in deal.seats if seat & seats))


_rule("ordinal", "NTH number", lambda d, number: number.number)
_rule("ordinal", "number ORDINAL", lambda d, number: number.number)
_rule("spot", "ordinal COUNTER|CARDS|ONE?", lambda d, n: _stretch(d, n, n))
_rule("spot", "CARDS|PLACE NUMBERED? number", lambda d, n: _stretch(d, n.number, n.number))
_rule("spots", "spot AND|COMMA spot|spots", lambda d, one, other: one | other)
_rule("spots", "spots AND|COMMA number", lambda d, some, n: some | _stretch(d, n.number, n.number))
_rule(
    "spots",
    "CARDS number AND|COMMA number",
    lambda d, *ns: union(_stretch(d, n.number, n.number) for n in ns),
)
_rule(
    "spots",
    "CARDS|NTH number COUNTER? TO NTH? number COUNTER?",
    lambda d, a, b: _stretch(d, a.number, b.number),
)
_rule("spots", "FIRST_FEW size CARDS?", lambda d, size: _stretch(d, 1, size))
_rule("spots", "LAST_FEW size CARDS?", lambda d, size: _stretch(d, -size, -1))
_rule("where", "spot|spots")
_rule("player", "seat|ordinal each?", lambda d, n, each="": [_seat(d, n)] if each == "hand" else [])
_rule("player", "seat", _seat)
_rule("player", "ordinal SORTS each", lambda d, n, each: [_seat(d, n)] if each == "hand" else [])
_rule("player", "each number", lambda d, each, n: [_seat(d, n.number)] if each == "hand" else [])
_rule("players", "player AND|COMMA player|players", lambda d, one, other: one | other)
_rule("players", "player|players AND|COMMA number", lambda d, some, n: some | _seat(d, n.number))
_rule("holder", "where|player")
_rule("holder", "players TOGETHER")
_rule("unit", "where IS? sort", m.filled_by)
_rule(
    "unit", "where IS? all IS? sort", lambda d, places, _all, cards: m.filled_by(d, places, cards)
)
_rule("unit", "sort IN? spot", lambda d, cards, place: m.filled_by(d, place, cards))
_rule("unit", "holder IN? clause", m.at_places)
_rule("unit", "unit|every IS? IN holder", lambda d, body, places: m.at_places(d, places, body))
_rule(
    "unit",
    "players clause",
    lambda d, seats, body: [_each_seat(d, seats, body), m.at_places(d, seats, body)],
)
_rule("unit", "players APIECE|all clause", lambda d, seats, *found: _each_seat(d, seats, found[-1]))
_rule("unit", "players HAS clause TOGETHER", m.at_places)
_rule(
    "unit",
    "spot same THAN spot",
    lambda d, one, each, other: m.at_places(d, one | other, m.all_alike(each, is_same=True)),
)
_rule(
    "unit",
    "spot apart THAN|OF spot",
    lambda d, one, each, other: m.at_places(d, one | other, m.all_alike(each, is_same=False)),
)
_rule("unit", "spot HAS|IS? RANK? higher spot OPEN? ace? CLOSE?", _higher)
_rule("turns", "FIRSTLY? IS? sort THEN IS? sort", lambda d, one, other: (one, other))
_rule("turns", "FIRSTLY? IS? sort THEN|COMMA turns", lambda d, one, others: (one, *others))
_rule("row", "one AND|COMMA one", lambda d, one, other: (one, other))
_rule("row", "one AND|COMMA row", lambda d, one, others: (one, *others))
_rule("unit", "turns IN_ORDER?", _in_turn)
_rule("unit", "row COMMA? IN_ORDER", _in_turn)
_rule("unit", "IN_ORDER IS? row", _in_turn)
_rule("nth", "ordinal COUNTER? kind", _nth)
_rule("nth", "ordinal COUNTER? OPEN sort CLOSE", _nth)
_rule("first", "nth")
_rule("first", "A? kind", lambda d, cards: _nth(d, 1, cards))
_rule("unit", "nth IS? IN? where", _lands)
_rule("unit", "spot IS? nth", lambda d, place, nth: _lands(d, nth, place))
_rule("unit", "spot AT_LAST IS|HAS? sort", lambda d, place, cards: _lands(d, (1, cards), place))
_rule("unit", "nth IS? BEFORE spot", lambda d, nth, place: _beside(d, nth, "<", place))
_rule("unit", "nth IS? AFTER spot", lambda d, nth, place: _beside(d, nth, ">", place))
_rule("unit", "first IS? BEFORE first", _earlier)
_rule("unit", "first IN first EARLIER APPEAR?", _earlier)


# Quantities, and the arithmetic of formulas.


def _chain(deal: Dealing, chain: tuple[Any, ...]) -> Meaning:
    sides, signs = chain[::2], chain[1::2]
    one_way = any({*signs} <= way for way in ({"<", "<="}, {">", ">="}, {"=="}))
    is_between = [side.form == "number" for side in sides] == [True, False, True]
    if signs[1:] and not one_way and not is_between:
        raise refusal(
            'signs in a row must run one way, as in 1 <= aces <= 3: join other parts with "and"'
        )
    pairs = zip(signs, pairwise(sides), strict=True)
    return m.join("and", *(_compared(deal, one, sign, other) for sign, (one, other) in pairs))


def _compared(deal: Dealing, one: Meaning, sign: str, other: Meaning) -> Meaning:
    if one.cards and other.form == "number":
        return m.counted(deal, Amount(int(other.words), other.words, sign), one.cards)
    return m.comparison(one, sign, other)


def _with_a_rank(deal: Dealing, counts: Meaning, rank: str, sign: str, number: Amount) -> Meaning:
    """In "aces + 10 >= 2", the 10 may be a rank."""
    total = m.arithmetic(counts, "+", m.number_of(deal, _group(deal, rank)))
    return m.within(total, _signed(deal, sign, number))


def _points(deal: Dealing) -> Meaning:
    weights = tuple((n, deal.cards_of(rank)) for n, rank in enumerate("JQKA", 1))
    return Meaning(
        _("high card points"),
        lambda scope: scope.count()._replace(
            weights=tuple((n, c & scope.cards) for n, c in weights if c & scope.cards)
        ),
    )


_rule("quantity", "NUMBER_OF kinds|both", lambda d, kinds: m.number_of(d, union(kinds)))
_rule("quantity", "NUMBER_OF OPEN sort CLOSE", m.number_of)
_rule("quantity", "kinds NUMBER", lambda d, kinds: m.number_of(d, union(kinds)))
_rule("quantity", "OPEN sort CLOSE NUMBER", m.number_of)
_rule("quantity", "NUMBER_OF DIFFERENT each APPEAR?", lambda d, each: m.different(each))
_rule(
    "quantity",
    "NUMBER_OF each APPEAR?",
    lambda d, each: [] if each == "card" else m.different(each),
)
_rule("quantity", "DIFFERENT? each NUMBER", lambda d, each: m.different(each))
_rule("quantity", "several", lambda d, each: m.different(each))
_rule(
    "quantity",
    "NUMBER_OF each clause",
    lambda d, each, body: (
        m.over("number", each, body) if each != "card" and (d.hands or each != "hand") else []
    ),
)
_rule("quantity", "clause each NUMBER", lambda d, body, each: m.over("number", each, body))
_rule("quantity", "most NUMBER?", lambda d, each: m.largest(each))
_rule("quantity", "MOST each", lambda d, each: m.largest(each))
_rule("quantity", "same MOST_AFTER", lambda d, each: m.largest(each))
_rule("quantity", "NUMBER_OF? groups NUMBER?", _groups)
_rule(
    "quantity",
    "category NUMBER",
    lambda d, key: {"one_pair": [_groups(d, 2)], "three_of_a_kind": [_groups(d, 3)]}.get(key, []),
)
_rule("quantity", "LONGEST_RUN", lambda d: m.longest_run())
_rule("quantity", "NUMBER_OF? POINTS", _points)
_rule("quantity", "PLACE OF nth", lambda d, nth: m.place_of(d, *nth))
_rule("quantity", "nth APPEAR? PLACE", lambda d, nth: m.place_of(d, *nth))
_rule("quantity", "NUMBER_OF CARDS UNTIL first IS?", lambda d, nth: m.place_of(d, *nth))
_rule(
    "quantity", "NUMBER_OF CARDS BEFORE first IS?", lambda d, nth: m.place_of(d, *nth, before=True)
)
_rule("quantity", "nth EARLIER CARDS? NUMBER", lambda d, nth: m.place_of(d, *nth, before=True))
_rule(
    "quantity", "trait OF spot OPEN ace CLOSE", lambda d, _trait, place, ace: _height(d, place, ace)
)
_rule("quantity", "quantity IN holder", lambda d, one, places: m.measured_at(d, places, one))
_rule("quantity", "holder IN|HAS? quantity", m.measured_at)
_rule("term", "quantity")
_rule("term", "named", m.number_of)
_rule("term", "number", lambda d, number: m.constant(number))
_rule(
    "term",
    "OPEN sum CLOSE",
    lambda d, inner: inner if inner.form != "sum" else m.bracketed_if_loose(inner),
)
_rule(
    "term",
    "OPEN clause CLOSE",
    lambda d, inner: (
        [] if inner.form == "item" else Meaning(f"({inner.words})", inner.build, "truth")
    ),
)
_rule(
    "term",
    "MINUS term",
    lambda d, inner: m.bracketed_if_loose(
        m.arithmetic(Meaning("", lambda scope: Formula()), "−", inner)
    ),
)
_rule("product", "term")
_rule("product", "product TIMES term", lambda d, one, other: m.arithmetic(one, "×", other))
_rule("sum", "product")
_rule("sum", "sum PLUS product", lambda d, one, other: m.arithmetic(one, "+", other))
_rule("sum", "sum MINUS product", lambda d, one, other: m.arithmetic(one, "−", other))
_rule("chain", "sum symbol sum", lambda d, *chain: chain)
_rule("chain", "sum symbol chain", lambda d, one, sign, chain: (one, sign, *chain))
_rule("relation", "chain", _chain)
_rule("relation", "sum IS? sign IS? sum", _compared)
_rule("relation", "sum IMPLIES number", lambda d, one, n: _compared(d, one, ">=", m.constant(n)))
_rule("relation", "sum PLUS numeral symbol number", _with_a_rank)
_rule(
    "relation",
    "numeral PLUS sum symbol number",
    lambda d, rank, one, *end: _with_a_rank(d, one, rank, *end),
)
_rule("unit", "relation")
_rule("unit", "sum IS? span", lambda d, one, span: m.within(one, span))
_rule(
    "unit",
    "sum symbol span",
    lambda d, one, sign, span: [m.within(one, span)] if sign == "==" else [],
)
_rule("unit", "quantity IS|HAS? stated COUNTER?", lambda d, one, amount: m.within(one, amount))
_rule(
    "unit", "quantity IS number COUNTER?", lambda d, one, n: _compared(d, one, "==", m.constant(n))
)
_rule("unit", "amount POINTS", lambda d, amount: m.within(_points(d), amount))
_rule(
    "unit",
    "several|letter symbol suit|plural",
    lambda d, _word, sign, word: (
        [m.item(d, _group(d, word))] if sign == "==" and (len(_word) > 1 or len(word) > 1) else []
    ),
)


# Joining.


def _joined(word: str) -> _Action:
    def action(deal: Dealing, one: Meaning, other: Meaning) -> list[Meaning]:
        last = one.parts[-1] if one.parts else one
        first = other.parts[0] if other.parts else other
        if last.form in ("open", "scoped") and first.form == "item":
            return []
        if word == "and" and last.form == "group" and other.key == "one_pair":
            pair = m.counted(deal, Amount(2, "2"), deal.deck & ~last.cards)
            other = m.over("some", "rank", pair)
        return [m.join(word, one, other)]

    return action


def _bare(deal: Dealing, cards: int) -> list[Question]:
    """A kind alone is plain only of one card."""
    if deal.deal.cards == 1 or deal.is_one_card(cards):
        return [Question(m.item(deal, cards))]
    quantity = Question(m.number_of(deal, cards), is_quantity=True)
    return [Question(m.item(deal, cards)), Question(m.only(deal, cards)), quantity]


def _granted(deal: Dealing, question: Question, given: Meaning) -> list[Question]:
    return [] if question.given else [question._replace(given=given)]


_AND, _OR = _joined("and"), _joined("or")
_rule(
    "unit",
    "OPEN clause CLOSE",
    lambda d, inner: (
        m.bracketed_if_loose(inner)
        if inner.form != "open"
        else Meaning(f"({inner.words})", inner.build)
    ),
)
_rule("unit", "NOT unit", lambda d, unit: m.negation(unit))
_rule("unit", "NOT|NO item OR item", lambda d, one, other: m.negation(m.join("or", one, other)))
_rule("unit", "HAS|IS unit")
_rule("unit", "THE_HAND IN? unit", lambda d, unit: [] if d.hands else unit)
_rule("unit", "unit IN THE_HAND", lambda d, unit: [] if d.hands else unit)
_rule("tallies", "tally")
_rule("tallies", "tallies PLUS? tally", _AND)
_rule(
    "relations",
    "relation|item PLUS|TIMES relation|item",
    lambda d, one, other: (
        []
        if one.form == "item"
        and other.form != "item"
        and (not other.cards or d.is_one_card(other.cards))
        else _AND(d, one, other)
    ),
)
_rule("every", "unit|tallies|relations")
_rule("every", "every AND unit", _AND)
_rule("any", "every")
_rule("any", "any OR every", _OR)
_rule("ors", "unit OR unit", _OR)
_rule("ors", "unit COMMA ors", _OR)
_rule("loose", "unit LOOSE_OR unit|loose", _OR)
_rule("mixed", "loose AND unit|loose|mixed", _AND)
_rule("mixed", "unit AND loose|mixed", _AND)
_rule("commas", "any COMMA every|commas", _AND)
_rule("clause", "any|ors|mixed|commas")
_rule("clause", "any|commas COMMA AND any", _AND)
_rule("clause", "tally COMMA ors", _AND)
_rule("question", "clause", lambda d, clause: Question(clause))
_rule(
    "question",
    "sum",
    lambda d, one: (
        []
        if one.form in ("number", "truth")
        else Question(one, is_quantity=True)
        if not one.cards
        else []
    ),
)
_rule("question", "quantity", lambda d, one: Question(one, is_quantity=True))
_rule(
    "question",
    "CARDS? IS? sort",
    lambda d, cards: [Question(m.item(d, cards))] if d.deal.cards == 1 else [],
)
_rule("question", "kinds", lambda d, kinds: _bare(d, union(kinds)))
_rule(
    "question", "NUMBER_OF THE_HAND clause", lambda d, clause: [] if d.hands else Question(clause)
)
_rule("news", "question", lambda d, one: [] if one.is_quantity or one.given else one.asked)
_rule("question", "question GIVEN|BAR news", _granted)
_rule("question", "clause BAR clause", lambda d, one, other: Question(m.join("or", one, other)))
_rule(
    "question",
    "GIVEN|IN news GRANTED? COMMA? THEN? question",
    lambda d, given, one: _granted(d, one, given),
)
_rule("text", "question END")
_rule(
    "text",
    "CHANCE OPEN question CLOSE END",
    lambda d, one: [one] if one.given or one.asked.form != "or" or True else [],
)
