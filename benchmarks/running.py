"""What "Run this page" costs: from the click to the first check, and the slowest cell after it."""

import gzip
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from book import contents
from tools.browser import PREFIX, launch, serve

ARTICLES = ("notebooks/five-card", "notebooks/holdem", "notebooks/douniu")
"""How the names of the three articles' chapters begin."""
# The first check, or the end of the run in a chapter that has none.
CLICK = """() => new Promise((resolve) => {
    const began = performance.now();
    const done = "[data-state=ran] details.check, #run[data-state]:not([data-state=busy])";
    new MutationObserver((_, observer) => {
        if (!document.querySelector(done)) return;
        observer.disconnect();
        resolve((performance.now() - began) / 1000);
    }).observe(document.body, { subtree: true, attributeFilter: ["data-state"] });
    document.querySelector(".run-button").click();
})"""
CELLS = """(cells) => cells.map((cell) => [
    +cell.dataset.seconds, cell.dataset.state, cell.querySelector("details.check") !== null,
])"""


class Cost(NamedTuple):
    """Up to the first check; the slowest cell after it; and the whole page."""

    seconds: float
    megabytes: float
    slowest: float
    whole: float
    megabytes_in_all: float
    not_run: int


@cache
def _compressed(path: Path) -> int:
    return len(gzip.compress(path.read_bytes(), 6)) if path.is_file() else 0


def visit(browser: Browser, site: Path, address: str) -> Cost:
    """Open a page with an empty cache, and press its button."""
    fetched: list[str] = []

    def megabytes() -> float:
        paths = (urlsplit(url).path for url in fetched if url.startswith("http"))
        return sum(_compressed(site / path.removeprefix(f"{PREFIX}/")) for path in paths) / 1e6

    with browser.new_context() as context:
        tab = context.new_page()
        tab.goto(address)  # The network can be idle before the button has its script.
        tab.wait_for_load_state("networkidle")
        context.on("request", lambda request: fetched.append(request.url))
        seconds = tab.evaluate(CLICK)
        first = megabytes()
        tab.wait_for_selector("#run[data-state=idle]", timeout=300_000)
        times, states, checks = zip(
            *tab.eval_on_selector_all("article .cell[data-seconds]", CELLS), strict=True
        )
    later = times[checks.index(True) + 1 :] if any(checks) else times
    not_run = sum(state != "ran" for state in states)
    return Cost(seconds, first, max(later, default=0), sum(times), megabytes(), not_run)


def main(site: Path = contents.SITE) -> None:
    print("Run this page, from a local server with an empty cache (MB as gzip leaves them)")
    print(f"{'':<28}{'First check':>20}{'Slowest cell':>14}{'Whole page':>20}{'Not run':>9}")
    with sync_playwright() as playwright, serve(site) as address:
        browser = launch(playwright)
        for page in contents.chapters():
            if page.startswith(ARTICLES) and (site / f"{page}.html").exists():
                cost = visit(browser, site, f"{address}{page}.html")
                print(
                    f"{page:<28}{cost.seconds:>9.1f} s{cost.megabytes:>6.1f} MB"
                    f"{cost.slowest:>12.2f} s{cost.whole:>9.1f} s"
                    f"{cost.megabytes_in_all:>6.1f} MB{cost.not_run:>9}",
                    flush=True,
                )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
