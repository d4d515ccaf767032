// Holds what was typed against the exact answer, and finds a hint for a wrong one.
// A hint from here is true of any problem. The causes of a wrong value come with the exercise.

import Fraction from "fraction.js";

import { Refusal } from "./arithmetic.js";
import { say } from "./messages.js";
import { readings } from "./readings.js";
import { agrees, roundsFrom, shortfall } from "./rounding.js";

const ENOUGH_DIGITS = 3;
const FACTORS = [2, 3, 4, 6, 24, 120];
// Below this, a count that is twice too large is as likely a guess as a slip.
const LEAST_TELLING_COUNT = 20;
const NEAR = new Fraction(1, 200);
const ONE = new Fraction(1);

function precise({ value, digits, turned }, places) {
  if (!digits || !places) return digits >= 10 ** (ENOUGH_DIGITS - 1);
  return !turned && value.abs().mul(10 ** places).lte(digits);
}

function fits(given, target, places) {
  return given.value.equals(target) || (target.d > 1 && precise(given, places) && roundsFrom(given, target));
}

function nearMiss(given, { answer, places }) {
  if (answer.d === 1n) return roundsFrom(given, answer) && say("everyDigit");
  const rounded = given.digits >= 10 || (given.digits && given.percent);
  if (rounded && roundsFrom(given, answer)) {
    return places ? say("morePlaces", { places }) : say("moreDigits", { digits: ENOUGH_DIGITS });
  }
  if (precise(given) && Math.abs(shortfall(given, answer)) < 1) return say("lastDigit");
  return given.value.div(answer).sub(1).abs().lt(NEAR) && say("close");
}

function wrongForm(given, { answer, kind }) {
  const { value, percent } = given;
  const about = (target) => value.equals(target) || (given.digits >= 10 && roundsFrom(given, target));
  if (kind === "count") {
    if (value.gt(0) && (value.lt(1) || percent)) return say("countWanted");
    return value.d > 1 && say("wholeWanted");
  }
  if (answer.d > 1 && !percent && !given.turned && about(answer.mul(100))) return say("percentSign");
  if (percent && about(answer.div(100))) return say("noPercentSign");
  if (kind === "number") return fits(given, answer.neg()) && say("sign");
  if (answer.gt(0) && about(answer.inverse())) return say("upsideDown");
  if (value.gt(1) || value.lt(0)) return say("chanceWanted");
  return about(ONE.sub(answer)) && say("oppositeChance");
}

function wrongFactor(given, { answer, kind }) {
  if (kind === "number" || (kind === "count" && answer.lt(LEAST_TELLING_COUNT))) return;
  for (const times of FACTORS) {
    if (fits(given, answer.mul(times))) return say("timesTooHigh", { times });
    if (fits(given, answer.div(times))) return say("timesTooLow", { times });
  }
}

/** `values` maps each wrong value to its places in `sentences`. */
function causesOf(given, { sentences = [], values = {} }) {
  const met = Object.keys(values).filter((value) => fits(given, new Fraction(value)));
  return [...new Set(met.flatMap((value) => values[value]))].map((place) => sentences[place]);
}

function spell({ s, n, d }) {
  const parts = d > 1 ? [s * n, d] : [s * n];
  return parts.map((part) => part.toLocaleString("en")).join("/").replace("-", "−");
}

function wrong(given, exercise) {
  const causes = causesOf(given, exercise.slips);
  const hint =
    (causes.length && say(causes.length > 1 ? "causes" : "oneCause")) ||
    nearMiss(given, exercise) ||
    wrongForm(given, exercise) ||
    wrongFactor(given, exercise) ||
    say(given.value.gt(exercise.answer) ? "tooHigh" : "tooLow");
  const value = spell(given.value);
  const worked = given.formula && value.length < 30;
  return { outcome: "wrong", text: worked ? `${say("comesTo", { value })} ${hint}` : hint, causes };
}

function judge(sides, exercise) {
  const { answer, kind, places } = exercise;
  const mayBeDecimal = (side) => side.oneComma && answer.d > 1 && (side.percent || kind === "number");
  if (sides.some(mayBeDecimal)) return { outcome: "unread", text: say("decimalComma") };
  const allShow = (value) => sides.every((side) => agrees(side, value));
  if (!sides.some((side) => fits(side, answer, places))) {
    const given = sides.find((side) => allShow(side.value));
    if (given) return wrong(given, exercise);
  } else if (allShow(answer)) {
    const exact = sides.some((side) => side.value.equals(answer));
    return { outcome: "right", text: exact ? say("right") : say("rightRounded", { answer: spell(answer) }) };
  }
  return { outcome: "unread", text: say("differ") };
}

/** Takes a box's data, whose `kind` is count, chance or number. The `outcome` is right, wrong or unread. */
export function verdict(typed, { answer, kind, places, slips }) {
  const exercise = { answer: new Fraction(answer), kind, places, slips: JSON.parse(slips || "{}") };
  try {
    const replies = readings(typed).map((sides) => judge(sides, exercise));
    const first = (outcome) => replies.find((reply) => reply.outcome === outcome);
    return first("right") ?? first("wrong") ?? replies[0];
  } catch (error) {
    if (error instanceof Refusal) return { outcome: "unread", text: error.message };
    throw error;
  }
}
