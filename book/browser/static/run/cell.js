// One code cell on the page: its editor, its buttons, its output, and a note on how it stands.

import { button, element, setText } from "../dom.js";
import { createEditor } from "./editor.js";
import { messages } from "./messages.js";
import { render } from "./outputs.js";
import { save, undo } from "./tabs.js";

export class Cell {
  /** The outputs of its last run, if they are the ones on the page. */
  outputs = null;
  /** The bridge's keys: for the cell as it now is, as the book has it, and for the output shown. */
  keys = {};
  /** The stored edit that it shows, if any; and whether it has ceased to follow the other tabs. */
  edit;
  isOwn = false;
  #isFromAnotherTab = false;
  #editor;
  #bookOutput;
  #outcome = ["", ""];
  #task = "";

  /** `on` has run(cell), stop(), and changed(), for when it has stored an edit or undone one. */
  constructor({ place, original, copy, tags, box }, edit, on) {
    Object.assign(this, { place, original, copy, box, edit, source: edit?.source ?? original, on });
    this.showsOutput = !tags.includes("remove-output");
    this.#bookOutput = [...(this.box?.querySelector(".cell_output")?.childNodes ?? [])];
    if (this.box) this.#addControls(!tags.includes("remove-input") || this.isEdited);
  }

  get isEdited() {
    return this.source !== this.original;
  }

  /**
   * One of waiting, busy, edited, stale, ran, failed and blocked; or "" as the book has it. A cell
   * that cannot run here is absent, or unchanged if its output ought to have followed an edit.
   */
  get state() {
    return this.#stateAndNote()[0];
  }

  #addControls(open) {
    const find = (selector, make) => this.box.querySelector(`:scope > ${selector}`) ?? make();
    this.output = find(".cell_output", () => element("div", { className: "cell_output" }));
    this.fold = find("details.code", () => element("details", { className: "code" }));
    this.note = element("p", { className: "run-note" });
    this.runButton = button(messages.run, () => (this.#task ? this.on.stop() : this.on.run(this)));
    this.runButton.title = messages.runHint;
    this.restoreButton = button(messages.restore, () => {
      if (!confirm(messages.confirmUndo)) return;
      this.#editor.focus();
      undo(this);
      this.on.changed();
      this.on.run(this);
    });
    this.controls = element("div", { className: "run-controls" }, this.runButton, this.restoreButton);
    this.fold.replaceChildren(element("summary", {}, messages.code), this.controls);
    this.others = element("div", { className: "run-others" });
    this.box.replaceChildren(this.output, this.fold, this.note, this.others);
    this.fold.ontoggle = () => {
      if (this.fold.open) this.#openEditor();
    };
    if (open) this.#openEditor();
    this.draw();
  }

  #openEditor() {
    this.fold.open = true;
    if (this.#editor) return;
    this.#editor = createEditor(this.source, messages.editor(this.place + 1), {
      run: () => this.on.run(this),
      changed: (source) => {
        if (source === this.source) return; // it was taken, not typed
        this.source = source;
        this.#isFromAnotherTab = false;
        save(this);
        this.on.changed();
        this.draw();
      },
    });
    this.controls.before(this.#editor.element);
  }

  /** Show a stored edit, or with none the book's code. */
  take(edit, isFromAnotherTab = false) {
    const source = edit?.source ?? this.original;
    this.edit = edit;
    if (source === this.source) return;
    this.#openEditor();
    this.source = source;
    this.#isFromAnotherTab = isFromAnotherTab;
    this.#editor.replace(source);
    this.draw();
  }

  /** Open every fold that the cell is in. */
  unfold() {
    for (let fold = this.fold; fold; fold = fold.parentElement.closest("details")) fold.open = true;
    this.#openEditor();
  }

  /** Go to the cell. */
  reveal() {
    this.unfold();
    this.#editor.focus();
    this.box.scrollIntoView({ block: "center" });
  }

  /** `task` is "waiting", "busy", or "" for neither. */
  setTask(task) {
    this.#task = task;
    this.draw();
  }

  /** Take the bridge's reply, which came from running `source`. */
  finish({ outputs = null, cut, absent }, source, seconds) {
    this.keys.shown = this.keys.now;
    this.ranSource = source;
    this.#show(outputs);
    if (absent) this.#outcome = [this.keys.now === this.keys.book ? "absent" : "unchanged", messages.absent[absent]];
    else if (!outputs) this.#outcome = ["blocked", messages.blocked];
    else if (outputs.some((output) => output.traceback)) this.#outcome = ["failed", messages.failed];
    else this.#outcome = ["ran", cut ? messages.cut : messages.ran(Math.max(seconds, 0.01).toFixed(2))];
    if (this.box) this.box.dataset.seconds = seconds;
    this.setTask("");
  }

  /** From the outputs of the hidden cell below, show what says that the text no longer fits this one. */
  showFailedAsserts(outputs) {
    const failed = outputs.filter(({ ename }) => ["AssertionError", "CheckError"].includes(ename));
    if (!failed.length || this.state !== "ran") return;
    this.#show([...failed, ...this.outputs]);
    this.#outcome = ["failed", messages.failed];
    this.draw();
  }

  /** Back to the book's output. */
  reset() {
    this.keys.now = this.keys.shown = this.keys.book;
    this.ranSource = undefined;
    this.#outcome = ["", ""];
    this.#show(null);
    this.setTask("");
  }

  #show(outputs) {
    this.outputs = outputs;
    if (!this.box) return;
    const folds = () => [...this.output.querySelectorAll("details")];
    const wasOpen = folds().map((fold) => fold.open);
    const shown = outputs?.filter((output) => this.showsOutput || output.traceback);
    this.output.replaceChildren(...(shown ? render(shown) : this.#bookOutput));
    folds().forEach((fold, index) => (fold.open = wasOpen[index] ?? fold.open));
    this.box.classList.toggle("ends-in-a-fold", this.output.lastElementChild?.localName === "details");
  }

  #stateAndNote() {
    if (this.#task) return [this.#task, messages[this.#task]];
    if (this.source !== (this.ranSource ?? this.original)) {
      return ["edited", this.#isFromAnotherTab ? messages.editedElsewhere : messages.edited];
    }
    if (this.keys.now !== (this.keys.shown ?? this.keys.book)) return ["stale", messages.stale];
    return this.#outcome;
  }

  draw() {
    if (!this.box) return;
    const [state, note] = this.#stateAndNote();
    setText(this.note, note);
    this.box.dataset.state = state;
    this.runButton.textContent = this.#task ? messages.stop : messages.run;
    this.restoreButton.hidden = !this.isEdited;
  }
}
