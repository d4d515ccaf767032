// The script of 404.html, which a server shows under the wrong address itself, at any depth.

import { browsersEdition, chosenEdition } from "./language.js";

const DEEPEST_ROOT = 8;
const MOST_WORDS = 8;
const NOT_A_SUBJECT = /^(notebooks?|book|index|en|zh([-_]\w+)?)$/i;

const sections = [...document.querySelectorAll("section[lang]")];
const segments = location.pathname.split("/").filter(Boolean);
const folderAt = (depth) => [location.origin, ...segments.slice(0, depth), ""].join("/");

function putFirst() {
  const built = sections.map((section) => section.lang);
  const inAddress = built.find((edition) => segments.some((it) => it.toLowerCase() === edition.toLowerCase()));
  const edition = inAddress ?? chosenEdition(built) ?? browsersEdition(built) ?? built[0];
  const section = sections[built.indexOf(edition)];
  section.parentElement.prepend(section);
  document.documentElement.lang = edition;
  document.title = section.querySelector("h1").textContent;
}

/** The site's root is the nearest folder above the address that really holds this page. */
async function depthOfRoot() {
  if (location.protocol === "file:") return segments.length - 1;
  for (let depth = Math.min(segments.length, DEEPEST_ROOT); depth > 0; depth--) {
    const response = await fetch(`${folderAt(depth)}404.html`, { method: "HEAD" }).catch(() => null);
    if (response?.ok) return depth;
  }
  return 0;
}

function wordsOf(parts) {
  // Unlike decodeURIComponent, this takes a broken escape too.
  const decoded = (part) => new URLSearchParams(`part=${part.replace(/&/g, " ")}`).get("part");
  const names = parts.map((part) => decoded(part).replace(/\.(html?|ipynb|md|php|pdf)\b.*/i, ""));
  const subjects = names.filter((name) => !NOT_A_SUBJECT.test(name));
  return (subjects.join(" ").match(/[\p{L}\p{N}]+/gu) ?? []).slice(-MOST_WORDS).join(" ");
}

function showLinks(depth) {
  const parts = segments.slice(depth).filter((segment) => segment !== "404.html");
  const words = wordsOf([...parts, location.hash.slice(1)]);
  for (const link of document.querySelectorAll("a")) link.href = folderAt(depth) + link.getAttribute("href");
  for (const link of document.querySelectorAll("a.search")) {
    if (words) link.search = new URLSearchParams({ q: words });
    link.querySelector("q").textContent = words;
  }
  for (const list of document.querySelectorAll("ul")) list.hidden = false;
}

putFirst();
depthOfRoot().then(showLinks);
