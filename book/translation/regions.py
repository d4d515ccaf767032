"""Words that the two Chinese editions do not share: a translation has `⟦mainland‖Taiwan⟧`.

Both go through the one Chinese build, between marks, and each edition then keeps its own.
"""

import re
from pathlib import Path

CHOICE = re.compile("⟦(.*?)‖(.*?)⟧")
# A line of Markdown that began with a comment would be left as it is, so <wbr> goes first.
MARKED = re.compile("<wbr/?><!--mainland-->(.*?)<!--Taiwan-->(.*?)<!--both-->", re.DOTALL)
GAP = "<!--none-->"
"""Where a region has no words. A paragraph of nothing else goes, but no other empty one."""


def mainland(translation: str) -> str:
    return CHOICE.sub(r"\1", translation)


def marked(translation: str) -> str:
    return CHOICE.sub(r"<wbr><!--mainland-->\1<!--Taiwan-->\2<!--both-->", translation)


def keep_own(site: Path, edition: str) -> None:
    """Take the other region's words out of a built edition's pages and notebooks."""
    own = 2 if edition == "zh-Hant" else 1
    for pattern in "*.html", "*.ipynb", "*.md":
        for path in site.rglob(pattern):
            text = MARKED.sub(lambda choice: choice[own] or GAP, path.read_text(encoding="utf-8"))
            path.write_text(text.replace(f"<p>{GAP}</p>", "").replace(GAP, ""), encoding="utf-8")
