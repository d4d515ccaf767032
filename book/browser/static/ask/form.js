// What the forms of "Ask a question" and "Find my mistake" share: examples, menus and a worked answer.

import { Panel, settingsOf } from "../calculator/panel.js";
import { render } from "../run/outputs.js";
import { copyFormulasInLine, offerCopies } from "./copying.js";

/** Whether the address holds any field of a form. */
export function addressHolds(names) {
  const query = new URLSearchParams(location.search);
  return names.some((name) => query.has(name));
}

/** One address can hold the fields of both forms. Then each page links to the other, with all of them. */
export function linkToOtherForm(root) {
  const link = root.querySelector(".other-form a");
  link.search = location.search;
  link.parentElement.hidden = !addressHolds(settingsOf(root).otherFields);
  return link.parentElement.hidden ? null : link;
}

/** `menusFor(panel, usual)` gives the parts of the form that `draw()` themselves from its question. */
export function setUpForm(root, prefix, bridge, menusFor) {
  const { usual, answer } = settingsOf(root);
  const panel = new Panel(root, {
    prefix,
    bridge,
    usual: (name) => usual[name],
    draw,
    open,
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
