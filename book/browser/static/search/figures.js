// A count or a chance that a reader has seen somewhere, against those that the book prints.

const FIGURE = /(百分之 ?)?(\b\d+(?:\.\d+)?|\.\d+) ?(%|per ?cent)?/g;
const SMALLEST_COUNT = 100; // A smaller whole number is a word like any other: a rank, or a size of deck.

/** A chance as the book prints one, in a group for `split` to keep. */
export const CHANCE = /(\d[\d.]*%|\b(?:1|once) in \d+(?:[,.]\d+)*|\b1\/\d+(?:,\d+)*)/;

export const chances = (text = "") => text.split(CHANCE).filter((_, place) => place % 2);

function read([, inChinese, digits, sign]) {
  const value = Number(digits);
  const isPercent = Boolean(inChinese || sign);
  const places = digits.split(".")[1]?.length ?? 0;
  if (!isPercent && places === 0 && value < SMALLEST_COUNT) return null;
  return { value, isPercent, unit: 10 ** -places };
}

/** The figures in a tidy text. */
export const figures = (text) => [...text.matchAll(FIGURE)].map(read).filter(Boolean);

export const withoutFigures = (text) => text.replace(FIGURE, (...found) => (read(found) ? "," : found[0]));

function closeness(typed, printed) {
  const unit = Math.max(typed.unit, printed.unit);
  if (printed.unit > typed.unit && printed.value < 10 * unit) return 0; // 2% says nothing of 2.1128%.
  const gap = (printed.value - typed.value) / unit;
  if (Math.abs(gap) <= 0.5001) return printed.unit > typed.unit ? 0.8 : 1;
  return printed.unit < typed.unit && gap > 0 && gap < 1 ? 0.7 : 0; // It was cut short, not rounded.
}

/** From 0 to 1: how surely two figures are the same, rounded. 4.75 and 0.0475 may both mean 4.75%. */
export function agreement(typed, printed) {
  if (typed.isPercent === printed.isPercent) return closeness(typed, printed);
  if (typed.isPercent || typed.unit === 1) return 0;
  const asPercent = { value: typed.value * 100, unit: typed.unit * 100 };
  return Math.max(closeness(typed, printed), typed.unit < 0.01 ? closeness(asPercent, printed) : 0);
}
