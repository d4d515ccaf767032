// "Run this page", once the reader has asked: puts the cells, the queue and the bar together.

import { button, element, setText } from "../dom.js";
import { watchStorage } from "../storage.js";
import { bar, root, say } from "./bar.js";
import { Cell } from "./cell.js";
import { download, markEdits } from "./download.js";
import { codeCells, orphans, otherVersions, saved, versionsOf } from "./edits.js";
import { messages } from "./messages.js";
import { Queue } from "./queue.js";
import { catchUp, discard, isSaved, undo } from "./tabs.js";

const STATE_AFTER = { stopped: "idle", outdated: "outdated" };

const warning = element("p", { role: "alert" });
const orphanPanel = element("div", { className: "run-others" });
let isResetting = false;

const cells = codeCells(root.notebook).map((entry) => new Cell(entry, versionsOf(entry, saved())[0], {
  run: (cell) => queue.run(cell),
  stop: () => queue.stop(),
  changed: showEdits,
}));
const failures = () => cells.filter((cell) => cell.box && cell.state === "failed");
const hasOthers = (cell) => cell.others?.hasChildNodes();
const isEdited = () => cells.some((cell) => cell.isEdited);

const queue = new Queue(cells, {
  loading: (text, share) => enter("busy", text, share),
  running: (cell, share) => enter("busy", messages.running(cell.place + 1, cells.length), share),
  done(failure) {
    const errors = failures().length;
    if (isResetting) restore();
    else if (failure) enter(STATE_AFTER[failure.kind] ?? "broken", failure.message);
    else if (errors) enter("idle", messages.finishedWithErrors(errors));
    else enter("idle", isEdited() ? messages.finishedWithEdits : messages.finished);
  },
});

// One button runs, stops and retries, so that the keyboard's focus never has to move.
const MAIN = {
  idle: { label: messages.runAll, press: () => queue.runAll() },
  busy: { label: messages.stop, press: () => queue.stop() },
  broken: { label: messages.retry, press: () => queue.retry() },
  outdated: { label: messages.reload, press: reload },
};
const main = button("", () => MAIN[root.dataset.state].press());
const showError = button(messages.showError, () => failures()[0]?.reveal());
const showOthers = button(messages.showOthers, () => cells.find(hasOthers).reveal());

function enter(state, text, progress) {
  root.dataset.state = state;
  main.textContent = MAIN[state].label;
  showError.hidden = !failures().length;
  bar.querySelector("[role=status]").setAttribute("aria-busy", state === "busy");
  say(text, progress);
}

function reload() {
  if (cells.every(isSaved) || confirm(messages.confirmReload)) location.reload();
}

function restore() {
  isResetting = false;
  cells.forEach(undo);
  for (const cell of cells) cell.reset();
  showEdits();
  enter("idle", isEdited() || cells.some(hasOthers) ? messages.partlyReset : messages.wasReset);
}

function reset() {
  if (isEdited() && !confirm(messages.confirmReset)) return;
  isResetting = queue.busy;
  queue.stop();
  if (!isResetting) restore();
}

function use(cell, edit) {
  if (!isSaved(cell) && !confirm(messages.confirmUndo)) return;
  cell.isOwn = false;
  cell.take(edit);
  showEdits();
  cell.reveal();
}

function throwAway(edit, focusNext) {
  if (!confirm(messages.confirmDiscard)) return;
  discard(edit);
  showEdits();
  focusNext.focus();
}

/** Show edits that are in no editor. The panel is left alone if it has them, or a click could be lost. */
function listEdits(panel, words, edits, cell) {
  if (JSON.stringify(edits) === JSON.stringify(panel.edits ?? [])) return;
  panel.edits = edits;
  const rows = edits.flatMap((edit) => {
    const controls = element("div", { className: "run-controls" });
    if (cell) controls.append(button(messages.use, () => use(cell, edit)));
    controls.append(button(messages.discard, () => throwAway(edit, cell?.fold.firstChild ?? main)));
    return [element("pre", {}, edit.source), controls];
  });
  panel.replaceChildren(...(edits.length ? [element("p", cell ? {} : { role: "alert" }, words), ...rows] : []));
}

/** Bring the page up to date with the stored edits, and give them. */
function showEdits() {
  const edits = catchUp(cells);
  for (const cell of cells.filter((cell) => cell.box)) listEdits(cell.others, messages.other, otherVersions(cell, edits), cell);
  listEdits(orphanPanel, messages.orphans, orphans(cells, edits));
  showOthers.hidden = !cells.some(hasOthers);
  if (!cells.every(isSaved)) setText(warning, messages.notSaved);
  else setText(warning, cells.some(hasOthers) ? messages.twoVersions : "");
  markEdits(edits.length > 0 || isEdited());
  return edits;
}

const saveFile = () => download(root.notebook, cells, showEdits());
const buttons = [main, showError, showOthers, button(messages.reset, reset), button(messages.download, saveFile)];
bar.append(element("div", { className: "run-controls" }, ...buttons), warning);
for (const each of document.querySelectorAll(".until-run")) each.remove();
document.querySelector(".run-download").onclick = saveFile;
root.querySelector(".run-button").onclick = () => queue.runAll();
addEventListener("beforeprint", () => {
  showEdits();
  for (const cell of cells) if (cell.isEdited || hasOthers(cell)) cell.unfold();
});
document.querySelector("article h1").after(orphanPanel);
watchStorage(showEdits);
showEdits();
if (orphanPanel.hasChildNodes()) orphanPanel.scrollIntoView({ block: "center" });
queue.runAll();
