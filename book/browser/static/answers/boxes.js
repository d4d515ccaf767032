// Fills each exercise's empty form, and keeps its tick. The checker runs only once a box is used.

import { element } from "../dom.js";
import { load, store, watchStorage } from "../storage.js";
import { say } from "./messages.js";

/** `fields` is JSON, for that page's form. Every chapter is in a folder beside `book`. */
function linkToAudit(fields) {
  const query = fields ? `?${new URLSearchParams(JSON.parse(fields))}` : "";
  return element("a", { href: `../book/find-my-mistake.html${query}` }, say("findMistake"));
}

for (const form of document.querySelectorAll("form.answer-box")) {
  const key = `solved:${form.dataset.key}`;
  const { id, dataset: { number } } = form.closest(".exercise");
  const label = element("label", { htmlFor: `${id}-answer` }, say("label"));
  const tick = element("span", { id: `${id}-tick`, className: "tick" });
  const reply = element("div", { id: `${id}-reply`, className: "reply", role: "status" });
  const input = element("input", {
    id: label.htmlFor,
    "aria-label": say("labelAloud", { number }),
    placeholder: say(form.dataset.kind === "chance" ? "placeholderChance" : "placeholder"),
    value: load(key) ?? "",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
  });
  input.setAttribute("aria-describedby", `${tick.id} ${reply.id}`);
  if (input.value) tick.textContent = say("solved");
  form.append(label, tick, input, element("button", {}, say("check")), reply);

  function show({ outcome = "", text, causes = [] }) {
    form.dataset.outcome = outcome;
    input.setAttribute("aria-invalid", outcome === "unread");
    reply.replaceChildren(...(text ? [text, ...causes].map((line) => element("p", {}, line)) : []));
    if (outcome === "wrong") reply.append(linkToAudit(form.dataset.audit));
  }

  watchStorage(() => {
    if (load(key)) tick.textContent = say("solved");
  });
  input.addEventListener("input", () => show({}));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { verdict } = await import("./verdict.js");
    show(verdict(input.value, form.dataset));
    if (form.dataset.outcome !== "right") return;
    tick.textContent = say("solved");
    store(key, input.value);
  });
}
