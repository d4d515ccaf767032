"""No edit is lost between the tabs of a chapter, and each download has the edits or says not."""

import json
from io import BytesIO
from pathlib import Path

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from book.translation import folder
from tests.site.conftest import PATIENCE_MS

POLL_MS = 20
PAGE = "notebooks/playground.html"  # A short page opens quickly.
KEY = "counting-hands:1:edits:/a/sub-path/notebooks/playground"
# The page is given these cells in place of the chapter's, so that stored values can be literal.
CODE = {3: "first = 1", 4: "twin = 1", 5: "twin = 1"}
# A frozen tab, or one in the back/forward cache, gets no events.
SLEEP = """
for (const news of ["storage", "focus", "visibilitychange"]) {
  addEventListener(news, (event) => window.asleep && event.stopImmediatePropagation(), true);
}
"""
# Until its next write, the tab reads the list as it is now, as if no other tab's had reached it.
FALL_BEHIND = """(key) => {
  const { getItem, setItem } = Storage.prototype;
  const before = localStorage.getItem(key);
  Storage.prototype.getItem = () => before;
  Storage.prototype.setItem = (...entry) => {
    Object.assign(Storage.prototype, { getItem, setItem });
    localStorage.setItem(...entry);
  };
}"""
STORAGE = "JSON.stringify(Object.entries(localStorage).sort())"
VERSION_1 = (
    '[{"original":"first = 1","copy":0,"source":"first = 2"},'
    '{"original":"twin = 1","copy":1,"source":"twin = 2"},'
    '{"original":"gone = 1","copy":0,"source":"gone = 2"}]'
)


class Tab:
    """A tab of the chapter. It agrees to what it is asked, unless `agrees` is False."""

    def __init__(self, page, url):
        self.page, self.asked, self.agrees = page, [], True
        self.bar = page.locator(".run-bar")
        self.others = page.locator(".cell .run-others pre")
        self.orphans = page.locator("h1 + .run-others pre")
        page.on("dialog", self._answer)
        page.goto(url)

    def _answer(self, dialog):
        self.asked.append(dialog.message)
        (dialog.accept if self.agrees else dialog.dismiss)()

    def start(self):
        self.page.locator(".run-button").click()
        self.page.wait_for_selector("#run[data-state]")
        return self

    def reload(self):
        self.page.reload()
        self.start()

    def cell(self, place=3):
        return self.page.locator(f".code-cell-{place}")

    def editor(self, place=3):
        return self.cell(place).locator(".cm-content")

    def write(self, source, place=3):
        self.cell(place).locator("details.code").evaluate("(fold) => fold.open = true")
        self.editor(place).focus()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)
        self._wait_for_other_tabs()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()
        self._wait_for_other_tabs()

    def sleep(self):
        self.page.evaluate("window.asleep = true")

    def wake(self):
        self.page.evaluate("window.asleep = false; dispatchEvent(new Event('pageshow'))")
        self._wait_for_other_tabs()

    def _wait_for_other_tabs(self):
        """Each tab has a copy of the storage, and a test can change tabs before a write arrives."""
        pages = [page for page in self.page.context.pages if page.url != "about:blank"]
        for _ in range(PATIENCE_MS // POLL_MS):
            if len({page.evaluate(STORAGE) for page in pages}) == 1:
                return
            self.page.wait_for_timeout(POLL_MS)
        pytest.fail("the tabs never agreed on what is stored")

    def download(self, button=None):
        """The file's name, and its cells."""
        with self.page.expect_download() as download:
            (button or self.bar.get_by_role("button").last).click()
        notebook = json.loads(Path(download.value.path()).read_bytes())
        nbformat.validate(notebook)
        return download.value.suggested_filename, nbformat.reads(json.dumps(notebook), 4).cells

    def download_from_header(self):
        self.page.locator(".dropdown-download-buttons > button").click()
        return self.download(self.page.locator(".run-download"))

    def printed(self):
        pages = PdfReader(BytesIO(self.page.pdf())).pages
        return " ".join("".join(page.extract_text() for page in pages).split())


def sources(cells, kind="code"):
    return [cell.source for cell in cells if cell.cell_type == kind]


@pytest.fixture
def notebook(site):
    notebook = nbformat.read(site / "_sources/notebooks/playground.ipynb", as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    for place, cell in enumerate(code):
        if place in CODE:
            cell.source = CODE[place]
        else:
            cell.metadata.tags = ["remove-input"]  # It gets no editor, which is slow to make.
    return notebook


@pytest.fixture
def new_tab(open_tab, address, notebook):
    """Open tabs of one browser, in which Python never arrives."""
    with open_tab(viewport={"width": 360, "height": 740}) as first:
        browser, errors = first.context, []
        browser.add_init_script(SLEEP)
        browser.route("**/python/worker.js*", lambda route: route.abort())
        browser.route("**/playground.*.ipynb", lambda route: route.fulfill(json=notebook))
        browser.on("weberror", lambda error: errors.append(error.error))
        yield lambda page=PAGE: Tab(browser.new_page(), address + page)
        assert errors == []


@pytest.fixture
def tabs(new_tab):
    return new_tab().start(), new_tab().start()


@pytest.mark.sweep
def test_edits_of_different_cells_reach_every_tab_whether_or_not_it_runs(new_tab, tabs):
    one, two = tabs
    idle = new_tab()
    expect(idle.bar).to_be_hidden()
    one.write("a = 1")
    two.write("b = 2", 4)
    expect(two.editor()).to_have_text("a = 1")
    expect(two.cell()).to_contain_text("Changed in another tab")
    expect(one.editor(4)).to_have_text("b = 2")
    expect(idle.bar).to_contain_text("A browser may forget them, so download a copy")
    assert sources(idle.download()[1])[3:6] == ["a = 1", "b = 2", "twin = 1"]
    one.press("Reset")
    expect(idle.bar).to_be_hidden()
    expect(two.editor(4)).to_have_text("twin = 1")
    assert one.asked[0].endswith("Any other tab that shows them will lose them too.")


@pytest.mark.parametrize(
    "asleep",
    [
        pytest.param("neither", marks=pytest.mark.sweep),
        "the first",
        pytest.param("the second", marks=pytest.mark.sweep),
    ],
)
def test_a_cell_edited_in_two_tabs_keeps_both_versions(tabs, asleep):
    one, two = tabs
    if asleep == "the second":
        two.sleep()
    one.write("a = 1")
    if asleep != "the second":
        expect(two.editor()).to_have_text("a = 1")
    if asleep == "the first":
        one.sleep()
    two.write("b = 2")
    if asleep == "the first":
        expect(one.others).to_have_count(0)
        one.wake()
    expect(one.others).to_have_text(["b = 2"])
    expect(two.others).to_have_text(["a = 1"])
    expect(one.editor()).to_have_text("a = 1")
    expect(one.bar).to_contain_text("more than one version")
    cells = one.download()[1]
    assert (sources(cells)[3], sources(cells, "raw")) == ("a = 1", ["b = 2"])
    two.page.close()
    one.page.reload()
    cells = one.download_from_header()[1]
    assert (sources(cells)[3], sources(cells, "raw")) == ("b = 2", ["a = 1"])
    one.start()
    expect(one.editor()).to_have_text("b = 2")
    expect(one.others).to_have_text(["a = 1"])


@pytest.mark.parametrize(
    ("place", "earlier"),
    [
        (3, "a = 0"),
        (4, None),
        (3, None),
        (4, "a = 0"),
    ],
)
@pytest.mark.sweep
def test_writes_that_cross_are_both_kept(new_tab, tabs, place, earlier):
    one, two = tabs
    if earlier:
        one.write(earlier)
        expect(two.editor()).to_have_text(earlier)
    two.page.evaluate(FALL_BEHIND, KEY)
    one.write("a = 1")
    two.write("b = 2", place)
    expect(one.cell(place)).to_contain_text("b = 2")
    expect(two.cell()).to_contain_text("a = 1")
    expect(one.editor()).to_have_text("a = 1")
    expect(two.editor(place)).to_have_text("b = 2")
    one.page.close()
    two.page.close()
    assert {"a = 1", "b = 2"} <= {cell.source for cell in new_tab().download()[1]}


@pytest.mark.sweep
def test_the_reader_chooses_between_two_versions(tabs):
    one, two = tabs
    one.write("a = 1")
    two.write("b = 2")
    two.press("Compare")
    expect(two.others).to_be_in_viewport()
    ours = {"include": ["#run", ".code-cell-3"]}
    assert Axe().run(two.page, ours, {"preload": False}).response["violations"] == []
    two.press("Use this version")
    expect(two.editor()).to_have_text("a = 1")
    two.agrees = False
    two.press("Discard")
    expect(two.others).to_have_text(["b = 2"])
    two.agrees = True
    two.press("Discard")
    assert "Any other tab" in two.asked[-1]
    for tab in tabs:
        expect(tab.others).to_have_count(0)
        expect(tab.editor()).to_have_text("a = 1")
        expect(tab.bar).not_to_contain_text("more than one version")


@pytest.mark.sweep
def test_undo_asks_first_and_takes_only_the_version_in_its_editor(tabs):
    one, two = tabs
    one.write("a = 1")
    expect(two.editor()).to_have_text("a = 1")
    two.agrees = False
    two.press("Undo my edits")
    assert "Any other tab" in two.asked[0]
    expect(two.editor()).to_have_text("a = 1")
    two.write("b = 2")
    expect(two.others).to_have_text(["a = 1"])
    two.agrees = True
    two.press("Undo my edits")
    expect(two.editor()).to_have_text("first = 1")
    expect(one.others).to_have_count(0)
    expect(one.editor()).to_have_text("a = 1")
    expect(two.others).to_have_text(["a = 1"])


@pytest.mark.sweep
def test_reset_leaves_the_edits_that_it_did_not_show(tabs):
    one, two = tabs
    one.write("shown = 1")
    one.write("shown = 2", 4)
    expect(two.editor(4)).to_have_text("shown = 2")
    two.sleep()
    one.write("changed = 2", 4)
    one.write("new = 3", 5)
    two.press("Reset")
    expect(two.bar).to_contain_text("Edits from another tab are still on the page")
    expect(one.editor()).to_have_text("first = 1")
    assert sources(one.download()[1])[3:6] == ["first = 1", "changed = 2", "new = 3"]


@pytest.mark.sweep
def test_a_sleeping_tab_keeps_what_another_typed_over_and_then_reset(tabs):
    one, two = tabs
    one.write("a = 1")
    one.sleep()
    expect(two.editor()).to_have_text("a = 1")
    two.write("b = 2")
    two.press("Reset")
    one.wake()
    expect(two.editor()).to_have_text("a = 1")
    expect(one.editor()).to_have_text("a = 1")


def test_edits_survive_a_reload_until_they_are_reset_even_if_the_browser_drops_them(new_tab):
    tab = new_tab().start()
    tab.write("a = 1")
    tab.page.evaluate("localStorage.clear()")
    tab.wake()
    tab.page.reload()
    expect(tab.bar).to_contain_text("You have edits to this page")
    tab.start()
    expect(tab.editor()).to_have_text("a = 1")
    tab.press("Reset")
    expect(tab.editor()).to_have_text("first = 1")
    assert "a = 1" not in tab.page.evaluate(STORAGE)


def test_a_changed_chapter_keeps_every_edit(new_tab, notebook):
    tab = new_tab().start()
    tab.write("orphan = '<b>1</b>'")
    tab.write("kept = 1", 4)
    next(cell for cell in notebook.cells if cell.source == "first = 1").source = "newer = 1"
    tab.reload()
    expect(tab.editor(4)).to_have_text("kept = 1")
    expect(tab.editor()).to_have_text("newer = 1")
    expect(tab.orphans).to_have_text(["orphan = '<b>1</b>'"])
    assert tab.download()[1][-1].source == "orphan = '<b>1</b>'"
    tab.press("Discard")
    assert "orphan" not in tab.page.evaluate(STORAGE)


@pytest.mark.sweep
def test_code_that_could_not_be_saved_is_not_replaced_by_another_tabs(tabs):
    one, two = tabs
    one.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    one.write("a = 1")
    two.write("b = 2")
    expect(one.others).to_have_text(["b = 2"])
    expect(one.bar).to_contain_text("will not save your edits")
    assert sources(one.download_from_header()[1])[3] == "a = 1"


@pytest.mark.sweep
def test_a_chapter_has_one_list_of_edits_however_its_address_is_spelt(new_tab, site):
    one = new_tab().start()
    one.page.context.route("**/playground", lambda route: route.fulfill(path=site / PAGE))
    one.write("a = 1")
    for page in "notebooks/playground", f"/{PAGE}", f"{PAGE}?a=1#flush":
        expect(new_tab(page).bar).to_contain_text("You have edits")


@pytest.mark.parametrize("slash", ["", "/"])
def test_version_1_of_the_format_opens_whole(new_tab, slash):
    tab = new_tab(slash + PAGE)
    key = KEY.replace("notebooks", f"{slash}notebooks")
    tab.page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, VERSION_1])
    tab.reload()
    expect(tab.editor()).to_have_text("first = 2")
    tab.write("first = 3")
    tab.reload()
    expect(tab.orphans).to_have_text(["gone = 2"])
    cells = tab.download()[1]
    assert sources(cells)[3:6] == ["first = 3", "twin = 1", "twin = 2"]
    assert (sources(cells)[-1], sources(cells, "raw")) == ("gone = 2", [])
    other = new_tab().start()
    other.press("Discard")
    expect(tab.orphans).to_have_count(0)


def test_every_download_has_the_edits_or_says_that_it_has_not(new_tab, edition):
    without = {"en": "without your edits"}.get(edition, "不含你的修改")
    tab = new_tab(Path(folder(edition), PAGE).as_posix())
    labels = tab.page.locator(".dropdown-item .if-edits", has_text=without)
    expect(labels.first).to_have_css("display", "none")
    tab.start()
    assert tab.download()[0] == "playground.ipynb"
    tab.write("a = 1")
    files = [tab.download(), tab.download_from_header()]
    expect(tab.page.locator(".btn-download-pdf-button")).not_to_contain_text(without)
    tab.page.reload()
    files += [tab.download(), tab.download_from_header()]
    for name, cells in files:
        assert (name, sources(cells)[3]) == ("playground-edited.ipynb", "a = 1")
    tab.page.locator(".dropdown-download-buttons > button").click()
    expect(labels.filter(visible=True)).to_have_count(2)
    lacking = ".btn-download-source-button, .btn-download-pdf-button, a[href*=mybinder]"
    for entry in tab.page.locator(lacking).all():
        expect(entry).to_contain_text(without)


@pytest.mark.parametrize(("status", "words"), [(503, "not be downloaded"), (404, "been updated")])
def test_a_download_that_fails_says_so(status, words, new_tab):
    tab = new_tab().start()
    tab.write("a = 1")
    tab.page.reload()
    tab.page.route("**/playground.*.ipynb", lambda route: route.fulfill(status=status))
    tab.press("Download")
    expect(tab.bar).to_contain_text(words)


def test_a_printout_has_the_edits_or_says_that_it_has_not(new_tab):
    tab = new_tab().start()
    tab.write("my_edit = 1")
    tab.cell().locator("details.code > summary").click()
    printed = tab.printed()
    assert "my_edit = 1" in printed and "Edited. Run it" in printed
    assert "without your edits" not in printed
    tab.page.reload()
    assert "without your edits" in tab.printed()


def test_a_tick_reaches_the_other_tab(new_tab):
    tabs = [new_tab("notebooks/five-card.html") for _ in range(2)]
    for place, tab in enumerate(tabs):
        form = tab.page.locator(".answer-box").nth(place)
        form.locator("input").fill(form.get_attribute("data-answer"))
        form.locator("input").press("Enter")
    for tab in tabs:
        expect(tab.page.locator(".answer-box", has_text="Solved")).to_have_count(2)
