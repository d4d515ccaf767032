"""Pictures of cards, tables and plots for notebooks. Nothing here counts."""

from pokercalc.cards import spell
from pokercalc.display.asserts import explain_asserts
from pokercalc.display.diagrams import deck_grid, ladder, overlap, tree
from pokercalc.display.hands import gallery, picture, pictures
from pokercalc.display.plots import bars, lines, plot
from pokercalc.display.tables import equation, facts, grid, markup, result
from pokercalc.results import Shown
from pokercalc.wording import (
    bracketed,
    fixed,
    fold,
    joined,
    labelled,
    likelihood,
    one_in,
    percent,
    title,
)

__all__ = ["Shown", "gallery", "picture", "pictures"]
__all__ += ["deck_grid", "ladder", "overlap", "tree"]
__all__ += ["bars", "lines", "plot"]
__all__ += ["equation", "explain_asserts", "facts", "fold", "grid", "markup", "result"]
__all__ += ["fixed", "likelihood", "one_in", "percent"]
__all__ += ["bracketed", "joined", "labelled", "spell", "title"]
