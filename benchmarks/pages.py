"""What each page costs the browser's main thread at a phone's width, beside the Glossary."""

import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from book import contents
from tools.browser import launch, serve

YARDSTICK = "book/glossary"
ROUNDS = 5
WATCH = """
    window.moved = window.freeze = 0;
    const watch = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note))
        .observe({ type, buffered: true });
    watch("layout-shift", (shift) => (moved += shift.value));
    watch("longtask", (task) => (freeze = Math.max(freeze, task.duration / 1000)));
"""


class Cost(NamedTuple):
    """Seconds on the main thread, its longest task, and the cumulative layout shift."""

    seconds: float
    freeze: float
    moved: float


def visit(browser: Browser, address: str) -> Cost:
    """Open a page with an empty cache, and wait until its main thread has gone quiet."""
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        tab = context.new_page()
        tab.add_init_script(WATCH)
        tools = context.new_cdp_session(tab)
        tools.send("Performance.enable")
        tab.goto(address)
        before, busy = -1.0, 0.0
        while busy - before > 0.005:
            tab.wait_for_timeout(200)
            metrics = tools.send("Performance.getMetrics")["metrics"]
            before, busy = busy, next(m["value"] for m in metrics if m["name"] == "TaskDuration")
        return Cost(busy, *tab.evaluate("[freeze, moved]"))


def main(site: Path = contents.SITE) -> None:
    chapters = [page for page in contents.pages() if page.startswith("notebooks/")]
    costs: dict[str, list[Cost]] = {
        page: [] for page in [YARDSTICK, *chapters] if (site / f"{page}.html").exists()
    }
    with sync_playwright() as playwright, serve(site) as address:
        browser = launch(playwright)
        for _ in range(ROUNDS):
            for page, visits in costs.items():
                visits.append(visit(browser, f"{address}{page}.html"))
    print(f"Pages at 360 px (median of {ROUNDS}, in turns)")
    print(f"{'':<32}{'Seconds':>8}{'× Glossary':>12}{'Longest task':>14}{'Layout shift':>14}")
    medians = {
        page: Cost(*map(median, zip(*visits, strict=True))) for page, visits in costs.items()
    }
    for page, cost in medians.items():
        ratio = cost.seconds / medians[YARDSTICK].seconds
        print(
            f"{page:<32}{cost.seconds:>8.2f}{ratio:>12.1f}{cost.freeze:>14.2f}{cost.moved:>14.3f}"
        )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
