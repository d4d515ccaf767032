// The form of "Find my mistake".

import { Condition } from "../ask/condition.js";
import { linkToOtherForm, setUpForm } from "../ask/form.js";
import { Cases } from "./cases.js";

/** Shows the fields that are in use. The steps are not, while the address has a `number`, even a blank one. */
class FieldsInUse {
  constructor(panel) {
    const { have, number } = panel.form.elements;
    Object.assign(this, { panel, have });
    // The panel would leave a blank number out of the address.
    number.addEventListener("input", () => panel.question.set("number", number.value));
    panel.find(".have").oninput = () => {
      if (have.value === "number") panel.question.set("number", "");
      else panel.question.delete("number");
      panel.change({});
    };
  }

  draw() {
    const { panel, have } = this;
    have.value = panel.question.has("number") ? "number" : "steps";
    panel.find(".steps").hidden = have.value !== "steps";
    panel.find(".number-alone").hidden = have.value !== "number";
    panel.find(".condition").hidden = panel.value("target") !== "question";
  }
}

function menus(panel) {
  const condition = new Condition(panel.find(".condition"), panel, () => 1);
  return [condition, new Cases(panel.find(".steps"), panel), new FieldsInUse(panel)];
}

const root = document.getElementById("audit");
linkToOtherForm(root);
setUpForm(root, "audit.", "book.browser.audit", menus);
