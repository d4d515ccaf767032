// The sentences of the scripts of "Ask a question". The rest are in its templates and its Python.

export const messages = {
  condition: (number) => `Condition ${number}`,
  bracketed: (phrase) => `(${phrase})`,
  copied: "Copied.",
  notCopied: "This browser does not let the page copy. Select the working, and copy that.",
};
