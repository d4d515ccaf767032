// Whether Pyodide can run here, found out before any of it is downloaded.

function throws(attempt) {
  try {
    attempt();
    return false;
  } catch {
    return true;
  }
}

/** A browser that has module workers asks for the `type`. That throws, so no worker is started. */
function hasModuleWorkers() {
  let wasAsked = false;
  const options = {
    get type() {
      wasAsked = true;
      throw new Error("Only asking.");
    },
  };
  return throws(() => new Worker("data:,", options)) && wasAsked;
}

// Pyodide's scripts have static blocks, and its WebAssembly throws exceptions.
const hasStaticBlocks = () => !throws(() => new Function("class Trial { static {} }"));
const hasExceptions = () => "Exception" in WebAssembly;

/** What keeps Python from running, as a name in messages.js; or null. */
export function obstacle() {
  if (location.protocol === "file:") return "file";
  if (typeof WebAssembly === "undefined") return "noWebAssembly";
  return hasStaticBlocks() && hasExceptions() && hasModuleWorkers() ? null : "oldBrowser";
}
