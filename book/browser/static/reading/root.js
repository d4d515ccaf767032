// The script of index.html: on to the front page of the edition that the reader chose, or else the first.

import { chosenEdition } from "./language.js";

const links = [...document.querySelectorAll("a[hreflang]")];
const chosen = chosenEdition(links.map((link) => link.hreflang));
const frontPage = links.find((link) => link.hreflang === chosen) ?? links[0];
location.replace(frontPage.href + location.search + location.hash);
