// An answer may give its value several times: 78×1584 = 123552, or 32/663 (4.83%).

import { Refusal } from "./arithmetic.js";
import { read } from "./formula.js";
import { tidy } from "./tidying.js";

const MOST_CHARACTERS = 300;

const INSIDE = /(?:[^()]|\((?:[^()]|\([^()]*\))*\))*/.source;
// Brackets that end a side, and follow a value or its unit. 2(3) and (2)(3) are only products.
const END_OF_A_VALUE = /([%!\p{sc=Han}] ?|[\d)a-z] |\d(?!\(\d+\))|\)(?=\([^()]*[%=]))/u.source;
const LAST_BRACKETS = new RegExp(`${END_OF_A_VALUE}\\((${INSIDE})\\)(?=[a-z\\p{sc=Han} .,]*(?:=|$))`, "gu");

function sidesOf(text) {
  const sides = text.split("=").filter((side) => /[^ ,.?]/.test(side));
  if (!sides.length) throw new Refusal("empty");
  return sides.map(read);
}

/** The sides of the text, or nothing if one of them cannot be read. */
function tried(text) {
  try {
    return sidesOf(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** Each way to read what was typed, as a list of sides. In "24 (24)" the brackets may restate or multiply. */
export function readings(typed) {
  if (typed.length > MOST_CHARACTERS) throw new Refusal("tooLong", { most: MOST_CHARACTERS });
  const text = tidy(typed);
  const restated = tried(text.replace(LAST_BRACKETS, "$1=$2"));
  if (!restated) return [sidesOf(text)];
  const product = !text.includes("%") && tried(text);
  return product ? [restated, product] : [restated];
}
