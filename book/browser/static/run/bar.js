// The bar at the foot of the window, which says how the run is going.

import { showStatus } from "../status.js";

export const root = document.getElementById("run");
export const bar = root.querySelector(".run-bar");

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const button = (label, onclick) => element("button", { type: "button", onclick }, label);

export function say(text, progress) {
  bar.hidden = false;
  showStatus(bar, text, progress);
}
