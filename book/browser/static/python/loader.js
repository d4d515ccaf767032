// Python for any page: the site's own Pyodide in a worker, which is started when first needed.

import { get } from "./fetching.js";
import { messages } from "./messages.js";
import { obstacle } from "./support.js";

const STALL_MS = 20_000;

const language = document.documentElement.lang;
// The page names its worker, and the worker its files, so that all are of one version of the book.
const WORKER = new URL(document.querySelector("script[data-worker]").dataset.worker, location.href).href;

/** Why Python did not answer. Its `kind` names the sentence of messages.js that is its `message`. */
class PythonFailure extends Error {
  constructor(kind, cause) {
    super(messages[kind](cause));
    this.kind = kind;
  }
}

/** A browser gives no `message` for a worker's script that did not arrive, so ask for that again. */
async function whyNotStarted(message) {
  try {
    await get(WORKER);
    return message ? { kind: "unsupported", message } : { kind: "crashed", message: "worker.js" };
  } catch (failure) {
    return failure;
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
    if (!this.#started && obstacle()) throw new PythonFailure(obstacle());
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
    const worker = new Worker(WORKER, { type: "module" });
    worker.onmessage = ({ data }) => {
      if (worker === this.#worker) this.#receive(data);
    };
    worker.onerror = async ({ message }) => {
      const failure = this.ready ? { kind: "crashed", message } : await whyNotStarted(message);
      if (worker === this.#worker) this.#end(failure.kind, failure.message);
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
