// The calculator's two forms. They share one Python.

import { Panel, settingsOf } from "./panel.js";

/** The first form: a game's rules, and the cards seen, give its table. */
function setUpTable(root) {
  const presets = new Map(Object.entries(settingsOf(root)));
  const specials = root.querySelector(".specials");
  const stakes = root.querySelector(".stakes");
  const chart = root.querySelector("figure");
  const gameName = () => panel.question.get("game") ?? root.dataset.standard;
  const presetName = () => (presets.has(gameName()) ? gameName() : root.dataset.standard);
  const preset = () => presets.get(presetName());

  const panel = new Panel(root, {
    prefix: "",
    bridge: "book.browser.calculator",
    usual: (name) => (name === "game" ? gameName() : preset().rules[name]),
    draw,
    open,
    reset: () => open({ game: presetName() }),
    shown: (answer) => (chart.hidden = !answer.chart),
    // A named game, unchanged, was counted when the book was built.
    prepared() {
      if (!presets.has(gameName()) || [...panel.question.keys()].some((name) => name !== "game")) return null;
      panel.deck.limit(preset().deck);
      return preset().answer;
    },
  });
  const controls = panel.form.elements;

  /** Take up a question, with its game's menus and deck, and add the given cards to it. */
  function open(query, cards = {}) {
    panel.question = new URLSearchParams(query);
    for (const [name, options] of Object.entries(preset().choices)) {
      controls[name].replaceChildren(...options.map((option) => new Option(...option)));
    }
    panel.deck.limit(preset().deck);
    panel.change(cards);
  }

  function draw() {
    for (const part of root.querySelectorAll("[data-rule]")) part.hidden = !(part.dataset.rule in preset().rules);
    const order = panel.value("specials").split(/[ ,]+/);
    drawSpecials(order);
    for (const part of root.querySelectorAll("[data-special]")) part.hidden = !order.includes(part.dataset.special);
    if (stakes.hidden && controls.pile.value === "banker") controls.pile.value = "known";
    const inPlay = Number(panel.value("jokers")) ? [...order, "jokers"] : order;
    for (const control of root.querySelectorAll("[data-needs]")) {
      control.disabled = !control.dataset.needs.split(" ").some((needed) => inPlay.includes(needed));
    }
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
    const rows = [...specials.children].filter((row) => row.querySelector("input").checked);
    panel.change({ specials: rows.map((row) => row.dataset.key).join(" ") });
  }

  // The cards carry over to another game. Only Douniu has a banker.
  controls.game.oninput = ({ target: { value: game } }) => {
    const piles = "ties" in presets.get(game).rules ? ["known", "dead", "banker"] : ["known", "dead"];
    open({ game }, Object.fromEntries(piles.map((pile) => [pile, panel.value(pile)])));
  };
  root.querySelector("[name=pile][value=banker]").oninput = () => (stakes.open = true);
  chart.oninput = ({ target }) => chart.classList.toggle("logarithmic", target.checked);
  specials.oninput = changeSpecials;
  for (const row of specials.children) {
    row.querySelector("button").onclick = () => {
      row.after(row.previousElementSibling);
      changeSpecials();
    };
  }
  panel.unfold();
  open(panel.question);
}

/** The second form: the players' hands and the board give each player's chance. */
function setUpShowdown(root) {
  const { games, starts, prompt } = settingsOf(root);
  const [standard] = Object.keys(games);
  const hands = [...root.querySelectorAll(".hand input")];
  const game = () => games[Object.keys(games).includes(panel.value("game")) ? panel.value("game") : standard];
  const players = () => Math.min(hands.length, Math.max(2, Number(panel.value("players")) || 0));

  const panel = new Panel(root, {
    prefix: "who.",
    bridge: "book.browser.showdown",
    values: [starts],
    usual: (name) => ({ game: standard, players: "2", estimate: "false" })[name],
    draw,
    picked,
    open,
    reset: () => open(""),
    prepared: () => (panel.deck.piles.some((pile) => pile.value) ? null : { prompt }),
  });
  const controls = panel.form.elements;

  /** Take up a question, and leave none of its hands out of sight. */
  function open(query) {
    panel.question = new URLSearchParams(query);
    controls.pile.value = hands[0].name;
    const seated = hands.map(({ name }) => panel.value(name) !== "").lastIndexOf(true) + 1;
    panel.change(seated > players() ? { players: `${seated}` } : {});
    advance();
  }

  function draw() {
    for (const part of root.querySelectorAll("[data-seat]")) part.hidden = part.dataset.seat > players();
    for (const row of root.querySelectorAll(".row-of-fields")) row.hidden = [...row.children].every((part) => part.hidden);
    if (panel.deck.chosenPile.closest("[hidden]")) controls.pile.value = hands[0].name;
    panel.deck.limit(game().deck);
  }

  /** Once a hand is full, the next cards picked go to the next empty hand, or else to the board. */
  function advance() {
    const pile = panel.deck.chosenPile;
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

  for (const pile of panel.deck.piles) pile.onfocus = () => (controls.pile.value = pile.name);
  controls.players.oninput = ({ target: { value } }) =>
    panel.change({ players: value, ...Object.fromEntries(hands.slice(value).map(({ name }) => [name, ""])) });
  open(panel.question);
}

setUpTable(document.getElementById("calc"));
setUpShowdown(document.getElementById("who"));
