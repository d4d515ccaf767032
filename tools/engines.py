"""A window of each browser engine, behind the few actions that a reader's journey needs.

Playwright drives Chromium. It needs its own builds of Firefox and WebKit, so Selenium drives those.
"""

import os
import shutil
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, Protocol, TypeVar

from playwright.sync_api import Page, ViewportSize, sync_playwright
from selenium.webdriver import (
    ActionChains,
    FirefoxOptions,
    FirefoxService,
    Keys,
    Proxy,
    Remote,
    WebKitGTKOptions,
    WebKitGTKService,
)
from selenium.webdriver.common.options import BaseOptions
from selenium.webdriver.common.service import Service
from selenium.webdriver.remote.client_config import ClientConfig

from tools.browser import NoBrowserError, launch

Found = TypeVar("Found")

PATIENCE_S = 120
PHONE: ViewportSize = {"width": 390, "height": 800}
CHROMIUM_OFFLINE = (
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
)
FIREFOX_OFFLINE: dict[str, int | bool] = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,  # No names are looked up over HTTPS either.
}
# WebKit's screenshot waits for the window to be painted again.
REPAINT = "document.body.animate({ opacity: [0.99, 1] }, 5000)"
SYSTEM_PYTHON = "/usr/bin/python3"
QT_IMPORTS = "from PyQt6 import QtCore, QtWebEngineWidgets, QtWidgets"
QT_WINDOW = f"""{QT_IMPORTS}
import sys
application = QtWidgets.QApplication(sys.argv)
view = QtWebEngineWidgets.QWebEngineView()
view.resize({PHONE["width"]}, {PHONE["height"]})
view.load(QtCore.QUrl("about:blank"))
view.show()
application.exec()
"""


class Window(Protocol):
    def open(self, address: str) -> None: ...

    def evaluate(self, expression: str) -> Any: ...

    def click(self, x: int, y: int) -> None: ...

    def type_over(self, text: str) -> None:
        """Select all that is in the field with the focus, and type."""

    def screenshot(self, path: Path) -> None: ...


class PlaywrightWindow:
    def __init__(self, page: Page) -> None:
        self.page = page
        page.set_default_timeout(PATIENCE_S * 1000)

    def open(self, address: str) -> None:
        self.page.goto(address)

    def evaluate(self, expression: str) -> Any:
        return self.page.evaluate(expression)

    def click(self, x: int, y: int) -> None:
        self.page.mouse.click(x, y)

    def type_over(self, text: str) -> None:
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text)

    def screenshot(self, path: Path) -> None:
        self.page.screenshot(path=path)


class SeleniumWindow:
    def __init__(self, driver: Remote) -> None:
        self.driver = driver

    def open(self, address: str) -> None:
        self.driver.get(address)

    def evaluate(self, expression: str) -> Any:
        return self.driver.execute_script(f"return ({expression})")

    def click(self, x: int, y: int) -> None:
        actions = ActionChains(self.driver, duration=0)
        pointer: Any = actions.w3c_actions.pointer_action
        pointer.move_to_location(x, y).click()
        actions.perform()

    def type_over(self, text: str) -> None:
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys("a").perform()
        ActionChains(self.driver).key_up(Keys.CONTROL).perform()
        self.driver.switch_to.active_element.send_keys(text)

    def screenshot(self, path: Path) -> None:
        self.driver.execute_script(REPAINT)
        self.driver.save_screenshot(path)


def wait_for(look: Callable[[], Found], what: str) -> Found:
    """Look again and again, until something true is found."""
    deadline = time.monotonic() + PATIENCE_S
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {PATIENCE_S} s for {what}")
        time.sleep(0.1)
    return found


def _program(package: str, *names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise NoBrowserError(f"no {names[0]}: install {package}")


@contextmanager
def _running(command: list[str], **variables: str) -> Iterator[subprocess.Popen[str]]:
    environment = os.environ | variables
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def chromium() -> Iterator[Window]:
    with sync_playwright() as playwright, launch(playwright, *CHROMIUM_OFFLINE) as browser:
        yield PlaywrightWindow(browser.new_page(viewport=PHONE))


@contextmanager
def _driven(service: Service, options: BaseOptions) -> Iterator[Window]:
    """With the driver started here, Selenium looks for none to download."""
    service.start()
    try:
        direct = Proxy({"proxyType": "direct"})
        client = ClientConfig(service.service_url, proxy=direct, timeout=PATIENCE_S)
        with Remote(service.service_url, options=options, client_config=client) as driver:
            driver.set_window_size(PHONE["width"], PHONE["height"])
            yield SeleniumWindow(driver)
    finally:
        service.stop()


def firefox() -> AbstractContextManager[Window]:
    options = FirefoxOptions()
    options.binary_location = _program("Debian's firefox-esr", "firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in FIREFOX_OFFLINE.items():
        options.set_preference(name, value)
    return _driven(FirefoxService(_program("conda-forge's geckodriver", "geckodriver")), options)


@contextmanager
def webkit() -> Iterator[Window]:
    """WebKitGTK, on a screen of its own. It asks for nothing in the background."""
    path = _program("Debian's webkit2gtk-driver", "WebKitWebDriver")
    xvfb = [_program("Debian's xvfb", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    options = WebKitGTKOptions()
    options.proxy = Proxy({"proxyType": "direct"})
    with _running(xvfb) as screen:
        assert screen.stdout
        variables = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
        variables |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        with _driven(WebKitGTKService(path, env=os.environ | variables), options) as window:
            yield window


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def old_chromium() -> Iterator[Window]:
    """The Chromium inside the system's Qt. In Debian 12 that is version 102."""
    trial = [_program("python3", SYSTEM_PYTHON), "-c", QT_IMPORTS]
    if subprocess.run(trial, capture_output=True).returncode:
        raise NoBrowserError("no Qt WebEngine: install Debian's python3-pyqt6.qtwebengine")
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    # Playwright starts every Chromium without its sandbox too.
    flags = [f"--remote-debugging-port={port}", "--no-sandbox", "--disable-gpu", *CHROMIUM_OFFLINE]
    command = [SYSTEM_PYTHON, "-c", QT_WINDOW, "--webEngineArgs", *flags]
    with _running(command, QT_QPA_PLATFORM="offscreen") as qt, sync_playwright() as playwright:
        wait_for(lambda: _is_listening(port) or qt.poll() is not None, "Qt to start")
        address = f"http://127.0.0.1:{port}"
        (context,) = playwright.chromium.connect_over_cdp(address, no_defaults=True).contexts
        yield PlaywrightWindow(
            context.pages[0] if context.pages else context.wait_for_event("page")
        )


ENGINES: dict[str, Callable[[], AbstractContextManager[Window]]] = {
    "chromium": chromium,
    "firefox": firefox,
    "webkit": webkit,
    "old_chromium": old_chromium,
}
