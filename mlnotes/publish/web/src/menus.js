// A control with a menu for each of a list of items, of which there may be hundreds.
import { fill, say } from "./config.js";
import { find, make, present } from "./dom.js";

/** @import { Offer } from "./types.js" */

/** @type {WeakMap<HTMLElement, Menus>} */
const made = new WeakMap();

/** @param {HTMLElement} control */
export function menusOf(control) {
  if (!made.has(control)) made.set(control, new Menus(control));
  return present(made.get(control));
}

/** It shows the first items that match a search, and each one that is set. */
class Menus {
  /** @param {HTMLElement} control */
  constructor(control) {
    const { options, items, chosen, most } = JSON.parse(present(control.dataset.menus));
    /** @type {Offer} */
    this.options = options;
    /** @type {string[]} */
    this.items = items;
    /** @type {Map<string, string>} The items that are not at the first option. */
    this.chosen = new Map(chosen);
    this.most = Number(most);
    this.search = find(control, "input", HTMLInputElement);
    this.list = find(control, ".mlnotes-menus", HTMLElement);
    this.count = control.appendChild(make("p", { className: "mlnotes-note", role: "status" }));
    this.search.addEventListener("input", (event) => {
      event.stopPropagation(); // a search is not a setting
      this.show();
    });
    this.show();
  }

  get value() {
    return Object.fromEntries(this.chosen);
  }

  /** @param {string} text JSON that anyone may have written. What does not fit is passed over. */
  setText(text) {
    const allowed = this.options.slice(1).map(([value]) => value);
    try {
      const pairs = Object.entries(JSON.parse(text));
      this.chosen = new Map(pairs.filter(([, value]) => allowed.includes(value)));
    } catch {
      return;
    }
    this.show();
    this.list.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {string[]} items */
  offer(items) {
    if (JSON.stringify(items) === JSON.stringify(this.items)) return;
    this.items = items;
    this.chosen = new Map([...this.chosen].filter(([item]) => items.includes(item)));
    this.search.value = "";
    this.show();
  }

  show() {
    const { items, chosen, most } = this;
    const sought = this.search.value.trim().toLowerCase();
    const found = items.filter((item) => item.toLowerCase().includes(sought)).slice(0, most);
    const shown = items.filter((item) => found.includes(item) || chosen.has(item));
    this.list.replaceChildren(...shown.map((item) => this.menu(item)));
    present(this.search.parentElement).hidden = items.length <= most;
    const counts = { shown: shown.length, count: items.length };
    this.count.textContent = shown.length < items.length ? fill(say.someMenus, counts) : "";
  }

  /** @param {string} item */
  menu(item) {
    const options = this.options.map(
      ([value, text]) => new Option(text, value, false, value === this.chosen.get(item)),
    );
    const select = make("select", { ariaLabel: item }, ...options);
    select.oninput = () =>
      select.selectedIndex ? this.chosen.set(item, select.value) : this.chosen.delete(item);
    return make("label", {}, make("span", {}, item), select);
  }
}
