// Holds what was typed against the exact answer, and finds a hint for a wrong one.

import Fraction from "fraction.js";

import { Refusal, choose, factorial } from "./arithmetic.js";
import { read } from "./formula.js";
import { say } from "./messages.js";

const ENOUGH_DIGITS = 3;
// So many digits were copied from a calculator, which may have cut them off.
const COPIED_DIGITS = 6;
// Below this, a count that is twice too large is as likely a guess as a slip.
const LEAST_TELLING_COUNT = 20;
const NEAR = new Fraction(1, 200);

const ONE = new Fraction(1);
const ALL_HANDS = [2, 3, 4, 5, 6, 7].map((cards) => choose(new Fraction(52), new Fraction(cards)));
const ORDERS = [3, 4, 5, 6, 7].map((k) => ({ k, times: factorial(new Fraction(k)) }));

/** By how many units of its last digit a written-out number misses a target. */
function miss({ value, digits, inverse }, target) {
  if (!digits || target.equals(0)) return Infinity;
  return (inverse ? value.div(target) : target.div(value)).sub(1).mul(digits).abs();
}

const mayBeCut = ({ cutOff, digits }) => cutOff || digits >= 10 ** (COPIED_DIGITS - 1);
const roundsFrom = (given, target) => (mayBeCut(given) ? miss(given, target) < 1 : miss(given, target) <= 0.5);
const precise = ({ digits }) => digits >= 10 ** (ENOUGH_DIGITS - 1);

function fits(given, target) {
  return given.value.equals(target) || (target.d > 1 && precise(given) && roundsFrom(given, target));
}

/** The slips that leave an exact factor behind: for each, its message and where it leads. */
function* slips(answer, kind) {
  yield ["twiceTooLarge", answer.mul(2)];
  yield ["twiceTooSmall", answer.div(2)];
  for (const order of ORDERS) {
    yield ["orderTooLarge", answer.mul(order.times), order];
    yield ["orderTooSmall", answer.div(order.times), order];
  }
  if (kind === "count") yield* [["suitTooLarge", answer.mul(4)], ["suitTooSmall", answer.div(4)]];
}

function nearMiss(given, answer) {
  if (answer.d === 1n) return roundsFrom(given, answer) && say("everyDigit");
  const rounded = given.digits >= 10 || (given.digits && given.percent);
  if (rounded && roundsFrom(given, answer)) return say("moreDigits", { digits: ENOUGH_DIGITS });
  if (precise(given) && miss(given, answer) < 1) return say("lastDigit");
  return given.value.div(answer).sub(1).abs().lt(NEAR) && say("close");
}

function wrongForm(given, answer, kind) {
  const { value, percent } = given;
  const about = (target) => value.equals(target) || (given.digits >= 10 && roundsFrom(given, target));
  if (kind === "count") {
    if (value.gt(0) && (value.lt(1) || percent)) return say("countWanted");
    if (value.d > 1) return say("wholeWanted");
    return ALL_HANDS.some((all) => all.equals(value.add(answer))) && say("oppositeCount");
  }
  if (answer.d > 1 && !percent && !given.inverse && about(answer.mul(100))) return say("percentSign");
  if (percent && about(answer.div(100))) return say("noPercentSign");
  if (kind === "number") return fits(given, answer.neg()) && say("sign");
  if (answer.gt(0) && about(answer.inverse())) return say("upsideDown");
  if (value.gt(1) || value.lt(0)) return say("chanceWanted");
  return about(ONE.sub(answer)) && say("oppositeChance");
}

function wrongFactor(given, answer, kind) {
  if (kind === "number" || (kind === "count" && answer.lt(LEAST_TELLING_COUNT))) return;
  const slip = [...slips(answer, kind)].find(([, target]) => fits(given, target));
  return slip && say(slip[0], slip[2]);
}

function direction({ value }, answer, kind) {
  const [above, below] = kind === "count" ? ["tooMany", "tooFew"] : ["tooHigh", "tooLow"];
  return say(value.gt(answer) ? above : below);
}

function spell({ s, n, d }) {
  const parts = d > 1 ? [s * n, d] : [s * n];
  return parts.map((part) => part.toLocaleString("en")).join("/").replace("-", "−");
}

/** `kind` is count, chance or number. The `outcome` is right, wrong or unread. */
export function verdict(typed, exact, kind) {
  const answer = new Fraction(exact);
  let given;
  try {
    given = read(typed);
    const mayBeDecimal = given.oneComma && answer.d > 1 && (given.percent || kind === "number");
    if (mayBeDecimal) throw new Refusal("decimalComma");
    const follows = (result) => result.value.equals(given.value) || miss(result, given.value) < 1;
    if (given.results && !given.results.every(follows)) throw new Refusal("equals");
  } catch (error) {
    if (error instanceof Refusal) return { outcome: "unread", text: error.message };
    throw error;
  }
  if (fits(given, answer)) {
    const text = given.value.equals(answer) ? say("right") : say("rightRounded", { answer: spell(answer) });
    return { outcome: "right", text };
  }
  const hint =
    nearMiss(given, answer) ||
    wrongForm(given, answer, kind) ||
    wrongFactor(given, answer, kind) ||
    direction(given, answer, kind);
  const value = spell(given.value);
  const worked = given.formula && value.length < 30;
  return { outcome: "wrong", text: worked ? `${say("comesTo", { value })} ${hint}` : hint };
}
