"""The built site, served under a sub-path, and a real Chromium to read it with."""

import os
import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from book.contents import SITE
from book.translation import built
from tools import browser as chromium

PATIENCE_MS = 120_000
OUTSIDE = re.compile(r"^https?://(?!127\.0\.0\.1:)")
# No other host can be reached. A route would stop them too, but it turns off the browser's cache.
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
UNWANTED = (
    # Each new window would load its address bar's menus, which cost more than a page does.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's own, which keeps the browser quiet and its input prompt.
    *("AimEnabled", "HttpsUpgrades", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PaintHolding", "PreconnectToSearch", "DestroyProfileOnBrowserClose"),
)
# Most tabs close within seconds. Optimising their code would take as long as running it.
SHORT_VISITS = (
    "--js-flags=--no-turbofan --wasm-tiering-budget=1000000000 --no-wasm-inlining "
    "--no-wasm-loop-unrolling --min-semi-space-size=64"
)


def pytest_itemcollected(item):
    """Only `make sweep` builds the Chinese editions, so a test that is given one belongs to it."""
    given = item.callspec.params if hasattr(item, "callspec") else {}
    if "chinese" in given or given.get("edition", "en") != "en":
        item.add_marker(pytest.mark.sweep)


@pytest.fixture(scope="session")
def site():
    if not (SITE / "index.html").exists():
        pytest.fail("the site is not built: run `make book`", pytrace=False)
    return SITE


@pytest.fixture(scope="session")
def address(site):
    with chromium.serve(site) as address:
        yield address


@pytest.fixture(scope="module", params=built())
def edition(request):
    return request.param


@pytest.fixture(scope="module", params=[name for name in built() if name != "en"])
def chinese(request):
    return request.param


@pytest.fixture(scope="module")
def compiler_flags():
    return [SHORT_VISITS]


@pytest.fixture(scope="module")
def browser(compiler_flags):
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        try:
            flags = LOOPBACK_ONLY, "--no-proxy-server", f"--disable-features={','.join(UNWANTED)}"
            browser = chromium.launch(playwright, *flags, *compiler_flags)
        except chromium.NoBrowserError as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def open_tab(browser):
    """Open a tab that keeps lists of its `requests`, those that go `outside`, and its `errors`."""

    @contextmanager
    def open_tab(**options):
        with browser.new_context(**options) as context:
            context.set_default_timeout(PATIENCE_MS)
            tab = context.new_page()
            tab.requests, tab.outside, tab.errors = [], [], []

            def record(request):
                tab.requests.append(request.url)
                if OUTSIDE.match(request.url):
                    tab.outside.append(request.url)

            def note(message):
                if message.type == "error":
                    tab.errors.append(f"{message.text} {message.location['url']}")

            context.on("request", record)
            tab.on("pageerror", lambda error: tab.errors.append(str(error)))
            tab.on("console", note)
            yield tab

    return open_tab


@pytest.fixture
def tab(open_tab):
    with open_tab() as tab:
        yield tab
