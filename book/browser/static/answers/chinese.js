// Rules that turn Chinese numerals and phrases into the signs that formula.js reads.

import { after, notAfter } from "./behind.js";

// Traditional characters and the numerals of cheques, each above the character that the rules use.
const VARIANTS = "萬億兩两點選從張個種裡約為於負勝贏輸敗發與對條減虧賠階開餘沒無雙數幾過號損錯〇壹貳贰參叁肆伍陸陆柒捌玖拾佰仟";
const STANDARD = "万亿二二点选从张个种里约为于负胜赢输败发与对条减亏赔阶开余没无双数几过号损错零一二二三三四五六六七八九十百千";
const DIGITS = [..."零一二三四五六七八九"];
const NUMERAL = /[\d十百千万]/;

const CHANGES_THE_VALUE =
  /[十百千万亿兆京廿卅半成打折厘毫双翻倒反根幂阶乘除加减负亏输损错不非没无多少余几于超过上下内外序排依回比]|[次平立开]方|赔(?!率)|分之/;
/** A character that may be part of a unit or a label. */
export const PLAIN = `(?:不同|(?!${CHANGES_THE_VALUE.source})\\p{sc=Han})`;

const WIN = "(?:胜|赢|成功|发生)";
const LOSE = "(?:负|输|失?败|不发生)";
const ratio = (first, second) => `${first} ?[与和比:]? ?${second}[之的]?比?`;

/** 3千552 is 3552. One digit stands in the next place down, so 2万5 is 25000. */
function placeValue(sign, zeros) {
  const high = sign === "十" ? "\\d*" : "\\d+ ?";
  const fill = (low) => (low.length === 1 ? low.padEnd(zeros, "0") : low.padStart(zeros, "0").slice(-zeros));
  return [
    notAfter(new RegExp(`[\\d.,${sign}]`), new RegExp(`(${high})${sign}(0?\\d{0,${zeros}})(?![\\d${sign}])`)),
    (_, upper, lower) => (upper.trim() || "1") + fill(lower),
  ];
}

export const CHINESE = [
  [/\p{sc=Han}/gu, (character) => STANDARD[VARIANTS.indexOf(character)] ?? character],
  [/一(?=[共样])/g, ""],
  ...DIGITS.map((name, digit) => [new RegExp(name, "g"), `${digit}`]),
  [after(NUMERAL, /点(?=\d)/), "."],
  [notAfter(NUMERAL, /百分之 ?([\d十百.]+)/), "$1%"],
  [notAfter(NUMERAL, /千分之 ?([\d十百.]+)/), "$1e-3"],
  [notAfter(NUMERAL, /万分之 ?([\d十百千.]+)/), "$1e-4"],
  placeValue("十", 1),
  placeValue("百", 2),
  placeValue("千", 3),
  // 12.4万 keeps its digits, since it may have been rounded.
  [notAfter(/[\d.亿]/, /([\d.]+) ?万(?![\d亿分])/), "$1e4"],
  placeValue("万", 4),
  [notAfter(/[\d.]/, /([\d.]+) ?亿(?![\d分])/), "$1e8"],
  placeValue("亿", 8),
  [notAfter(/[\d.]/, /(\d) ?成(\d|半)?(?![\d.])/), (_, tenths, rest = "") => `0.${tenths}${rest.replace("半", "5")}`],
  [/(\d+)又(\d+)分之(\d+)/g, "($1+$3/$2)"],
  // 从52张牌中选5张
  [/[从在] ?(?=[\d(])/g, ""],
  [after(/[\d)]/, new RegExp(` ?(?:${PLAIN}|[ajqk])*[选取抽]出? ?(\\d+)(?: ?[张个种]牌?[ajqk]?)?`, "u")), "c$1"],
  // Odds, and the way that they run
  [new RegExp(`(\\d+) ?${WIN} ?(\\d+) ?${LOSE}`, "g"), "$1:$2 for"],
  [new RegExp(`(\\d+) ?${LOSE} ?(\\d+) ?${WIN}`, "g"), "$1:$2 against"],
  [new RegExp(`${WIN} ?(\\d+) ?${LOSE} ?(\\d+)`, "g"), "$1:$2 for"],
  [new RegExp(`${LOSE} ?(\\d+) ?${WIN} ?(\\d+)`, "g"), "$1:$2 against"],
  [new RegExp(`${ratio(LOSE, WIN)}|(?:对[我你])?(?:不利|反对)的?(?:赔率|比)?`, "g"), " against "],
  [new RegExp(`${ratio(WIN, LOSE)}|(?:对[我你])?(?:有利|赞成|支持)的?(?:赔率|比)?`, "g"), " for "],
  [after(/\d/, / ?[比赔] ?(?=\d)/), ":"],
  [/赔率/g, " odds "],
  [/的?平方(?!根)/g, "^2"],
  [/的?阶乘/g, "!"],
  [/除以/g, "/"],
  [/乘[以上]?/g, "*"],
  [/加上?/g, "+"],
  [/减去?|负/g, "-"],
  [/或者?/g, " or "],
  [/大?约(?:等于)?|大概|等于|也?就是|[即是为]/g, "="],
  [/左右/g, ""],
];
