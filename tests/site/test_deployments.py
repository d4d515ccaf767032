"""Two deployments, one after the other, on a server that caches as GitHub Pages does."""

import os
import re
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from book.translation import folder
from book.versioning import move_to_its_version

PAGE = "notebooks/playground.html"
UPDATED = "The book has been updated. Reload the page."
VERSIONED = re.compile(r"_static/[0-9a-zA-Z]{8}/|\.[0-9a-f]{8}\.ipynb$")


class Pages(SimpleHTTPRequestHandler):
    """It ignores `?v=`, and lets the browser keep whatever it finds for ten minutes."""

    def translate_path(self, path):
        self.directory = self.server.site
        return super().translate_path(path)

    def send_response(self, code, message=None):
        super().send_response(code, message)
        if code == 200:
            self.send_header("Cache-Control", "max-age=600")

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), Pages) as server:
        server.site, server.address = site, f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def rewrite(path, content):
    """The second deployment's files are links to the first's, until they change."""
    path.unlink()
    path.write_bytes(content)


def change(site, name, addition):
    """Give a file a new content, and so a new address, and so too whatever names it."""
    static = site / "_static"
    (old,) = static.glob(f"*/{name}")
    source = static / name
    source.parent.mkdir(parents=True, exist_ok=True)
    source.write_bytes(old.read_bytes() + addition)
    old.unlink()
    moved = move_to_its_version(source, static)
    before, after = (path.relative_to(static).as_posix().encode() for path in (old, moved))
    (worker,) = static.glob("*/python/worker.js")
    is_listed = before in worker.read_bytes()
    for path in site / PAGE, site / "book/calculator.html", worker:
        rewrite(path, path.read_bytes().replace(before, after))
    if is_listed:
        change(site, "python/worker.js", b"")


@pytest.fixture
def deploy(server, site, tmp_path_factory):
    def link_or_copy(source, target):
        try:
            os.link(source, target)
        except OSError:
            shutil.copy(source, target)

    def deploy(name, addition=b"\n"):
        second = tmp_path_factory.mktemp("deployment") / "html"
        shutil.copytree(
            site, second, copy_function=link_or_copy, ignore=shutil.ignore_patterns("zh-*")
        )
        change(second, name, addition)
        for page in PAGE, "book/calculator.html":  # Last-Modified counts whole seconds.
            newer = (site / page).stat().st_mtime + 10
            os.utime(second / page, (newer, newer))
        server.site = second

    return deploy


def run(tab):
    tab.get_by_role("button", name="Run this page").click()
    return tab.locator(".run-bar [role=status]")


def test_every_script_and_style_that_a_page_names_has_its_version(site, edition):
    pages = [
        path
        for it in ("", "book/", "notebooks/")
        for path in (site / folder(edition)).glob(f"{it}*.html")
    ]
    for page in pages:
        for address in re.findall(
            r'="([^"]*_static/[^"]*\.(?:js|css)\b[^"]*)"', page.read_text("utf-8")
        ):
            assert VERSIONED.search(address) and (page.parent / address).is_file(), page
    published = [path for kind in ("js", "css", "map") for path in site.rglob(f"*.{kind}")]
    assert pages and [path for path in published if not VERSIONED.search(path.as_posix())] == []


def test_a_new_page_takes_no_old_script_from_the_cache(tab, server, deploy):
    tab.goto(server.address + PAGE)
    deploy("run/start.bundle.js", b"; window.isNew = true")
    tab.goto("about:blank")
    tab.goto(server.address + PAGE)
    assert not tab.evaluate("window.isNew")  # The cache has the old page, and all that it needs.
    tab.reload()
    assert tab.evaluate("window.isNew") and tab.errors == []


@pytest.mark.parametrize("name", ["run/start.bundle.js", "book.css"])
def test_an_old_page_without_its_script_or_style_asks_to_be_reloaded(name, tab, server, deploy):
    tab.goto(f"{server.address}_static/favicon.svg")
    tab.evaluate("(page) => fetch(page).then((it) => it.text())", server.address + PAGE)
    deploy(name)
    tab.goto(server.address + PAGE)
    expect(tab.locator(".book-updated")).to_contain_text(UPDATED)
    with tab.expect_navigation():
        tab.get_by_role("button", name="Reload").click()
    expect(run(tab)).to_contain_text(re.compile("Python|Running|Done"))
    expect(tab.locator(".book-updated")).to_have_count(0)


def test_a_cut_network_is_not_taken_for_an_update(tab, address):
    tab.route("**/book.css", lambda route: route.abort())
    with tab.expect_event("requestfailed", lambda request: request.resource_type == "fetch"):
        tab.goto(address + PAGE)
    expect(tab.locator(".book-updated")).to_have_count(0)


def test_an_open_page_is_not_given_the_new_editor(tab, server, deploy):
    tab.goto(server.address + PAGE)
    deploy("run/page.bundle.js")
    expect(run(tab)).to_have_text(UPDATED)


def test_an_old_worker_is_not_given_the_new_package(tab, server, deploy):
    tab.goto(server.address + PAGE)
    worker = tab.locator("[data-worker]").first.get_attribute("data-worker")
    tab.evaluate("(worker) => fetch(worker).then((it) => it.text())", worker)
    deploy("python/pokercalc.zip")
    tab.requests.clear()
    expect(run(tab)).to_have_text(UPDATED)
    assert any(url.endswith("/pokercalc.zip") for url in tab.requests)


@pytest.mark.sweep
def test_an_open_page_is_not_given_the_new_python_and_its_edit_outlives_the_reload(
    tab, server, deploy
):
    tab.goto(server.address + PAGE)
    deploy("python/pokercalc.zip")
    expect(run(tab)).to_have_text(UPDATED)
    cell = tab.locator(".code-cell-0")
    cell.get_by_role("textbox").fill("6 * 7")
    with tab.expect_navigation():
        tab.get_by_role("button", name="Reload").click()
    run(tab)
    expect(cell.locator(".cell_output")).to_have_text("42")
    fetched = [url for url in tab.requests if url.startswith("http")]
    unversioned = {url.rpartition("/")[2] for url in fetched if not VERSIONED.search(url)}
    assert unversioned <= {"playground.html", "favicon.svg", "logo_binder.svg"}
