// All that "Run this page" says to a reader. The loader's sentences are in python/messages.js.

export const messages = {
  // The page
  fetching: "Loading the editor…",
  notFetched: "The editor did not arrive. Check your connection, and try again.",
  editsKept: "You have edits to this page: run it to see them. A browser may forget them, so download a copy.",
  notSaved: "This browser will not save your edits. Download the notebook to keep them.",
  running: (place, total) => `Running cell ${place} of ${total}…`,
  finished: "Done. Change a cell and run it again.",
  finishedWithEdits: "Done. A browser may forget your edits, so download a copy.",
  finishedWithErrors: (errors) => `Done. Cells with an error: ${errors}.`,
  wasReset: "The page is as the book has it.",
  partlyReset: "Reset. Edits from another tab are still on the page.",
  confirmReset: "Throw away your edits to this page? Any other tab that shows them will lose them too.",
  confirmReload: "This browser has not saved your edits. Reload, and lose any that you have not downloaded?",
  runAll: "Run all",
  stop: "Stop",
  retry: "Try again",
  reload: "Reload",
  reset: "Reset",
  download: "Download",
  showError: "Show the error",

  // A cell
  code: "Code",
  editor: (place) => `Code of cell ${place}. Shift+Enter runs it, and Tab leaves it.`,
  run: "Run",
  runHint: "Shift+Enter",
  restore: "Undo my edits",
  confirmUndo: "Throw away your edits to this cell? Any other tab that shows them will lose them too.",
  waiting: "Waiting…",
  busy: "Running…",
  ran: (seconds) => `Ran in ${seconds} s.`,
  cut: "The output was too long, and is cut short.",
  failed: "This cell has an error. Its message is above.",
  edited: "Edited. Run it to see the result.",
  editedElsewhere: "Changed in another tab. Run it to see the result.",
  stale: "This result is from before your change to a cell above. Run it again.",
  blocked: "This cell did not run: it needs a cell above, which has an error.",
  absent: {
    matplotlib: "A plot needs Matplotlib, which does not run here. This is the book’s own output.",
    numba: "This needs the Numba compiler, which does not run here. Any output is the book’s own.",
    numpy: "This needs NumPy, which does not run here. Any output is the book’s own.",
    ipywidgets: "Widgets need Jupyter. Download the notebook to use them.",
    IPython: "This needs Jupyter. Download the notebook to run it.",
  },

  // Edits to a cell that the book has since changed
  orphans: "The book has changed since you made these edits, and their cells are no longer the same. Download a copy to keep them.",
  orphansInNotebook: "## Edits to an earlier version of this chapter",
  discard: "Discard",
  confirmDiscard: "Throw away this code? Any other tab that shows it will lose it too.",

  // A cell that was edited in two tabs
  twoVersions: "A cell has more than one version. The download has them all.",
  showOthers: "Compare",
  other: "Your other version of this cell, which is not being run:",
  otherInNotebook: "Your other version of the cell above:",
  use: "Use this version",

  // The header's menus, and paper
  withEdits: "with your edits",
  withoutEdits: "without your edits",
  notPrinted: "This is the book’s own version, without your edits. To print those, run the page first.",
  notDownloaded: "The notebook could not be downloaded. Check your connection, reload the page, and try again.",
};
