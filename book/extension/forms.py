"""The forms of the calculator and of "Ask a question", with the answers that they open on."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

import pokercalc
from book.browser import ask, audit, calculator, showdown
from book.extension.assets import CACHE, cached
from book.translation import _
from pokercalc import DOUNIU, FIVE_CARD, Card, Douniu, InputError, limits
from pokercalc.games import Game
from pokercalc.games.douniu import MULTIPLIERS, SPECIALS
from pokercalc.games.options import DECK_OPTIONS, DOUNIU_OPTIONS
from pokercalc.presets import PRESETS
from pokercalc.showdowns import matchups, starts
from pokercalc.showdowns.ranges import read_range
from pokercalc.wording import N_, title
from pokercalc.wording import _ as as_the_package_says

NAMES = {
    "five-card": N_("Five-card poker"),
    "holdem": N_("Texas Hold'em"),
    "short-deck": N_("Short-deck Hold'em"),
    "suoha": N_("Suoha 梭哈"),
    "three-card": N_("Zha Jin Hua 炸金花"),
    "douniu": N_("Douniu 斗牛, the article's rules"),
    "douniu-plain": N_("Douniu, points only"),
    "douniu-40": N_("Douniu, 40 cards"),
}
SUITS = {
    "s": N_("{rank} of spades"),
    "h": N_("{rank} of hearts"),
    "c": N_("{rank} of clubs"),
    "d": N_("{rank} of diamonds"),
}
COURTS = {"A": N_("ace"), "K": N_("king"), "Q": N_("queen"), "J": N_("jack"), "T": "10"}


def accepted(game: Game, rule: str) -> list[int]:
    """The values below 100 that a numeric rule may take."""
    values = []
    for value in range(100):
        with suppress(InputError):
            game.vary(**{rule: value})
            values.append(value)
    return values


def _preset(name: str) -> dict[str, Any]:
    """All that the page needs to show a named game before Python has loaded."""
    game = PRESETS[name]
    rules = {rule: str(getattr(game, rule)) for rule in (*DECK_OPTIONS, "cards")}
    # Douniu accepts no joker until it has a value.
    valued = game.vary(joker_value="ten") if isinstance(game, Douniu) else game
    choices = {rule: [(str(n), str(n)) for n in accepted(valued, rule)] for rule in rules}
    if isinstance(game, Douniu):
        rules |= {rule: str(getattr(game, rule)).lower() for rule in (*DOUNIU_OPTIONS, "ties")}
        rules |= dict.fromkeys(["joker_value", "commission", *calculator.PAYS], "")
        rules["specials"] = " ".join(game.specials)
    else:
        rules["wild"] = ""
        choices["wild"] = [(_("none"), ""), *((Card(rank).face, rank) for rank in game.rank_order)]
    return {
        "rules": rules,
        "choices": choices,
        "deck": calculator.read(f"game={name}")["deck"],
        "answer": calculator.answer(f"game={name}"),
    }


def _render(template: str, **values: object) -> str:
    """A template's HTML, as a block of Markdown."""
    loader = FileSystemLoader(Path(__file__).with_name("templates"))
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    jinja.globals["_"] = _
    jinja.policies["json.dumps_kwargs"] = {"sort_keys": True, "ensure_ascii": False}
    cards = [
        (Card(rank, suit), _(suit_name, rank=_(COURTS.get(rank, rank))))
        for suit, suit_name in SUITS.items()
        for rank in "AKQJT98765432"
    ]
    return f"```{{raw}} html\n{jinja.get_template(template).render(cards=cards, **values)}\n```"


def calculator_form() -> str:
    pays = calculator.PAYS
    return _render(
        "calculator.html",
        names={key: _(name) for key, name in NAMES.items()},
        specials={key: title(key) for key in SPECIALS},
        pays=[(field, key, title(key), MULTIPLIERS.get(key, "")) for field, key in pays.items()],
        needs=calculator.NEEDS,
        standard=calculator.STANDARD_GAME,
        presets={name: _preset(name) for name in NAMES},
    )


def starts_table(game: Game) -> dict[str, list[int]]:
    """For each start, one such hand's wins, ties and deals against a random hand."""
    grid, table = matchups(game), {}
    for start in starts(game):
        row = [result for (own, __), result in grid.items() if own == start]
        counts = ((one.players[0].win, one.players[0].tie, one.deals) for one in row)
        hands = len(read_range(game, start) or ())
        table[start] = [sum(column) // hands for column in zip(*counts, strict=True)]
    return table


def kept_starts(name: str, cache: Path = CACHE) -> object:
    """That table is too slow for a page. It is counted again only after an edit to the package."""

    def write(path: Path) -> None:
        path.write_text(json.dumps(starts_table(PRESETS[name])))

    sources = [Path(__file__), *sorted(Path(pokercalc.__file__).parent.rglob("*.py"))]
    return json.loads(cached(f"{name}.json", sources, write, cache).read_bytes())


def showdown_form() -> str:
    games = {name: PRESETS[name] for name in showdown.GAMES}
    settings = {
        "games": {
            name: {"own": game.own, "deck": list(map(str, game.deck))}
            for name, game in games.items()
        },
        "starts": {name: kept_starts(name) for name, game in games.items() if game.own == 2},
        "prompt": as_the_package_says(showdown.PROMPT),
    }
    seats = range(1, limits.PLAYERS + 1)
    return _render(
        "showdown.html",
        names={name: _((NAMES | {"omaha": N_("Omaha")})[name]) for name in games},
        seats=seats,
        players=[(seat, seat) for seat in seats[1:]],
        settings=settings,
    )


def _in_a_sentence(category: str) -> str:
    name = title(category).lower()
    has_article = category in ("royal_flush", "straight_flush", "full_house", "flush", "straight")
    return _("a {category}", category=name) if has_article else name


def question_form() -> str:
    sizes = {rule: accepted(FIVE_CARD, rule) for rule in DECK_OPTIONS}
    usual = ask.USUAL | {"q": _("exactly 2 aces and exactly 3 hearts")}
    return _render(
        "ask.html",
        sizes=sizes | {"hands": range(1, 9)},
        poker={key: _in_a_sentence(key) for key in FIVE_CARD.categories},
        douniu={key: _in_a_sentence(key) for key in DOUNIU.categories if key not in FIVE_CARD.keys},
        data={"usual": usual, "answer": ask.answer("") | ask.read("")},
    )


def audit_form() -> str:
    return _render(
        "ask_audit.html",
        categories=[(title(key), key) for key in FIVE_CARD.categories],
        most_cards=audit.MOST_CARDS,
        most_steps=limits.STEPS,
        data={"usual": audit.USUAL | {"q": _("at least 1 ace")}, "answer": audit.answer("")},
    )
