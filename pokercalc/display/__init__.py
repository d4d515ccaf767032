"""Pictures of cards, tables and plots for notebooks. Nothing here counts."""

from pokercalc.display.asserts import explain_asserts
from pokercalc.display.diagrams import deck_grid, ladder, overlap, tree
from pokercalc.display.hands import gallery, picture, pictures
from pokercalc.display.plots import bars, lines, plot
from pokercalc.display.shown import Shown
from pokercalc.display.tables import equation, facts, grid, markup, result
from pokercalc.wording import fixed, one_in, percent, title

__all__ = [
    "Shown",
    "bars",
    "deck_grid",
    "equation",
    "explain_asserts",
    "facts",
    "fixed",
    "gallery",
    "grid",
    "ladder",
    "lines",
    "markup",
    "one_in",
    "overlap",
    "percent",
    "picture",
    "pictures",
    "plot",
    "result",
    "title",
    "tree",
]
