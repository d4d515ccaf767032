"""Exact counts of poker and Douniu hands: derived, counted and checked."""

from importlib import import_module
from time import time

_IMPORTED_AT = time()  # for `enumeration.compiling`

# Names load on first use: no library before it is needed, and nothing before `__main__` can
# answer Ctrl-C.
_LAZY = {
    "asking": "ask",
    "auditing": "audit hints",
    "cards": "Card",
    "categories": "Category",
    "checking": "check check_list",
    "duels": "duel",
    "events": "category contains count_event where",
    "games": "Douniu Poker",
    "language": "set_language",
    "methods": "census count rarest_first",
    "notation": "case choose lemma r s",
    "presets": "DOUNIU DOUNIU_40 DOUNIU_PLAIN FIVE_CARD HOLDEM OMAHA SHORT_DECK SUOHA THREE_CARD",
    "scoring": "score",
    "showdowns": "showdown",
    "table": "Table",
}
_HOMES = {name: module for module, names in _LAZY.items() for name in names.split()}
__all__ = sorted(_HOMES)

TYPE_CHECKING = False  # As typing's own, which is slow to import.
if TYPE_CHECKING:  # A type checker cannot follow `__getattr__`.
    from pokercalc.asking import *
    from pokercalc.auditing import *
    from pokercalc.cards import *
    from pokercalc.categories import Category as Category
    from pokercalc.checking import *
    from pokercalc.duels import *
    from pokercalc.events import *
    from pokercalc.games import *
    from pokercalc.language import *
    from pokercalc.methods import *
    from pokercalc.notation import *
    from pokercalc.presets import *
    from pokercalc.scoring import *
    from pokercalc.showdowns import *
    from pokercalc.table import *


def __getattr__(name: str) -> object:
    if name in _LAZY:
        return import_module(f"pokercalc.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module 'pokercalc' has no attribute {name!r}")
    return getattr(import_module(f"pokercalc.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
