// The search page. It searches as the reader types, and keeps the search in its address.

import { element } from "../dom.js";
import { CHANCE } from "./figures.js";
import { messages } from "./messages.js";
import { Search } from "./ranking.js";
import { tidy } from "./words.js";

const page = document.querySelector(".bd-search-container");
const [box, status, list] = ["input", "[role=status]", "ol"].map((it) => page.querySelector(it));

const MOST_SHOWN = 10;
const MOST_LETTERS = 200;
const PAUSE_MS = 150; // Safari refuses to change an address more than a few times a second.

let search; // It takes a moment to make, so the page is drawn first.
let waiting;

const chancesInBold = (text) => text.split(CHANCE).map((part, place) => (place % 2 ? element("strong", {}, part) : part));

function entry({ section, passage: { text, label, figure } = {} }) {
  const item = element("li", {}, element("a", { href: section.address }, section.title));
  item.append(element("small", {}, section.above.join(" › ")));
  if (figure) item.append(element("p", { className: "figure" }, ...chancesInBold(label ? messages.labelled(label, figure) : figure)));
  if (text) item.append(element("p", {}, text));
  return item;
}

function summary(typed, readAs, number) {
  if (number === 0) return messages.none(typed);
  return readAs === tidy(typed) ? messages.found(typed) : messages.foundAs(typed, readAs);
}

function show() {
  const typed = box.value;
  history.replaceState(null, "", typed ? `?${new URLSearchParams({ q: typed })}` : location.pathname);
  list.replaceChildren();
  status.textContent = typed.length > MOST_LETTERS ? messages.tooLong(MOST_LETTERS) : "";
  if (typed.length > MOST_LETTERS || !typed.trim()) return;
  search ??= new Search(JSON.parse(document.getElementById("book").textContent));
  const { readAs, results } = search.find(typed);
  status.textContent = summary(typed, readAs, results.length);
  list.append(...results.slice(0, MOST_SHOWN).map(entry));
}

function showSoon() {
  if (!search && box.value) status.textContent = messages.searching;
  clearTimeout(waiting);
  waiting = setTimeout(show, PAUSE_MS);
}

box.value ||= new URLSearchParams(location.search).get("q") ?? "";
if (!box.value) box.focus(); // A phone's keyboard would cover the results.
box.addEventListener("input", showSoon);
box.form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (matchMedia("(pointer: coarse)").matches) box.blur();
  show();
});
showSoon();
