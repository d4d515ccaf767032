// Reading a search as a list of clues: terms of the glossary, other words, and figures.

import { closest } from "fastest-levenshtein";
import { figures, withoutFigures } from "./figures.js";
import { Glossary } from "./glossary.js";
import { Places } from "./places.js";
import { isChinese, isSlipFor, isSmall, keywords, spelling, stem, tidy, words } from "./words.js";

// A Chinese word of four characters is three overlapping pairs, so each pair counts for less.
const IMPORTANCE = { figure: 2, term: 1.3, word: 1, pair: 0.6 };
const FEW_SECTIONS = 10; // Below about this many, a rarer clue says little more.
const MOST_PLACES_OF_SLANG = 3;
const SHORTEST_UNFINISHED = 3;

export class Clues {
  #glossary;
  #places;
  #spellings;
  #sectionCount;

  constructor(book) {
    this.#glossary = new Glossary(book.terms);
    this.#places = new Places(book, this.#glossary);
    const names = [...book.terms.flatMap((term) => term.names.flat()), ...book.sections.map((it) => it.title)];
    this.#spellings = [...new Set(tidy(names.join(", ")).match(/[a-z]+/g))];
    this.#sectionCount = book.sections.length;
  }

  /** A tidy text with its slips mended, and its last word finished, from the glossary's words and the headings'. */
  mended(text) {
    const isUnknown = (word) => !isSmall(word) && !this.#places.withKey(stem(word)).length;
    const unknown = words(this.#glossary.find(text).rest).filter(isUnknown);
    return text.replace(/[a-z]+/g, (word, start) => {
      if (!unknown.includes(spelling(word))) return word;
      const mayGoOn = start + word.length === text.length && word.length >= SHORTEST_UNFINISHED;
      const near = this.#spellings.filter((it) => isSlipFor(word, it) || (mayGoOn && it.startsWith(word)));
      return near.length ? closest(word, near) : word;
    });
  }

  /** For each name or word of a tidy text, what it may stand for. "Probability" counts only when nothing else does. */
  keysOf(text) {
    const { names, rest } = this.#glossary.find(withoutFigures(text));
    // 牛牛 is a game and a hand. Beside the game's other name, it is the hand.
    const certain = names.filter(({ terms }) => terms.length === 1).map(({ terms }) => terms[0]);
    const meant = ({ terms }) => {
      const others = terms.filter((term) => !certain.includes(term));
      return others.length ? others : terms;
    };
    const isFirst = (it, place, all) => all.findIndex((other) => other[0] === it[0]) === place;
    const keys = (someNames, someWords) => [...someNames.map(meant), ...someWords.map((it) => [stem(it)])].filter(isFirst);
    const telling = keys(names.filter((name) => !isSmall(name.written)), keywords(rest));
    return telling.length || figures(text).length ? telling : keys(names, words(rest));
  }

  /** The clues of a tidy text that the book has anywhere. */
  in(text) {
    const clues = [
      ...figures(text).map((figure) => this.#clue([], this.#places.withFigure(figure), IMPORTANCE.figure)),
      ...this.keysOf(text).map((keys) => this.#explained(this.#clueOf(keys))),
    ];
    return clues.filter((clue) => clue.placesBySection.size);
  }

  #clueOf(keys) {
    const places = keys.flatMap((key) => this.#places.withKey(key));
    if (typeof keys[0] === "string") return this.#clue(keys, places, IMPORTANCE[isChinese(keys[0]) ? "pair" : "word"]);
    return { ...this.#clue(keys, places, IMPORTANCE.term), isTerm: true, isSlang: places.length <= MOST_PLACES_OF_SLANG };
  }

  /** A term brings the clues of its meaning. */
  #explained(clue) {
    if (!clue.isTerm) return clue;
    const meaning = clue.keys.flatMap((term) => this.keysOf(tidy(term.meaning))).map((keys) => this.#clueOf(keys));
    return { ...clue, meaning };
  }

  #clue(keys, places, importance) {
    const placesBySection = new Map();
    for (const place of places) placesBySection.set(place.section, [...(placesBySection.get(place.section) ?? []), place]);
    const rarity = Math.log(1 + this.#sectionCount / (placesBySection.size + FEW_SECTIONS));
    return { keys, placesBySection, weight: importance * rarity ** 0.75, meaning: [] };
  }
}
