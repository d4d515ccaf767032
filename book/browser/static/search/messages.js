// All that the search page says.

export const messages = {
  tooLong: (most) => `A search has at most ${most} letters.`,
  searching: "Searching…",
  none: (typed) => `No sections found for “${typed}”.`,
  found: (typed) => `The best sections for “${typed}”:`,
  foundAs: (typed, readAs) => `The best sections for “${typed}”, read as “${readAs}”:`,
  labelled: (label, figure) => `${label}: ${figure}`,
};
