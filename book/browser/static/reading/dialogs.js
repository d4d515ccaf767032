// The theme's dialogs: the search box, and on a phone the two drawers of contents.

import { element } from "../dom.js";

/** iOS before 15.4 has no <dialog>. This is as much of one as the theme uses. */
function imitateDialog(dialog) {
  const backdrop = element("div", { className: "dialog-backdrop", onclick: () => dialog.close() });
  dialog.showModal = () => {
    dialog.open = true;
    dialog.setAttribute("open", "");
    dialog.before(backdrop);
    dialog.querySelector("a, input")?.focus();
  };
  dialog.close = () => {
    dialog.open = false;
    dialog.removeAttribute("open");
    backdrop.remove();
    dialog.dispatchEvent(new Event("close"));
  };
}

for (const dialog of document.querySelectorAll("dialog")) {
  if (!dialog.showModal) imitateDialog(dialog);
  // A drawer would go on covering the section chosen.
  dialog.addEventListener("click", ({ target }) => {
    if (target.closest("a[href]")) dialog.close();
  });
}
