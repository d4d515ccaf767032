"""The Simplified edition's sources: a copy of the book in Chinese, with its notebooks run."""

import json
import shutil
from pathlib import Path

import nbformat
import yaml

from book import contents, kernels
from book.contents import ROOT, STATIC
from book.translation import built, in_simplified, messages, pages, traditional
from pokercalc.wording import N_
from pokercalc.wording.regional import in_c_notation

STAGE = contents.BUILD / "zh-Hans"
TITLES = {
    "book/reference": N_("Reference (in English)"),
    "book/contributing": N_("Contributing (in English)"),
}


def _write_settings() -> None:
    toc = contents.settings("_toc.yml")
    for part in toc["parts"]:
        part["caption"] = in_simplified(part["caption"])
        for page in part["chapters"]:
            if page["file"] in TITLES:
                page["title"] = in_simplified(TITLES[page["file"]])
    config = contents.settings("_config.yml")
    config["title"] = config["sphinx"]["config"]["project"] = in_simplified(N_("Counting Hands"))
    config["sphinx"]["config"]["templates_path"] = [str(ROOT / "book/extension/templates")]
    for name, settings in ("_toc.yml", toc), ("_config.yml", config):
        (STAGE / name).write_text(yaml.safe_dump(settings, sort_keys=False), encoding="utf-8")


def _write_scripts() -> None:
    static = shutil.copytree(ROOT / STATIC, STAGE / STATIC)
    for path in static.rglob("messages.js"):
        script = messages.rewrite_script(path.read_text("utf-8"), lambda it: in_simplified(it.text))
        path.write_text(script, encoding="utf-8")
    sections = json.dumps(pages.english_sections(), ensure_ascii=False)
    (static / "run" / "sections.js").write_text(f"export default {sections};", encoding="utf-8")


def _run_notebooks() -> None:
    """The English run has recorded the large counts, so this one need not count again."""
    paths = sorted(STAGE.glob("notebooks/*.ipynb"))
    # A designer's words are in the name of its game's recording, so Traditional needs its own.
    designs = [path for path in paths if "Category(" in path.read_text(encoding="utf-8")]
    for path in designs if "zh-Hant" in built() else ():
        paths.insert(0, STAGE / f"zh-Hant-{path.name}")
        traditional.convert_file(path, paths[0])
    for path, notebook in kernels.side_by_side(paths, "replay").items():
        notebook.metadata.pop("widgets", None)
        for output in (it for cell in notebook.cells for it in cell.get("outputs", [])):
            for form in {"text/latex", "text/markdown"} & {*output.get("data", ())}:
                output.data[form] = in_c_notation(output.data[form], "zh-Hans")  # for sympy's own
        nbformat.write(notebook, path)


def stage() -> Path:
    """Write the copy afresh, and give its root."""
    shutil.rmtree(STAGE, ignore_errors=True)
    _write_scripts()
    _write_settings()
    for page in contents.pages():
        path = STAGE / contents.source_of(page).relative_to(ROOT)
        path.parent.mkdir(exist_ok=True)
        path.write_text(pages.chinese(page), encoding="utf-8")
    for picture in ROOT.glob("book/*.svg"):
        shutil.copy(picture, STAGE / "book")
    _run_notebooks()
    return STAGE
