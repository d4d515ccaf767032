// Reads a number or a formula as a student writes it. Nothing typed is ever run as code.
//
//   answer  = sum ["in" sum | ":" sum "against"]
//   sum     = product {("+" | "-") product}
//   product = signed {("*" | "/") signed | factor}
//   signed  = {"+" | "-"} factor
//   factor  = atom [choice atom] {"!" | "%"} ["^" exponent]
//   atom    = number | "(" sum ")" | choice arguments | choice scripts | function atom

import Fraction from "fraction.js";

import { Refusal, arrange, bounded, choose, divide, factorial, power, root } from "./arithmetic.js";
import { tidyValue } from "./tidying.js";

const CHOICE = /binom(?:ial)?|choose|comb(?:in(?:ations?)?)?|ncr|perm(?:ut(?:ations?)?)?|npr|[cpa]/;
const choice = (name) => (/^(p|a|npr)/.test(name) ? arrange : choose);
// In 4C2 the letter joins two numbers. In 4C(13,2) and 4C_13^2 it starts a new factor.
const JOINING = new RegExp(`(${CHOICE.source}) ?(?:_(?! ?\\(?\\d+\\)? ?\\^)|(?=\\d|\\(\\d+\\)(?!\\()))`);
const STARTS_A_FACTOR = /(?=[\d.(√a-z])(?!in\b|in\d|to\b|against)/;

const DECIMALS = /(?:\.(?<decimals>\d+))?(?:e(?<exponent>[-+]?\d+))?/.source;
const number = (integer) => new RegExp(`(?=\\.?\\d)(?<integer>${integer})${DECIMALS}`);
// Among a function's arguments a comma parts two numbers. Elsewhere it may group digits.
const BARE = number(/\d*/.source);
const GROUPED = number(
  [
    /[1-9]\d{0,2}(?:(?:, ?|[ '’])\d{3})+(?!\d| ?[cp] ?\d)/,
    /[1-9]\d?(?:,\d\d)+,\d{3}(?!\d)/,
    /[1-9]\d{0,2}(?:\.\d{3}){2,}(?!\d)/,
    /\d*/,
  ].map((form) => form.source).join("|"),
);
const DECIMAL_COMMA = /(?<integer>\d+),(?<decimals>\d+)/;

// A number written out, as 4.75%, 1.97*10^-3 or 1 in 508.8, may have been rounded.
const WRITTEN_OUT = /^(?:-|(?<inverse>\d+ ?in ?|1 ?\/ ?(?=[\d, ]+\.)))?(?<digits>[\d.,'’ ]+)(?:e[-+]?\d+|\* ?10 ?\^ ?\(?[-+]?\d+\)?)? ?%?$/;
const ODDS_TO_ONE = /^(?:(?<losses>[\d.,]+):1|1:(?<wins>[\d.,]+)) against$/;

class Reader {
  #rest;
  #depth = 0;
  #numbers = GROUPED;

  constructor(text) {
    this.#rest = text;
  }

  #sees(pattern) {
    return new RegExp(` ?(?:${pattern.source})`, "y").exec(this.#rest);
  }

  #takes(pattern) {
    const match = this.#sees(pattern);
    if (match) this.#rest = this.#rest.slice(match[0].length);
    return match;
  }

  #needs(pattern) {
    return this.#takes(pattern) ?? this.#stuck();
  }

  #stuck() {
    if (this.#sees(/$/)) throw new Refusal("unfinished");
    if (this.#sees(/,/)) throw new Refusal("comma");
    if (this.#sees(/:|to\b|against|odds/)) throw new Refusal("odds");
    throw new Refusal("unreadable", { text: this.#rest.trim().slice(0, 20) });
  }

  answer() {
    let value = this.#sum();
    if (this.#takes(/in/)) value = divide(value, this.#sum());
    else if (this.#takes(/:(?=[\d.,]+ against)/)) {
      const wins = this.#sum();
      value = divide(wins, wins.add(value));
      this.#needs(/against/);
    }
    this.#needs(/$/);
    return value;
  }

  #sum() {
    let value = this.#product();
    while (this.#sees(/[-+]/)) value = bounded(value.add(this.#product()));
    return value;
  }

  #product() {
    let value = this.#signed();
    for (;;) {
      if (this.#takes(/\//)) {
        value = divide(value, this.#signed());
        // Is 5!/2!3! ten, or 360?
        if (this.#sees(STARTS_A_FACTOR) && this.#factor()) throw new Refusal("divisor");
      } else if (this.#takes(/\*/)) value = bounded(value.mul(this.#signed()));
      else if (this.#sees(STARTS_A_FACTOR)) value = bounded(value.mul(this.#factor()));
      else return value;
    }
  }

  #signed(unsigned = () => this.#factor()) {
    if (this.#takes(/-/)) return this.#signed(unsigned).neg();
    return this.#takes(/\+/) ? this.#signed(unsigned) : unsigned();
  }

  #factor() {
    const bare = this.#sees(/[\d.]/);
    let value = this.#atom();
    const joining = this.#takes(JOINING);
    if (joining) value = choice(joining[1])(value, this.#script());
    else if (bare && this.#sees(/\.?\d/)) throw new Refusal("twoNumbers");
    if (this.#takes(/!/)) value = factorial(value);
    if (this.#takes(/%/)) value = value.div(100);
    return this.#raised(value);
  }

  #raised(base) {
    if (!this.#takes(/\^/)) return base;
    return power(base, this.#signed(() => this.#raised(this.#script())));
  }

  /** What follows ^ or _ or the C of 13C2. */
  #script() {
    return this.#sees(/\(/) ? this.#atom() : this.#number(this.#needs(BARE));
  }

  #atom() {
    if (this.#sees(/\(/)) return this.#bracketed(() => this.#sum());
    if (this.#takes(/sqrt|√/)) return root(this.#atom());
    if (this.#takes(/fact(?:orial)?/)) return factorial(this.#atom());
    if (this.#takes(/[dt]?frac/)) return divide(this.#atom(), this.#atom());
    const name = this.#takes(new RegExp(`[dt]?(${CHOICE.source})(?= ?[(_^])`));
    if (name) return choice(name[1])(...(this.#sees(/\(/) ? this.#arguments() : this.#scripts()));
    const grouped = this.#sees(this.#numbers);
    const commaIsPoint = !this.#depth && /^\d+$/.test(grouped?.groups.integer);
    return this.#number((commaIsPoint && this.#takes(DECIMAL_COMMA)) || this.#needs(this.#numbers));
  }

  #bracketed(inside) {
    this.#needs(/\(/);
    this.#depth++;
    const value = inside();
    this.#depth--;
    this.#needs(/\)/);
    return value;
  }

  /** (13,2), or LaTeX's {13}{2}. */
  #arguments() {
    const outer = this.#numbers;
    this.#numbers = BARE;
    const both = this.#bracketed(() => [this.#sum(), this.#needs(/[,;]|\)\(/) && this.#sum()]);
    this.#numbers = outer;
    return both;
  }

  /** China writes n below and k above, and Taiwan the reverse. Either way n is the larger. */
  #scripts() {
    const lowerFirst = this.#needs(/[_^]/)[0].endsWith("_");
    const both = [this.#script(), this.#needs(lowerFirst ? /\^/ : /_/) && this.#script()];
    return both.sort((one, other) => other.compare(one));
  }

  #number({ groups: { integer, decimals = "", exponent = 0 } }) {
    const digits = BigInt(integer.replace(/\D/g, "") + decimals);
    const shift = new Fraction(BigInt(exponent) - BigInt(decimals.length));
    return bounded(power(new Fraction(10), shift).mul(digits));
  }
}

/** The digits that may have been rounded, and what they would show for any other value. */
function writing(text) {
  const { digits, inverse } = WRITTEN_OUT.exec(text)?.groups ?? {};
  const { losses, wins } = ODDS_TO_ONE.exec(text)?.groups ?? {};
  if (losses) return [losses, (chance) => chance.inverse().sub(1)];
  if (wins) return [wins, (chance) => chance.div(chance.neg().add(1))];
  return [digits, inverse && ((chance) => chance.inverse())];
}

/**
 * The exact `value` of one side of an equals sign, or a Refusal.
 * A number that is only written out also has its significant `digits`, as a whole number. In
 * "1 in 508.8" and in odds they are those of `turned(value)`. `cutOff` says that dots follow, and
 * `percent` that a percent sign does. `oneComma` marks 4,435, which is a decimal in much of the world.
 */
export function read(side) {
  const text = tidyValue(side);
  if (/\.\d*\(\d+\) ?%?$|\d[\u0305\u0307]/.test(text)) throw new Refusal("recurring");
  const value = new Reader(text).answer();
  const [digits, turned] = writing(text);
  return {
    value,
    digits: digits && BigInt(digits.replace(/\D/g, "")),
    turned,
    cutOff: /\d\.{3}/.test(side),
    oneComma: /^-?[1-9]\d{0,2},\d{3} ?%?$/.test(text),
    percent: text.endsWith("%"),
    formula: !digits && !/^-?[\d, ]+\/[\d, ]+$|against/.test(text),
  };
}
