// A form's one line for a problem. It goes where the reader is looking, which on a phone may be far from its field.

import { button, element } from "../dom.js";
import { isOnScreen, reveal } from "./screen.js";

const ROWS = ".row-of-fields, .deck";

/** Whether a row is a part of this game's form. */
const isInUse = (row) => row?.isConnected && !row.closest("[hidden]");

export class Problem {
  #form;
  #line;
  #lastUsed = null;

  constructor(form) {
    this.#form = form;
    this.#line = form.querySelector(".problem");
    const note = ({ target }) => (this.#lastUsed = target.closest(ROWS));
    for (const kind of ["input", "click"]) form.addEventListener(kind, note, { capture: true });
  }

  /** Show a text, or none, and mark the field at fault. */
  show(text, field) {
    const faulty = [...this.#form.elements].find(({ name }) => name && name === field);
    for (const control of this.#form.elements) {
      control.removeAttribute("aria-invalid");
      control.removeAttribute("aria-describedby");
    }
    faulty?.setAttribute("aria-invalid", true);
    faulty?.setAttribute("aria-describedby", this.#line.id);
    if (text) this.#place(faulty?.closest(ROWS));
    this.#line.textContent = text;
  }

  /** Under the text, a button for each rewording. */
  offer(rewordings, choose) {
    const buttons = rewordings.map((text) => button(text, () => choose(text)));
    if (buttons.length) this.#line.append(element("span", { className: "rewordings" }, ...buttons));
  }

  /** A reader who has left the form is not called back. */
  reveal() {
    if (isOnScreen(this.#form)) reveal(this.#line);
  }

  /**
   * Under the faulty row, unless the reader is at work out of sight of it; with no such row, by the buttons.
   * Above the grid of cards, it would move the cards from under a finger.
   */
  #place(faulty) {
    if (!isInUse(faulty)) return this.#form.querySelector(":scope > .actions").before(this.#line);
    const fold = faulty.parentElement.closest("details");
    if (fold) fold.open = true;
    const used = this.#lastUsed;
    const isElsewhere = isInUse(used) && (used.matches(".deck") || !isOnScreen(faulty));
    (isElsewhere ? used : faulty).after(this.#line);
  }
}
