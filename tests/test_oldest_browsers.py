"""The check that holds the scripts to the oldest browsers, and what stands in for look-behind."""

import json
import subprocess

import pytest

from book.contents import MODULES, ROOT, STATIC

pytestmark = pytest.mark.skipif(not MODULES.exists(), reason="run `make lint`, for node_modules")

TOO_NEW = [
    *("/(?<=a)b/", "new RegExp('(?<!a)b')", "new RegExp(`(?<=${sign})b`)"),
    *("cards.toSpliced(0, 1)", "cards.findLast(isAce)", "cards.at(-1)", "Object.hasOwn(a, 'b')"),
    *("AbortSignal.timeout(1)", "structuredClone(a)", "crypto.randomUUID()", "URL.canParse(a)"),
    *("box.ariaBusy = true", "box.role = 'alert'", "element('p', { ariaLabel })"),
    *("form.requestSubmit()", "form.querySelector('li:has(:checked)')"),
]
OLD_ENOUGH = [
    *("/(?<name>a)(?=b)/u", "cards.flatMap(f).find(g)", "text.replaceAll(a, b)", "a ??= b?.c"),
    *("new AbortController()", "Object.fromEntries(a)", "class A { #b() {} }"),
]
# Every text of up to five of these signs. One of them takes two code units.
COMPARE = r"""
import { after, notAfter } from "./answers/behind.js";

const signs = [..."1 x𠀀"];
const texts = [""];
for (const text of texts) if ([...text].length < 5) texts.push(...signs.map((sign) => text + sign));
const pairs = [[/\d/, / ?x(?=\d)/], [/x/, /(x)/], [/^|1 /, /(\d+)/], [/\p{sc=Han}/u, /(\p{L})1?/u]];
const differing = [];
for (const [before, pattern] of pairs) {
  for (const [ours, sign] of [[after, "="], [notAfter, "!"]]) {
    const native = new RegExp(`(?<${sign}${before.source})${pattern.source}`, "gu");
    for (const replacement of ["", "[$1]", (match) => match.length]) {
      const differs = (text) =>
        text.replace(ours(before, pattern), replacement) !== text.replace(native, replacement);
      differing.push(...texts.filter(differs).map((text) => `${native} on ${text}`));
    }
  }
}
console.log(JSON.stringify([texts.length, differing]));
"""


def test_lint_refuses_just_what_is_too_new():
    lines = [*TOO_NEW, *OLD_ENOUGH]
    command = [MODULES / ".bin/eslint", "--stdin", "--format=json"]
    run = subprocess.run(command, input=";\n".join(lines), cwd=ROOT, capture_output=True, text=True)
    (report,) = json.loads(run.stdout)
    assert {lines[message["line"] - 1] for message in report["messages"]} == set(TOO_NEW)
    assert run.returncode == 1


def test_after_and_not_after_replace_what_a_look_behind_would():
    command = ["node", "--input-type=module"]
    said = subprocess.check_output(command, input=COMPARE.encode(), cwd=ROOT / STATIC)
    assert json.loads(said) == [1365, []]
