// A reader's edits, kept in the browser, where all the tabs of a chapter share one list.
//
// An edit has its `source`, the `original` that it replaced, and which `copy` of that original it was
// made to. So it finds its cell in a later version of the chapter, or is known to have none. A cell
// may have several. The `id` follows an edit as it is typed, and the `stamp` is new at each change.
// A discarded edit leaves those two behind, or a tab could not tell it from one that the browser lost.

import { load, remove, store } from "../storage.js";

const keyFor = (path) => `edits:${path.replace(/\.html$/, "")}`;
const KEY = keyFor(location.pathname.replace(/\/+/g, "/"));

export const newId = () => Math.random().toString(36).slice(2);
export const isLive = (entry) => typeof entry.source === "string";
const isFor = (cell) => (edit) => edit.original === cell.original && edit.copy === cell.copy;

/** Every entry. An edit that was stored without an id is the only such edit of its cell. */
export function read(key = KEY) {
  try {
    const entries = JSON.parse(load(key) ?? "[]").filter(Boolean);
    return entries.map((entry) => ({ id: `${entry.copy}:${entry.original}`, ...entry }));
  } catch {
    return [];
  }
}

/** False if the browser refuses. */
export const write = (entries) => store(KEY, JSON.stringify(entries));

export const saved = () => read().filter(isLive);

/** Bring in what was stored under the chapters that this one `tookOver`, or under its address with a doubled slash. */
export function gather(tookOver) {
  const own = [KEY, keyFor(location.pathname)];
  const keys = new Set([...own, ...tookOver.flatMap((name) => own.map((key) => key.replace(/[^/]*$/, name)))]);
  keys.delete(KEY);
  for (const key of keys) {
    const strays = read(key).map((edit) => ({ ...edit, id: newId() }));
    if (strays.length && write([...read(), ...strays])) remove(key);
  }
}

/** The notebook's code cells. One that the page leaves out has no `box`, and cannot be edited. */
export function codeCells(notebook) {
  const entries = notebook.cells.filter((cell) => cell.cell_type === "code");
  const originals = entries.map((entry) => [entry.source].flat().join(""));
  return originals.map((original, place) => ({
    place,
    original,
    copy: originals.slice(0, place).filter((other) => other === original).length,
    tags: entries[place].metadata.tags ?? [],
    box: document.querySelector(`article .code-cell-${place}`),
  }));
}

/** The edits of a cell, the one last typed in first. */
export const versionsOf = (cell, edits) => (cell.box ? edits.filter(isFor(cell)) : []);
export const otherVersions = (cell, edits) => versionsOf(cell, edits).filter(({ source }) => source !== cell.source);
export const orphans = (cells, edits) => edits.filter((edit) => !cells.some((cell) => cell.box && isFor(cell)(edit)));
