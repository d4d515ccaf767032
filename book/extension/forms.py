"""Fill in the calculator's page: the form, the standard tables, and its script."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from docutils import nodes
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

import calculator_bridge as bridge
from limits import accepted
from page_scripts import add_script
from pokercalc import Card, Douniu
from pokercalc.games import MULTIPLIERS, SPECIALS
from pokercalc.presets import PRESETS
from pokercalc.wording import title
from translation.words import N_, _

PAGE = "book/calculator"
MARKER = "<!-- calculator -->"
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


def _preset(name: str) -> dict[str, Any]:
    """All that the page needs to show a named game before Python has loaded."""
    game = PRESETS[name]
    rules = {rule: str(getattr(game, rule)) for rule in bridge.NUMBERS}
    # Douniu accepts no joker until it has a value.
    valued = game.vary(joker_value="ten") if isinstance(game, Douniu) else game
    choices = {rule: [(str(n), str(n)) for n in accepted(valued, rule)] for rule in bridge.NUMBERS}
    if isinstance(game, Douniu):
        rules |= dict.fromkeys(["joker_value", "commission", *bridge.PAYS], "")
        rules["ties"] = game.ties
        rules |= {rule: str(getattr(game, rule)).lower() for rule in (*bridge.SWITCHES, "small")}
        rules["specials"] = " ".join(game.specials)
    else:
        rules["wild"] = ""
        choices["wild"] = [(_("none"), ""), *((Card(rank).face, rank) for rank in game.rank_order)]
    return {
        "rules": rules,
        "choices": choices,
        "deck": bridge.read(f"game={name}")["deck"],
        "answer": bridge.answer(f"game={name}"),
    }


def render(template: str, **values: object) -> nodes.raw:
    """A form of the calculator, from its template beside this file."""
    loader = FileSystemLoader(Path(__file__).parent)
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    jinja.globals["_"] = _
    jinja.policies["json.dumps_kwargs"] = {"sort_keys": True, "ensure_ascii": False}
    cards = [
        (Card(rank, suit), _(suit_name, rank=_(COURTS.get(rank, rank))))
        for suit, suit_name in SUITS.items()
        for rank in "AKQJT98765432"
    ]
    return nodes.raw("", jinja.get_template(template).render(cards=cards, **values), format="html")


def _form() -> nodes.raw:
    return render(
        "calculator.html",
        names={key: _(name) for key, name in NAMES.items()},
        specials={key: title(key) for key in SPECIALS},
        pays=[
            (field, key, title(key), MULTIPLIERS.get(key, "")) for field, key in bridge.PAYS.items()
        ],
        needs=bridge.NEEDS,
        standard=bridge.STANDARD_GAME,
        presets={name: _preset(name) for name in NAMES},
    )


def add_form(app: Sphinx, marker: str, form: Callable[[], nodes.raw]) -> None:
    """Put a form wherever a page has its marker."""

    def insert(app: Sphinx, doctree: nodes.document) -> None:
        for node in list(doctree.findall(nodes.raw)):
            if node.astext().strip() == marker:
                node.replace_self(form())

    app.connect("doctree-read", insert)


def _add_script(app: Sphinx, page: str, *rest: object) -> None:
    if page == PAGE:
        add_script(app, "calculator/page.js")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_css_file("calculator/calculator.css", priority=900)
    add_form(app, MARKER, _form)
    app.connect("html-page-context", _add_script)
    return {"parallel_read_safe": True}
