// A status line and its progress bar, for the calculator's forms and for a chapter that is running.

/** `progress` is a share, or null for "some time", or left out for no bar. */
export function showStatus(box, text, progress) {
  const [status, meter] = [box.querySelector("[role=status]"), box.querySelector("progress")];
  if (status.textContent !== text) status.textContent = text;
  meter.hidden = progress === undefined;
  if (typeof progress === "number") meter.value = progress;
  else meter.removeAttribute("value");
}
