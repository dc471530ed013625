// A drawn chart's tables. Where one is too wide, each named row becomes a small block of its own.
import { findAll } from "./dom.js";

const MOST_STACKED_COLUMNS = 12;

/** @type {WeakMap<Element, number>} */
const widths = new WeakMap();
const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.clientWidth === widths.get(target)) continue;
    widths.set(target, target.clientWidth);
    requestAnimationFrame(() => findAll(target, ".mlnotes-table", HTMLElement).forEach(fitTable));
  }
});

/** @param {Element} part */
export function fitTable(part) {
  const table = part.querySelector("table");
  const scroller = table?.parentElement;
  if (!table || !scroller || !part.parentElement) return;
  resizes.observe(part.parentElement);
  const [header, ...rows] = [...table.rows].map((row) => [...row.cells]);
  if (header[0].matches(".number") || header.length > MOST_STACKED_COLUMNS) return;
  part.classList.remove("mlnotes-stacked");
  if (scroller.scrollWidth <= scroller.clientWidth + 1) return;
  for (const row of rows) {
    for (const [place, cell] of row.entries()) {
      cell.dataset.heading = header[place].textContent;
      cell.classList.toggle("mlnotes-long", cell.textContent.length > 24);
    }
  }
  part.classList.add("mlnotes-stacked");
}
