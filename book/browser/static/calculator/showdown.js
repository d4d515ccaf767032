// The second form: the players' hands and the board give each player's chance.

import { Panel } from "./panel.js";

const root = document.getElementById("who");
const { games, starts, prompt } = JSON.parse(root.querySelector("script").textContent);
const [standard] = Object.keys(games);
const hands = [...root.querySelectorAll(".hand input")];

const game = () => games[Object.hasOwn(games, panel.value("game")) ? panel.value("game") : standard];
const players = () => Math.min(hands.length, Math.max(2, Number(panel.value("players")) || 0));

const panel = new Panel(root, {
  prefix: "who.",
  bridge: "book.browser.showdown",
  values: [starts],
  usual: (name) => ({ game: standard, players: "2", estimate: "false" })[name] ?? "",
  draw,
  picked,
  prepared: () => panel.deck.piles.every((pile) => !pile.value) && { prompt },
  reset() {
    panel.question = new URLSearchParams();
    controls.pile.value = hands[0].name;
    panel.change({});
  },
});
const controls = panel.form.elements;

function draw() {
  for (const name of ["game", "players", "estimate"]) panel.fill(name);
  for (const part of root.querySelectorAll("[data-seat]")) part.hidden = part.dataset.seat > players();
  for (const row of root.querySelectorAll(".row-of-fields")) row.hidden = [...row.children].every((part) => part.hidden);
  if (controls[controls.pile.value].closest("[hidden]")) controls.pile.value = hands[0].name;
  panel.deck.limit(game().deck);
}

/** Once a hand is full, the next cards picked go to the next empty hand, or else to the board. */
function advance() {
  const pile = controls[controls.pile.value];
  if (!hands.includes(pile) || panel.deck.cards(pile).length !== game().own) return;
  controls.pile.value = (hands.slice(0, players()).find((hand) => !hand.value) ?? controls.board).name;
}

/** Picking a card that is held elsewhere puts it back, and the next card picked takes its place. */
function picked(texts) {
  const [pile, holder = pile] = Object.keys(texts);
  controls.pile.value = holder;
  panel.change({ [holder]: texts[holder] });
  advance();
}

panel.form.addEventListener("focusin", ({ target }) => {
  if (panel.deck.piles.includes(target)) controls.pile.value = target.name;
});

controls.game.oninput = () => panel.change({ game: controls.game.value });
controls.estimate.oninput = () => panel.change({ estimate: `${controls.estimate.checked}` });
controls.players.oninput = ({ target: { value } }) =>
  panel.change({ players: value, ...Object.fromEntries(hands.slice(value).map(({ name }) => [name, ""])) });

// No hand in the address is left out of sight.
const seated = hands.findLastIndex(({ name }) => panel.value(name)) + 1;
panel.change(seated > players() ? { players: `${seated}` } : {});
advance();
