// Finding the glossary's terms in a text, under any of their names.

import { pieces, spelling, tidy } from "./words.js";

/** Spaces do not count: "hold em" is "holdem", and "niuniu" is "niu niu". */
const keyOf = (name) => pieces(tidy(name)).map(spelling).join("");

/** Of two terms with one name, the book means the one that has it first in a column. */
function inTheBook(key, terms) {
  const own = terms.length > 1 ? terms.filter(({ names }) => names.some(([first]) => keyOf(first) === key)) : [];
  return own.length ? own : terms;
}

export class Glossary {
  #termsNamed = new Map();
  #beginnings = new Set();

  /** One name may belong to several terms. */
  constructor(terms) {
    for (const term of terms) {
      for (const name of term.names.flat()) {
        const key = keyOf(name);
        this.#termsNamed.set(key, [...new Set(this.#termsNamed.get(key)).add(term)]);
        for (let length = 1; length <= key.length; length++) this.#beginnings.add(key.slice(0, length));
      }
    }
  }

  /** The `names` in a tidy text, each with the terms that it may mean, and the `rest` of it. The longest name wins. */
  find(text) {
    const clauses = text.split(/[,.;:?!。、·](?!\d)/).map((clause) => [...this.#parts(pieces(clause))]);
    return {
      names: clauses.flat().filter((part) => part.terms),
      rest: clauses.map((parts) => parts.map((part) => (part.terms ? "," : part.written)).join(" ")).join(","),
    };
  }

  *#parts(all) {
    for (let start = 0; start < all.length; ) {
      const { key, end } = this.#longestName(all, start);
      const terms = this.#termsNamed.get(key);
      yield { written: all.slice(start, end).join(""), terms, inTheBook: terms && inTheBook(key, terms) };
      start = end;
    }
  }

  #longestName(all, start) {
    let found = { end: start + 1 };
    let key = "";
    for (let place = start; place < all.length; place++) {
      key += spelling(all[place]);
      if (!this.#beginnings.has(key)) break;
      if (this.#termsNamed.has(key)) found = { key, end: place + 1 };
    }
    return found;
  }
}
