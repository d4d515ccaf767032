// Many ways to type one thing become one, before formula.js reads it.

import { after, notAfter } from "./behind.js";
import { CHINESE, PLAIN } from "./chinese.js";
import { UNITS } from "./units.js";

const normalize = (text) => text.normalize("NFKC");

// These come before Unicode's own tidying, which would turn 4² into 42, and 3½ into 31/2.
const RAISED_AND_LOWERED = [
  // ¹³C₂ and ₁₃C₂, where the first number belongs to nothing before it
  [notAfter(/[\p{N}\p{L})]/u, /[⁰¹²³⁴-⁹₀-₉]+(?=[CPA][₀-₉])/), normalize],
  [/⁻?[⁰¹²³⁴-⁹]+/g, (raised) => `^(${normalize(raised)})`],
  [/[₀-₉]+/g, (lowered) => `_(${normalize(lowered)})`],
  [/[¼-¾⅐-⅞]/g, (part) => ` ${part}`],
];

const NAMES = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const POWERS = { thousand: 3, million: 6, billion: 9 };

// 3/1 may be odds, and 1/4 is only ever a fraction.
const ODDS = /(\d(?:[\d.,]*\d)?) ?(?::|-?to-?|-|\/(?= ?1(?![\d.,]?\d))) ?(\d(?:[\d.,]*\d)?)/.source;
const WAY = /(against|in (?:my |our |your )?favou?r|for|on)\b(?: (?:of )?(?:it|me|us|you|winning)\b)?/.source;
const against = (first, second, way) => (way === "against" ? `${first}:${second}` : `${second}:${first}`) + " against";

const SPELLINGS = [
  [/\p{Cf}|\p{Sc}|\\left|\\right|\\[,; ]/gu, ""],
  [/\s+/g, " "],
  [/[[{【]/g, "("],
  [/[\]}】]/g, ")"],
  [/∶/g, ":"],
  ...CHINESE,
  ...NAMES.map((name, n) => [after(/^|[^a-z-]|to-/, new RegExp(`${name}(?![a-z]|-(?!to))`)), `${n}`]),
  [/\*\*|ˆ/g, "^"],
  [notAfter(/[\d.,]/, /0·(?=\d)/), "0."], // A raised point. Nobody multiplies by nought.
  [/math\.|sympy\./g, ""],
  [after(/\d/, / ?\\ ?(?=\d)/), "/"],
  [/ over /g, "/"],
  [/minus/g, "-"],
  [/plus/g, "+"],
  [after(/\) ?/, /\.(?= ?[\d(cp])/), "*"],
  [notAfter(/[a-z]/, /x/), "*"],
  [/\\times|\\cdot|[×✕✖·⋅∙•∗]\uFE0F?/g, "*"],
  [/\\div|[÷⁄∕]/g, "/"],
  [/[−–—‐]/g, "-"],
  [/\(,\)|、/g, ","],
  [/。/g, "."],
  [/\\/g, ""],
  [/per ?cent\b/g, "%"],
  [/^(\d+) of the (?:about )?(?=[\d(c])/g, "$1 in "],
  [/(?:out of(?: the)?|chances? in|\bin) (?:about )?(?=[\d(c])|out of/g, "in "],
  [/[≈≒≃≅~→]|\b(?:about|approx(?:imately\b|\.|\b)|around|roughly|i\.e\b\.?,?|(?:that |which )?is\b|are\b|equals|it['’]s)/g, "="],
  [/ +/g, " "],
  // Odds that say which way they run become odds against.
  [new RegExp(`(?:\\bodds (?:of )?)?${ODDS}(?: odds)?,? ?(?:\\( ?${WAY} ?\\)|${WAY}(?! ?[a-z]))`, "g"),
    (_, first, second, bracketed, way) => against(first, second, bracketed ?? way)],
  [new RegExp(`(?:the )?(?:odds[ =-]*)?\\b${WAY}(?: odds| of|[ :=])*${ODDS}`, "g"),
    (_, way, first, second) => against(first, second, way)],
  // A label: "Answer:", "the chance is", "P(flush) ="
  [new RegExp(`^ ?(?:[a-z*' ]|${PLAIN})+(?:\\([^()]*[^\\d()]\\))? ?[=:]`, "u"), ""],
  [/\bor\b/g, "="],
];

const ONE_VALUE = [
  [/\.{3}/g, ""],
  [/^[ ,]+|[ .,;?]+$/g, ""],
  [new RegExp(`^(?:${PLAIN}+|[多少]了?|exactly|niu) ?(?=[-\\d(c])`, "u"), ""],
  [UNITS, "$1$2"],
  [/^(\d+) ?\*$/g, "$1"],
  [/times/g, "*"],
  // C13^2, with its underscore left out
  [notAfter(/[\w)] ?/, /([cpa])(\d+\^)/), "$1_$2"],
  [/^(.+?) ?‰$/g, "$1e-3"],
  ...Object.entries(POWERS).map(([name, power]) => [new RegExp(`(\\d) ?${name}$`), `$1e${power}`]),
  [/^([\d.,]+)分之(\d+)$/g, "$2 in $1"],
  [/(\d[\d.,]*)分之(\d+)/g, "($2/$1)"],
  // A mixed number. Three digits after a space are thousands.
  [/^(-?)(\d+) ((?!\d{3}\/)\d+\/\d+)(?= ?%?$)/g, "$1($2+$3)"],
];

const rewrite = (text, rules) => rules.reduce((sofar, rule) => sofar.replace(...rule), text);

/** All that was typed, with an equals sign wherever a word says that the value is given again. */
export const tidy = (typed) => rewrite(normalize(rewrite(typed, RAISED_AND_LOWERED)).toLowerCase(), SPELLINGS);

/** One side of an equals sign, without the words round it. */
export const tidyValue = (text) => rewrite(text, ONE_VALUE);
