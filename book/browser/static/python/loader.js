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
export class PythonFailure extends Error {
  constructor(kind, cause) {
    super(messages[kind](cause));
    this.kind = kind;
  }
}

export class Python {
  /** Whether a call would begin at once. */
  ready = false;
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
    this.archives = sympy ? ["pokercalc.zip", "sympy.zip"] : ["pokercalc.zip"];
    this.#on = { loading, working };
  }

  /** Start Python, unless it has started. After a failure or a stop, this is the retry. */
  start() {
    if (location.protocol === "file:") return Promise.reject(new PythonFailure("file"));
    return (this.#started ??= this.#launch());
  }

  /** Call `module.function`. Its arguments and its result are whatever JSON can hold. */
  async call(name, ...values) {
    await this.start();
    if (!this.ready) throw new PythonFailure("stopped");
    return this.#send({ name, values });
  }

  /** Python cannot be interrupted on a static site, so this ends its worker, and all that it held. */
  stop() {
    this.#end("stopped");
  }

  #launch() {
    const worker = (this.#worker = new Worker(staticFile(WORKER), { type: "module" }));
    worker.onmessage = ({ data }) => worker === this.#worker && this.#hear(data);
    // An error with no message is the worker's own script failing to arrive.
    worker.onerror = ({ message }) =>
      worker === this.#worker && this.#end(message ? (this.ready ? "crashed" : "unsupported") : "network", message);
    this.#hear({ downloaded: 0 });
    return this.#send({ archives: this.archives, language });
  }

  #send(message) {
    this.#worker.postMessage(message);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #hear(news) {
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
