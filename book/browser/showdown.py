"""The Python of the calculator's "Who wins"."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from book.browser.forms import Fields, Reply, captioned, fields_of, readings, replying
from pokercalc import InputError, TooLargeError, limits, showdown
from pokercalc.cards import Card, read_cards, spell
from pokercalc.errors import about
from pokercalc.games import Game
from pokercalc.presets import preset
from pokercalc.showdowns import Player, Showdown
from pokercalc.showdowns.ranges import read_range
from pokercalc.validation import one_of
from pokercalc.wording import N_, _, refusal

GAMES = ("holdem", "short-deck", "omaha")
SAMPLES = 10_000
LONGEST_RANGE_SHOWN = 8
PROMPT = N_("Type or pick the cards of at least one player. A hand left empty is a random one.")

Starts = Mapping[str, Sequence[int]]
"""For each start of a game, such as AKs: one hand's wins, ties and deals against a random hand."""


def _is_cards(text: str) -> bool:
    """Whether a text is cards with their suits, and so no range."""
    with suppress(InputError):
        return all(card.suit for card in read_cards(text))
    return False


def read(query: str) -> Reply:
    """For the grid of cards: the texts that name cards."""
    return {"readings": readings(filter(_is_cards, fields_of(query).values()))}


@replying
def answer(fields: Fields, starts: Mapping[str, Starts]) -> Reply:
    """The `outcome` as HTML; or a `prompt` for the cards still wanted."""
    name = one_of("game", fields.get("game", GAMES[0]), GAMES, _("the game"))
    numbers = map(str, range(2, limits.PLAYERS + 1))
    players = one_of("players", fields.get("players", "2"), numbers, _("the number of players"))
    game, typed = (
        preset(name),
        [fields.get(f"hand{n + 1}", "").strip() for n in range(int(players))],
    )
    board, dead = fields.get("board", ""), fields.get("dead", "")
    prompt = " ".join(_unfinished(game, fields, len(typed)))
    if prompt or not any(typed):
        return {"prompt": prompt if any(typed) else _(PROMPT)}
    hands = [hand or "random" for hand in typed]
    result = None if (board + dead).strip() else _looked_up(game, hands, starts.get(name, {}))
    result = result or _counted(game, hands, board, dead, fields.get("estimate") == "true")
    shown, gone = spell(read_cards(board)), spell(read_cards(dead))
    heading = _("Board: {cards}" if shown else "Before the flop", cards=shown)
    details = [_("Out of the deck: {cards}.", cards=gone)] if gone else []
    named = tuple(_briefly(player, seat) for seat, player in enumerate(result.players, 1))
    html = captioned(replace(result, players=named).blocks(), heading, details)
    return {"outcome": f'<div class="pst-scrollable-table-container" tabindex="0">{html}</div>'}


def _briefly(player: Player, seat: int) -> Player:
    """A long range would leave no room for the figures beside it, so it goes by its seat."""
    if (_is_cards(player.hand) and not player.holds) or len(player.name) <= LONGEST_RANGE_SHOWN:
        return player
    return replace(player, hand=_("Player {seat}'s range", seat=seat))


def _unfinished(game: Game, fields: Fields, players: int) -> Iterator[str]:
    """A prompt for each field that has only some of its cards. A wrong one is refused even so."""
    seen: list[Card] = []
    for place, field in enumerate([*(f"hand{n + 1}" for n in range(players)), "board", "dead"], 1):
        text, is_hand = fields.get(field, ""), place <= players
        with about(field):
            if is_hand and not _is_cards(text):
                read_range(game, text)
                continue
            seen += (cards := read_cards(text))
            game.deck.require(seen)
        if is_hand and 0 < len(cards) < game.own:
            sizes = {"player": place, "wanted": game.own, "held": len(cards)}
            yield _("Player {player} needs {wanted} cards, and has {held}.", **sizes)
        elif field == "board" and 0 < len(cards) < 3:
            yield _("A flop has 3 cards, and the board has {n}.", n=len(cards))


def _counted(game: Game, hands: Sequence[str], board: str, dead: str, estimate: bool) -> Showdown:
    """Exact, unless that is too much and the reader allows samples."""
    try:
        return showdown(game, hands, board, dead, threads=1)
    except TooLargeError:
        if estimate:
            return showdown(game, hands, board, dead, threads=1, samples=SAMPLES)
    raise refusal(
        "These hands make too many match-ups to count in a page. "
        "For an estimate, tick the box under the cards.",
        "estimate",
    )


def _looked_up(game: Game, hands: Sequence[str], starts: Starts) -> Showdown | None:
    """One named hand against one random one, before the flop, from the build's table."""
    ranges = []
    for seat, hand in enumerate(hands, 1):
        with about(f"hand{seat}"):
            ranges.append(read_range(game, hand))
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
