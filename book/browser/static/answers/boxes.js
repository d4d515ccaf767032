// Fills each exercise's empty form, and keeps its tick. The checker runs only once a box is used.

import { say } from "./messages.js";

const SOLVED = "counting-hands:1:solved:";

// A browser may refuse storage. The boxes then work, and forget.
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

for (const form of document.querySelectorAll("form.answer-box")) {
  const { kind, key } = form.dataset;
  const { id } = form.closest(".exercise");
  const label = make("label", { htmlFor: `${id}-answer`, textContent: say("label") });
  const tick = make("span", { id: `${id}-tick`, className: "tick" });
  const reply = make("p", { id: `${id}-reply`, role: "status" });
  const input = make("input", {
    id: label.htmlFor,
    ariaLabel: say("labelAloud", { number: id.replace("exercise-", "") }),
    placeholder: say(kind === "chance" ? "placeholderChance" : "placeholder"),
    value: stored((storage) => storage.getItem(SOLVED + key)) ?? "",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
  });
  input.setAttribute("aria-describedby", `${tick.id} ${reply.id}`);
  if (input.value) tick.textContent = say("solved");
  form.append(label, tick, input, make("button", { textContent: say("check") }), reply);

  function show(outcome, text) {
    form.dataset.outcome = outcome;
    input.ariaInvalid = outcome === "unread";
    reply.textContent = text;
  }

  // Another tab may solve it, perhaps while this one sleeps.
  for (const news of ["storage", "pageshow", "focus"]) {
    addEventListener(news, () => {
      if (stored((storage) => storage.getItem(SOLVED + key))) tick.textContent = say("solved");
    });
  }
  input.addEventListener("input", () => show("", ""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { verdict } = await import("./verdict.js");
    const { outcome, text } = verdict(input.value, form.dataset.answer, form.dataset.kind);
    show(outcome, text);
    if (outcome !== "right") return;
    tick.textContent = say("solved");
    stored((storage) => storage.setItem(SOLVED + key, input.value));
  });
}
