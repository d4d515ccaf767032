// The switch opens every cell's code, and is remembered from page to page.

import { load, store } from "../storage.js";

const toggle = document.querySelector(".code-switch input");

function showCode() {
  for (const code of document.querySelectorAll("details.code")) code.open = toggle.checked;
}

if (toggle) {
  toggle.addEventListener("change", () => {
    showCode();
    store("show-code", toggle.checked);
  });
  toggle.checked = load("show-code") === "true";
  if (toggle.checked) showCode();
}
