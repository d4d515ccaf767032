// All that the loader says to a reader.

export const messages = {
  downloading: "Loading Python…",
  starting: "Starting Python…",
  file: () =>
    "Python cannot start in a page that was opened as a file. Read the book on its website, or " +
    "run “python -m http.server” in the site’s folder and open the address that it prints.",
  stalled: () => "The download of Python has stalled: nothing has arrived for a while. Try again.",
  network: () => "The network was cut while Python was downloading. Check your connection, and try again.",
  missing: (cause) => `The website did not supply a part of Python (${cause}). Try again later.`,
  unsupported: (cause) => `Python could not start in this browser (${cause}). A newer browser may run it.`,
  crashed: (cause) => `Python broke down (${cause}). Try again, and it will start afresh.`,
  stopped: () => "Stopped.",
};
