"""Take the repository's buttons out of the built site, if they lead to the address given."""

import re
import sys
from pathlib import Path

from book.contents import SITE

BUTTONS = re.compile(r'<div class="dropdown dropdown-(launch|source)-buttons">.*?</div>', re.DOTALL)


def remove_buttons(site: Path, address: str) -> None:
    for path in site.rglob("*.html"):
        html = path.read_text(encoding="utf-8")
        if address in html:
            path.write_text(BUTTONS.sub("", html), encoding="utf-8")


if __name__ == "__main__":
    remove_buttons(SITE, sys.argv[1])
