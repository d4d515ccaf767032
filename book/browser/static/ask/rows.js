// A list of rows of menus, which a reader can add to and take from. Each row is a list of values.

export class Rows {
  /** `name(number)` names a row for a screen reader, and `changed()` hears of the reader's edits. */
  constructor(fieldset, name, changed) {
    const [list, template, add] = [".rows", "template", ".add"].map((part) => fieldset.querySelector(part));
    Object.assign(this, { list, template, add, name, changed });
    list.onchange = changed;
    add.onclick = () => this.append();
    list.onclick = ({ target }) => {
      if (!target.matches(".remove")) return;
      const row = target.closest("li");
      const next = row.nextElementSibling?.querySelector("select");
      row.remove();
      changed();
      (next ?? add).focus();
    };
  }

  get values() {
    return [...this.list.children].map((row) => [...row.querySelectorAll("select")].map((menu) => menu.value));
  }

  /** Whether the menus have these values. */
  offers(values) {
    const menus = [...this.template.content.querySelectorAll("select")];
    return menus.every((menu, at) => [...menu.options].some((option) => option.value === values[at]));
  }

  append() {
    this.#grow().querySelector("select").focus();
    this.changed();
  }

  /** The rows that there are already stay, so that the focus does too. */
  draw(rows) {
    while (this.list.children.length > rows.length) this.list.lastElementChild.remove();
    rows.forEach((values, at) => {
      const row = this.list.children[at] ?? this.#grow();
      row.ariaLabel = this.name(at + 1);
      row.querySelectorAll("select").forEach((menu, place) => (menu.value = values[place]));
    });
  }

  #grow() {
    return this.list.appendChild(this.template.content.firstElementChild.cloneNode(true));
  }
}
