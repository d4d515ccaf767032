// A link to another edition keeps the reader's place and question, and is remembered as a choice.

import { browsersEdition, chosenEdition, rememberEdition } from "./language.js";
import { currentPlace, goToPlaceInAddress } from "./place.js";

const offers = [...document.querySelectorAll(".edition-offer")];

function aim({ currentTarget: link }) {
  link.search = location.search;
  link.hash = currentPlace();
}

function choose(event) {
  const edition = event.currentTarget.hreflang;
  rememberEdition(edition);
  if (edition !== document.documentElement.lang) return aim(event);
  event.preventDefault();
  for (const offer of offers) offer.hidden = true;
}

for (const link of document.querySelectorAll(":is(.edition-switch, .edition-offer) a")) {
  link.addEventListener("click", choose);
  // The link may be opened in a new tab, or copied.
  link.addEventListener("auxclick", aim);
  link.addEventListener("contextmenu", aim);
}

// The English front page offers the browser's language, until the reader has chosen.
function showOffer() {
  const built = ["en", ...offers.map((offer) => offer.lang)];
  const offered = chosenEdition(built) ? null : browsersEdition(built);
  for (const offer of offers) offer.hidden = offer.lang !== offered;
}

if (offers.length > 0) {
  showOffer();
  addEventListener("pageshow", showOffer);
}
goToPlaceInAddress();
