// A phrase is a sentence with menus in it, in the reader's language. Its text is what it shows.

import { menusOf } from "./rows.js";

const BETWEEN_CHINESE = /([\p{Script=Han}）]) (?=[\p{Script=Han}（])/gu;

export const spaced = (pieces) => pieces.join(" ").trim().replace(/\s+/g, " ").replace(BETWEEN_CHINESE, "$1");
/** Texts are compared without their spaces, capitals and full-width signs. */
export const bare = (text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");

const piecesOf = (row) => [...row.querySelector(".phrase").childNodes];
const formsOf = (option) => [option.text, option.dataset.one].filter(Boolean).map(bare);

export const textOf = (row) => spaced(piecesOf(row).map((piece) => piece.selectedOptions?.[0].text ?? piece.data));

/** The longest words come first, or "one pair or better" would be read as "one pair", and then "or". */
function patternOf(piece) {
  if (!piece.options) return bare(piece.data);
  const forms = [...piece.options].flatMap(formsOf);
  return `(${forms.sort((one, other) => other.length - one.length).join("|")})`;
}

/** The rows that a bare text consists of, with `joiner` between them; or null if it is anything else. */
export function readRows(text, templates, joiner) {
  if (!text) return [];
  for (const template of templates) {
    const phrase = piecesOf(template.content).map(patternOf).join("");
    const [whole, ...words] = text.match(`^\\(?${phrase}\\)?(?:${joiner}|$)`) ?? [];
    if (!whole) continue;
    const chosen = (menu, at) => [...menu.options].find((option) => formsOf(option).includes(words[at])).value;
    const rest = readRows(text.slice(whole.length), templates, joiner);
    return rest && [{ template, values: menusOf(template.content).map(chosen) }, ...rest];
  }
  return null;
}
