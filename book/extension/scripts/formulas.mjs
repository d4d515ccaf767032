// For each line of [TeX, is it displayed?] that comes in, a line of {mathml} or {error} goes out.

import { createInterface } from "node:readline";
import temml from "temml";

for await (const line of createInterface({ input: process.stdin })) {
  const [tex, displayMode] = JSON.parse(line);
  try {
    const mathml = temml.renderToString(tex, { displayMode, throwOnError: true, wrap: "tex" });
    console.log(JSON.stringify({ mathml }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.message }));
  }
}
