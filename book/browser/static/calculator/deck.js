// The grid of cards. It keeps no cards of its own: it edits the text of a form's piles.

import { messages } from "./messages.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };
const JOKER = "joker";

export class Deck {
  /** The cards that Python found in each text that it was last given. */
  readings = new Map();
  #controls;

  /** A pile is a field with a `data-place`. `picked(texts)` takes the new text of some piles. */
  constructor(form, picked) {
    const grid = form.querySelector(".deck");
    this.#controls = form.elements;
    this.piles = [...form.querySelectorAll("[data-place]")];
    this.buttons = [...(grid?.children ?? [])];
    grid?.addEventListener("keydown", (event) => this.#move(event));
    grid?.addEventListener("focusin", ({ target }) => this.#setTabStop(target));
    for (const button of this.buttons) button.onclick = () => picked(this.#pick(button.value, this.chosenPile));
  }

  /** The pile that a picked card goes to. */
  get chosenPile() {
    return this.#controls[this.#controls.pile.value];
  }

  /** Grey out the cards that this deck lacks. */
  limit(cards) {
    for (const button of this.buttons) button.disabled = button.value !== JOKER && !cards.includes(button.value);
    this.#setTabStop();
  }

  /** A pile's cards. Until Python has read it, only words like As or 10h count; the rest are kept. */
  cards({ value: text }) {
    const named = (word) => word.toLowerCase().replace("10", "t");
    const card = (word) => this.buttons.find(({ value }) => named(value) === named(word))?.value ?? word;
    return this.readings.get(text) ?? text.split(/\s+/).filter(Boolean).map(card);
  }

  draw() {
    const held = this.piles.flatMap((pile) => this.cards(pile).map((card) => ({ pile, card })));
    for (const button of this.buttons) {
      const piles = held.filter(({ card }) => card === button.value).map(({ pile }) => pile);
      const label = [...new Set(piles)].reduce((name, pile) => {
        const [copies, { place }] = [piles.filter((other) => other === pile).length, pile.dataset];
        return messages.pickedCard(name, copies > 1 ? messages.copiesIn(copies, place) : place);
      }, button.dataset.name);
      button.dataset.piles = piles.map((pile) => pile.name).join(" ");
      button.dataset.badge = piles.length > 1 ? `×${piles.length}` : (piles[0]?.dataset.badge ?? "");
      button.setAttribute("aria-pressed", piles.length > 0);
      button.setAttribute("aria-label", label);
      button.hidden = this.#copies(button.value) === 0;
    }
    this.#setTabStop();
  }

  /** How many of a card the deck has, by the form's menus. Without them it is one deck and no joker. */
  #copies(card) {
    const { decks, jokers } = this.#controls;
    return card === JOKER ? Math.max(0, Number(jokers?.value) || 0) : Math.max(1, Number(decks?.value) || 1);
  }

  /** Add a copy while the deck has one; then put them back, or take it from another pile. */
  #pick(card, pile) {
    const holders = this.piles.flatMap((other) => this.cards(other).filter((one) => one === card).map(() => other));
    const added = { [pile.name]: [...this.cards(pile), card].join(" ") };
    if (holders.length < this.#copies(card)) return added;
    if (holders.includes(pile)) return { [pile.name]: this.cards(pile).filter((one) => one !== card).join(" ") };
    const held = this.cards(holders[0]);
    const left = held.filter((_, at) => at !== held.indexOf(card));
    return { ...added, [holders[0].name]: left.join(" ") };
  }

  get #usable() {
    return this.buttons.filter((button) => !button.disabled && !button.hidden);
  }

  /** The grid is one stop for the Tab key. */
  #setTabStop(stop = this.#usable.find((button) => button.tabIndex === 0) ?? this.#usable[0]) {
    for (const button of this.buttons) button.tabIndex = button === stop ? 0 : -1;
  }

  #move(event) {
    const { key, target } = event;
    if (!(key in STEPS) || event.altKey || event.ctrlKey || event.metaKey) return;
    // This also keeps the arrow keys from turning the book's pages.
    event.preventDefault();
    event.stopPropagation();
    const upright = key === "ArrowUp" || key === "ArrowDown";
    const line = this.#usable.filter((button) => !upright || button.offsetLeft === target.offsetLeft);
    line[line.indexOf(target) + STEPS[key]]?.focus();
  }
}
