"""Simplified Chinese as Taiwan writes it: OpenCC's characters, the glossary's terms, and ours."""

import re
from base64 import b64decode, b64encode
from functools import cache
from pathlib import Path

from opencc import OpenCC

GLOSSARY = Path(__file__).parents[1] / "glossary.md"
WORDS = Path(__file__).with_name("traditional.txt")
QUOTES = str.maketrans("“”‘’", "「」『』")
HAN = "[\u3400-\u9fff]"
_opencc = OpenCC("s2tw")  # s2twp would spoil mathematics: 函数 is not 函式 here.


def _characters(text: str) -> str:
    """Most of a page is markup, which OpenCC would be slow to read through."""
    return re.sub(r"[^\x00-\x7f]+", lambda run: _opencc.convert(run[0]), text)


@cache
def terms() -> dict[str, str]:
    """Each word that takes more than a change of characters, and what it becomes."""
    glossary = GLOSSARY.read_text(encoding="utf-8")
    rows = re.findall(rf"\) \| ({HAN}+)(?:、\S*)? \| ({HAN}+)(?:、\S*)? \|", glossary)
    lines = WORDS.read_text(encoding="utf-8").splitlines()
    pairs = [line.split(maxsplit=1) for line in lines if line and not line.startswith("#")]
    return {word: taiwan for word, taiwan in rows if _characters(word) != taiwan} | dict(pairs)


@cache
def _term() -> re.Pattern[str]:
    return re.compile(f"({'|'.join(sorted(terms(), key=len, reverse=True))})")


def _picture(encoded: re.Match[str]) -> str:
    svg = b64decode(encoded[0]).decode().replace('xml:lang="zh-Hans"', 'xml:lang="zh-Hant"')
    return b64encode(to_traditional(svg).encode()).decode()


def to_traditional(text: str) -> str:
    """Convert Simplified text, and any SVG pictures in it. Text with no Chinese is left as it is.

    >>> to_traditional("“皇家同花顺”的概率是一个函数")
    '「同花大順」的機率是一個函數'
    """
    text = re.sub(r"(?<=data:image/svg\+xml;base64,)[A-Za-z0-9+/=]+", _picture, text)
    if not re.search(HAN, text):
        return text
    pieces = _term().split(re.sub("“[^“”]*”", lambda quoted: quoted[0].translate(QUOTES), text))
    return "".join(terms().get(piece) or _characters(piece) for piece in pieces)
