"""Fill in the calculator's "Who wins": its form, and a table that is too slow for a page."""

import json
import tempfile
import zlib
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

import pokercalc
import showdown_bridge as bridge
from calculator_page import NAMES, add_form, render
from npm_packages import MODULES
from pokercalc.games import Game
from pokercalc.language import _ as as_the_package_says
from pokercalc.presets import PRESETS
from pokercalc.showdowns import MOST_PLAYERS, matchups, starts
from pokercalc.showdowns.ranges import read_range
from translation.words import N_, _

MARKER = "<!-- who wins -->"
CACHE = MODULES / ".cache" / "starts"


def starts_table(game: Game) -> dict[str, list[int]]:
    """For each start, one such hand's wins, ties and deals against a random hand.

    >>> starts_table(PRESETS["holdem"].vary(ranks=5))["AA"][-1]  # (18 choose 2) × (16 choose 5)
    668304
    """
    grid, table = matchups(game), {}
    for start in starts(game):
        row = [result for (own, __), result in grid.items() if own == start]
        counts = ((one.players[0].win, one.players[0].tie, one.deals) for one in row)
        hands = len(read_range(game, start) or ())
        table[start] = [sum(column) // hands for column in zip(*counts, strict=True)]
    return table


def kept_starts(name: str, cache: Path = CACHE) -> object:
    """A game's table, counted once for every edition, and again after any edit to the package."""
    sources = [Path(__file__), *sorted(Path(pokercalc.__file__).parent.rglob("*.py"))]
    kept = cache / f"{name}-{zlib.crc32(b''.join(map(Path.read_bytes, sources))):08x}.json"
    if not kept.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            Path(scratch, kept.name).write_text(json.dumps(starts_table(PRESETS[name])))
            Path(scratch, kept.name).replace(kept)
    return json.loads(kept.read_bytes())


def _form() -> nodes.raw:
    games = {name: PRESETS[name] for name in bridge.GAMES}
    settings = {
        "games": {
            name: {"own": game.own, "deck": list(map(str, game.deck))}
            for name, game in games.items()
        },
        "starts": {name: kept_starts(name) for name, game in games.items() if game.own == 2},
        "prompt": as_the_package_says(bridge.PROMPT),
    }
    seats = range(1, MOST_PLAYERS + 1)
    return render(
        "showdown.html",
        names={name: _((NAMES | {"omaha": N_("Omaha")})[name]) for name in games},
        seats=seats,
        players=[(seat, seat) for seat in seats[1:]],
        settings=settings,
    )


def setup(app: Sphinx) -> ExtensionMetadata:
    add_form(app, MARKER, _form)
    return {"parallel_read_safe": True}
