// Exact arithmetic that refuses, before it starts, any number too large to be an answer.

import Fraction from "fraction.js";

import { say } from "./messages.js";

const MOST_DIGITS = 600;

/** Something typed that has no value. Its message is for the reader. */
export class Refusal extends Error {
  constructor(key, values) {
    super(say(key, values));
  }
}

const digits = ({ n, d }) => String(n > d ? n : d).length;

export function bounded(value) {
  if (digits(value) > MOST_DIGITS) throw new Refusal("tooLarge");
  return value;
}

function integer({ s, n, d }) {
  if (d !== 1n) throw new Refusal("notWhole");
  return s * n;
}

export function divide(top, bottom) {
  if (bottom.equals(0)) throw new Refusal("byZero");
  return bounded(top.div(bottom));
}

export function power(base, exponent) {
  if (integer(exponent) < 0) return divide(new Fraction(1), power(base, exponent.neg()));
  // A number has at most four times as many digits as its logarithm says, so this lets through
  // every power that fits, and none that is slow.
  if (digits(base) * Number(exponent.n) > 4 * MOST_DIGITS) throw new Refusal("tooLarge");
  return bounded(new Fraction(base.n ** exponent.n, base.d ** exponent.n).mul(base.s ** exponent.n));
}

export function root(value) {
  const [top, bottom] = [value.n, value.d].map((part) => Math.round(Math.sqrt(Number(part))));
  if (!Number.isSafeInteger(top + bottom)) throw new Refusal("tooLarge");
  const found = new Fraction(top, bottom);
  if (!found.mul(found).equals(value)) throw new Refusal("root");
  return found;
}

/** The ways to take k of n things, in order or not. The product only grows, so it soon ends. */
function take(all, some, ordered) {
  const [n, k] = [integer(all), integer(some)];
  if (n < 0 || k < 0) throw new Refusal("negative");
  if (k > n) throw new Refusal("backwards", { n, k });
  let ways = new Fraction(1);
  for (let i = 0n; i < k && (ordered || i < n - k); i++) {
    ways = bounded(ways.mul(n - i).div(ordered ? 1n : i + 1n));
  }
  return ways;
}

export const choose = (n, k) => take(n, k, false);
export const arrange = (n, k) => take(n, k, true);
export const factorial = (n) => arrange(n, n);
