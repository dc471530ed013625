// A drawn chart's tables. Where one is too wide, each row becomes a small block of its own.
import { findAll, make } from "./dom.js";

const MOST_STACKED_COLUMNS = 12;
const NARROW_PX = 540;
const WITH_BRACKETS = /^(\S+ )(\(.{1,24}\))$/;

/** @type {WeakMap<Element, number>} */
const widths = new WeakMap();
const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.clientWidth === widths.get(target)) continue;
    widths.set(target, target.clientWidth);
    requestAnimationFrame(() => findAll(target, ".mlnotes-table", HTMLElement).forEach(fitTable));
  }
});

/** @param {HTMLElement} cell such as an estimate and its interval */
function keepBracketsWhole(cell) {
  const [, before, brackets] = WITH_BRACKETS.exec(cell.textContent) ?? [];
  if (brackets)
    cell.replaceChildren(before, make("span", { className: "mlnotes-whole" }, brackets));
}

/** @param {Element} part */
export function fitTable(part) {
  const table = part.querySelector("table");
  const scroller = table?.parentElement;
  if (!table || !scroller || !part.parentElement) return;
  resizes.observe(part.parentElement);
  const [header, ...rows] = [...table.rows].map((row) => [...row.cells]);
  rows.flat().forEach(keepBracketsWhole);
  part.classList.remove("mlnotes-stacked");
  // Numbered rows are data, which are easier to compare in a table that scrolls, if there is room.
  const scrolls = header[0].matches(".number") && scroller.clientWidth > NARROW_PX;
  if (scrolls || header.length > MOST_STACKED_COLUMNS) return;
  if (scroller.scrollWidth <= scroller.clientWidth + 1) return;
  for (const row of rows) {
    for (const [place, cell] of row.entries()) {
      cell.dataset.heading = header[place].textContent;
      cell.classList.toggle("mlnotes-long", cell.textContent.length > 24);
    }
  }
  part.classList.add("mlnotes-stacked");
}
