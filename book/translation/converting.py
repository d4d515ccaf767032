"""The Traditional edition, converted from the built Simplified one: nothing is run twice."""

import re
import shutil
from pathlib import Path

import page_scripts
import search_index
from traditional import to_traditional
from translation import pages

KEPT = re.compile(
    r'(<span lang="[^>]*>.*?</span>|<a lang=.*?</a>|<div lang="en">.*?<!-- end of en -->)',
    re.DOTALL,
)
LANGUAGE = re.compile(r"""(lang=\\?"|set_language\(\\?"|')zh-Hans""")


def convert(text: str) -> str:
    """A page or a notebook in Traditional Chinese, but for what is marked with its own language.

    >>> convert('<html lang="zh-Hans">概率 <span lang="zh-Hans">概率</span>')
    '<html lang="zh-Hant">機率 <span lang="zh-Hans">概率</span>'
    """
    parts = KEPT.split(text)
    parts[::2] = [LANGUAGE.sub(r"\1zh-Hant", to_traditional(part)) for part in parts[::2]]
    return "".join(parts)


def convert_site(simplified: Path, site: Path) -> None:
    """Scripts read both kinds of Chinese, so only their messages and headings are converted."""
    shutil.copytree(simplified, site, ignore=shutil.ignore_patterns("pagefind"))
    english = [site / "_sources" / f"{page}.md" for page in pages.IN_ENGLISH]
    for pattern in "*.html", "*.ipynb", "*.md", "messages.js", "sections.js", "copybutton.js":
        for path in {*site.rglob(pattern)} - {*english}:
            path.write_text(convert(path.read_text(encoding="utf-8")), encoding="utf-8")
    for path in site.rglob("*.bundle.js"):
        script = path.relative_to(site / "_static").as_posix().replace(".bundle", "")
        page_scripts.bundle(site, script)
    search_index.write_index(site, pages.sources(), "zh-Hant")
