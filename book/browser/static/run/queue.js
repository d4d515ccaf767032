// Runs the cells that the reader asks for, each after those that it needs. book.browser.cells plans them.

import { Python } from "../python/loader.js";

export class Queue {
  #cells;
  #on;
  #python;
  #wanted = [];
  #unfinished = [];
  #current;
  busy = false;

  /** `on` has loading(text, share), running(cell, share), and done(failure), which may have none. */
  constructor(cells, on) {
    this.#cells = cells;
    this.#on = on;
    this.#python = new Python({ sympy: true, loading: on.loading, working: (share) => on.running(this.#current, share) });
  }

  /** Run one cell and its asserts, ahead of any that are waiting. */
  run(cell) {
    cell.setTask("waiting");
    this.#add([cell, ...this.#cells.filter((other) => this.#ownerOf(other) === cell), ...this.#wanted]);
  }

  /** A cell that the page leaves out holds the author's asserts about the visible one above it. */
  #ownerOf(cell) {
    return cell.box ? undefined : this.#cells.slice(0, cell.place).filter((other) => other.box).pop();
  }

  runAll() {
    this.#add([...this.#wanted, ...this.#cells]);
  }

  /** Run again what a failure cut short. */
  retry() {
    this.#add(this.#unfinished);
  }

  stop() {
    if (this.busy) this.#python.stop();
  }

  async #add(cells) {
    this.#wanted = [...new Set(cells)];
    if (this.busy) return;
    this.busy = true;
    let failure, cell;
    try {
      if (!this.#python.ready) await this.#begin();
      while ((cell = this.#wanted.shift())) await this.#runUpTo(cell);
    } catch (error) {
      failure = error;
      this.#unfinished = cell ? [cell, ...this.#wanted] : this.#wanted;
      this.#wanted = [];
      for (const each of this.#cells) each.setTask("");
    }
    this.busy = false;
    this.#on.done(failure);
  }

  async #begin() {
    const keys = await this.#python.call("book.browser.cells.begin", this.#cells.map((cell) => cell.original));
    for (const cell of this.#cells) {
      cell.keys.book = keys[cell.place];
      cell.keys.now ??= cell.keys.book;
    }
  }

  async #runUpTo(wanted) {
    const sources = this.#cells.map((cell) => cell.source);
    this.#on.running(wanted, null);
    const plan = await this.#python.call("book.browser.cells.plan", sources, wanted.place);
    for (const cell of this.#cells) {
      if (cell.keys.now === plan.keys[cell.place]) continue;
      cell.keys.now = plan.keys[cell.place];
      cell.draw();
    }
    for (const place of plan.cells) {
      const cell = this.#cells[place];
      this.#current = cell;
      cell.setTask("busy");
      this.#on.running(cell, null);
      const began = performance.now();
      const reply = await this.#python.call("book.browser.cells.run", sources, place);
      const culprit = this.#cells[reply.failed];
      if (culprit && !culprit.box) reply.outputs = culprit.outputs; // or its error would never be seen
      cell.finish(reply, sources[place], (performance.now() - began) / 1000);
      this.#ownerOf(cell)?.showFailedAsserts(reply.outputs ?? []);
    }
  }
}
