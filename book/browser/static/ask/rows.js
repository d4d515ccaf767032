// A list of rows of menus, which a reader can add to and take from. Each row is a copy of a template.

export const menusOf = (row) => [...row.querySelectorAll("select")];
export const newRow = (template) => agree(template.content.firstElementChild.cloneNode(true));

/** Make a row's words singular after the number 1, and plural after any other. */
function agree(row) {
  for (const option of row.querySelectorAll("[data-one]")) {
    option.dataset.several ??= option.text;
    option.text = option.dataset[row.querySelector(".number").value === "1" ? "one" : "several"];
  }
  return row;
}

export class Rows {
  #templates = new WeakMap();

  /** `name(number)` names a row for a screen reader, and `changed()` hears of the reader's edits. */
  constructor(fieldset, name, changed) {
    const [list, add] = [".rows", ".add"].map((part) => fieldset.querySelector(part));
    Object.assign(this, { list, add, name, changed });
    list.onchange = ({ target }) => {
      agree(target.closest("li"));
      changed();
    };
    list.onclick = ({ target }) => {
      if (!target.matches(".remove")) return;
      const row = target.closest("li");
      const next = row.nextElementSibling?.querySelector("select");
      row.remove();
      changed();
      (next ?? add).focus();
    };
  }

  get all() {
    return [...this.list.children];
  }

  templateOf(row) {
    return this.#templates.get(row);
  }

  append(template) {
    this.list.appendChild(this.#make(template)).querySelector("select").focus();
    this.changed();
  }

  /** Each row is a `template` and its menus' `values`. Those already there stay, so that the focus does too. */
  draw(rows) {
    for (const row of this.all.slice(rows.length)) row.remove();
    rows.forEach(({ template, values }, at) => {
      const old = this.all[at];
      if (!old) this.list.append(this.#make(template));
      else if (this.templateOf(old) !== template) old.replaceWith(this.#make(template));
      const row = this.all[at];
      row.setAttribute("aria-label", this.name(at + 1));
      menusOf(row).forEach((menu, place) => (menu.value = values[place]));
      agree(row);
    });
  }

  #make(template) {
    const row = newRow(template);
    this.#templates.set(row, template);
    return row;
  }
}
