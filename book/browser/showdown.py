"""The Python of the calculator's "Who wins": a question, as the address spells it, to HTML."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from html import escape
from typing import Any

from book.browser.calculator import FieldError, decider, fields_of, html_row, html_table, readings
from pokercalc import Card, showdown
from pokercalc.cards import spell
from pokercalc.dealing import require_supply
from pokercalc.games import Game
from pokercalc.language import N_, _, refusal
from pokercalc.presets import preset
from pokercalc.showdowns import MOST_PLAYERS, Player, Showdown
from pokercalc.showdowns.ranges import read_range
from pokercalc.spelling import read_cards
from pokercalc.validation import one_of
from pokercalc.wording import joined

GAMES = ("holdem", "short-deck", "omaha")
SAMPLES = 10_000
PROMPT = N_("Type or pick the cards of at least one player. A hand left empty is a random one.")
TOO_MANY = N_(
    "These hands make too many match-ups to count in a page. Tick this box for an estimate."
)

Starts = Mapping[str, Mapping[str, Sequence[int]]]
"""By game and start (AKs): one such hand's wins, ties and deals against a random hand."""


def _is_cards(text: str) -> bool:
    """Whether a text is cards with their suits, and so no range."""
    with suppress(ValueError):
        return all(card.suit for card in read_cards(text))
    return False


def read(query: str) -> dict[str, Any]:
    """For the grid of cards: the texts that name cards.

    >>> read("hand1=A♠K♠&hand2=QQ")
    {'readings': [('A♠K♠', ['As', 'Ks'])]}
    """
    return {"readings": list(readings(filter(_is_cards, fields_of(query).values())))}


def answer(query: str, starts: Starts) -> dict[str, str]:
    """The `outcome` as HTML; or a `prompt` for the cards still wanted; or an `error`.

    >>> "25.56%" in answer("hand1=As+Ks&hand2=Qd+Qc&board=Qs+7s+2d", {})["outcome"]
    True
    >>> answer("hand1=As+Ks&board=Qs+As+2d", {})
    {'error': '"As" appears twice, and this deck has only one', 'field': 'board'}
    """
    fields = fields_of(query)
    try:
        name, seats = _table_of_players(fields)
        game = preset(name)
        if prompt := _prompt(game, seats, fields):
            return {"prompt": prompt}
        hands = [fields.get(seat, "").strip() or "random" for seat in seats]
        board, dead = fields.get("board", ""), fields.get("dead", "")
        result = None if (board + dead).strip() else _looked_up(game, hands, starts.get(name, {}))
        result = result or _counted(game, hands, board, dead, fields.get("estimate") == "true")
    except FieldError as error:
        return error.reply
    except ValueError as error:
        return FieldError("", error).reply
    return {"outcome": _outcome(result, read_cards(board), read_cards(dead))}


def _table_of_players(fields: Mapping[str, str]) -> tuple[str, list[str]]:
    """The game's name, and the name of each player's field."""
    field = "game"
    try:
        name = one_of(_("the game"), fields.get(field, GAMES[0]), GAMES)
        field = "players"
        numbers = [str(number) for number in range(2, MOST_PLAYERS + 1)]
        players = int(one_of(_("the number of players"), fields.get(field, "2"), numbers))
    except ValueError as error:
        raise FieldError(field, error) from None
    return name, [f"hand{seat + 1}" for seat in range(players)]


def _prompt(game: Game, seats: Sequence[str], fields: Mapping[str, str]) -> str:
    """Refuse the first field that is wrong. One that is only unfinished gets a prompt."""
    prompts, seen = [], list[Card]()
    for place, field in enumerate([*seats, "board", "dead"], start=1):
        text = fields.get(field, "")
        try:
            cards = read_cards(text) if field not in seats or _is_cards(text) else ()
            if field in seats and 0 < len(cards) < game.own:
                sizes = {"player": place, "wanted": game.own, "held": len(cards)}
                prompts.append(_("Player {player} needs {wanted} cards, and has {held}.", **sizes))
            elif field in seats and text.strip():
                cards = held[0] if len(held := read_range(game, text) or ()) == 1 else ()
            elif field == "board" and 0 < len(cards) < 3:
                prompts.append(_("A flop has 3 cards, and the board has {n}.", n=len(cards)))
            elif field == "board" and len(cards) > 5:
                raise refusal("a board has at most 5 cards, and this has {n}", n=len(cards))
            require_supply(game, seen := [*seen, *cards])
        except ValueError as error:
            raise FieldError(field, error) from None
    if not any(fields.get(seat, "").strip() for seat in seats):
        return _(PROMPT)
    return " ".join(prompts)


def _counted(game: Game, hands: Sequence[str], board: str, dead: str, estimate: bool) -> Showdown:
    """Exact, unless the package advises samples and the reader allows them."""
    try:
        return showdown(game, hands, board, dead, threads=1)
    except ValueError as error:
        if "--samples" not in str(error):
            raise
    if not estimate:
        raise FieldError("estimate", _(TOO_MANY))
    return showdown(game, hands, board, dead, threads=1, samples=SAMPLES)


def _looked_up(
    game: Game, hands: Sequence[str], starts: Mapping[str, Sequence[int]]
) -> Showdown | None:
    """One named hand against one random one, before the flop, from the build's table."""
    ranges = [read_range(game, hand) for hand in hands]
    named = [held[0] for held in ranges if held and len(held) == 1]
    if not (starts and len(hands) == 2 and named and None in ranges):
        return None
    high, low = sorted(named[0], key=lambda card: -game.rank_order.index(card.rank))
    kind = "" if high.rank == low.rank else "s" if high.suit == low.suit else "o"
    win, tie, deals = starts[high.rank + low.rank + kind]
    players = [
        Player(name, won, tie, Fraction(2 * won + tie, 2 * deals))
        for name, won in [(spell(named[0]), win), ("random", deals - win - tie)]
    ]
    return Showdown(deals, tuple(players if ranges[0] else reversed(players)))


def _outcome(result: Showdown, board: Sequence[Card], dead: Sequence[Card]) -> str:
    details = [_("Board: {cards}.", cards=spell(board)) if board else _("Before the flop.")]
    details += [_("Out of the deck: {cards}.", cards=spell(dead))] if dead else []
    if result.players[0].score:
        heading = _("The showdown")
    elif result.estimate:
        heading = _("An estimate, from {deals:,} random deals", deals=result.deals)
    else:
        heading = _("Exact, over all {deals:,} deals", deals=result.deals)
    header, *rows = result.rows()
    named = (html_row(_("random") if hand == "random" else hand, *cells) for hand, *cells in rows)
    caption = f"{heading}<small>{escape(' '.join(details))}</small>"
    table = html_table(caption, header, named)
    scrolling = f'<div class="pst-scrollable-table-container" tabindex="0">{table}</div>'
    lines = [*map(escape, result.range_sizes()), *_lead(result, len(board))]
    return scrolling + "".join(f"<p>{line}</p>" for line in lines)


def _lead(result: Showdown, board: int) -> Iterator[str]:
    """Who is ahead, and the next cards that would change that, as HTML."""

    def names(seats: Sequence[int]) -> str:
        return joined(f"<b>{escape(result.players[seat].hand)}</b>" for seat in seats)

    if not result.leaders:
        return
    leaders, alone = names(result.leaders), len(result.leaders) == 1
    if board == 5:
        yield (
            _("{hand} wins.", hand=leaders)
            if alone
            else _("The pot is split: {hands}.", hands=leaders)
        )
        scores = (player.score for player in result.players if player.score)
        yield from decider(*sorted(scores, key=lambda scored: scored.value, reverse=True)[:2])
        return
    yield (
        _("Ahead now: {hand}.", hand=leaders) if alone else _("Level now: {hands}.", hands=leaders)
    )
    if not result.changes:
        yield _("No single card changes the lead.")
    for after in sorted(set(result.changes.values())):
        outs = [card for card, leading in result.changes.items() if leading == after]
        faces = " ".join(
            f'<span class="out suit-{card.suit}">{card.face}&#xfe0e;</span>' for card in outs
        )
        if len(after) == 1:
            label = _("Cards that put {hand} ahead ({n}):", hand=names(after), n=len(outs))
        else:
            label = _("Cards that leave {hands} level ({n}):", hands=names(after), n=len(outs))
        yield f"{label}<br>{faces}"
