// Cutting English and Chinese into words, alike for the book and for a reader's search.

import { distance } from "fastest-levenshtein";
import { stemmer } from "stemmer";

const NUMERALS = new Map([
  ..."one two three four five six seven eight nine ten".split(" ").map((word, place) => [word, `${place + 1}`]),
  ...[..."一二三四五六七八九十"].map((sign, place) => [sign, `${place + 1}`]),
  ...Object.entries({ 两: "2", 兩: "2", thirteen: "13", forty: "40" }),
]);

// These only hold a sentence together.
const GRAMMAR = new Set(
  `a about actually after also am an and any are as at be been being but by can come comes could did do does either ever
  for from get getting got had has have having how i if in into is it its let like many may me might much must my of
  often on or our please really say should so still tell than that the their them then there these they this to us very
  was we were what whats when where which who why will with would you your`.split(/\s+/),
);
const CHINESE_GRAMMAR =
  /[请請][问問]|[时時]候|可以|[应應]?[该該]|[为為]?[什甚][么麼]|怎[么麼样樣][样樣]?|如何|多[少大高]|到底|究竟|[还還]是|[的是了吗嗎呢吧啊啥在我你和与與有要能会會被把]/g;

// In this book, every section is about these.
const SUBJECT = new Set(
  `1 calculate card cards chance compute count deal dealt definition exactly explain find frequency game hand hands hit
  just likelihood likely make mean number odds out percent percentage poker probability way work`.split(/\s+/),
);
const CHINESE_SUBJECT = /[概機几幾机]率|可能性|[扑撲]克牌?|[计計]?算|[拿抽摸发發]到|出[现現]|意思|定[义義]|[种種个個张張牌]/g;

// An English word, or else a run of Chinese with the numbers and ranks inside it, as in 4 张 A.
const RUN = /[a-z]{2,}|(?:\p{sc=Han}|[\d.]+|[ajqk](?![a-z])| (?![a-z]{2}))+/gu;
const SHORTEST_MISSPELT = 4;
const LONG_WORD = 8;

export const isChinese = (text) => /\p{sc=Han}/u.test(text);

/** Without case, full-width forms, apostrophes or the commas of a large number. */
export const tidy = (text) =>
  text.normalize("NFKC").toLowerCase().replace(/['’`]s\b|['’`]/g, "").replace(/(\d),(?=\d{3}(?!\d))/g, "$1");

function singular(word) {
  if (GRAMMAR.has(word) || word === "odds") return word;
  return word.replace(/(...)ies$/, "$1y").replace(/(sh|ch|ss|x)es$|([a-z][^sui])s$/, "$1$2");
}

/** Tidy text as words, numbers and single Chinese characters. */
export const pieces = (text) => text.match(/[a-z]+|\d+(?:\.\d+)?|\p{sc=Han}/gu) ?? [];

/** The book's few thousand words come again and again, so each is worked on once. */
function remembering(work) {
  const done = new Map();
  return (word) => done.get(word) ?? done.set(word, work(word)).get(word);
}

/** One spelling for "Two pairs" and "2 pair". */
export const spelling = remembering((piece) => NUMERALS.get(piece) ?? singular(piece));

export const stem = remembering(stemmer);

/** Chinese has no spaces, so every two characters in a row stand for a word. */
function pairs(run) {
  const signs = pieces(run).map(spelling);
  return signs.length === 1 ? signs : signs.slice(1).map((sign, place) => signs[place] + sign);
}

/** The words of a tidy text, without its grammar. */
export function words(text) {
  const runs = text.replace(CHINESE_GRAMMAR, ",").match(RUN) ?? [];
  return runs.flatMap((run) => (isChinese(run) ? pairs(run) : pieces(run).filter((it) => !GRAMMAR.has(it)).map(spelling)));
}

export const isSmall = (word) => GRAMMAR.has(word) || SUBJECT.has(word) || !word.replace(CHINESE_SUBJECT, "");

const SUBJECT_STEMS = new Set([...SUBJECT].map(stem));

/** The words that tell one section from another. */
export const keywords = (text) => words(text.replace(CHINESE_SUBJECT, ",")).filter((word) => !SUBJECT_STEMS.has(stem(word)));

/** One wrong letter, or two that changed places. A long word may have two wrong. */
export function isSlipFor(typed, word) {
  const letters = (it) => [...it].sort().join("");
  const most = word.length >= LONG_WORD || letters(typed) === letters(word) ? 2 : 1;
  return typed.length >= SHORTEST_MISSPELT && typed[0] === word[0] && distance(typed, word) <= most;
}
