"""The loader that every page shares, as the calculator shows it: each failure has its own words."""

import pytest
from playwright.sync_api import expect

WASM = "**/pyodide.asm.wasm"
QUESTION = "book/calculator.html?known=As+Ks"
ROYAL_FLUSHES = "1,084"


@pytest.mark.sweep  # test_run_page.py has a stall too.
def test_a_stalled_download_says_so_and_can_be_tried_again(tab, address):
    held = []
    tab.clock.install()
    tab.context.route(WASM, lambda route: held.append(route))
    with tab.context.expect_event("request", lambda request: ".wasm" in request.url):
        tab.goto(address + QUESTION)
    expect(tab.locator("#calc [role=status]")).to_have_text("Loading Python…")
    while not tab.locator("#calc .problem").text_content():
        tab.clock.fast_forward("00:21")
    assert "has stalled" in tab.locator("#calc .problem").text_content()
    tab.context.unroute(WASM)
    tab.locator("#calc").get_by_role("button", name="Count", exact=True).click()
    expect(tab.locator("#calc tbody td").first).to_have_text(ROYAL_FLUSHES)


@pytest.mark.parametrize(
    ("file", "reply", "words"),
    [
        ("**/worker.js", None, "The network was cut"),
        pytest.param("**/pokercalc.zip", None, "The network was cut", marks=pytest.mark.sweep),
        (WASM, {"status": 503}, "did not supply a part of Python (503 for pyodide.asm.wasm)"),
        ("**/worker.js", {"status": 503}, "did not supply a part of Python (503 for worker.js)"),
        ("**/worker.js", {"status": 404}, "The book has been updated"),
        ("**/worker.js", {"body": "?", "content_type": "text/javascript"}, "broke down"),
        (WASM, {"body": "no WebAssembly"}, "could not start in this browser"),
    ],
)
@pytest.mark.sweep
def test_each_failure_has_its_own_words(tab, address, file, reply, words):
    tab.context.route(file, lambda route: route.fulfill(**reply) if reply else route.abort())
    tab.goto(address + QUESTION)
    expect(tab.locator("#calc .problem")).to_contain_text(words)
    expect(tab.locator("#calc table")).to_be_hidden()


def test_a_page_opened_as_a_file_says_so_and_shows_no_wrong_table(tab, site):
    tab.goto(f"{site.as_uri()}/{QUESTION}")
    expect(tab.locator("#calc .problem")).to_contain_text("opened as a file")
    expect(tab.locator("#calc table")).to_be_hidden()


def test_a_script_that_does_not_load_leaves_a_message_and_no_dead_form(tab, address):
    tab.context.route("**/page.bundle.js*", lambda route: route.abort())
    tab.goto(address + QUESTION)
    expect(tab.get_by_text("The calculator did not load")).to_be_visible()
    expect(tab.locator("#calc form")).to_be_hidden()
