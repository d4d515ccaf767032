"""Running a page, as a reader does it."""

import json
from pathlib import Path

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from pokercalc import FIVE_CARD, check, choose, r, s

PAGE = "notebooks/five-card.html"
SHORT_PAGE = "notebooks/errata.html"
PHONE = {"width": 360, "height": 740}
WASM = "**/pyodide.asm.wasm"
TWO_PAIR = 'choose(r, 2, "ranks of the pairs")'
ONE_AT_A_TIME = 'choose(r, 1, "one pair") * choose(r - 1, 1, "the other")'


def bar(tab, name):
    return tab.locator(".run-bar").get_by_role("button", name=name, exact=True)


def status(tab):
    return tab.locator(".run-bar [role=status]")


def start(tab):
    tab.get_by_role("button", name="Run this page").click()
    tab.wait_for_selector(".cm-editor")


def finish(tab):
    expect(tab.locator("#run")).to_have_attribute("data-state", "idle")


def find(tab, site, code):
    """The first cell with this code in it, and all of its code."""
    cells = nbformat.read(site / "_sources/notebooks/five-card.ipynb", as_version=4).cells
    sources = [cell.source for cell in cells if cell.cell_type == "code"]
    place = next(place for place, source in enumerate(sources) if code in source)
    return tab.locator(f".code-cell-{place}"), sources[place]


def write(cell, source):
    cell.get_by_role("textbox").click()
    cell.page.keyboard.press("ControlOrMeta+a")
    cell.page.keyboard.insert_text(source)


def run(cell, source):
    write(cell, source)
    cell.page.keyboard.press("Shift+Enter")
    finish(cell.page)
    return cell.locator(".cell_output")


@pytest.fixture(scope="module")
def started(open_tab, address):
    with open_tab(viewport=PHONE) as tab:
        tab.on("dialog", lambda dialog: dialog.accept())
        tab.goto(address + PAGE)
        tab.before_asking = list(tab.requests)
        start(tab)
        finish(tab)
        tab.first_status = status(tab).text_content()
        yield tab


@pytest.fixture
def page(started):
    """One tab for most tests, since Python takes seconds to start."""
    yield started
    bar(started, "Reset").click()
    assert started.errors + started.outside == []


@pytest.fixture
def two_pair(page, site):
    return find(page, site, TWO_PAIR)


def test_nothing_is_fetched_until_the_reader_asks_and_then_the_page_runs(page, two_pair):
    early = [url for url in page.before_asking if "/python/" in url or "/run/" in url]
    assert sorted(url.split("?")[0].rpartition("/")[2] for url in early) == [
        "run.css",
        "start.bundle.js",
    ]
    assert page.first_status.startswith("Done. Change")
    expect(two_pair[0]).to_have_attribute("data-state", "ran")
    plot = page.locator(".cell[data-state=absent]").first
    expect(plot.locator(".run-note")).to_contain_text("A plot needs Matplotlib")
    expect(plot.locator("figure img")).to_be_visible()


def test_a_changed_factor_gives_the_checks_own_message(page, two_pair, site):
    cell, source = two_pair
    twice = choose(r, 1) * choose(r - 1, 1) * choose(s, 2) ** 2 * choose(r - 2, 1) * choose(s, 1)
    with pytest.raises(AssertionError, match="247,104") as failure:
        check(twice, FIVE_CARD, "two_pair")
    output = run(cell, source.replace(TWO_PAIR, ONE_AT_A_TIME))
    expect(output).to_contain_text(str(failure.value))
    expect(status(page)).to_have_text("Done. Cells with an error: 1.")
    expect(find(page, site, '"two_pair": two_pair')[0]).to_have_attribute("data-state", "stale")
    cell.get_by_role("button", name="Undo my edits").click()
    expect(output.locator(".result")).to_contain_text("123,552")


def test_a_hidden_assert_says_when_the_text_no_longer_fits_the_cell_above_it(page, site):
    cell, source = find(page, site, "full_house = (")
    output = run(cell, "full_house = choose(r, 2)\nfull_house")
    expect(output).to_contain_text("The book's text no longer fits")
    expect(output).to_contain_text("6 * four_of_a_kind.value()")
    expect(cell).to_have_attribute("data-state", "failed")
    expect(run(cell, source)).not_to_contain_text("no longer fits")
    expect(cell).to_have_attribute("data-state", "ran")


def test_an_endless_loop_can_be_stopped_and_the_next_run_starts_afresh(page, two_pair):
    cell, source = two_pair
    write(cell, "while True: print('again')")
    cell.get_by_role("button", name="Run", exact=True).click()
    expect(cell).to_have_attribute("data-state", "busy")
    bar(page, "Stop").click()
    expect(status(page)).to_have_text("Stopped.")
    expect(run(cell, source + "\nprint(two_pair.value() + 1)")).to_have_text("123553")


@pytest.mark.parametrize(
    "code",
    [
        "print(text)",
        "text",
        "raise ValueError(text)",
        "from pokercalc.display import Shown; Shown('', html=text)",
        "from pokercalc.display import markup; markup(text + '[a](javascript:spoilt=1)')",
    ],
)
def test_markup_in_an_output_runs_nothing_and_fetches_nothing(page, two_pair, code):
    text = (
        '<b>Bold</b><script>spoilt = 1</script><img src="missing.png" onerror="spoilt = 1">'
        '<style>p { display: none }</style><i style="background: url(missing.png)">!</i>'
    )
    output = run(two_pair[0], f"text = {text!r}\n{code}")
    expect(output).to_contain_text("Bold" if "display" in code else text)
    assert output.locator("script, style, [onerror], [href^=javascript]").count() == 0
    assert page.evaluate("window.spoilt") is None
    assert not any("missing.png" in url for url in page.requests)


def test_by_keyboard_alone_with_no_trap(page, two_pair):
    cell, _ = two_pair
    press = page.keyboard.press
    cell.locator("details.code > summary").focus()
    press("Tab")
    press("ControlOrMeta+a")
    page.keyboard.type("84 / 2")  # The theme would take the stroke for its search.
    press("Tab")
    expect(cell.get_by_role("button", name="Run", exact=True)).to_be_focused()
    press("Enter")
    expect(cell.locator(".cell_output")).to_have_text("42.0")
    page.get_by_role("button", name="Run this page").focus()
    press("Tab")
    expect(bar(page, "Run all")).to_be_focused()


@pytest.mark.sweep
def test_it_fits_a_phone_and_is_accessible_in_both_themes(page, two_pair):
    cell, source = two_pair
    run(cell, source.replace(TWO_PAIR, ONE_AT_A_TIME))
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    for control in page.locator("#run button:visible, .header-article-item").all():
        box = control.bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= PHONE["width"]
    page.add_style_tag(content="* { transition: none !important }")
    ours = {"include": ["#run", ".cell[data-state=failed]"]}
    for theme in "dark", "light":
        page.evaluate("(theme) => document.documentElement.dataset.theme = theme", theme)
        found = Axe().run(page, ours, {"preload": False}).response["violations"]
        assert [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")] == []


def downloaded(tab):
    with tab.expect_download() as download:
        bar(tab, "Download").click()
    assert download.value.suggested_filename == "five-card-edited.ipynb"
    notebook = json.loads(Path(download.value.path()).read_bytes())
    nbformat.validate(notebook)
    return nbformat.reads(json.dumps(notebook), as_version=4).cells


def test_the_download_has_the_edit_and_no_output_from_before_it(page, two_pair):
    run(two_pair[0], "two_pair = choose(r, 2)\nprint(two_pair.value())")
    cells = downloaded(page)
    (edited,) = (cell for cell in cells if cell.source.startswith("two_pair = choose(r, 2)"))
    assert [output.text for output in edited.outputs] == ["78\n"]
    assert [cell.outputs for cell in cells if '"two_pair": two_pair' in cell.source] == [[]]


@pytest.mark.sweep
def test_another_tabs_edit_in_mid_run_is_not_given_the_old_codes_output(page, two_pair, site):
    cell, _ = two_pair
    with page.context.new_page() as other:
        other.route("**/python/worker.js*", lambda route: route.abort())
        other.goto(page.url)
        start(other)
        theirs, _ = find(other, site, TWO_PAIR)
        write(theirs, "print('old')")
        expect(cell.get_by_role("textbox")).to_have_text("print('old')")
        # Hold back the message that runs this cell.
        page.evaluate("""() => {
            const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (message) {
                const isOurs = message.values[0][message.values[1]] === "print('old')";
                if (!isOurs || !message.name.endsWith(".run")) return post.call(this, message);
                Worker.prototype.postMessage = post;
                window.release = () => post.call(this, message);
            };
        }""")
        cell.get_by_role("button", name="Run", exact=True).click()
        page.wait_for_function("() => !!window.release")
        write(theirs, "print('new')")
        expect(cell.get_by_role("textbox")).to_have_text("print('new')")
    page.evaluate("release()")
    expect(status(page)).to_contain_text("A browser may forget your edits")
    expect(cell.locator(".cell_output")).to_have_text("old")
    expect(cell.locator(".run-note")).to_contain_text("Changed in another tab")
    assert [it.outputs for it in downloaded(page) if it.source == "print('new')"] == [[]]


def test_a_page_older_than_the_site_asks_to_be_reloaded(tab, address):
    tab.route("**/errata.*.ipynb", lambda route: route.fulfill(status=404))
    tab.goto(address + SHORT_PAGE)
    tab.get_by_role("button", name="Run this page").click()
    expect(status(tab)).to_contain_text("Reload the page")


@pytest.mark.sweep
def test_a_stall_can_be_tried_again_and_a_lost_recording_gives_no_wrong_result(tab, address):
    held = []
    tab.clock.install()
    tab.context.route(WASM, lambda route: held.append(route))
    tab.context.route("**/recordings/*", lambda route: route.abort())
    tab.goto(f"{address}notebooks/holdem.html")
    start(tab)
    while not bar(tab, "Try again").count():
        tab.clock.fast_forward("00:21")
    expect(status(tab)).to_contain_text("has stalled")
    tab.context.unroute(WASM)
    bar(tab, "Try again").click()
    expect(status(tab)).to_contain_text("The network was cut")
    assert any("/recordings/" in url for url in tab.requests)
    assert tab.locator(".cell[data-state=failed]").count() == 0


def test_a_page_opened_as_a_file_says_so(tab, site):
    tab.goto((site / SHORT_PAGE).as_uri())
    tab.get_by_role("button", name="Run this page").click()
    expect(status(tab)).to_contain_text("opened as a file")
