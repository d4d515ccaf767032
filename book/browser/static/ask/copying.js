// Copying a working: whole, by a button, or as much of it as the reader selects.

import { element, setText } from "../dom.js";
import { messages } from "./messages.js";

/** Each of the box's buttons copies the part of the answer that has its value. */
export function offerCopies(box, answer) {
  const news = box.querySelector("[aria-live]");
  setText(news, "");
  box.hidden = !answer.text;
  for (const button of box.querySelectorAll("button")) {
    button.onclick = async () => {
      try {
        await navigator.clipboard.writeText(answer[button.value]);
        setText(news, messages.copied);
      } catch {
        setText(news, messages.notCopied);
      }
    };
  }
}

/** MathML as a line of text. A selection may have cut off any of an element's parts. */
function inLine(node) {
  const parts = [...node.children].map(inLine);
  const [first = "", second = ""] = parts;
  switch (node.localName) {
    case "mo":
      if (node.textContent === "⏟") return "";
      return /[+−×÷=≈]/.test(node.textContent) ? ` ${node.textContent} ` : node.textContent;
    case "mfrac":
      return parseFloat(node.getAttribute("linethickness")) === 0 ? `${first}, ${second}` : parts.map(grouped).join("/");
    case "msup":
      return `${first}^${second}`;
    case "munder":
      return second ? `${first} [${second}]` : first;
    case "mtable":
      return parts.join(" ");
    default:
      if (node.querySelector(":scope > mo + mfrac[linethickness]")) return `C${parts.join("")}`;
      return parts.length ? parts.join("") : node.textContent.replace(/\s/g, " ");
  }
}

const grouped = (text) => (/[+−×]/.test(text) ? `(${text})` : text);

/** Left to itself, a browser puts each symbol of a formula on a line of its own. */
export function copyFormulasInLine(event) {
  const range = getSelection().getRangeAt(0);
  const copy = element("div", {}, range.cloneContents());
  const isMath = (node) => node.namespaceURI?.endsWith("MathML");
  const formulas = [...copy.querySelectorAll("*")].filter((node) => isMath(node) && !isMath(node.parentNode));
  if (!formulas.length) return;
  for (const formula of formulas) formula.replaceWith(inLine(formula));
  for (const hand of copy.querySelectorAll("[role=img][aria-label]")) {
    hand.replaceWith(element("div", {}, hand.getAttribute("aria-label")));
  }
  for (const paragraph of copy.querySelectorAll(":is(th, td) > p")) paragraph.replaceWith(paragraph.textContent);
  document.body.append(copy); // Only what is laid out has lines.
  event.clipboardData.setData("text/plain", copy.innerText);
  copy.remove();
  event.preventDefault();
}
