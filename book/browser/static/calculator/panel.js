// What the page's forms share. A question lives in the address: controls edit it and are drawn from it.
// Nothing here knows how to count, or what a rule means: that is Python's, in the worker.

import { showStatus } from "../dom.js";
import { messages as loader } from "../python/messages.js";
import { Counter } from "./counter.js";
import { Deck } from "./deck.js";
import { messages } from "./messages.js";
import { Problem } from "./problem.js";
import { isOnScreen, reveal } from "./screen.js";

const TYPING_PAUSE_MS = 400;
// Half a card is no card. So the field being typed in is not blamed until the typing has stopped.
const BLAMING_PAUSE_MS = 2500;

/** What the build has written into a form for its script. */
export const settingsOf = (root) => JSON.parse(root.querySelector("script").textContent);

export class Panel {
  #controls;
  #problem;
  #submitted = false;
  #timer;
  #typingIn = null;

  /**
   * In the address, this form's names start with `prefix`. The form itself supplies `usual(name)`,
   * a value that the address leaves out; `draw()`; `open(query)`; `reset()`; and `prepared()`, an answer
   * that needs no Python, if there is one. It may add `shown(answer)`, to draw an answer itself.
   * `values` go to the bridge with each question. A control edits the value that has its name.
   */
  constructor(root, { prefix, bridge, values = [], picked = (texts) => this.change(texts), ...hooks }) {
    const form = root.querySelector("form");
    Object.assign(this, { root, prefix, hooks, form, deck: new Deck(form, picked) });
    this.question = this.#readAddress();
    this.#problem = new Problem(form);
    addEventListener("popstate", () => this.#followAddress());
    this.counter = new Counter(bridge, values, {
      loading: (text, share) => root.dataset.state !== "cancelled" && this.#say(text, share),
      ready: () => this.#ready(),
      cards: (cards) => this.#drawCards(cards),
      counting: (share) => this.#say(messages.counting, share),
      answer: (answer, seconds) => this.#receive(answer, seconds),
      failure: (problem) => this.#fail(problem),
    });
    this.#controls = form.querySelectorAll("select[name], input[name]:not([type=radio])");
    for (const control of this.#controls) control.oninput = () => this.#edited(control);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#ask({ submitted: true });
    };
    // A link may be followed before the pause in the typing is over.
    form.addEventListener("focusout", () => this.#writeAddress());
    this.find(".restart").onclick = hooks.reset;
    this.find(".cancel").onclick = () => this.#cancel();
    this.find(".share").onclick = () => this.#share();
    form.removeAttribute("inert");
  }

  find(selector) {
    return this.root.querySelector(selector);
  }

  value(name) {
    return this.question.get(name) ?? this.#usual(name);
  }

  /** Open the folds that hold a part of the question, and shut the others. */
  unfold() {
    for (const fold of this.form.querySelectorAll("details")) {
      fold.open = [...fold.querySelectorAll("[name]")].some(({ name }) => this.question.has(name));
    }
  }

  change(values) {
    this.#record(values);
    for (const control of this.#controls) this.#fill(control);
    this.hooks.draw();
    this.deck.draw();
    this.#ask();
  }

  #ask({ typingIn = null, submitted = false } = {}) {
    clearTimeout(this.#timer);
    this.#submitted = submitted;
    this.#typingIn = typingIn;
    this.#writeAddress();
    const prepared = this.hooks.prepared();
    if (prepared) {
      this.#show(prepared);
      this.#say("");
    } else {
      this.#enter("waiting");
      this.#say(this.counter.ready ? messages.counting : loader.downloading, null);
    }
    this.counter.ask(prepared ? null : this.question.toString());
  }

  /** Set a control. A value that a menu lacks, from the address, is shown as it came. */
  #fill(control) {
    const value = this.value(control.name);
    control.querySelector("option[disabled]")?.remove();
    if (control.options && ![...control.options].some((option) => option.value === value)) {
      control.add(Object.assign(new Option(value.slice(0, 20), value), { disabled: true }));
    }
    if (control.type === "checkbox") control.checked = value === "true";
    else control.value = value;
  }

  #usual(name) {
    return this.hooks.usual(name) ?? "";
  }

  #owns(name) {
    return name.slice(0, name.indexOf(".") + 1) === this.prefix;
  }

  #record(values) {
    for (const [name, value] of Object.entries(values)) {
      if (value === this.#usual(name)) this.question.delete(name);
      else this.question.set(name, value);
    }
  }

  #address(others, hash) {
    const mine = [...this.question].map(([name, value]) => [this.prefix + name, value]);
    return Object.assign(new URL(location.href), { search: new URLSearchParams([...others, ...mine]), hash }).href;
  }

  /** Of a name that comes twice, the last value counts, as it does in Python. */
  #readAddress() {
    const mine = [...new Map(new URLSearchParams(location.search))].filter(([name]) => this.#owns(name));
    return new URLSearchParams(mine.map(([name, value]) => [name.slice(this.prefix.length), value]));
  }

  #writeAddress() {
    const others = [...new URLSearchParams(location.search)].filter(([name]) => !this.#owns(name));
    const address = this.#address(others, location.hash);
    if (address !== location.href) history.replaceState(null, "", address);
  }

  /** Back and Forward can bring another question to the same page. */
  #followAddress() {
    const question = this.#readAddress();
    if (`${question}` === `${this.question}`) return;
    this.hooks.open(question);
    this.unfold();
  }

  /** A menu or a checkbox asks at once. Text waits for a pause in the typing. */
  #edited({ name, type, value, checked }) {
    if (type !== "text") return this.change({ [name]: type === "checkbox" ? `${checked}` : value });
    this.#record({ [name]: value });
    this.deck.draw();
    this.counter.ask(null);
    this.#enter("waiting");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask({ typingIn: name }), TYPING_PAUSE_MS);
  }

  #ready() {
    this.root.dataset.python = "ready";
    if (this.counter.busy) this.#say(messages.counting, null);
    else if (this.root.dataset.state !== "cancelled") this.#say(messages.ready);
    if (!this.find(".retry").hidden && this.root.dataset.state !== "refused") this.#showProblem("");
  }

  #drawCards({ deck, readings }) {
    if (deck) this.deck.limit(deck);
    this.deck.readings = new Map(readings);
    this.deck.draw();
  }

  #receive(answer, seconds) {
    this.#say(answer.error || answer.prompt ? "" : messages.counted(seconds));
    if (answer.error && answer.field === this.#typingIn) {
      this.#timer = setTimeout(() => this.#show(answer), BLAMING_PAUSE_MS);
    } else this.#show(answer);
  }

  #fail(problem) {
    this.root.dataset.python = "failed";
    if (this.counter.busy) this.#enter("refused");
    this.#showProblem(problem);
    this.find(".retry").hidden = false;
    if (this.counter.busy) this.#problem.reveal();
    this.#say("");
  }

  #cancel() {
    clearTimeout(this.#timer);
    this.counter.cancel();
    this.#enter("cancelled");
    this.#say(messages.cancelled);
  }

  async #share() {
    this.#writeAddress();
    try {
      await navigator.clipboard.writeText(this.#address([], this.prefix ? this.root.closest("section").id : ""));
      this.#say(messages.copied);
    } catch {
      this.#say(messages.notCopied);
    }
  }

  #say(text, progress) {
    showStatus(this.root, text, progress);
  }

  /** The state is one of answered, waiting, refused and cancelled. */
  #enter(state) {
    const [result, cancel] = [this.find(".result"), this.find(".cancel")];
    this.root.dataset.state = state;
    if (state !== "waiting" && document.activeElement === cancel) this.find("[type=submit]").focus();
    cancel.hidden = state !== "waiting";
    if (state !== "waiting") result.hidden = state !== "answered";
    result.setAttribute("aria-busy", state === "waiting");
    this.#showProblem("");
  }

  #showProblem(text, field) {
    const retry = this.find(".retry");
    if (document.activeElement === retry) this.find("[type=submit]").focus();
    retry.hidden = true;
    this.#problem.show(text, field);
  }

  #show({ error, field, rewordings = [], prompt, ...parts }) {
    this.#enter(error ? "refused" : "answered");
    if (error) {
      this.#showProblem(error, field);
      this.#problem.offer(rewordings, (text) => {
        this.find("[type=submit]").focus({ preventScroll: true });
        this.change({ [field]: text });
      });
      return this.#problem.reveal();
    }
    // The bridge escapes this HTML.
    for (const part of this.root.querySelectorAll("[data-part]")) part.innerHTML = parts[part.dataset.part] ?? "";
    if (prompt) this.find("[data-part]").textContent = prompt;
    this.hooks.shown?.(parts);
    if (this.#submitted && isOnScreen(this.form)) reveal(this.find(".result").firstElementChild);
  }
}
