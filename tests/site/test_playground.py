"""The playground's widgets, in a live JupyterLab on loopback."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from book.contents import ROOT
from pokercalc import DOUNIU, FIVE_CARD, count


@pytest.fixture
def playground_url(browser, tmp_path):
    """A server with its own settings, on a copy of the notebook."""
    shutil.copy(ROOT / "notebooks/playground.ipynb", tmp_path)
    folders = ("JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"),
        # JupyterLab would otherwise look outside for updates and extensions.
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    log = tmp_path / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *options],
            cwd=tmp_path,
            env=os.environ | dict.fromkeys(folders, str(tmp_path / "home")),
            stdout=output,
            stderr=output,
        )
    try:
        deadline = time.monotonic() + 90
        while "is running at" not in log.read_text():
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        info = json.loads(next(tmp_path.glob("home/jpserver-*.json")).read_text())
        yield f"{info['url']}lab/tree/playground.ipynb?token={info['token']}"
    finally:
        server.terminate()
        server.wait(60)


@pytest.mark.sweep
def test_the_widgets_respond(playground_url, open_tab):
    with open_tab(viewport={"width": 1200, "height": 1400}) as tab:
        tab.goto(playground_url)
        expect(tab.locator("#jp-main-statusbar")).to_contain_text("| Idle")
        tab.get_by_role("menuitem", name="Run", exact=True).click()
        tab.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
        answer = tab.locator(".widget-html-content").last
        expect(answer).to_contain_text("133,784,560")
        expect(tab.get_by_label("Wild rank")).to_have_value("none")

        tab.get_by_label("Game", exact=True).select_option("five-card")
        expect(answer).to_contain_text("2,598,960")
        tab.locator(".widget-slider", has_text="Ranks").get_by_role("slider").press("ArrowLeft")
        tab.locator(".widget-slider", has_text="Hand size").get_by_role("slider").press(
            "ArrowRight"
        )
        tab.get_by_label("My cards").fill("As Ks")
        tab.get_by_label("My cards").press("Enter")
        table = count(FIVE_CARD.vary(ranks=12, cards=6), known="As Ks")
        expect(answer).to_contain_text(f"One pair{table['one_pair']:,}")

        tab.get_by_label("Game", exact=True).select_option("douniu")
        tab.get_by_label("Three of a kind makes a niu").check()
        table = count(DOUNIU.vary(triple_niu=True), known="As Ks")
        expect(answer).to_contain_text(f"No niu{table['no_niu']:,}")

        tens = tab.get_by_label("Tens count as faces")
        expect(tens).to_be_disabled()
        tab.get_by_label("Special hands").fill("Five faces, four faces")
        tab.get_by_label("Special hands").press("Enter")
        tens.check()
        tab.locator(".widget-slider", has_text="Jokers").get_by_role("slider").press("ArrowRight")
        tab.get_by_label("A joker is").select_option("wild")
        rules = {"triple_niu": True, "tens_are_faces": True, "jokers": 1, "joker_value": "wild"}
        paid = {"five_faces": 1, "four_faces": 1}
        table = count(DOUNIU.vary(specials=[*paid], multipliers=paid, **rules), known="As Ks")
        expect(answer).to_contain_text(f"Niu niu{table['niu_niu']:,}")
        expect(answer).to_contain_text("Four faces")

        tab.get_by_label("Dead cards").fill("<b>")
        tab.get_by_label("Dead cards").press("Enter")
        expect(answer).to_contain_text('"<b>" is not a card')
