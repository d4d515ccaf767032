"""The book's pages, as _toc.yml orders them, and the folders that it is built from and into."""

from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).resolve().parent.parent
STATIC = Path("book/browser/static")
"""The styles and scripts: below the root, or below the root of a translated copy."""
BUILD = ROOT / "_build"
SITE = BUILD / "html"
RECORDINGS = BUILD / "recordings"
MODULES = ROOT / "node_modules"
SYMPY = ("sympy", "mpmath")
"""The Python libraries that a page loads beside the package."""


def settings(name: str) -> Any:
    """What a YAML file of the repository holds."""
    return yaml.safe_load((ROOT / name).read_text(encoding="utf-8"))


def parts() -> dict[str, list[str]]:
    """The pages of each part. The front page's part has no name."""
    toc = settings("_toc.yml")
    named = {part["caption"]: [page["file"] for page in part["chapters"]] for part in toc["parts"]}
    return {"": [toc["root"]], **named}


def pages() -> list[str]:
    return [page for part in parts().values() for page in part]


def chapters() -> list[str]:
    """The notebooks that teach: all but those for reference and for play."""
    taught = (part for name, part in parts().items() if name not in ("Try it", "Reference"))
    return [page for part in taught for page in part if page.startswith("notebooks/")]


def source_of(page: str) -> Path:
    """A page's English file."""
    return ROOT / (f"{page}.md" if page.startswith("book/") else f"{page}.ipynb")


def anchor(heading: str) -> str:
    """What a link to a heading ends in, for JupyterLab. The build turns it into the page's own."""
    return heading.replace(" ", "-")
