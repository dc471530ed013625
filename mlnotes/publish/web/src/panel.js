// Under the title: the reader's work as a whole, and any of it that no cell now shows.
import { fill, page, say } from "./config.js";
import { button, find, make } from "./dom.js";
import { downloadNotebook, exportWork, importWork } from "./transfer.js";
import { atRisk, discard, entries, onChange } from "./work.js";

/** @import { Card } from "./card.js" */
/** @import { Editable } from "./editable.js" */
/** @import { Notebook } from "./notebook.js" */
/** @import { Entry } from "./types.js" */

/** @param {Entry} entry */
const codeOf = (entry) => make("pre", { tabIndex: 0 }, entry.source);

/**
 * Code that is not in a cell, because the cell has gone or holds another version.
 * @param {Entry} entry
 * @param {Editable | Card | undefined} cell
 */
function offer(entry, cell) {
  const code = codeOf(entry);
  const copy = () => {
    getSelection()?.selectAllChildren(code);
    document.execCommand("copy"); // the newer way needs https, which a classroom's host may lack
  };
  return make(
    "div",
    { className: "mlnotes-offer" },
    make("p", {}, cell ? fill(say.otherVersion, { title: cell.title }) : say.gone),
    code,
    ...(cell ? [button("swap", say.swap, () => cell.work.swapFor(entry))] : []),
    button("copy", say.copy, copy),
    button("discard", say.discard, () => confirm(say.reallyDiscard) && discard(entry)),
  );
}

/**
 * Each other page's code. That page may be gone, so the code itself is here to be copied.
 * @param {Entry[]} others
 */
function otherPages(others) {
  return [...new Set(others.map((entry) => entry.page))].map((name) => {
    const saved = others.filter((entry) => entry.page === name);
    const title = `${name} · ${fill(say.onPage, { count: saved.length })}`;
    return make("details", {}, make("summary", {}, title), ...saved.map(codeOf));
  });
}

/**
 * @param {HTMLElement} line the line under the title
 * @param {Notebook} notebook
 */
export function attachPanel(line, notebook) {
  const [outcome, warning] = ["status", "alert"].map((role) => make("p", { role }));
  const [offers, elsewhere] = [make("div"), make("div")];
  const chooser = make("input", {
    type: "file",
    accept: ".json",
    hidden: true,
    ariaLabel: say.import,
  });
  chooser.dataset.action = "import";
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (file) outcome.textContent = await importWork(file);
    chooser.value = ""; // or the same file, mended, could not be chosen again
  };
  const fold = make(
    "details",
    {},
    make("summary", {}, say.work),
    make("p", {}, say.kept),
    button("export", say.export, exportWork),
    button("choose", say.import, () => chooser.click()),
    chooser,
    outcome,
    elsewhere,
  );
  line.after(make("div", { className: "mlnotes-work" }, fold, warning, offers));

  let listed = "";
  function list() {
    warning.textContent = atRisk() ? say.notSaved : "";
    const kept = entries().filter((entry) => entry.state !== "reset");
    /** @param {Entry} entry */
    const cellOf = (entry) =>
      [...notebook.editables, ...notebook.cards].find((cell) => cell.id === entry.cell);
    const loose = kept.filter((e) => e.page === page && (e.state === "aside" || !cellOf(e)));
    const others = kept.filter((entry) => entry.page !== page);
    const summary = JSON.stringify([loose, others]);
    if (summary === listed) return;
    listed = summary;
    offers.replaceChildren(...loose.map((entry) => offer(entry, cellOf(entry))));
    elsewhere.replaceChildren(...otherPages(others));
  }
  onChange(list);
  list();

  const link = find(line, '[data-action="download"]', HTMLAnchorElement);
  // The theme's own menu has the same link.
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element) || event.target.closest("a")?.href !== link.href) return;
    const cells = notebook.cells.map((cell) => ({
      id: cell.id,
      original: cell.element.dataset.call ?? cell.original,
      source: cell.forNotebook(),
    }));
    const cards = notebook.cards.map(({ id, work }) => ({
      id,
      original: work.original,
      source: work.source,
    }));
    const edits = [...cells, ...cards].filter(({ original, source }) => source !== original);
    event.preventDefault();
    downloadNotebook(link.href, edits).catch(() => {
      warning.textContent = say.noDownload;
    });
  });
}
