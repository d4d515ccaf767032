// The button. This is all that a page loads of "Run this page" until the reader presses it.

import { button, element } from "../dom.js";
import { get } from "../python/fetching.js";
import { messages as loading } from "../python/messages.js";
import { obstacle } from "../python/support.js";
import { watchStorage } from "../storage.js";
import { bar, root, say } from "./bar.js";
import { download, labelDownloads, markEdits } from "./download.js";
import { codeCells, gather, saved, versionsOf } from "./edits.js";
import { messages } from "./messages.js";

const PATIENCE_MS = 60_000;
let fetching = false;

async function fetchText(address) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  return (await get(address, { signal: patience.signal })).text();
}

async function saveFile() {
  try {
    const notebook = JSON.parse(await fetchText(root.dataset.notebook));
    const edits = saved();
    const cells = codeCells(notebook).map((cell) => {
      const source = versionsOf(cell, edits)[0]?.source ?? cell.original;
      return { ...cell, source, isEdited: source !== cell.original };
    });
    download(notebook, cells, edits);
    if (!fetching) bar.hidden = true; // with any earlier failure
    showEdits();
  } catch (problem) {
    say(problem.kind === "outdated" ? loading.outdated() : messages.notDownloaded);
  }
}

function showEdits() {
  if (root.dataset.state) return; // page.js has taken over
  const hasEdits = saved().length > 0;
  markEdits(hasEdits);
  // A failure's message stays.
  const isFree = bar.hidden || bar.querySelector("[role=status]").textContent === messages.editsKept;
  if (isFree && hasEdits) say(messages.editsKept);
  else if (isFree) bar.hidden = true;
}

// page.js takes over the buttons, and the notebook with them.
root.querySelector(".run-button").onclick = async () => {
  if (obstacle()) return say(loading[obstacle()]());
  if (fetching) return;
  fetching = true;
  say(messages.fetching, null);
  try {
    const [script, notebook] = await Promise.all([root.dataset.script, root.dataset.notebook].map(fetchText));
    root.notebook = JSON.parse(notebook);
    document.head.append(element("script", { src: URL.createObjectURL(new Blob([script])) }));
  } catch (problem) {
    fetching = false;
    say(problem.kind === "outdated" ? loading.outdated() : messages.notFetched);
  }
};

bar.append(element("div", { className: "run-controls if-edits until-run" }, button(messages.download, saveFile)));
labelDownloads(saveFile);
gather(root.dataset.takenOver.split(" ").filter(Boolean));
watchStorage(showEdits);
showEdits();
