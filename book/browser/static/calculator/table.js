// The first form: a game's rules, and the cards seen, give its table.

import { Panel } from "./panel.js";

const root = document.getElementById("calc");
const presets = new Map(Object.entries(JSON.parse(root.querySelector("script").textContent)));
const specials = root.querySelector(".specials");
const stakes = root.querySelector(".stakes");

const gameName = () => panel.question.get("game") ?? root.dataset.standard;
const preset = () => presets.get(gameName()) ?? presets.get(root.dataset.standard);

const panel = new Panel(root, {
  prefix: "",
  bridge: "book.browser.calculator",
  usual: (name) => (name === "game" ? gameName() : (preset().rules[name] ?? "")),
  draw,
  reset: () => begin(presets.has(gameName()) ? gameName() : root.dataset.standard),
  // A named game, unchanged, was counted when the book was built.
  prepared() {
    const unchanged = presets.has(gameName()) && [...panel.question.keys()].every((name) => name === "game");
    if (unchanged) panel.deck.limit(preset().deck);
    return unchanged && preset().answer;
  },
});

function draw() {
  const { rules, choices } = preset();
  const controls = panel.form.elements;
  for (const [name, options] of Object.entries(choices)) {
    controls[name].replaceChildren(...options.map((option) => new Option(...option)));
  }
  for (const name of ["game", ...Object.keys(rules)]) panel.fill(name);
  for (const part of root.querySelectorAll("[data-rule]")) part.hidden = !(part.dataset.rule in rules);
  const order = panel.value("specials").split(/[ ,]+/);
  drawSpecials(order);
  for (const part of root.querySelectorAll("[data-special]")) part.hidden = !order.includes(part.dataset.special);
  if (stakes.hidden && controls.pile.value === "banker") controls.pile.value = "known";
  const jokers = Number(panel.value("jokers")) || 0;
  const inPlay = [...order, jokers && "jokers"];
  for (const control of root.querySelectorAll("[data-needs]")) {
    control.disabled = !control.dataset.needs.split(" ").some((needed) => inPlay.includes(needed));
  }
  panel.deck.supply(Math.max(1, Number(panel.value("decks")) || 1), Math.max(0, jokers));
}

/** The special hands that count come first, in their order. */
function drawSpecials(order) {
  const focused = document.activeElement;
  const place = ({ dataset }) => order.indexOf(dataset.key);
  const chosen = [...specials.children].filter((row) => place(row) >= 0);
  specials.prepend(...chosen.sort((one, other) => place(one) - place(other)));
  for (const row of specials.children) {
    row.querySelector("input").checked = chosen.includes(row);
    row.querySelector("button").hidden = chosen.indexOf(row) < 1;
  }
  if (specials.contains(focused)) (focused.hidden ? focused.previousElementSibling.control : focused).focus();
}

function changeSpecials() {
  const rows = specials.querySelectorAll("li:has(:checked)");
  panel.change({ specials: [...rows].map((row) => row.dataset.key).join(" ") });
}

/** Start again from a named game, with the given cards. */
function begin(game, cards = {}) {
  panel.question = new URLSearchParams({ game });
  panel.deck.limit(preset().deck);
  panel.change(cards);
}

/** The cards that carry over to another game. Only Douniu has a banker. */
function cardsFor(game) {
  const piles = "ties" in presets.get(game).rules ? ["known", "dead", "banker"] : ["known", "dead"];
  return Object.fromEntries(piles.map((pile) => [pile, panel.value(pile)]));
}

panel.form.addEventListener("input", ({ target }) => {
  const { name, value, type, checked } = target;
  if (name === "game") begin(value, cardsFor(value));
  else if (name === "pile") stakes.open ||= value === "banker";
  else if (specials.contains(target)) changeSpecials();
  else if (name in preset().rules) panel.change({ [name]: type === "checkbox" ? `${checked}` : value });
  if (type === "text" && name in preset().rules) panel.ask(name); // Half a number is not blamed yet.
});

for (const row of specials.children) {
  row.querySelector("button").onclick = () => {
    row.after(row.previousElementSibling);
    changeSpecials();
  };
}

panel.unfold();
panel.deck.limit(preset().deck);
panel.change({});
