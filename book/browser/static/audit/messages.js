// The sentences of the scripts of "Find my mistake". The rest are in its template and its Python.

export const messages = {
  step: (number) => `Step ${number}`,
  plus: (number) => `Case ${number}, added: choose…`,
  minus: (number) => `Case ${number}, taken away: choose…`,
};
