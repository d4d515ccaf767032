// The bar at the foot of the window, which says how the run is going.

import { showStatus } from "../dom.js";

export const root = document.getElementById("run");
export const bar = root.querySelector(".run-bar");

export function say(text, progress) {
  bar.hidden = false;
  showStatus(bar, text, progress);
}
