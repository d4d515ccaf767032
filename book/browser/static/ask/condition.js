// A question as rows of menus and as text. The text is the question: the menus write it and follow it.

import { button } from "../dom.js";
import { messages } from "./messages.js";
import { bare, readRows, spaced, textOf } from "./phrases.js";
import { newRow, Rows } from "./rows.js";

export class Condition {
  /** `hands()` says how many hands are dealt. */
  constructor(fieldset, panel, hands) {
    const parts = ["input", ".joiner", ".afresh", ".choices"];
    const [input, joiner, afresh, choices] = parts.map((part) => fieldset.querySelector(part));
    const write = () => panel.change({ [input.name]: this.#written() });
    const rows = new Rows(fieldset, messages.condition, write);
    const templates = [...document.getElementById("phrases").querySelectorAll(fieldset.dataset.phrases)];
    Object.assign(this, { input, joiner, afresh, choices, rows, templates, hands });
    joiner.onchange = write;
    input.addEventListener("input", () => this.draw());
    rows.add.onclick = () => this.#offer(choices.hidden);
    afresh.onclick = () => {
      write();
      this.#offer(true);
      rows.add.focus();
    };
  }

  draw() {
    const { rows, joiner } = this;
    const fits = [...joiner.options].some(({ value }) => this.#follow(value));
    if (!fits) rows.draw([]);
    if (rows.all.length < 2) joiner.selectedIndex = 0;
    for (const option of rows.list.querySelectorAll("[data-hand]")) {
      option.hidden = option.disabled = option.dataset.hand > this.hands();
    }
    rows.add.hidden = !fits;
    this.afresh.hidden = fits;
    joiner.hidden = rows.all.length < 2;
    this.#offer(false);
  }

  /** Set the menus from the text, and say whether they would write that same text. */
  #follow(joiner) {
    const text = bare(this.input.value);
    const found = readRows(text, this.templates, joiner);
    if (!found) return false;
    this.rows.draw(found);
    this.joiner.value = joiner;
    return bare(this.#written()) === text;
  }

  /** Without brackets, "every suit has" or "card 1 is" would reach into the rows that follow. */
  #written() {
    const { rows, joiner } = this;
    const is = (kind) => (row) => rows.templateOf(row).matches(kind);
    const reaches = is(rows.all.every(is(".place")) ? ".each" : ".each, .place");
    const needsBrackets = (row) => rows.all.length > 1 && reaches(row);
    const texts = rows.all.map((row) => (needsBrackets(row) ? messages.bracketed(textOf(row)) : textOf(row)));
    return spaced([texts.join(` ${joiner.value} `)]);
  }

  /** Show or hide a sample of each phrase that suits the deal. */
  #offer(open) {
    this.choices.hidden = !open;
    this.rows.add.setAttribute("aria-expanded", open);
    if (!open) return;
    const suitable = this.templates.filter((template) => template.matches(".hands") === this.hands() > 1);
    const sample = (template) => button(textOf(newRow(template)), () => this.#add(template));
    for (const group of this.choices.children) {
      const templates = suitable.filter((template) => template.matches(group.dataset.phrases));
      group.querySelector("div").replaceChildren(...templates.map(sample));
      group.hidden = templates.length === 0;
    }
  }

  /** A phrase that stands alone takes the place of the others, and gives way to the next. */
  #add(template) {
    const { rows } = this;
    const templates = [template, ...rows.all.map((row) => rows.templateOf(row))];
    if (templates.some((one) => one.matches(".alone"))) rows.draw([]);
    rows.append(template);
  }
}
