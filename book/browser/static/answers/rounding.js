// Whether a number, as it is written out, may stand for an exact value.

// So many digits were copied from a calculator, which may have cut them off.
const COPIED_DIGITS = 6;

/** By how many units of its last digit a written-out number falls short of a target. */
export function shortfall({ value, digits, turned }, target) {
  if (!digits || (turned && (target.equals(0) || target.equals(1)))) return Infinity;
  const [written, exact] = turned ? [turned(value), turned(target)] : [value, target];
  return exact.div(written).sub(1).mul(digits).valueOf();
}

export function roundsFrom(given, target) {
  const units = shortfall(given, target);
  const mayBeCut = given.cutOff || given.digits >= 10 ** (COPIED_DIGITS - 1);
  return Math.abs(units) <= 0.5 || (mayBeCut && units > 0 && units < 1);
}

export const agrees = (given, target) => given.value.equals(target) || roundsFrom(given, target);
