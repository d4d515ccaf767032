// Python for any page: the site's own Pyodide in a worker, which is started when first needed.

import { messages } from "./messages.js";

const STALL_MS = 20_000;

/** The address of a file in the site's _static. */
export const staticFile = (name) =>
  new URL(`${document.documentElement.dataset.content_root}_static/${name}`, location.href).href;

// Every edition uses the one Python, which is with the English, a folder above the others.
const language = document.documentElement.lang;
const WORKER = `${language === "en" ? "" : "../../_static/"}python/worker.js`;

/** Why Python did not answer. Its `kind` names the sentence of messages.js that is its `message`. */
class PythonFailure extends Error {
  constructor(kind, cause) {
    super(messages[kind](cause));
    this.kind = kind;
  }
}

export class Python {
  /** Whether a call would begin at once. */
  ready = false;
  #archives;
  #on;
  #worker = null;
  #started = null;
  #waiting = []; // the start, and then the calls, in the order that the worker answers them
  #watchdog;

  /**
   * `loading(text, share)` hears of the start; `share` is null when it is not known.
   * `working(share)` hears how far a slow count has got.
   */
  constructor({ sympy = false, loading = () => {}, working = () => {} } = {}) {
    this.#archives = sympy ? ["pokercalc.zip", "sympy.zip"] : ["pokercalc.zip"];
    this.#on = { loading, working };
  }

  /**
   * Call `module.function`. Its arguments and its result are whatever JSON can hold.
   * The first call starts Python, and so does the next one after a failure or a stop.
   */
  async call(name, ...values) {
    if (location.protocol === "file:") throw new PythonFailure("file");
    this.#started ??= this.#launch();
    await this.#started;
    if (!this.ready) throw new PythonFailure("stopped");
    return this.#send({ name, values });
  }

  /** Python cannot be interrupted on a static site, so this ends its worker, and all that it held. */
  stop() {
    this.#end("stopped");
  }

  #launch() {
    const worker = new Worker(staticFile(WORKER), { type: "module" });
    worker.onmessage = ({ data }) => {
      if (worker === this.#worker) this.#receive(data);
    };
    worker.onerror = ({ message }) => {
      if (worker !== this.#worker) return;
      // An error with no message is the worker's own script failing to arrive.
      if (!message) this.#end("network");
      else this.#end(this.ready ? "crashed" : "unsupported", message);
    };
    this.#worker = worker;
    this.#receive({ downloaded: 0 });
    return this.#send({ archives: this.#archives, language });
  }

  #send(message) {
    this.#worker.postMessage(message);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #receive(news) {
    clearTimeout(this.#watchdog);
    if ("failure" in news) this.#end(news.failure, news.cause);
    else if ("downloaded" in news) {
      this.#watchdog = setTimeout(() => this.#end("stalled"), STALL_MS);
      this.#on.loading(messages.downloading, news.downloaded);
    } else if ("starting" in news) this.#on.loading(messages.starting, null);
    else if ("working" in news) this.#on.working(news.working);
    else {
      this.ready = true;
      this.#waiting.shift().resolve(news.result);
    }
  }

  #end(kind, cause) {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = this.#started = null;
    this.ready = false;
    for (const { reject } of this.#waiting.splice(0)) reject(new PythonFailure(kind, cause));
  }
}
