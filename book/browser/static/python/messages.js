// All that the loader says to a reader.

export const messages = {
  downloading: "Loading Python…",
  starting: "Starting Python…",
  file: () =>
    "Python cannot start in a page that was opened as a file. Read the book on its website, or " +
    "run “python -m http.server” in the site’s folder and open the address that it prints.",
  noWebAssembly: () =>
    "Python cannot run here, since this browser has WebAssembly turned off. " +
    "Open the page in another browser, or on an iPhone turn off Lockdown Mode for this site.",
  oldBrowser: () =>
    "Python cannot run in this browser, which is too old. It runs from iOS 16.4, Chrome 102 and Firefox 114. " +
    "You can still read, search and answer the exercises.",
  outdated: () => "The book has been updated. Reload the page.",
  stalled: () => "The download of Python has stalled: nothing has arrived for a while. Try again.",
  network: () => "The network was cut while Python was downloading. Check your connection, and try again.",
  missing: (cause) => `The website did not supply a part of Python (${cause}). Try again later.`,
  unsupported: (cause) => `Python could not start in this browser (${cause}). A newer browser may run it.`,
  crashed: (cause) => `Python broke down (${cause}). Try again, and it will start afresh.`,
  stopped: () => "Stopped.",
};
