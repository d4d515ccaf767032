// The two forms of "Ask a question". They share one Python.

import { Panel, settingsOf } from "../calculator/panel.js";
import { render } from "../run/outputs.js";
import { Condition } from "./condition.js";
import { copyFormulasInLine, offerCopies } from "./copying.js";
import { Deal } from "./deal.js";
import { messages } from "./messages.js";
import { menusOf, Rows } from "./rows.js";

/** The audit's rows of steps. Like a Condition, they write a part of the question and follow it. */
class Steps {
  constructor(fieldset, panel) {
    const step = (row) => menusOf(row).map((menu) => menu.value).join(".");
    const rows = new Rows(fieldset, messages.step, () => panel.change({ steps: rows.all.map(step).join(" ") }));
    const template = fieldset.querySelector("template");
    Object.assign(this, { panel, rows, template, most: Number(fieldset.dataset.most) });
    rows.add.onclick = () => rows.append(template);
  }

  draw() {
    const { panel, most, rows, template } = this;
    const offers = (menu, value) => [...menu.options].some((option) => option.value === value);
    const isOffered = (values) => menusOf(template.content).every((menu, at) => offers(menu, values[at]));
    const steps = panel.value("steps").split(" ").map((step) => step.split("."));
    rows.draw(steps.filter(isOffered).slice(0, most).map((values) => ({ template, values })));
    rows.add.hidden = rows.all.length >= most;
    panel.find(".condition").hidden = panel.value("target") !== "question";
  }
}

function questionMenus(panel, usual) {
  const deal = new Deal(panel, usual);
  const fieldsets = [...panel.form.querySelectorAll(".condition")];
  return [deal, ...fieldsets.map((fieldset) => new Condition(fieldset, panel, () => deal.sizes.length))];
}

function auditMenus(panel) {
  return [new Condition(panel.find(".condition"), panel, () => 1), new Steps(panel.find(".steps"), panel)];
}

function setUpForm(id, prefix, bridge, menusFor) {
  const root = document.getElementById(id);
  const { usual, answer } = settingsOf(root);
  const panel = new Panel(root, {
    prefix,
    bridge,
    usual: (name) => usual[name],
    draw,
    reset: () => open(""),
    prepared: () => (Object.keys(usual).some((name) => panel.question.has(name)) ? null : answer),
    shown,
  });
  const menus = menusFor(panel, usual);
  const examples = panel.find(".examples");

  function draw() {
    examples.value = "";
    for (const menu of menus) menu.draw();
  }

  function shown(answer) {
    panel.find(".cell_output").replaceChildren(...render(answer.outputs));
    for (const cell of root.querySelectorAll("td")) cell.classList.toggle("text-bar", cell.textContent.includes("█"));
    offerCopies(panel.find(".copying"), answer);
    // A prepared answer brings its deck, since Python is not asked for it.
    if (answer.deck) panel.deck.limit(answer.deck);
  }

  function open(query) {
    panel.question = new URLSearchParams(query);
    panel.unfold();
    panel.change({});
  }

  panel.form.oninput = ({ target }) => {
    const example = target === examples ? examples.value : "";
    if (example) open(example);
    examples.value = example;
  };
  panel.find(".result").oncopy = copyFormulasInLine;
  open(panel.question);
}

setUpForm("question", "", "book.browser.ask", questionMenus);
setUpForm("audit", "audit.", "book.browser.audit", auditMenus);
