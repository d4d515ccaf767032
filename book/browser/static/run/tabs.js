// Keeps this tab's cells in step with the stored edits, which other tabs change too.
//
// A cell follows the other tabs until the reader types in it here. From then on it is this tab's own,
// and another tab's change to it becomes a second version. No tab replaces code that it has not shown.

import { isLive, newId, read, versionsOf, write } from "./edits.js";

let known = [];

/** The stored list, with whatever this tab has seen and the browser has since lost. */
function entries() {
  const stored = read();
  const lost = known.filter(({ id }) => !stored.some((entry) => entry.id === id));
  known = [...stored, ...lost];
  if (lost.length) write(known);
  return known;
}

const isSame = (entry, edit) => entry.id === edit?.id && entry.stamp === edit.stamp && entry.source === edit.source;
const stamped = ({ original, copy, source }, id) => ({ original, copy, source, id, stamp: newId() });

export const isSaved = (cell) => cell.source === (cell.edit?.source ?? cell.original);

/** Store what the reader has typed. */
export function save(cell) {
  const all = entries();
  const before = all.find((entry) => isSame(entry, cell.edit));
  const rest = all.filter((entry) => entry !== before);
  const edit = cell.isEdited ? stamped(cell, before?.id ?? newId()) : undefined;
  if (edit) rest.unshift(edit);
  else if (before) rest.push({ id: before.id, stamp: newId() });
  cell.isOwn = true;
  if (write(rest)) cell.edit = edit;
}

/** Throw away an edit as the reader saw it. If another tab has changed it since, it stays. */
export function discard(edit) {
  if (edit) write(entries().map((entry) => (isSame(entry, edit) ? { id: edit.id, stamp: edit.stamp } : entry)));
}

/** Back to the book's code. The cell's other versions stay beside it. */
export function undo(cell) {
  if (!cell.isEdited) return;
  discard(cell.edit);
  cell.take(undefined);
  cell.isOwn = versionsOf(cell, entries()).length > 0;
}

function follow(cell) {
  const all = entries();
  const now = all.find(({ id }) => id === cell.edit?.id);
  if (cell.isOwn && now && now.stamp !== cell.edit.stamp) {
    const kept = stamped(cell, newId());
    cell.edit = write([...all, kept]) ? kept : undefined;
  } else if (now && isLive(now)) cell.take(now, true);
  else if (now || !cell.isOwn) {
    cell.isOwn = false;
    cell.take(versionsOf(cell, all)[0], true);
  }
}

/** Take in what the other tabs have done, and give all the edits. Unsaved code is left as it is. */
export function catchUp(cells) {
  cells.filter(isSaved).forEach(follow);
  return entries().filter(isLive);
}
