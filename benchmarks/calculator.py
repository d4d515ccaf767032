"""How long the calculator's "Who wins" takes to answer, once its Python has started."""

import sys
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from book import contents
from tools.browser import launch, serve

QUESTIONS = [
    ("holdem", "As Ks", "Jh Th", ""),
    ("holdem", "As Ks", "random", ""),
    ("holdem", "As Ks", "random", "Qs 7s 2d"),
    ("omaha", "As Ah Ks Kh", "Jd Td 9c 8c", ""),
]
# In one step, so that only the whole question is counted.
ASK = """(form, values) => {
    for (const [name, value] of Object.entries(values)) {
        form.elements[name].value = value;
        form.elements[name].dispatchEvent(new Event("input", { bubbles: true }));
    }
    form.requestSubmit();
}"""


def first_answer(browser: Browser, address: str, question: tuple[str, ...]) -> float:
    """Seconds from asking to the table, in a fresh page whose Python has counted nothing."""
    with browser.new_context() as context:
        context.set_default_timeout(300_000)
        tab = context.new_page()
        tab.goto(f"{address}book/calculator.html")
        tab.wait_for_selector("#who[data-python=ready]")
        values = dict(zip(("game", "hand1", "hand2", "board"), question, strict=True))
        start = time.perf_counter()
        tab.locator("#who form").evaluate(ASK, values)
        tab.wait_for_function("document.querySelector('#who table')")
        return time.perf_counter() - start


def main(site: Path = contents.SITE) -> None:
    """Print each question's time."""
    print("Who wins, in Chromium: a page's first question")
    with sync_playwright() as playwright, serve(site) as address:
        browser = launch(playwright)
        for question in QUESTIONS:
            seconds = first_answer(browser, address, question)
            print(f"{', '.join(filter(None, question)):<58}{seconds:>8.3f} s", flush=True)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
