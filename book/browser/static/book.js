// What the style sheets cannot do. Every page reads without it.

import { load, store } from "./storage.js";

const all = (selector) => [...document.querySelectorAll(selector)];

// The switch opens every cell's code, and is remembered from page to page.
for (const toggle of all(".code-switch input")) {
  const show = () => all("details.code").forEach((code) => (code.open = toggle.checked));
  toggle.addEventListener("change", () => {
    show();
    store("show-code", toggle.checked);
  });
  toggle.checked = load("show-code") === "true";
  if (toggle.checked) show();
}

// Another edition opens at the section being read, and with the same question in its address.
function sectionBeingRead() {
  const top = (element) => element.getBoundingClientRect().top;
  const named = document.getElementById(location.hash.slice(1));
  if (named && top(named) >= 0 && top(named) < innerHeight) return named;
  return all("article :is(section section, .exercise)").findLast((it) => top(it) < innerHeight / 4);
}
for (const editions of all(".edition-switch")) {
  const links = [...editions.querySelectorAll("a")];
  links.find((link) => link.hreflang === document.documentElement.lang).ariaCurrent = "true";
  editions.addEventListener("click", () => {
    const place = { search: location.search, hash: sectionBeingRead()?.id ?? "" };
    for (const link of links) Object.assign(link, place);
  });
  addEventListener("click", ({ target }) => (editions.open &&= editions.contains(target)));
  editions.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    editions.open = false;
    editions.querySelector("summary").focus();
  });
}

// An old link leads to a signpost: follow it, with any question that the address holds.
function followSignpost() {
  const link = document.getElementById(location.hash.slice(1))?.closest(".moved")?.querySelector("a");
  if (link) location.replace(Object.assign(link, { search: location.search }).href);
}
followSignpost();
addEventListener("hashchange", followSignpost);

// On a phone the contents are in a drawer, which would go on covering the section chosen.
addEventListener("click", ({ target }) => target.closest("dialog a[href]")?.closest("dialog").close());

// A box that scrolls sideways takes the keyboard's focus, so that the arrow keys can move it.
function markScrolling({ target: box }) {
  const hidden = box.scrollWidth - box.clientWidth;
  if (hidden > 0) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
  box.classList.toggle("more-to-the-right", hidden - box.scrollLeft > 2);
}
const onScreen = new IntersectionObserver((changes) =>
  changes.filter((change) => change.isIntersecting).forEach(markScrolling),
);
for (const box of all("article :is(div.math, .pst-scrollable-table-container)")) {
  onScreen.observe(box);
  box.addEventListener("scroll", markScrolling);
}
