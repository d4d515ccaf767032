// Which sections answer a search, best first, and which passage of each to show.
//
// A rare clue weighs more. A passage earns a share of each clue's weight, by the best place in which it has it.
// The numbers were set on tests/site/searches.jsonl.

import { Clues } from "./clues.js";
import { chances } from "./figures.js";
import { tidy } from "./words.js";

const SHARE = {
  derived: 1, // The glossary links the term to this section.
  title: 1,
  heading: 1, // of the chapter, or another above the section
  count: 1, // The passage ends in a checked count of it.
  row: 0.95, // The passage is a table's row for it.
  setting: 0.8, // what the glossary says of the chapter's game
  meaning: 0.8, // what it says of the terms that link here
  passage: 0.5,
};
const ELSEWHERE = { once: 0.3, often: 0.5 }; // in the section's other passages
const BY_MEANING = 0.5; // for slang that the book never uses, when a passage has the terms that explain it
const GAIN = { title: 0.25, derived: 0.3, result: 0.15, chance: 0.08 };
const KEPT = { notDeriving: 0.75, lastSection: 0.8 }; // The book derives a thing before it uses it again.
const LEAST_OF_BEST = 0.4;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const most = (items, measure) => items.reduce((a, b) => (measure(b) > measure(a) ? b : a));
const placesOf = (clue, section) => clue.placesBySection.get(section) ?? [];

/** The mean of `measure` over some clues, by their weights. */
const average = (clues, measure) =>
  sum(clues.map((clue) => clue.weight * measure(clue))) / (sum(clues.map((clue) => clue.weight)) || 1);

/** The share of some clues that a section has in a place that passes `test`. */
const shareIn = (clues, section, test) => average(clues, (clue) => (placesOf(clue, section).some(test) ? 1 : 0));

function earned(clue, section, passage) {
  const places = placesOf(clue, section);
  const elsewhere = ELSEWHERE.often - (ELSEWHERE.often - ELSEWHERE.once) / places.length;
  const shares = places.map((it) => it.fit * (it.passage && it.passage !== passage ? elsewhere : SHARE[it.kind]));
  const explaining = clue.isSlang ? clue.meaning.filter((it) => it.isTerm) : [];
  return Math.max(...shares, BY_MEANING * average(explaining, (it) => earned(it, section, passage)));
}

function gainOf({ text, figure, working }) {
  if (working && chances(figure).length) return GAIN.result;
  return chances(`${text} ${figure}`).length ? GAIN.chance : 0;
}

/** What to show: a result before a paragraph that fits as well, and what the glossary's meaning speaks of. */
function interest({ passage, score }, section, clues) {
  const meaning = clues.flatMap((clue) => clue.meaning);
  const isOwn = (place) => place.passage === passage;
  const isCounted = shareIn([...clues, ...meaning], section, (it) => isOwn(it) && it.kind === "count") > 0;
  const gain = gainOf(passage);
  const merits = [gain > 0, gain === GAIN.result, isCounted].filter(Boolean).length;
  return score + (merits + shareIn(meaning, section, isOwn) + shareIn(clues, section, isOwn) / 2) / 10;
}

export class Search {
  #sections;
  #clues;
  #titles;

  constructor(book) {
    this.#sections = book.sections;
    this.#clues = new Clues(book);
    this.#titles = book.sections.map((section) => this.#clues.keysOf(tidy(section.title)));
  }

  /** The `results`, and what the search was `readAs` once its slips were mended. */
  find(typed) {
    const readAs = this.#clues.mended(tidy(typed));
    const clues = this.#clues.in(readAs);
    const results = this.#sections.flatMap((section, order) => {
      const isFound = clues.some((clue) => placesOf(clue, section).length);
      return isFound ? [this.#result(section, order, clues)] : [];
    });
    results.sort((a, b) => b.score - a.score);
    return { readAs, results: results.filter(({ score }) => score >= LEAST_OF_BEST * results[0].score) };
  }

  #result(section, order, clues) {
    // A chance is of no use unless it is the chance of something that was asked for.
    const isAbout = shareIn(clues, section, ({ kind }) => ["derived", "title", "count", "row"].includes(kind)) > 0;
    const passages = (section.passages.length ? section.passages : [{}]).map((passage) => ({
      passage,
      score: average(clues, (clue) => earned(clue, section, passage)) * (isAbout ? 1 + gainOf(passage) : 1),
    }));

    const title = this.#titles[order];
    const isAsked = (keys) => clues.some((clue) => clue.keys.some((key) => keys.includes(key)));
    const titleAsked = title.filter(isAsked).length / (title.length || 1);
    const shareOf = (kind) => shareIn(clues, section, (place) => place.kind === kind);
    const gain = GAIN.title * titleAsked * shareOf("title") + GAIN.derived * shareOf("derived") ** 2;

    const forLateness = 1 - ((1 - KEPT.lastSection) * order) / this.#sections.length;
    const kept = forLateness * (section.derives ? 1 : KEPT.notDeriving);
    return {
      section,
      score: most(passages, (it) => it.score).score * (1 + gain) * kept,
      passage: most(passages, (it) => interest(it, section, clues)).passage,
    };
  }
}
