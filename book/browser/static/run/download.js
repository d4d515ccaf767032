// The notebook with the reader's edits in it, as a file for Jupyter; and what the other downloads lack.

import { element } from "../dom.js";
import { root } from "./bar.js";
import { newId, orphans, otherVersions } from "./edits.js";
import { messages } from "./messages.js";

const code = (source, outputs = []) => ({ cell_type: "code", source, outputs, execution_count: null });
const text = (cell_type, source) => ({ cell_type, source });
const added = (cell) => ({ ...cell, id: newId(), metadata: {} });

/** An output that an edit may have changed is replaced by the reader's own, or else left out. */
function edited(notebook, cells, edits) {
  const written = JSON.parse(JSON.stringify(notebook));
  const firstEdit = cells.find((cell) => cell.isEdited)?.place ?? Infinity;
  const areKeysCurrent = cells.every((cell) => cell.state !== "edited");
  written.cells.filter((cell) => cell.cell_type === "code").forEach((entry, place) => {
    // A raw cell is not run, so a second version cannot override the first.
    const others = otherVersions(cells[place], edits).map(({ source }) => text("raw", source));
    if (others.length) others.unshift(text("markdown", messages.otherInNotebook));
    written.cells.splice(written.cells.indexOf(entry) + 1, 0, ...others.map(added));
    const { source, outputs, state, keys } = cells[place];
    const isAsInTheBook = areKeysCurrent && keys?.now && keys.now === keys.book;
    if (place < firstEdit || isAsInTheBook) return;
    Object.assign(entry, code(source, areKeysCurrent && ["ran", "failed"].includes(state) ? outputs : []));
  });
  const extra = orphans(cells, edits).map(({ source }) => code(source));
  if (extra.length) extra.unshift(text("markdown", messages.orphansInNotebook));
  written.cells.push(...extra.map(added));
  return written;
}

export function download(notebook, cells, edits) {
  const chapter = root.dataset.notebook.replace(/.*\/|\..*/g, "");
  const name = edits.length || cells.some((cell) => cell.isEdited) ? `${chapter}-edited` : chapter;
  const file = new Blob([JSON.stringify(edited(notebook, cells, edits), null, 1)], { type: "application/x-ipynb+json" });
  element("a", { href: URL.createObjectURL(file), download: `${name}.ipynb` }).click();
}

/** Show or hide all that is said only to a reader with edits. */
export const markEdits = (hasEdits) => document.body.classList.toggle("has-edits", hasEdits);

/** Give the header's menu an entry for the edited notebook, and label each way out that lacks the edits. */
export function labelDownloads(onclick) {
  const label = (words, kind = "") => element("small", { className: `if-edits ${kind}` }, words);
  const sourceLink = document.querySelector(".btn-download-source-button");
  const entry = element("button", { type: "button", className: "btn btn-sm dropdown-item run-download", onclick });
  entry.append(...sourceLink.cloneNode(true).children, label(messages.withEdits));
  sourceLink.parentElement.before(element("li", { className: "if-edits" }, entry));
  for (const link of [sourceLink, ...document.querySelectorAll(".dropdown-launch-buttons .dropdown-item")]) {
    link.append(label(messages.withoutEdits));
  }
  document.querySelector(".btn-download-pdf-button").append(label(messages.withoutEdits, "until-run"));
  const onPaper = element("p", { className: "if-edits until-run run-on-paper" }, messages.notPrinted);
  document.querySelector("article h1").after(onPaper);
}
