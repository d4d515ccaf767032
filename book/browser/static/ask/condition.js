// A question as rows of menus and as text. The text is the question: the menus write it and follow it.

import { messages } from "./messages.js";
import { Rows } from "./rows.js";

const COUNT = /^\s*([a-z_]+)\s*([<>=!]=|[<>])\s*(\d+)\s*$/;

export class Condition {
  constructor(fieldset, panel) {
    const [input, joiner, afresh] = ["input", ".joiner", ".afresh"].map((part) => fieldset.querySelector(part));
    const written = () => this.rows.values.map((row) => row.join(" ")).join(` ${joiner.value} `);
    const write = () => panel.change({ [input.name]: written() });
    Object.assign(this, { input, joiner, afresh, rows: new Rows(fieldset, messages.count, write) });
    joiner.onchange = write;
    afresh.onclick = () => this.rows.append();
    input.addEventListener("input", () => this.draw());
  }

  draw() {
    const text = this.input.value.trim();
    this.joiner.value = text.includes(" or ") ? "or" : "and";
    const rows = text ? text.split(` ${this.joiner.value} `).map((part) => part.match(COUNT)?.slice(1) ?? []) : [];
    const fits = rows.every((row) => this.rows.offers(row));
    this.rows.draw(fits ? rows : []);
    this.rows.add.hidden = !fits;
    this.afresh.hidden = fits;
    this.joiner.hidden = !fits || rows.length < 2;
  }
}
