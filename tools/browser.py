"""Show a built site to Chromium, for the PDF and for the site's tests."""

import os
import re
import shutil
import threading
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from html import unescape
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from playwright.sync_api import Browser, Page, Playwright

NAMES = (
    *("chromium", "google-chrome", "google-chrome-stable", "chromium-browser"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
PREFIX = "/a/sub-path"


class NoBrowserError(RuntimeError):
    """This machine has no Chromium."""


def launch(playwright: Playwright, *flags: str) -> Browser:
    """Start the browser that BOOK_BROWSER names, or else one that is installed."""
    chosen = os.environ.get("BOOK_BROWSER")
    for name in [chosen] if chosen else [*NAMES, playwright.chromium.executable_path]:
        if path := shutil.which(name):
            return playwright.chromium.launch(executable_path=path, args=["--disable-gpu", *flags])
    raise NoBrowserError("no browser: install Chromium or Chrome, or set BOOK_BROWSER to its path")


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self) -> BytesIO | BinaryIO | None:
        if self.path.startswith(f"{PREFIX}/"):
            return super().send_head()
        super().send_error(HTTPStatus.NOT_FOUND)
        return None

    def translate_path(self, path: str) -> str:
        return super().translate_path(path.removeprefix(PREFIX))

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        """A wrong address in the site gets the site's own 404.html, with no redirect."""
        page = Path(self.directory, "404.html")
        if code != HTTPStatus.NOT_FOUND or not page.exists():
            super().send_error(code, message, explain)
            return
        self.send_response(code)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(page.read_bytes())

    def list_directory(self, path: str | os.PathLike[str]) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep quiet."""


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    """Serve a folder on loopback, under a sub-path as GitHub Pages does, and give its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{PREFIX}/"
        finally:
            server.shutdown()


def unfold(page: Page, folds: str = ".fold, .hint, .answer") -> None:
    """Open the folds, and wait until the page has been drawn."""
    page.evaluate(
        """async (folds) => {
            for (const fold of document.querySelectorAll(`details:is(${folds})`)) fold.open = true;
            await new Promise(requestAnimationFrame);
            await document.fonts.ready;
            await new Promise(requestAnimationFrame);
        }""",
        folds,
    )


def lacking_glyphs(page: Page, html: str) -> str:
    """The characters of some HTML, and of its SVG pictures, that would be drawn as a box."""
    pictures = re.findall(r"data:image/svg\+xml;base64,([\w+/=]+)", html)
    text = unescape(html + "".join(b64decode(picture).decode() for picture in pictures))
    found: str = page.evaluate(
        """(signs) => {
            const pen = new OffscreenCanvas(24, 24).getContext("2d", { willReadFrequently: true });
            pen.font = "16px sans-serif";
            const drawn = (sign) => {
                pen.clearRect(0, 0, 24, 24);
                pen.fillText(sign, 2, 18);
                return new Uint32Array(pen.getImageData(0, 0, 24, 24).data.buffer).join();
            };
            const box = drawn("\\u{3FFF0}");
            return signs.filter((sign) => drawn(sign) === box).join("");
        }""",
        sorted(sign for sign in set(text) if sign > "~" and sign.isprintable()),
    )
    return found
