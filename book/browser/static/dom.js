// Making elements, and writing in those that a screen reader follows.

/** `role` and the names like `aria-label` are set as attributes: older browsers have no such properties. */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name === "role" || name.startsWith("aria-")) made.setAttribute(name, value);
    else made[name] = value;
  }
  made.append(...children);
  return made;
}

export const button = (label, onclick) => element("button", { type: "button", onclick }, label);

/** The same words are not written twice, or a screen reader would say them again. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Set a box's status line. `progress` is a share, or null for "some time", or left out for no bar. */
export function showStatus(box, text, progress) {
  setText(box.querySelector("[role=status]"), text);
  const meter = box.querySelector("progress");
  meter.hidden = progress === undefined;
  if (typeof progress === "number") meter.value = progress;
  else meter.removeAttribute("value");
}
