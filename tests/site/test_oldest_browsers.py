"""What is published for the oldest browsers, and what a browser that cannot run Python is told."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from book.contents import MODULES, ROOT

LACKS = {
    "WebAssembly": ("delete window.WebAssembly", "has WebAssembly turned off"),
    "exceptions": ("delete WebAssembly.Exception", "too old"),
    "module workers": (
        "window.Worker = class extends Worker { constructor(address) { super(address) } }",
        "too old",
    ),
    "static blocks": (
        """window.Function = new Proxy(Function, { construct(Function, given) {
            if (/static ?{/.test(given)) throw new SyntaxError();
            return new Function(...given);
        } })""",
        "too old",
    ),
}
FORMS = {
    "book/calculator.html?known=As": "#calc",
    "book/ask.html?q=no+aces": "#question",
    "book/find-my-mistake.html": "#audit",
}


def test_the_libraries_in_what_must_work_everywhere_are_old_enough(site):
    pages = [
        (site / page).read_text("utf-8") for page in ("notebooks/five-card.html", "search.html")
    ]
    bundles = set(re.findall(r' src="[./]*(\S+\.bundle\.js)"', "".join(pages)))
    assert len(bundles) >= 3
    subprocess.run([MODULES / ".bin/eslint", *(site / it for it in bundles)], cwd=ROOT, check=True)


def test_no_published_style_is_nested(site):
    styles = [re.sub(r'"[^"]*"', "", path.read_text("utf-8")) for path in site.rglob("*.css")]
    assert any("#calc" in style for style in styles)
    assert not any(re.search(r"[{};]\s*&", style) for style in styles)


@pytest.mark.parametrize("lack", LACKS)
def test_where_python_cannot_run_each_page_says_so_and_downloads_none_of_it(lack, tab, address):
    script, words = LACKS[lack]
    tab.add_init_script(script)
    tab.goto(f"{address}notebooks/errata.html")
    tab.get_by_role("button", name="Run this page").click()
    expect(tab.locator(".run-bar [role=status]")).to_contain_text(words)
    for page, form in FORMS.items():
        tab.goto(address + page)
        expect(tab.locator(f"{form} .problem")).to_contain_text(words)
    assert [url for url in tab.requests if "/python/" in url] + tab.errors == []
