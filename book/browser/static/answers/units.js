// The words that may follow a number and leave its value alone, as in "576 different hands".

import { PLAIN } from "./chinese.js";

const WORDS = `
  a ace all altogether an and at average banker bet big board call card case chance chip choice coin combination
  combo deal deck different distinct dollar draw each edge equity exactly expected extra favorable favourable fewer
  final five flop flush for full gain game hand high house in kind large left low marriage missed more niu of on one
  opponent ordered out pair per player point poker possible pot probability profit pt rainbow rank remaining river
  round royal run set seven share short shuffle straight such suit suited the them three time to token too total
  turn turned two unit unordered up usual value way win winning with`;
// Any other plural is a unit too, unless it names a number or changes one.
const NOT_UNITS = `
  cent crore cube double dozen factorial halve hundred lakh lose losse mil negative odd percentage quarter root score
  square ten third thousand zero \\w+illion \\w+ple \\w+th`;

const anyOf = (words) => `(?:${words.trim().split(/\s+/).join("|")})`;
const PLURAL = `(?!${anyOf(NOT_UNITS)}s\\b)[a-z]{2,}[a-rtv-z]s`;
// The digits in "5-card hands" and "2 pair hands" are part of the name.
const DIGIT = / \d[ -](?=card\b|pair|of a kind)/.source;
// A word is only looked ahead at, so that there is one way to match it, and a long text fails quickly.
const ENGLISH = `(?=(?:${anyOf(WORDS)}s?|${PLURAL})\\b)[a-z]+\\b(?:-(?=[a-z]))?`;
const CHINESE = `${PLAIN}(?:[1-4][条对]|\\d张牌)?`;
const WORD = `(?: ?(?:${ENGLISH}|${CHINESE}))`;
const UNIT = `(?:${WORD}| ?\\(${WORD}+\\))`;

/** The units that end a text. One of the two groups has the end of the value before them. */
export const UNITS = new RegExp(
  `(\\d)${DIGIT}${ENGLISH}${UNIT}*$|([\\d%!)]|illion|thousand|against)${UNIT}+$`,
  "u",
);
