// Many ways to type one thing become one, before formula.js reads it.

const normalize = (text) => text.normalize("NFKC");

// These come before Unicode's own tidying, which would turn 4² into 42, and 3½ into 31/2.
const RAISED_AND_LOWERED = [
  // ¹³C₂ and ₁₃C₂, where the first number belongs to nothing before it
  [/(?<![\p{N}\p{L})])([⁰¹²³⁴-⁹₀-₉]+)(?=[CPA][₀-₉])/gu, normalize],
  [/⁻?[⁰¹²³⁴-⁹]+/g, (raised) => `^(${normalize(raised)})`],
  [/[₀-₉]+/g, (lowered) => `_(${normalize(lowered)})`],
  [/[¼-¾⅐-⅞]/g, (part) => ` ${part}`],
];

const BEFORE = /(there are|it is|it['’]s|about|approx(imately|\.)?|around|roughly|一?共有?|大?[约約])/.source;
const UNITS =
  "board|card|chance|combination|combo|deal|deck|flop|hand|opponent|out|point|rank|run|set|shuffle|straight|suit|time|unit|value|way";
const AFTER = `((different|possible) )?(${UNITS})s?|[种種手张張个個次元](牌型?|可能)?`;
const NAMES = ["one|一", "two|二", "three|三", "four|四", "five|五", "six|六", "seven|七", "eight|八", "nine|九"];

const SPELLINGS = [
  [/\p{Cf}|\$|\\left|\\right|\\[,; ]/gu, ""],
  [/\s+/g, " "],
  [/\*\*|ˆ/g, "^"],
  [/(?<![\d.,])0·(?=\d)/g, "0."], // A raised point. Nobody multiplies by nought.
  [/math\.|sympy\./g, ""],
  [/(?<=\d) ?\\ ?(?=\d)| over |除以/g, "/"],
  [/minus/g, "-"],
  [/plus/g, "+"],
  [/乘以?|(?<=\) ?)\.(?= ?[\d(cp])/g, "*"],
  [/\\times|\\cdot|[×✕✖·⋅∙•∗]\uFE0F?|(?<![a-z])x|x(?=[cp])/g, "*"],
  [/\\div|[÷⁄∕]/g, "/"],
  [/[−–—‐]/g, "-"],
  [/[[{【]/g, "("],
  [/[\]}】]/g, ")"],
  [/\(,\)|、/g, ","],
  [/。/g, "."],
  [/\\/g, ""],
  [/per ?cent/g, "%"],
  [/out of|chances? in/g, "in"],
  // Words round the number: "p = about 1 in 13." and "576 hands"
  [new RegExp(`^ ?((answer|答案?) ?[:是]|[a-z]+(\\([a-z ]+\\))? ?(?=[=≈]))? ?[=≈~]? ?(${BEFORE} ?){0,2}`, "g"), ""],
  [/\.{3}/g, ""],
  [new RegExp(` ?(${AFTER})? ?[.,;=?]? ?$`, "g"), ""],
  // A number's name is read only where it stands for the whole of one: "one in six", 六分之一
  ...NAMES.map((name, n) => [new RegExp(`(?<=^| in |分之)(${name})(?=$| in |分之)`, "g"), `${n + 1}`]),
  [/times/g, "*"],
  // C13^2, with its underscore left out
  [/(?<![\w)] ?)([cpa])(\d+\^)/g, "$1_$2"],
  [/^百分之(.+)/g, "$1%"],
  [/^千分之(.+)|^(.+?) ?‰$/g, "$1$2e-3"],
  [/^([\d.,]+)分之(\d+)$/g, "$2 in $1"],
  [/^([\d.]+) ?[万萬]$/g, "$1e4"],
  [/^(\d+)[万萬](\d{4})$/g, "$1$2"],
  // A mixed number. Three digits after a space are thousands.
  [/^(-?)(\d+) ((?!\d{3}\/)\d+\/\d+)(?= ?%?$)/g, "$1($2+$3)"],
];

const rewrite = (text, rules) => rules.reduce((sofar, rule) => sofar.replace(...rule), text);

export const tidy = (typed) => rewrite(normalize(rewrite(typed, RAISED_AND_LOWERED)).toLowerCase(), SPELLINGS);
