// The sentences of the calculator's scripts. The rest are in its templates and its Python.

export const messages = {
  ready: "Ready.",
  counting: "Counting…",
  counted: (seconds) => `Counted in ${Math.max(seconds, 0.01).toFixed(2)} s.`,
  cancelled: "Cancelled.",
  copied: "Link copied.",
  notCopied: "Copy the link from the address bar.",
  pickedCard: (card, place) => `${card}, ${place}`,
  copiesIn: (copies, place) => `${copies} ${place}`,
};
