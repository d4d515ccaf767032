// All that the search page says.

export const messages = {
  tooLong: (most) => `A search has at most ${most} letters.`,
  searching: "Searching…",
  none: (typed) => `No sections found for “${typed}”.`,
  one: (typed) => `1 section found for “${typed}”.`,
  several: (typed, number) => `${number} sections found for “${typed}”.`,
  notLoaded: "The search index could not be loaded. Check your connection, and reload the page.",
};
