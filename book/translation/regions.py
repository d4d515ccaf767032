"""Words that the two Chinese editions do not share: a translation has `⟦mainland‖Taiwan⟧`.

Both go through the one Chinese build, between marks, and each edition then keeps its own.
A paragraph that the English lacks is marked too, so that the edition switch can count past it.
"""

import re
from pathlib import Path

from book.translation import ADDED

CHOICE = re.compile("⟦(.*?)‖(.*?)⟧")
# A line of Markdown that began with a comment would be left as it is, so <wbr> goes first.
MARKED = re.compile("<wbr/?><!--mainland-->(.*?)<!--Taiwan-->(.*?)<!--both-->", re.DOTALL)
ADDED_MARK = "<wbr/?><!--added-->"
GAP = "<!--none-->"
"""Where a region has no words. A paragraph of nothing else goes, but no other empty one."""


def mainland(translation: str) -> str:
    return CHOICE.sub(r"\1", translation)


def marked(translation: str) -> str:
    translation = re.sub(f"{ADDED} *", "<wbr><!--added-->", translation)
    return CHOICE.sub(r"<wbr><!--mainland-->\1<!--Taiwan-->\2<!--both-->", translation)


def keep_own(site: Path, edition: str) -> None:
    """Take the other region's words out of a built edition's pages and notebooks."""
    own = 2 if edition == "zh-Hant" else 1
    for pattern in "*.html", "*.ipynb", "*.md":
        for path in site.rglob(pattern):
            text = MARKED.sub(lambda choice: choice[own] or GAP, path.read_text(encoding="utf-8"))
            text = re.sub(f"<p>({ADDED_MARK})?{GAP}</p>", "", text).replace(GAP, "")
            text = re.sub(f"<p>{ADDED_MARK}", '<p class="added">', text)
            path.write_text(re.sub(ADDED_MARK, "", text), encoding="utf-8")
