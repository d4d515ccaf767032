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

  /**
   * The `names` in a tidy text, each with the terms that it may mean. The longest name wins.
   * Also those that are `numbered`, as "niu 7" is, and the `rest` of the text.
   */
  find(text) {
    const names = [];
    const numbered = [];
    const rest = text.split(/[,.;:?!。、·](?!\d)/).map((clause) => {
      const all = pieces(clause);
      const left = [];
      for (let start = 0; start < all.length; ) {
        const { key, end } = this.#longestName(all, start);
        const terms = this.#termsNamed.get(key);
        if (terms) names.push({ terms, inTheBook: inTheBook(key, terms), written: all.slice(start, end).join("") });
        if (terms && /^\d$/.test(spelling(all[end] ?? ""))) numbered.push(key + spelling(all[end]));
        left.push(terms ? "," : all[start]);
        start = end;
      }
      return left.join(" ");
    });
    return { names, numbered, rest: rest.join(",") };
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
