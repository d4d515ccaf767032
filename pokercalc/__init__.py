"""Exact counts of poker and Douniu hands: derived, counted and checked.

README.md, beside this file, is a map of the package.
"""

from importlib import import_module

import_module("pokercalc.running")  # It notes the time, before any other source is read.

# Names load on first use: no library before it is needed, and nothing before `__main__` can
# answer Ctrl-C.
_LAZY = {
    "asking": "ask",
    "auditing": "Steps audit hints",
    "cards": "Card",
    "checking": "check check_list",
    "duels": "duel",
    "enumeration": "profiles",
    "errors": "InputError TooLargeError",
    "games": "Douniu Poker",
    "games.categories": "Category",
    "games.events": "category contains where",
    "games.options": "OPTIONS",
    "notation": "Term case choose lemma r s",
    "presets": "DOUNIU DOUNIU_40 DOUNIU_PLAIN FIVE_CARD HOLDEM OMAHA SHORT_DECK SUOHA THREE_CARD "
    "PRESETS",
    "results.table": "Table",
    "scoring": "score",
    "selecting": "count_event",
    "showdowns": "showdown",
    "tabulating": "census count rarest_first",
    "wording.language": "set_language",
}
_HOMES = {name: module for module, names in _LAZY.items() for name in names.split()}
__all__ = sorted(_HOMES)

TYPE_CHECKING = False  # As typing's own, which is slow to import.
if TYPE_CHECKING:  # A type checker cannot follow `__getattr__`.
    from pokercalc.asking import ask as ask
    from pokercalc.auditing import *
    from pokercalc.cards import Card as Card
    from pokercalc.checking import *
    from pokercalc.duels import *
    from pokercalc.enumeration import profiles as profiles
    from pokercalc.errors import *
    from pokercalc.games import *
    from pokercalc.games.categories import Category as Category
    from pokercalc.games.events import *
    from pokercalc.games.options import OPTIONS as OPTIONS
    from pokercalc.notation import *
    from pokercalc.presets import *
    from pokercalc.results.table import Table as Table
    from pokercalc.scoring import *
    from pokercalc.selecting import count_event as count_event
    from pokercalc.showdowns import *
    from pokercalc.tabulating import *
    from pokercalc.wording.language import set_language as set_language


def __getattr__(name: str) -> object:
    if name in _LAZY:
        return import_module(f"pokercalc.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module 'pokercalc' has no attribute {name!r}")
    return getattr(import_module(f"pokercalc.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
