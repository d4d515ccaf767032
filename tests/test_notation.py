import re

import pytest
import sympy

from pokercalc import FIVE_CARD, SUOHA, case, check, choose, lemma, r, s
from pokercalc.notation.typeset import markdown

TWO_PAIR = (
    choose(r, 2, "pair ranks") * choose(s, 2, "pair suits") ** 2 * choose(r - 2, 1) * choose(s, 1)
)


def bare(shown):
    return re.sub(r"\\displaystyle|\\;|[${} ]", "", shown).replace(r"\times", "×")


def test_one_object_gives_the_expression_and_the_integer():
    assert TWO_PAIR.expr == sympy.binomial(r, 2) * sympy.binomial(s, 2) ** 2 * (r - 2) * s
    assert TWO_PAIR.value() == 123_552  # OEIS A002761
    assert TWO_PAIR.value(SUOHA) == TWO_PAIR.value((7, 4)) == 15_120


def test_latex_keeps_the_author_s_order_and_labels():
    tex = TWO_PAIR.latex()
    parts = [
        r"\binom{r}{2}",
        "pair ranks",
        r"{\binom{s}{2}}^{2}",
        "pair suits",
        r"\binom{r - 2}{1}",
    ]
    places = [tex.index(part) for part in parts]
    assert places == sorted(places)


@pytest.mark.parametrize(
    ("formula", "tex"),
    [
        ((choose(r, 1) - 3) * 2, r"\biggl[\binom{r}{1} {-}\; 3\biggr] {\times}\; 2"),
        (9 - (choose(r, 1) - 3), r"9 {-}\; \biggl[\binom{r}{1} {-}\; 3\biggr]"),
        ((choose(r, 1) * 2) ** 3, r"\biggl[\binom{r}{1} {\times}\; 2\biggr]^{3}"),
        ((r - 1) * choose(s, 1), r"\left(r - 1\right) {\times}\; \binom{s}{1}"),
    ],
)
def test_brackets_stand_where_the_meaning_needs_them(formula, tex):
    assert formula.latex() == tex


def test_the_working_shows_each_step():
    assert bare(markdown(TWO_PAIR, (13, 4), True)).endswith("=78×6^2×11×4=78×36×11×4=123,552")


@pytest.mark.parametrize(
    ("formula", "deck", "working"),
    [
        (TWO_PAIR, (13, 4), "78×6^2×11×4=123,552"),
        (TWO_PAIR, (7, 4), "Withr=7,s=4,thisis21×6^2×5×4=15,120"),
        (choose(r, 2) * choose(r - 2, 1), (13, 2), "78×11=858"),
        (choose(r * s, 5), (13, 4), r"\tbinom525=2,598,960"),
        (choose(r - 3, 1), (13, 4), "Withr=13,thisis10"),
        (choose(9, 1) * choose(4, 1), (13, 4), "=36"),
    ],
)
def test_a_short_working_is_one_line_and_names_only_an_unusual_deck(formula, deck, working):
    assert bare(formula.worked(deck).markdown).split("\n\n")[1:] == [working]


def test_a_choice_of_one_is_a_plain_number_with_its_label_unless_written_in_full():
    odd_card = choose(r - 2, 1, "its rank") * choose(s, 1)
    assert bare(odd_card.worked().markdown).startswith(r"\underbrace\left(r-2\right)")
    assert "its rank" in odd_card.worked().markdown and "binom" not in odd_card.worked().markdown
    checked = check(TWO_PAIR, FIVE_CARD, "two_pair", on=[], in_full=True)
    assert r"\binom{r - 2}{1}" in checked._repr_markdown_()


@pytest.mark.parametrize(
    "call",
    [
        *(sympy.expand_func, sympy.expand, sympy.factor, sympy.simplify, sympy.latex, sympy.sqrt),
        lambda formula: formula.subs(r, 13),
        lambda formula: formula.subs({r: 13, s: 4}),
        lambda formula: formula.subs({r: s, s: r}, simultaneous=True),
        lambda formula: formula.expand(func=True),
        lambda formula: formula.free_symbols,
        lambda formula: sympy.solve(sympy.Eq(formula, 123_552).subs(s, 4), r),
        lambda formula: sympy.lambdify([r, s], formula)(13, 4),
        lambda formula: sympy.simplify(1 / -formula),
        lambda formula: (formula > 5, formula <= 5),
    ],
)
def test_sympy_takes_a_formula_as_it_takes_its_expression(call):
    assert call(TWO_PAIR) == call(TWO_PAIR.expr)


def test_a_reader_s_own_r_and_s_can_be_substituted():
    assert TWO_PAIR.subs([(sympy.Symbol("r"), 13), ("s", 4)]) == 123_552


@pytest.mark.parametrize("left", [r, sympy.Integer(2), r - 1])
def test_arithmetic_with_sympy_keeps_the_labels(left):
    assert "pair ranks" in (left * TWO_PAIR).latex() and "pair ranks" in (left - TWO_PAIR).latex()


def test_a_short_step_is_never_broken():
    pieces = markdown(choose(r, 1) * choose(s, 2), (13, 4), in_full=True).split("$ $")
    assert [bare(piece) for piece in pieces[-2:]] == ["=13×6", "=78"]


def test_a_lemma_shows_as_its_symbol_and_cases_get_a_line_each():
    runs = lemma("W_5", "runs", choose(r - 3, 1))
    total = sum([case("a", runs * s, "flush"), case("b", 1, "flush")])
    assert total.value() == 41
    assert "W_{5}" in total.latex() and "r - 3" not in total.latex()
    assert total.latex().count(r" \\ ") == 1


def test_labels_stay_text():
    shown = markdown(case("<img src=x> $", choose(r, 1, r"}$<b>\href"), "flush"))
    assert "<" not in shown and r"\href" not in shown
    assert shown.replace(r"\$", "").count("$") == 2


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: choose("r", 2), "not a whole number or a formula"),
        (lambda: choose(r, 2) * 0.5, "not a whole number or a formula"),
        (lambda: (choose(r, 1) / 2).value(), "13/2, not a whole number"),
        (lambda: choose(sympy.Symbol("n"), 2).value(), 'may use r and s, not "n"'),
        (lambda: case("a", 1, 7), "a category key or an event"),
        (lambda: case("a", 1, "flush", domain=r == 13), "sympy.Eq"),
        (lambda: case("a", 1, "flush", domain=(r >= 6) & (s == 4)), "sympy.Eq"),
        (lambda: lemma("$x$", "a", 1), "a lemma's symbol"),
    ],
)
def test_refusals(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()


def test_numbers_for_letters_are_a_substitution_and_not_an_equality():
    runs = lemma("W_5", "runs", choose(r - 3, 1))
    _, working = markdown(runs * choose(s, 1), (13, 4), in_full=True).split("\n\n")
    assert working.startswith(r"With $s = 4$, $W_{5} = 10$, this is $\displaystyle 10")


def test_a_known_term_takes_one_line_and_the_cases_are_added_up():
    royals = case("royal flushes", lemma("A_0", "royal flushes", choose(s, 1)), "royal_flush")
    shown = markdown(case("all", 40, "flush") - royals, (13, 4))
    lines = ["**all**:40", "**−royalflushes**:A_0=4", "**Together**:40-4=36"]
    assert bare(shown).split("\n\n") == lines
