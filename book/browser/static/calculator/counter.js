// Puts the page's questions to its one Python, in turn, and passes on news of the latest ones only.

import { Python } from "../python/loader.js";

const counters = [];
let running = null; // { counter, query }
let working = false;
let timer;
// A count that is no longer wanted may run on for as long as Python would take to start again.
let patience;

const stillWanted = () => running !== null && running.query === running.counter.wanted;
const waiting = () => counters.filter((counter) => counter.busy);
// News of Python itself goes to those who wait for it, or else to the page's first form.
const audience = () => (waiting().length ? waiting() : counters.slice(0, 1));

const python = new Python({
  loading: (text, share) => audience().forEach(({ on }) => on.loading(text, share)),
  working: (share) => stillWanted() && running.counter.on.counting(share),
});

async function start() {
  clearTimeout(timer);
  if (python.ready) return;
  const began = performance.now();
  await python.call("book.browser.calculator.read", ""); // which imports the package
  patience = performance.now() - began;
  for (const { on } of counters) on.ready();
}

async function count(counter) {
  const { bridge, wanted: query, on, values } = counter;
  running = { counter, query };
  const cards = await python.call(`${bridge}.read`, query);
  if (stillWanted()) {
    on.cards(cards);
    const began = performance.now();
    const answer = await python.call(`${bridge}.answer`, query, ...values);
    if (stillWanted()) {
      counter.wanted = null;
      on.answer(answer, (performance.now() - began) / 1000);
    }
  }
  clearTimeout(timer);
  running = null;
}

async function work() {
  working = true;
  try {
    await start();
    while (waiting().length) await count(waiting()[0]);
  } catch (failure) {
    running = null;
    if (failure.kind === "stopped") return work();
    for (const counter of audience()) {
      counter.on.failure(failure.message);
      counter.wanted = null;
    }
  }
  working = false;
}

export class Counter {
  wanted = null;

  /**
   * `bridge` is a Python module with `read(query)` and `answer(query, ...values)`.
   * `on` has a function for each kind of news: loading, ready, cards, counting, answer, failure.
   */
  constructor(bridge, values, on) {
    counters.push(Object.assign(this, { bridge, values, on }));
  }

  get busy() {
    return this.wanted !== null;
  }

  get ready() {
    return python.ready;
  }

  /** Ask a question in place of any earlier one. `null` asks for nothing, but still starts Python. */
  ask(query) {
    this.wanted = query;
    if (!working) work();
    else if (running?.counter === this) {
      clearTimeout(timer);
      if (!stillWanted()) timer = setTimeout(() => python.stop(), patience);
    }
  }

  cancel() {
    this.wanted = null;
    if (running?.counter === this) python.stop();
  }
}
