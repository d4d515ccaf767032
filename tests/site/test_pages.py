"""Every page, read once in Chromium at the widths of three phones, with every fold open."""

from contextlib import nullcontext

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error

from book.contents import pages
from book.extension.assets import PAGE_SCRIPTS
from book.translation import folder
from tools.browser import unfold

PHONE = {"width": 360, "height": 740}
WIDTHS = (320, 430, PHONE["width"])
FAULTS = (
    *("outside request", "script error", "math error", "raw LaTeX"),
    *("sideways scroll", "control cut off", "control squeezed"),
    *("figure without alt text", "accessibility"),
)
LOOK = r"""() => {
    const article = document.querySelector("article, .bd-search-container");
    const all = (selector) => [...article.querySelectorAll(selector)];
    const prose = article.cloneNode(true);
    for (const code of prose.querySelectorAll("pre, code, script, style")) {
        code.remove();
    }
    const latex = /.{0,20}(\\[a-zA-Z([]+|\$).{0,20}/g;
    return {
        "math error": all("merror, .temml-error").map((error) => error.textContent),
        "raw LaTeX": [
            ...(prose.textContent.match(latex) ?? []),
            ...all(".cell_output pre").flatMap((pre) => pre.textContent.match(/\\[a-z]+\{/g) ?? []),
        ],
        "figure without alt text": all("img, [role=img]:not([aria-hidden=true])")
            // Where an image has no alt text, Sphinx writes its file name.
            .filter((image) => /^\s*$|\.(png|svg|jpg)$/.test(image.alt ?? image.ariaLabel ?? ""))
            .map((image) => image.outerHTML.slice(0, 80)),
    };
}"""
MEASURE = r"""() => {
    const article = document.querySelector("article, .bd-search-container");
    const holders = [document.documentElement, article.parentElement, article];
    const kinds = "button, input, select, label, summary, .book-header a, .prev-next-area a";
    const controls = [...document.querySelectorAll(`main :is(${kinds})`)].filter(
        (it) => it.offsetWidth > 1 && getComputedStyle(it).visibility === "visible",
    );
    const isInScroller = (it) =>
        article.contains(it) && it !== article
        && (getComputedStyle(it).overflowX === "auto" || isInScroller(it.parentElement));
    const isCutOff = (control) => {
        const { left, right } = control.getBoundingClientRect();
        const spills = control.matches("button") && control.scrollWidth > control.clientWidth + 1;
        return spills || ((left < 0 || right > innerWidth) && !isInScroller(control.parentElement));
    };
    const isSqueezed = (control) => [...control.childNodes].some((node) => {
        const letters = node.data?.trim().length ?? 0;
        const range = new Range();
        range.selectNodeContents(node);
        const lines = new Set([...range.getClientRects()].map((line) => line.top)).size;
        return letters > 1 && lines >= letters;
    });
    const named = (control) => `at ${innerWidth}px: ${control.outerHTML.slice(0, 120)}`;
    return {
        "sideways scroll": holders
            .filter((box) => box.scrollWidth > box.clientWidth)
            .map((box) => `at ${innerWidth}px: ${box.tagName} is ${box.scrollWidth}px wide`),
        "control cut off": controls.filter(isCutOff).map(named),
        "control squeezed": controls.filter(isSqueezed).map(named),
    };
}"""
OUR_CONTENT = "article, .bd-search-container"
# Formulas and highlighted code are generated, and are most of a chapter's elements.
SIMPLIFY = """() => {
    for (const formula of document.querySelectorAll("math")) formula.innerHTML = "<mn>1</mn>";
    for (const code of [...document.querySelectorAll("details.code")].slice(3)) code.remove();
}"""
# Measuring contrast is slow. Texts of one size, on the same stack of colours, have the same
# contrast, so a few of each such look stand for the rest.
SAMPLE_THE_TEXT = """(content) => {
    const looks = new Map();
    const walk = (element, behind) => {
        const { color, backgroundColor, opacity, fontSize, fontWeight } = getComputedStyle(element);
        const isClear = backgroundColor === "rgba(0, 0, 0, 0)" && opacity === "1";
        if (!isClear) behind += backgroundColor + opacity;
        const hasWords = [...element.childNodes].some((node) => /\\w\\w/.test(node.data ?? ""));
        const look = [behind, color, fontSize, fontWeight].join();
        if (hasWords) looks.set(look, (looks.get(look) ?? 0) + 1);
        element.toggleAttribute("data-sample", hasWords && looks.get(look) <= 3);
        for (const child of element.children) walk(child, behind);
    };
    walk(document.querySelector(content), "");
}"""


def serious_findings(tab, selector, **options):
    # Preloading is for audio and video, and asks for the theme's imported styles at a wrong path.
    options |= {"resultTypes": ["violations"], "preload": False}
    found = tab.evaluate("(given) => axe.run(...given)", [{"include": [selector]}, options])
    return [
        f"{violation['id']}: {node['html'][:150]}"
        for violation in found["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def inspect(tab, url, accessibility=True):
    """What is wrong with a page, for each kind of fault."""
    tab.goto(url)
    if tab.locator("#calc").count():
        tab.wait_for_selector("#calc[data-python]")
    unfold(tab, "details")
    faults = tab.evaluate(LOOK) | {"outside request": tab.outside, "script error": tab.errors}
    for width in WIDTHS:
        tab.set_viewport_size(PHONE | {"width": width})
        for kind, found in tab.evaluate(MEASURE).items():
            faults.setdefault(kind, []).extend(found)
    if not accessibility:
        return faults | {"accessibility": []}
    tab.evaluate(SIMPLIFY)
    tab.evaluate(Axe().axe_script)
    tab.add_style_tag(content="* { transition: none !important }")
    findings = serious_findings(tab, OUR_CONTENT, rules={"color-contrast": {"enabled": False}})
    for theme in ("light", "dark"):
        tab.evaluate("(theme) => document.documentElement.dataset.theme = theme", theme)
        tab.evaluate(SAMPLE_THE_TEXT, OUR_CONTENT)
        findings += serious_findings(tab, "[data-sample]", runOnly=["color-contrast"])
    return faults | {"accessibility": findings}


@pytest.fixture(scope="module")
def reader(open_tab):
    """One tab goes from page to page, as a reader's does. A new one costs as much as a page."""
    with open_tab(viewport=PHONE) as tab:
        yield tab


@pytest.fixture
def phone(reader):
    for heard in reader.requests, reader.outside, reader.errors:
        heard.clear()
    return reader


EVERY_PAGE = [*pages(), "search", "notebooks/five-card-sheet", "notebooks/five-card-key"]
ONE_OF_EACH_KIND = ["notebooks/five-card", "book/calculator", "search", "notebooks/five-card-key"]
OTHER_PAGES = [page for page in EVERY_PAGE if page not in ONE_OF_EACH_KIND]


@pytest.mark.parametrize(
    "page",
    [*ONE_OF_EACH_KIND, *(pytest.param(page, marks=pytest.mark.sweep) for page in OTHER_PAGES)],
)
def test_the_page_has_no_fault(page, edition, phone, open_tab, address):
    """A translation changes no markup and no colour, so axe, which is slow, reads a few of each."""
    thorough = edition == "en" or page in (
        "notebooks/five-card",
        "book/calculator",
        "book/glossary",
    )
    has_python = page in {*PAGE_SCRIPTS} - {"search"}  # Its downloads could outlast the page.
    with open_tab(viewport=PHONE) if has_python else nullcontext(phone) as tab:
        faults = inspect(tab, f"{address}{folder(edition)}{page}.html", thorough)
    assert {kind: faults[kind] for kind in FAULTS if faults[kind]} == {}
    assert any("pyodide" in url for url in tab.requests) == has_python


@pytest.mark.sweep
def test_each_kind_of_fault_is_seen(open_tab, address, site):
    spoilers = r"""
        <img src="https://outside.invalid/a.png"> <script>missing()</script>
        <math><merror>No</merror></math> <p>$\binom{5}{2}$</p>
        <button style="margin-left: 310px">Out</button> <button style="width: 2em">显示</button>
        <p style="width: 500px; color: #eee">Wide and faint</p></article>"""
    html = (site / "book/sources.html").read_text(encoding="utf-8").replace("</article>", spoilers)
    with open_tab(viewport=PHONE) as tab:
        tab.route(
            "**/spoilt.html", lambda route: route.fulfill(body=html, content_type="text/html")
        )
        faults = inspect(tab, f"{address}book/spoilt.html")
    assert [kind for kind in FAULTS if not faults[kind]] == []
    assert {"color-contrast", "image-alt"} <= {x.split(":")[0] for x in faults["accessibility"]}


def test_the_browser_reaches_the_site_under_no_other_name(tab, address):
    elsewhere = f"{address.replace('127.0.0.1', 'localhost')}book/sources.html"
    with pytest.raises(Error, match="ERR_NAME_NOT_RESOLVED"):
        tab.goto(elsewhere)
    assert set(tab.outside) == {elsewhere}
