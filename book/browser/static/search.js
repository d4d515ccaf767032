// The search page. The section that derives a name or a number comes first, then Pagefind's own
// ranking of the prose. book/extension/search.py makes the records.

import { element } from "./dom.js";
import { messages } from "./messages.js";

const page = document.querySelector(".bd-search-container");
const [box, status, list] = ["input", "[role=status]", "ol"].map((it) => page.querySelector(it));

const MOST_SHOWN = 25;
const MOST_LETTERS = 200;
const FILTERS = ["term", "name", "step"];
// In this book, every section is about these.
const GOES_WITHOUT_SAYING = /\b(probabilit(y|ies)|odds|chances?|how many|what is|of|an?|the|in)\b|[概機几]率|[是有]?多[少大][手种種]?|怎[么麼样樣][计計]?算|什[么麼]是|的/g;

const key = (name) => name.replace(/[^\p{L}\p{N}]/gu, "");

/** Chinese has no spaces: pick out the glossary's terms, longest first. */
function splitChinese(text, terms) {
  const chinese = terms.filter((term) => /\p{sc=Han}/u.test(term)).sort((a, b) => b.length - a.length);
  const term = new RegExp(chinese.join("|"), "g");
  return text.replace(/\p{sc=Han}+/gu, (run) => ` ${run.match(term)?.join(" ") ?? run} `);
}

async function find(typed) {
  const pagefind = await import("./pagefind/pagefind.js");
  const known = await pagefind.filters();
  const query = typed.normalize("NFKC").toLowerCase().replace(/(?<=\d)[, ](?=\d{3}\b)|['’]/g, "");
  const keywords = query.replace(GOES_WITHOUT_SAYING, " ").trim() || query;
  const words = splitChinese(keywords, Object.keys(known.term)).trim();
  const names = [query, words, words.replace(/e?s$/, ""), words.replace(/s$/, "")].map(key);
  const searches = FILTERS.flatMap((filter) =>
    names
      .filter((name) => Object.hasOwn(known[filter], name))
      .map((name) => pagefind.search(null, { filters: { [filter]: name }, sort: { order: "asc" } })),
  );
  // "holdem straight" is the section called Straight in a chapter on Hold'em.
  const parts = words.split(/\s+/);
  for (let size = parts.length - 1; size > 0; size--) {
    for (let start = 0; start + size <= parts.length; start++) {
      const name = key(parts.slice(start, start + size).join(""));
      const rest = parts.toSpliced(start, size).join(" ");
      if (!Object.hasOwn(known.name, name)) continue;
      const game = key(rest);
      if (Object.hasOwn(known.game, game)) {
        searches.push(pagefind.search(null, { filters: { name, game }, sort: { order: "asc" } }));
      }
      searches.push(pagefind.search(rest, { filters: { name } }));
    }
  }
  const found = await Promise.all([...searches, pagefind.search(words)]);
  const results = found.flatMap((search) => search.results);
  return results.filter(({ id }, place) => results.findIndex((it) => it.id === id) === place);
}

function entry({ raw_url, meta, excerpt }) {
  const link = element("a", { href: raw_url }, meta.title);
  const chapter = meta.title === meta.chapter ? "" : element("small", {}, meta.chapter);
  // Pagefind has escaped the excerpt, and marked the words that matched.
  return element("li", {}, link, " ", chapter, element("p", { innerHTML: `${excerpt} …` }));
}

function summary(typed, number) {
  if (number === 0) return messages.none(typed);
  return number === 1 ? messages.one(typed) : messages.several(typed, number);
}

async function search() {
  const typed = box.value;
  history.replaceState(null, "", typed ? `?${new URLSearchParams({ q: typed })}` : location.pathname);
  let entries = [];
  let news = "";
  try {
    if (typed.length > MOST_LETTERS) news = messages.tooLong(MOST_LETTERS);
    else if (typed.trim()) {
      status.textContent ||= messages.searching;
      const results = await find(typed);
      entries = (await Promise.all(results.slice(0, MOST_SHOWN).map((it) => it.data()))).map(entry);
      news = summary(typed, results.length);
    }
  } catch {
    news = messages.notLoaded;
  }
  if (typed !== box.value) return;
  status.textContent = news;
  list.replaceChildren(...entries);
}

box.value = new URLSearchParams(location.search).get("q") ?? "";
box.focus();
box.addEventListener("input", search);
box.form.addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
search();
