// The two forms of "Ask a question". They share one Python.

import { Panel, settingsOf } from "../calculator/panel.js";
import { render } from "../run/outputs.js";
import { Condition } from "./condition.js";
import { messages } from "./messages.js";
import { Rows } from "./rows.js";

/** The audit's rows of steps. Like a Condition, they write a part of the question and follow it. */
class Steps {
  constructor(fieldset, panel) {
    const write = () => panel.change({ steps: this.rows.values.map((row) => row.join(".")).join(" ") });
    Object.assign(this, { panel, most: Number(fieldset.dataset.most), rows: new Rows(fieldset, messages.step, write) });
  }

  draw() {
    const { panel, most, rows } = this;
    const steps = panel.value("steps").split(" ").map((step) => step.split("."));
    rows.draw(steps.filter((step) => rows.offers(step)).slice(0, most));
    rows.add.hidden = rows.values.length >= most;
    for (const option of rows.list.querySelectorAll("[data-one]")) {
      option.dataset.several ??= option.text;
      option.text = option.dataset[option.closest("li").querySelector("select").value === "1" ? "one" : "several"];
    }
    panel.find(".condition").hidden = panel.value("target") !== "question";
  }
}

function setUpForm(id, prefix, bridge) {
  const root = document.getElementById(id);
  const { usual, answer } = settingsOf(root);
  const panel = new Panel(root, {
    prefix,
    bridge,
    usual: (name) => usual[name],
    draw: () => menus.forEach((menu) => menu.draw()),
    reset: () => open(""),
    prepared: () => (Object.keys(usual).some((name) => panel.question.has(name)) ? null : answer),
    shown: ({ outputs }) => root.querySelector(".cell_output").replaceChildren(...render(outputs)),
  });
  const menus = [...root.querySelectorAll(".condition, .steps")].map((fieldset) =>
    fieldset.matches(".steps") ? new Steps(fieldset, panel) : new Condition(fieldset, panel),
  );

  function open(query) {
    panel.question = new URLSearchParams(query);
    panel.unfold();
    panel.change({});
  }

  const examples = root.querySelector(".examples");
  panel.form.oninput = ({ target }) => {
    if (target !== examples) examples.value = "";
    else if (examples.value) open(examples.value);
  };
  open(panel.question);
}

setUpForm("question", "", "book.browser.ask");
setUpForm("audit", "audit.", "book.browser.audit");
