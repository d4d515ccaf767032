"""The messages of the site itself: in its scripts, templates and extensions, and in the theme."""

import ast
import json
import re
from collections.abc import Iterator

import yaml
from jinja2 import Environment
from jinja2.ext import extract_from_ast

from translation import ROOT, Message, Say, pages

LITERAL = r'"(?:[^"\\\n]|\\.)*"|`[^`]*`'
SCRIPT = re.compile(rf"//.*|/\*[\s\S]*?\*/|(?P<text>(?:{LITERAL})(?:\s*\+\s*(?:{LITERAL}))*)")
THEME = (
    *("Skip to main content", "Search", "Contents", "Main", "Page", "Link to this heading"),
    *("previous", "previous page", "next", "next page", "Version warning", "Search the book"),
    *("Color mode", "Light", "Dark", "System Settings", "Toggle primary sidebar"),
    *("Toggle secondary sidebar", "Download this page", "Download source file", "Print to PDF"),
    *("Repository", "Source repository", "Source repositories", "Open issue", "Open an issue"),
    *("By The Counting Hands contributors", "© Copyright 2026."),
)
"""The theme's words that a reader meets."""


def rewrite_script(script: str, say: Say) -> str:
    """A messages.js in other words.

    >>> rewrite_script('a: "One " + "card", // "no"', lambda it: it.text.upper())
    'a: "ONE CARD", // "no"'
    """

    def said(found: re.Match[str]) -> str:
        pieces = re.findall(LITERAL, found["text"] or "")
        english = "".join(json.loads(it) if it[0] == '"' else it[1:-1] for it in pieces)
        if not english or english.endswith(".js"):
            return found[0]
        text = say(Message(english))
        return f"`{text}`" if "${" in text else json.dumps(text, ensure_ascii=False)

    return SCRIPT.sub(said, script)


def _marked(python: str) -> Iterator[str]:
    calls = [node for node in ast.walk(ast.parse(python)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if getattr(call.func, "id", "") in ("_", "N_") and isinstance(call.args[0], ast.Constant):
            yield str(call.args[0].value)


def messages() -> list[Message]:
    """Each of them once."""
    toc = yaml.safe_load((ROOT / "_toc.yml").read_text(encoding="utf-8"))
    found = [Message(part["caption"], use="_toc.yml") for part in toc["parts"]]
    found += [Message(text, use="the theme") for text in THEME]
    for source in pages.sources().values():
        found += [it for it in pages.messages(source) if pages.COMMON.match(it.text)]

    def note(message: Message) -> str:
        found.append(message._replace(use=f"{path.parent.name}/{path.name}"))
        return message.text

    for path in sorted([*ROOT.glob("book/_ext/**/*.py"), *ROOT.glob("tools/*.py")]):
        if "from translation.words import" in (python := path.read_text(encoding="utf-8")):
            found += [Message(text, use=path.name) for text in _marked(python)]
    for path in sorted(ROOT.glob("book/_*/*.html")):
        template = Environment().parse(path.read_text(encoding="utf-8"))
        for _, _, text in extract_from_ast(template, ("_",), babel_style=False):
            note(Message(str(text[0] if isinstance(text, tuple) else text)))
    for path in sorted(ROOT.glob("book/_static/**/messages.js")):
        rewrite_script(path.read_text(encoding="utf-8"), note)
    return list({message.text: message for message in found}.values())
