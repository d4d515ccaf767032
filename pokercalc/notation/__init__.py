"""Labelled derivations in `r` ranks and `s` suits, which print as LaTeX and evaluate."""

from pokercalc.notation.terms import Term, case, choose, lemma
from pokercalc.notation.tree import r, s

__all__ = ["Term", "case", "choose", "lemma", "r", "s"]
