// An argument's cases, each a list of steps. They write the field `steps`, and follow it.

import { menusOf, Rows } from "../ask/rows.js";
import { messages } from "./messages.js";

/** The cases of a text such as "5.cards minus 5.non-aces". Each has a `sign`, and its `steps` as written. */
function readCases(text) {
  const cases = [{ sign: "plus", steps: [] }];
  for (const word of text.match(/\S+/g) ?? []) {
    if (word === "plus" || word === "minus") cases.push({ sign: word, steps: [] });
    else cases[cases.length - 1].steps.push(word);
  }
  return cases;
}

export class Cases {
  /** Each case on the page: its `box`, which has its sign, and its `rows`. */
  #shown = [];

  constructor(fieldset, panel) {
    const parts = [".case-template", ".step-template", ".case-list", ".add-case"];
    const [caseTemplate, stepTemplate, list, adding] = parts.map((part) => fieldset.querySelector(part));
    Object.assign(this, { panel, caseTemplate, stepTemplate, list, adding, limits: fieldset.dataset });
    for (const button of adding.children) {
      button.onclick = () => {
        const { rows } = this.#append(button.value);
        this.#write();
        rows.add.focus();
      };
    }
  }

  /** Cases already there stay, so that the focus does too. */
  draw() {
    const cases = readCases(this.panel.value("steps")).slice(0, this.limits.mostCases);
    for (const { box } of this.#shown.splice(cases.length)) box.remove();
    cases.forEach(({ sign, steps }, at) => {
      const shown = this.#shown[at] ?? this.#append(sign);
      shown.box.dataset.sign = sign;
      shown.box.querySelector("legend").textContent = messages[sign](at + 1);
      // The first case is always added, so only an added one can take its place.
      shown.box.querySelector(".delete").hidden = at === 0 && cases[1]?.sign !== "plus";
      this.#drawSteps(shown.rows, steps);
    });
    this.adding.hidden = cases.length >= this.limits.mostCases;
  }

  #drawSteps(rows, steps) {
    const { stepTemplate: template, limits } = this;
    const offers = (menu, value) => [...menu.options].some((option) => option.value === value);
    const isOffered = (values) => menusOf(template.content).every((menu, at) => offers(menu, values[at]));
    const offered = steps.map((step) => step.split(".")).filter(isOffered);
    rows.draw(offered.slice(0, limits.mostSteps).map((values) => ({ template, values })));
    rows.add.hidden = rows.all.length >= limits.mostSteps;
  }

  #append(sign) {
    const box = this.list.appendChild(this.caseTemplate.content.firstElementChild.cloneNode(true));
    const rows = new Rows(box, messages.step, () => this.#write());
    const shown = { box, rows };
    box.dataset.sign = sign;
    rows.add.onclick = () => rows.append(this.stepTemplate);
    box.querySelector(".delete").onclick = () => {
      this.#shown.splice(this.#shown.indexOf(shown), 1);
      box.remove();
      this.#write();
      this.adding.firstElementChild.focus();
    };
    this.#shown.push(shown);
    return shown;
  }

  #write() {
    const step = (row) => menusOf(row).map((menu) => menu.value).join(".");
    const words = this.#shown.flatMap(({ box, rows }) => [box.dataset.sign, ...rows.all.map(step)]);
    this.panel.change({ steps: words.slice(1).join(" ") });
  }
}
