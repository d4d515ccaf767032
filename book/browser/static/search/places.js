// Where the book has each term, word and figure. book/extension/search.py makes the `book`.
//
// A place is one text of a section, and its `kind` says which. ranking.js lists the kinds.

import { agreement, chances, figures } from "./figures.js";
import { stem, tidy, words } from "./words.js";

const joined = (...texts) => tidy(texts.filter(Boolean).join(", "));

export class Places {
  #glossary;
  #all = [];
  #byKey = new Map(); // A key is a term of the glossary, or a word's stem.

  constructor({ terms, sections }, glossary) {
    this.#glossary = glossary;
    for (const section of sections) this.#enterSection(section, terms);
  }

  withKey(key) {
    return this.#byKey.get(key) ?? [];
  }

  /** A place's `fit` is below 1 where it has the figure only roughly. */
  withFigure(typed) {
    return this.#all.flatMap((place) => {
      place.figures ??= figures(place.text);
      const fit = Math.max(0, ...place.figures.map((printed) => agreement(typed, printed)));
      return fit > 0 ? [{ ...place, fit }] : [];
    });
  }

  #enterSection(section, terms) {
    const explained = (some) => joined(...some.flatMap((term) => [...term.names.flat(), term.meaning]));
    const derived = terms.filter((term) => term.address === section.address);
    const headings = joined(section.part, ...section.above);
    this.#file({ section, kind: "derived", fit: 1 }, derived);
    this.#enter(section, "meaning", explained(derived));
    this.#enter(section, "title", joined(section.title));
    this.#enter(section, "heading", headings);

    // Under a heading that names Hold'em, "seven cards" goes without saying: the glossary says it.
    const named = this.#glossary.find(joined(headings, section.title)).names.flatMap((name) => name.inTheBook);
    const chapter = section.address.split("#")[0];
    const isSetting = (term) => term.address === chapter || (named.includes(term) && !term.address.includes("#"));
    this.#enter(section, "setting", explained(terms.filter(isSetting)));

    for (const passage of section.passages) {
      if (passage.working) {
        this.#enter(section, "count", joined(passage.label, passage.checked, ...chances(passage.figure)), passage);
      } else this.#enter(section, "row", joined(passage.label), passage);
      this.#enter(section, "passage", joined(passage.text, passage.working ?? passage.figure), passage);
    }
  }

  #enter(section, kind, text, passage) {
    if (!text) return;
    const place = { section, kind, text, passage, fit: 1 };
    const { names, rest } = this.#glossary.find(text);
    const stems = words(`${text},${rest}`).map(stem);
    this.#all.push(place);
    this.#file(place, new Set([...names.flatMap((name) => name.inTheBook), ...stems]));
  }

  #file(place, keys) {
    for (const key of keys) {
      if (!this.#byKey.has(key)) this.#byKey.set(key, []);
      this.#byKey.get(key).push(place);
    }
  }
}
