"""The calculator's Python: a question, as the page's address spells it, in; its answer out.

This runs in the browser, under Pyodide, and at build time for the standard tables.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from html import escape
from math import log10
from typing import Any
from urllib.parse import parse_qsl

from pokercalc import Card, Douniu, Table, count, showdown
from pokercalc.cards import spell
from pokercalc.dealing import deal, require_supply
from pokercalc.games import POINTS, SPECIALS, Game
from pokercalc.games.douniu import STAND_INS
from pokercalc.language import N_, _
from pokercalc.presets import preset
from pokercalc.scoring import Score
from pokercalc.spelling import read_cards
from pokercalc.table import HEADER
from pokercalc.wording import fixed, joined, percent, title

STANDARD_GAME = "holdem"
NUMBERS = ("ranks", "suits", "decks", "jokers", "cards")
SWITCHES = ("ace_high", "triple_niu", "tens_are_faces")
WORDS = ("small", "wild", "joker_value", "ties")
LISTS = ("specials", "ranking")
PILES = ("known", "dead", "banker")
PAYS = {f"pay_{key}": key for key in (*SPECIALS, *reversed(POINTS))}
"""The field of each Douniu category's multiplier."""
NEEDS = {
    "ace_high": ("straight", "straight_flush"),
    "tens_are_faces": ("five_faces",),
    "small": ("five_small",),
}
"""The special hands without which a Douniu variant changes nothing."""
VARIANTS = {
    ("triple_niu", True): N_("Three of a kind makes a niu."),
    ("ace_high", True): N_("10-J-Q-K-A is a run."),
    ("tens_are_faces", True): N_("Tens count towards five faces."),
    ("small", "each"): N_("Five small needs each card under 5."),
    ("small", "sum"): N_("Five small needs a sum of at most 10."),
    ("small", "both"): N_("Five small needs each card under 5 and a sum of at most 10."),
}


class FieldError(ValueError):
    """A refusal, with the name of the field that it belongs beside."""

    def __init__(self, field: str, cause: object) -> None:
        super().__init__(cause)
        self.reply = {"error": str(cause), "field": field}


def fields_of(query: str) -> dict[str, str]:
    """The values of an address's query, by name."""
    return dict(parse_qsl(query, keep_blank_values=True))


def readings(texts: Iterable[str]) -> Iterator[tuple[str, list[str]]]:
    """For the grid of cards: each text that names cards, and those cards."""
    for text in texts:
        with suppress(ValueError):
            yield text, [str(card) for card in read_cards(text)]


def _rule(name: str, text: str) -> object:
    """Text that does not convert is passed on, for the package to refuse."""
    if name in NUMBERS and re.fullmatch(r"-?\d{1,30}", text):
        return int(text)
    if name in SWITCHES:
        return {"true": True, "false": False}.get(text, text)
    return text.replace(",", " ").split() if name in LISTS else text


def _game(fields: Mapping[str, str]) -> Game:
    try:
        game = preset(fields.get("game", STANDARD_GAME))
    except ValueError as error:
        raise FieldError("game", error) from None
    if isinstance(game, Douniu):
        game = game.vary(multipliers=STAND_INS)
    names = (*NUMBERS, *WORDS, *SWITCHES, *LISTS)
    rules = {name: _rule(name, fields[name]) for name in names if name in fields}
    try:
        return game.vary(**rules)
    except ValueError as error:
        jokers = rules.get("jokers")
        if isinstance(game, Douniu) and jokers and "joker_value" not in rules:
            wanted = _("Choose what a joker is: worth ten, or wild.")
            raise FieldError("joker_value", wanted) from None
        # The rule to blame is one without which the refusal would be another, or none.
        blamed = (name for name in reversed(rules) if _refusal(game, rules, name) != str(error))
        raise FieldError(next(blamed, "game"), error) from None


def _refusal(game: Game, rules: Mapping[str, object], without: str) -> str:
    try:
        game.vary(**{name: value for name, value in rules.items() if name != without})
    except ValueError as error:
        return str(error)
    return ""


def _with_stakes(game: Game, fields: Mapping[str, str]) -> Game:
    """The game with the commission and the multipliers that are typed. A blank keeps the usual."""
    for field in ("commission", *PAYS):
        if text := fields.get(field, "").strip():
            rule = {"multipliers": {PAYS[field]: text}} if field in PAYS else {field: text}
            try:
                game = game.vary(**rule)
            except ValueError as error:
                raise FieldError(field, error) from None
    return game


def read(query: str) -> dict[str, Any]:
    """For the grid of cards: the deck's cards and the typed ones, as far as they can be read.

    >>> read("known=ace of spades&dead=nonsense")["readings"]
    [('ace of spades', ['As'])]
    """
    fields = fields_of(query)
    cards: dict[str, Any] = {"readings": list(readings(filter(None, map(fields.get, PILES))))}
    with suppress(ValueError):
        cards["deck"] = sorted({str(card) for card in _game(fields).deck})
    return cards


def answer(query: str) -> dict[str, str]:
    """The `table` and the `chart` as HTML, or the package's `error` as text and its `field`.

    Counts cross as text, since they outgrow JavaScript's numbers. With a hand for the banker, the
    `table` settles that one deal.

    >>> "1,084" in answer("game=holdem&known=As+Ks")["table"]
    True
    >>> answer("suits=9&decks=2")
    {'error': 'suits must be a whole number from 2 to 8, not 9', 'field': 'suits'}
    """
    fields = fields_of(query)
    known, dead, banker = (fields.get(pile, "") for pile in PILES)
    try:
        game = _with_stakes(_game(fields), fields)
        field = "game"
        deal(game)
        field = "known"
        deal(game, known)
        field = "dead"
        deal(game, known, dead)
        if banker.strip():
            field = "banker"
            return _settlement(game, known, dead, fields)
        field = "game"
        table = count(game, known, dead)
    except FieldError as error:
        return error.reply
    except ValueError as error:
        return FieldError(field, error).reply
    return {"table": _table(table, _caption(game, known, dead)), "chart": _chart(table)}


def _settlement(game: Game, known: str, dead: str, fields: Mapping[str, str]) -> dict[str, str]:
    """Who wins one deal of Douniu, and what is paid."""
    if not isinstance(game, Douniu):
        raise FieldError("game", _("Only Douniu has a banker."))
    mine, theirs = read_cards(known), read_cards(fields["banker"])
    require_supply(game, mine + read_cards(dead) + theirs)
    if min(len(mine), len(theirs)) < game.cards:
        prompt = _(
            "A deal needs 5 cards in each hand. Mine has {mine}, and the banker's has {theirs}.",
            mine=len(mine),
            theirs=len(theirs),
        )
        return {"prompt": prompt}
    result = showdown(game, [mine, theirs], dead=dead)
    scores = [player.score for player in result.players if player.score]
    lines = [_("The hands tie, and nothing is paid.")]
    if len(result.leaders) == 1:
        winner, loser = scores if result.leaders == (0,) else reversed(scores)
        if winner.category in STAND_INS and not fields.get(f"pay_{winner.category}", "").strip():
            wanted = _(
                "{category} wins this deal: say what it pays.", category=title(winner.category)
            )
            raise FieldError(f"pay_{winner.category}", wanted)
        paid = Fraction(game.multipliers[winner.category])
        if result.leaders == (0,):
            gain = _amount(paid * (1 - game.commission))
            lines = [_("I win {amount} for each unit staked.", amount=gain)]
        else:
            lines = [_("The banker wins {amount} for each unit staked.", amount=_amount(paid))]
        lines += decider(winner, loser)
    rows = map(html_row, (_("Mine"), _("The banker's")), map(str, scores))
    details = escape(" ".join([*_deck(game), *_house_rules(game)]))
    caption = f"{_('One deal against the banker')}<small>{details}</small>"
    table = html_table(caption, (_("Hand"), _("Makes")), rows)
    return {"table": f"{table}<p>{escape(' '.join(lines))}</p>"}


def _amount(money: Fraction) -> str:
    """As a decimal, if four places hold it exactly.

    >>> [_amount(Fraction(money)) for money in ("10", "57/20", "2/3")]
    ['10', '2.85', '2/3']
    """
    return str(money) if 10_000 % money.denominator else fixed(money, 4).rstrip("0").rstrip(".")


def decider(winner: Score, loser: Score) -> Iterator[str]:
    """The sentence that names the deciding cards, if the hands are of one category."""
    if cards := winner.decider(loser):
        yield _("{card} against {other} decides it.", card=cards[0].face, other=cards[1].face)


def _caption(game: Game, known: str, dead: str) -> str:
    sizes, details = {"cards": game.cards, "deck": len(game.deck)}, list(_deck(game))
    if isinstance(game, Douniu):
        heading = _("Douniu hands of {cards} cards from a deck of {deck}", **sizes)
        details += _house_rules(game)
    else:
        heading = _("Poker hands of {cards} cards from a deck of {deck}", **sizes)
    if held := read_cards(known):
        details.append(_("In my hand: {cards}.", cards=spell(held)))
    if gone := read_cards(dead):
        details.append(_("Out of the deck: {cards}.", cards=spell(gone)))
    return f"{heading}<small>{escape(' '.join(details))}</small>"


def _deck(game: Game) -> Iterator[str]:
    low, high = (Card(game.rank_order[end]).face for end in (0, -1))
    yield _(
        "{ranks} ranks ({low} to {high}) in {suits} suits.",
        ranks=game.ranks,
        low=low,
        high=high,
        suits=game.suits,
    )
    if game.decks > 1:
        yield _("{copies} copies of each card.", copies=game.decks)
    if game.jokers and game.is_wild(game.deck[-1]):
        yield _("Wild jokers: {jokers}.", jokers=game.jokers)
    elif game.jokers:
        yield _("Jokers worth ten: {jokers}.", jokers=game.jokers)
    if game.wild:
        yield _("Every {rank} is wild.", rank=Card(game.wild).face)


def _house_rules(game: Douniu) -> Iterator[str]:
    specials = joined(title(key).lower() for key in game.specials)
    yield (
        _("Special hands, best first: {hands}.", hands=specials)
        if specials
        else _("No special hands.")
    )
    for (rule, value), sentence in VARIANTS.items():
        in_play = rule not in NEEDS or any(key in game.specials for key in NEEDS[rule])
        if in_play and getattr(game, rule) == value:
            yield _(sentence)


def html_table(caption: str, header: Iterable[str], rows: Iterable[str], last: str = "") -> str:
    """A table, from its caption and rows as HTML."""
    head = "".join(f'<th scope="col">{escape(name)}</th>' for name in header)
    return (
        f'<table class="table"><caption>{caption}</caption><thead><tr>{head}</tr></thead>'
        f"<tbody>{''.join(rows)}</tbody>{last and f'<tfoot>{last}</tfoot>'}</table>"
    )


def html_row(name: str, *cells: str) -> str:
    """A row, from text."""
    data = "".join(f"<td>{escape(cell)}</td>" for cell in cells)
    return f'<tr><th scope="row">{escape(name)}</th>{data}</tr>'


def _table(table: Table, caption: str) -> str:
    *body, total = (html_row(*row) for row in table.rows())
    return html_table(caption, map(_, HEADER), body, total)


def _chart(table: Table) -> str:
    """A bar for each category, with its length on both scales. The style sheet picks one."""
    most = max(table.values())
    bars = "".join(
        f'<span>{escape(title(key))}</span><span class="bar" style="--linear:{hands / most:.4f};'
        f'--log:{log10(1 + hands) / log10(1 + most):.4f}">'
        f"{percent(Fraction(hands, table.total), 1)}</span>"
        for key, hands in table.items()
    )
    commonest = title(max(table, key=table.__getitem__)).lower()
    label = _("Bar chart of the table above. The longest bar is {category}.", category=commonest)
    return f'<div class="bars" role="img" aria-label="{escape(label)}">{bars}</div>'
