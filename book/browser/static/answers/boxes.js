// Fills each exercise's empty form, and keeps its tick. The checker runs only once a box is used.

import { element } from "../dom.js";
import { load, store, watchStorage } from "../storage.js";
import { say } from "./messages.js";

for (const form of document.querySelectorAll("form.answer-box")) {
  const key = `solved:${form.dataset.key}`;
  const { id } = form.closest(".exercise");
  const label = element("label", { htmlFor: `${id}-answer` }, say("label"));
  const tick = element("span", { id: `${id}-tick`, className: "tick" });
  const reply = element("p", { id: `${id}-reply`, role: "status" });
  const input = element("input", {
    id: label.htmlFor,
    ariaLabel: say("labelAloud", { number: id.replace("exercise-", "") }),
    placeholder: say(form.dataset.kind === "chance" ? "placeholderChance" : "placeholder"),
    value: load(key) ?? "",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
  });
  input.setAttribute("aria-describedby", `${tick.id} ${reply.id}`);
  if (input.value) tick.textContent = say("solved");
  form.append(label, tick, input, element("button", {}, say("check")), reply);

  function show(outcome, text) {
    form.dataset.outcome = outcome;
    input.ariaInvalid = outcome === "unread";
    reply.textContent = text;
  }

  watchStorage(() => {
    if (load(key)) tick.textContent = say("solved");
  });
  input.addEventListener("input", () => show("", ""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { verdict } = await import("./verdict.js");
    const { outcome, text } = verdict(input.value, form.dataset.answer, form.dataset.kind);
    show(outcome, text);
    if (outcome !== "right") return;
    tick.textContent = say("solved");
    store(key, input.value);
  });
}
