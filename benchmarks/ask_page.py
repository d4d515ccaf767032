"""How long "Ask a question" takes over each reference wording, once its Python has started."""

import json
import shlex
import statistics
import sys
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from book import contents
from tools.browser import launch, serve

WORDINGS = contents.ROOT / "tests" / "reference_wordings.json"
SLOWEST = 5
# The examples' menu opens a whole query in one step. The clock stops once the reply is painted.
ASK = """async (root, query) => {
    const examples = root.querySelector(".examples");
    examples.add(new Option("", new URLSearchParams(query), true, true));
    const start = performance.now();
    examples.dispatchEvent(new Event("input", { bubbles: true }));
    while (root.dataset.state === "waiting") await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return [(performance.now() - start) / 1000, root.dataset.state];
}"""


def fields(question: str, options: str) -> dict[str, str]:
    """A question and the command's options, as the page's address has them."""
    found, name = {"q": question}, ""
    for word in shlex.split(options):
        if word.startswith("--"):
            name = word.removeprefix("--")
            found[name] = "true"
        else:
            found[name] = word
    return found


def first_answer(browser: Browser, address: str, query: dict[str, str]) -> tuple[float, str]:
    """Seconds from asking to the reply, and its kind, in a page that has answered nothing."""
    with browser.new_context() as context:
        context.set_default_timeout(300_000)
        tab = context.new_page()
        tab.goto(f"{address}book/ask.html")
        tab.wait_for_selector("#question[data-python=ready]")
        seconds, state = tab.locator("#question").evaluate(ASK, query)
        return seconds, state


def main(site: Path = contents.SITE) -> None:
    """Print the median time, and the slowest."""
    times = {}
    with sync_playwright() as playwright, serve(site) as address:
        browser = launch(playwright)
        for case in json.loads(WORDINGS.read_text(encoding="utf-8")):
            name = f"{case['question']} {case['options']}"
            query = fields(case["question"], case["options"])
            times[name], state = first_answer(browser, address, query)
            if state != "answered" and not case.get("may_refuse"):
                sys.exit(f"The page did not answer: {name}")
    print(f"Ask a question, in Chromium: a page's first question, for {len(times)} wordings")
    print(f"{statistics.median(times.values()):>8.3f} s  median")
    for name in sorted(times, key=times.__getitem__, reverse=True)[:SLOWEST]:
        print(f"{times[name]:>8.3f} s  {name}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
