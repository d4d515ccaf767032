// The two forms of "Ask a question". They share one Python.

import { Panel } from "../calculator/panel.js";
import { render } from "../run/outputs.js";
import { Condition } from "./condition.js";
import { messages } from "./messages.js";
import { Rows } from "./rows.js";

/** Bring a form to life. `extra(panel)` wires what only this form has, and returns how to draw that. */
function begin(id, prefix, bridge, extra) {
  const root = document.getElementById(id);
  const { usual, answer } = JSON.parse(root.querySelector("script").textContent);
  const panel = new Panel(root, {
    prefix,
    bridge,
    usual: (name) => usual[name] ?? "",
    draw() {
      for (const { name } of root.querySelectorAll("select[name], [data-typed]")) panel.fill(name);
      for (const condition of conditions) condition.draw();
      drawExtra();
    },
    reset: () => open(""),
    prepared: () => !Object.keys(usual).some((name) => panel.question.has(name)) && answer,
    shown: ({ outputs }) => root.querySelector(".cell_output").replaceChildren(...render(outputs)),
  });
  const conditions = [...root.querySelectorAll(".condition")].map(
    (fieldset) => new Condition(fieldset, (values) => panel.change(values)),
  );
  const drawExtra = extra(panel);

  function open(query) {
    panel.question = new URLSearchParams(query);
    panel.unfold();
    panel.change({});
  }

  const examples = root.querySelector(".examples");
  examples.onchange = () => examples.value && open(examples.value);
  panel.form.addEventListener("input", ({ target }) => target !== examples && (examples.value = ""));
  for (const menu of root.querySelectorAll("select[name]")) menu.onchange = () => panel.change({ [menu.name]: menu.value });
  panel.deck.limit(panel.deck.buttons.map(({ value }) => value));
  open(panel.question);
}

begin("question", "", "book.browser.ask", (panel) => () => {
  const [decks, jokers] = ["decks", "jokers"].map((name) => Number(panel.value(name)) || 0);
  panel.deck.supply(Math.max(1, decks), jokers);
});

begin("audit", "audit.", "book.browser.audit", (panel) => {
  const fieldset = panel.find(".steps");
  const write = () => panel.change({ steps: rows.values.map((row) => row.join(".")).join(" ") });
  const rows = new Rows(fieldset, messages.step, write);
  return () => {
    const steps = panel.value("steps").split(" ").map((step) => step.split("."));
    rows.draw(steps.filter((step) => rows.offers(step)).slice(0, fieldset.dataset.most));
    rows.add.hidden = rows.values.length >= fieldset.dataset.most;
    for (const option of rows.list.querySelectorAll("[data-one]")) {
      option.dataset.several ??= option.text;
      option.text = option.dataset[option.closest("li").querySelector("select").value === "1" ? "one" : "several"];
    }
    panel.find(".condition").hidden = panel.value("target") !== "question";
  };
});
