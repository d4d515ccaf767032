"""The Simplified edition's sources: a copy of the book in Chinese, with its notebooks run."""

import json
import shutil
from pathlib import Path

import nbformat
import yaml

import kernels
import tallies_bridge
from translation import ROOT, furniture, pages
from translation.words import N_, said_in

STAGE = ROOT / "_build" / "zh-Hans"
TITLES = {
    "book/reference": N_("Reference (in English)"),
    "book/contributing": N_("Contributing (in English)"),
}


def _say(english: str) -> str:
    return said_in("zh-Hans", english)


def write_furniture(stage: Path) -> None:
    """Write all that is not a page."""
    _write_scripts(stage)
    toc = yaml.safe_load((ROOT / "_toc.yml").read_text(encoding="utf-8"))
    for part in toc["parts"]:
        part["caption"] = _say(part["caption"])
        for page in part["chapters"]:
            if page["file"] in TITLES:
                page["title"] = _say(TITLES[page["file"]])
    config = yaml.safe_load((ROOT / "_config.yml").read_text(encoding="utf-8"))
    sphinx = config["sphinx"]
    config["title"] = sphinx["config"]["project"] = _say(N_("Counting Hands"))
    config["execute"]["execute_notebooks"] = "off"
    sphinx["config"]["templates_path"] = [str(ROOT / "book" / "_templates")]
    sphinx["local_extensions"] = dict.fromkeys(sphinx["local_extensions"], str(ROOT / "book/_ext"))
    for name, settings in ("_toc.yml", toc), ("_config.yml", config):
        (stage / name).write_text(yaml.safe_dump(settings, sort_keys=False), encoding="utf-8")


def _write_scripts(stage: Path) -> None:
    static = shutil.copytree(ROOT / "book/_static", stage / "book/_static", dirs_exist_ok=True)
    for path in static.rglob("messages.js"):
        script = furniture.rewrite_script(path.read_text("utf-8"), lambda it: _say(it.text))
        path.write_text(script, encoding="utf-8")
    sections = json.dumps(pages.english_sections(), ensure_ascii=False)
    (static / "run" / "sections.js").write_text(f"export default {sections};", encoding="utf-8")


def write_page(stage: Path, page: str) -> Path:
    """Write a page's source, and give its file."""
    path = stage / pages.sources()[page].relative_to(ROOT)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(pages.chinese(page), encoding="utf-8")
    return path


def _store(notebook: nbformat.NotebookNode, path: Path) -> None:
    notebook.metadata.pop("widgets", None)
    nbformat.write(notebook, path)


def run(paths: list[Path]) -> list[str]:
    """Run notebooks and store their outputs in them. Give their errors."""
    settings = tallies_bridge.settings("replay")
    return kernels.side_by_side(
        paths, settings, _store, cell_seconds=300, failure="{} fails in Chinese."
    )
