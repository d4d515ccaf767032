// Runs the package under Pyodide, off the page's thread. loader.js is the other end.
// The build defines FILES, which has the address and the size of each file.

import { FetchFailure, blameNetwork, get, refusal } from "./fetching.js";

const fail = (failure, error) => postMessage({ failure, cause: String(error).trim().split("\n").pop().slice(0, 200) });

const RECORDING_PATIENCE_MS = 30_000;

/** Pyodide reports no progress, and waits for ever after some failed downloads: so fetch for it. */
async function download(names) {
  const total = names.reduce((sum, name) => sum + FILES[name].size, 0);
  let received = 0;
  async function read(name) {
    const reader = (await get(FILES[name].address)).body.getReader();
    const chunks = [];
    for (let part; !(part = await reader.read().catch(blameNetwork)).done; ) {
      chunks.push(part.value);
      received += part.value.length;
      postMessage({ downloaded: Math.min(1, received / total) });
    }
    const type = { wasm: "application/wasm", mjs: "text/javascript" }[name.split(".").pop()];
    return [name, new Blob(chunks, { type })];
  }
  return Object.fromEntries(await Promise.all(names.map(read)));
}

/** One of the enumerator's recorded results. Python is in the middle of a check, so this must wait. */
function fetchRecording(name) {
  if (!(name in FILES)) return undefined;
  const request = new XMLHttpRequest();
  request.open("GET", FILES[name].address, false);
  Object.assign(request, { responseType: "arraybuffer", timeout: RECORDING_PATIENCE_MS });
  try {
    request.send();
    if (request.status === 200) return request.response;
    const { kind, message } = refusal(request.status, name);
    fail(kind, message);
  } catch (error) {
    fail(error.name === "TimeoutError" ? "stalled" : "network", error);
  }
}

// A slow count writes "Counting hands: 45%" to standard error.
function relayProgress(bytes) {
  const percent = new TextDecoder().decode(bytes).match(/(\d+)%/);
  if (percent) postMessage({ working: percent[1] / 100 });
  return bytes.length;
}

const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];
const CALL = `
import gc, json, os, pkgutil, sys
gc.set_threshold(100_000)  # A recording is millions of small tuples, and none is in a cycle.
sys.path += archives
import pokercalc, book.browser.recordings
pokercalc.set_language(language)
os.environ["POKERCALC_RECORDER"] = "book.browser.recordings:replay"
book.browser.recordings.read = lambda name: (file := fetch_recording(name)) and file.to_bytes()
lambda name, values: json.dumps(pkgutil.resolve_name(name)(*json.loads(values)))
`;

async function start(archives, language, files) {
  const load = (name) => import(URL.createObjectURL(files[name]));
  self.fetch = async (address) => new Response(files[String(address).split("/").pop()]);
  // Pyodide would only log this failure, and go on waiting.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch((error) => fail("unsupported", error.name));
  const python = await (await load("pyodide.mjs")).loadPyodide({
    indexURL: new URL(".", location).href,
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
  });
  python.setStderr({ write: relayProgress });
  for (const name of archives) python.FS.writeFile(`/${name}`, new Uint8Array(await files[name].arrayBuffer()));
  const globals = python.toPy({ archives: archives.map((name) => `/${name}`), language, fetch_recording: fetchRecording });
  return python.runPython(CALL, { globals });
}

onmessage = async ({ data: { archives, language } }) => {
  let call;
  try {
    const files = await download([...PYODIDE, ...archives]);
    postMessage({ starting: true });
    call = await start(archives, language, files);
  } catch (error) {
    return fail(error instanceof FetchFailure ? error.kind : "unsupported", error.message);
  }
  onmessage = ({ data: { name, values } }) => {
    try {
      postMessage({ result: JSON.parse(call(name, JSON.stringify(values))) });
    } catch (error) {
      fail("crashed", error);
    }
  };
  postMessage({ result: null });
};
