"""The book's pages, as _toc.yml orders them."""

from pathlib import Path

import yaml

ROOT = Path(__file__).parent.parent
SITE = ROOT / "_build" / "html"


def parts() -> dict[str, list[str]]:
    """The pages of each part. The front page's part has no name.

    >>> parts()["Poker"][:2]
    ['notebooks/five-card', 'notebooks/holdem']
    """
    toc = yaml.safe_load((ROOT / "_toc.yml").read_text(encoding="utf-8"))
    named = {part["caption"]: [page["file"] for page in part["chapters"]] for part in toc["parts"]}
    return {"": [toc["root"]], **named}


def pages() -> list[str]:
    """Every page.

    >>> pages()[0]
    'book/welcome'
    """
    return [page for part in parts().values() for page in part]


def chapters() -> list[str]:
    """The notebooks that teach: all but those for reference and for play.

    >>> chapters()[0], "notebooks/errata" in chapters()
    ('notebooks/how-to-count', False)
    """
    taught = (part for name, part in parts().items() if name not in ("Try it", "Reference"))
    return [page for part in taught for page in part if page.startswith("notebooks/")]
