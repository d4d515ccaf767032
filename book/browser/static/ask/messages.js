// The sentences of the scripts of "Ask a question". The rest are in its templates and its Python.

export const messages = {
  count: (number) => `Count ${number}`,
  step: (number) => `Step ${number}`,
};
