// For test_run_chapters.py: run chapters in one worker, and hold each output against the built page.

import { Python } from "edition/python/loader.js";
import { render } from "edition/run/outputs.js";

const python = new Python({ sympy: true });
const text = async (address) => (await fetch(address)).text();

/** Every element with its attributes, and every text, less what only Sphinx writes and no style uses. */
function outline(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data.trim().replace(/\s+/g, " ") || [];
  const inside = [...node.childNodes].flatMap(outline);
  if (!node.localName || node.matches("a > span, pre > span")) return inside;
  const attributes = [...node.attributes].map(({ name, value }) => {
    const kept = name === "class" ? value.split(" ").filter((word) => !/^(row-|reference|internal|highlight-|notranslate|$)/.test(word)) : [value];
    return kept.length ? ` ${name}="${kept.join(" ")}"` : "";
  });
  return [`<${node.localName}${attributes.sort().join("")}>`, ...inside];
}

// The last cell is asked for first, so that each runs only on what its plan provides.
window.runChapter = async (address) => {
  const page = new DOMParser().parseFromString(await text(address), "text/html");
  const notebook = JSON.parse(await text(page.getElementById("run").dataset.notebook));
  const sources = notebook.cells.filter((cell) => cell.cell_type === "code").map((cell) => [cell.source].flat().join(""));
  const results = [];
  await python.call("book.browser.cells.begin", sources);
  for (const wanted of [...sources.keys()].reverse()) {
    if (results[wanted]) continue;
    for (const place of (await python.call("book.browser.cells.plan", sources, wanted)).cells) {
      const began = performance.now();
      const reply = await python.call("book.browser.cells.run", sources, place);
      const seconds = (performance.now() - began) / 1000;
      const built = page.querySelector(`.code-cell-${place} > .cell_output`);
      const [stored, fresh] = [built?.childNodes ?? [], render(reply.outputs ?? [])].map((nodes) => [...nodes].flatMap(outline));
      results[place] = { ...reply, source: sources[place], seconds, stored, fresh: built ? fresh : [] };
    }
  }
  return results;
};
