"""Formulas keep their meaning in a browser without MathML, which today's Chromium is made to be."""

import pytest
from playwright.sync_api import expect

from book.contents import pages
from book.extension.typesetting import typeset as _typeset
from tools.browser import unfold

PHONE = {"width": 360, "height": 740}
# What a reader's own cell might show, beyond the book's formulas.
EVERY_CONSTRUCT = (
    r"\binom{4}{2}^2 + \frac{1}{x_i} + C_n^k + \sum_{k=0}^{n} \bar{x} + \sqrt{n} + \sqrt[3]{n}"
    r"+ \underbrace{4}_{\substack{\text{its} \\ \text{suit}}} + \phantom{7}"
)
# Outside their namespace the elements mean nothing to Chromium. The old one ignored `style` too.
MAKE_UNKNOWN = """() => {
    const unknown = (node) => {
        if (!node.localName) return node.cloneNode();
        const copy = document.createElement(node.localName);
        for (const { name, value } of node.attributes) copy.setAttribute(name, value);
        copy.removeAttribute("style");
        copy.append(...[...node.childNodes].map(unknown));
        return copy;
    };
    for (const formula of document.querySelectorAll("math")) formula.replaceWith(unknown(formula));
}"""
MISREAD = """() => {
    const box = (part) => part.getBoundingClientRect();
    const middle = (part) => box(part).top + box(part).height / 2;
    const over = (upper, lower) => box(upper).bottom <= box(lower).top + 1;
    const higher = (upper, lower) => middle(upper) < middle(lower) - 2;
    const smaller = (script) => size(script) < 0.8 * size(script.parentNode);
    const size = (part) => parseFloat(getComputedStyle(part).fontSize);
    const hasLine = (part) => getComputedStyle(part).borderBottomStyle === "solid";
    const isBinomial = (part) => part.getAttribute("linethickness") === "0px";
    const hasSign = (root) => getComputedStyle(root, "::before").content.includes("√");
    const readsRight = {
        mfrac: (it, top, bottom) => over(top, bottom) && hasLine(top) !== isBinomial(it),
        msup: (it, base, power) => higher(power, base) && smaller(power),
        msub: (it, base, index) => higher(base, index) && smaller(index),
        msubsup: (it, base, index, power) => over(power, index) && smaller(power),
        munder: (it, base, label) => over(base, label),
        mover: (it, base, accent) => over(accent, base),
        munderover: (it, sign, from, to) => over(to, sign) && over(sign, from),
        msqrt: hasSign,
        mroot: (it, base, degree) => hasSign(it) && box(degree).left < box(base).left,
        mtable: (it, ...rows) => rows.slice(1).every((row, above) => over(rows[above], row)),
        mphantom: (it) => !it.checkVisibility({ visibilityProperty: true }),
    };
    const plain = "mrow, mi, mn, mo, mtext, mspace, mstyle, mpadded, mtr, mtd";
    return [...document.querySelectorAll(`math :not(${plain})`)]
        .filter((it) => it.closest("math").checkVisibility())
        .filter((it) => !readsRight[it.localName]?.(it, ...it.children))
        .map((it) => `${it.localName}: ${it.textContent}`);
}"""


def forget_math_style(route):
    styles = route.fetch().text()
    route.fulfill(body=styles.replace("(math-style:", "(unknown:"), content_type="text/css")


@pytest.fixture(scope="module")
def old_phone(open_tab):
    with open_tab(viewport=PHONE) as tab:
        tab.route("**/formulas.css*", forget_math_style)
        yield tab


def misread(tab):
    unfold(tab, "details")
    tab.evaluate(MAKE_UNKNOWN)
    return tab.evaluate(MISREAD)


def show_every_construct(tab, address):
    tab.goto(f"{address}book/sources.html")
    mathml = _typeset(EVERY_CONSTRUCT, True)["mathml"]
    tab.locator("article").evaluate("(article, html) => article.innerHTML = html", mathml)


@pytest.mark.sweep
def test_the_books_formulas_read_right_and_fit_a_phone(old_phone, address, site):
    files = [f"{page}.html" for page in [*pages(), "notebooks/five-card-key"]]
    with_formulas = [file for file in files if "<math" in (site / file).read_text(encoding="utf-8")]
    assert len(with_formulas) > 20
    for file in with_formulas:
        old_phone.goto(f"{address}{file}")
        assert misread(old_phone) == [], file
        fits = old_phone.locator("article").evaluate("(it) => it.scrollWidth <= it.clientWidth")
        assert fits, file


@pytest.mark.sweep
def test_a_formula_that_python_makes_in_the_page_reads_right(old_phone, address):
    old_phone.goto(f"{address}book/ask.html")
    expect(old_phone.locator("#question .cell_output mfrac").first).to_be_visible()
    assert misread(old_phone) == []


def test_every_construct_reads_right(old_phone, address):
    show_every_construct(old_phone, address)
    assert misread(old_phone) == []


def test_a_browser_with_mathml_has_none_of_the_rules_so_every_construct_is_misread(tab, address):
    show_every_construct(tab, address)
    assert {fault.split(":")[0] for fault in misread(tab)} == {
        *("mfrac", "msup", "msub", "msubsup", "munder", "mover", "munderover"),
        *("msqrt", "mroot", "mtable", "mphantom"),
    }
