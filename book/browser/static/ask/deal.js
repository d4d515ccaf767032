// The menus for the size of a hand and the number of hands. In the address, two hands of five are hands=5,5.

import { element } from "../dom.js";

/** Offer the numbers up to `most`. Anything else, from the address, is shown as it came. */
function offer(menu, most, value) {
  const values = Array.from({ length: most }, (_, at) => `${at + 1}`);
  menu.replaceChildren(...values.map((one) => new Option(one)));
  if (!values.includes(value)) menu.add(element("option", { disabled: true, value }, value.slice(0, 20)));
  menu.value = value;
}

export class Deal {
  constructor(panel, usual) {
    const { cards, hands } = panel.form.elements;
    Object.assign(this, { panel, cards, hands, mostHands: hands.length });
    cards.oninput = hands.oninput = () => {
      const [size] = cards.value.split(",");
      const sizes = Array(Number(hands.value)).fill(size);
      panel.change(sizes.length > 1 ? { cards: usual.cards, hands: sizes.join() } : { cards: size, hands: "" });
    };
  }

  /** The size of each hand. */
  get sizes() {
    return (this.panel.value("hands") || this.panel.value("cards")).split(",");
  }

  draw() {
    const { sizes } = this;
    const chosen = (name) => Number(this.panel.form.elements[name].querySelector(":checked:enabled")?.value ?? 1);
    const deck = chosen("ranks") * chosen("suits") * chosen("decks") + chosen("jokers");
    offer(this.cards, deck, new Set(sizes).size === 1 ? sizes[0] : sizes.join());
    offer(this.hands, this.mostHands, `${sizes.length}`);
  }
}
