// One code cell, with the lines that say when its output is out of date or not the book's doing.
import { fill, say } from "./config.js";
import { button, find, make } from "./dom.js";
import { Editable } from "./editable.js";
import { savedVerdict, verdictIn } from "./outputs.js";
import { Results, sameCode } from "./results.js";

/** @import { Notebook } from "./notebook.js" */
/** @import { Program, Uses } from "./types.js" */

/**
 * Give a cell whose code the author has removed an input that is never shown.
 * @param {HTMLElement} cell
 */
export function addHiddenInput(cell) {
  const { code } = cell.dataset;
  if (!code || cell.querySelector(".cell_input")) return;
  const text = make("div", {}, make("pre", {}, code));
  const input = make("div", { className: "cell_input", hidden: true }, text);
  input.style.display = "none";
  cell.prepend(input);
}

/** `data-state` is a State, or "stale" while the output is not that of the code. */
export class Cell extends Editable {
  /**
   * @param {Notebook} notebook which holds the cells above this one
   * @param {HTMLElement} element
   */
  constructor(notebook, element) {
    const index = notebook.cells.length;
    const title = fill(say.cell, { cell: index + 1 });
    super(
      notebook,
      find(element, ".cell_input", HTMLElement),
      element.id.replace(/^cell-/, ""),
      title,
    );
    this.element = element;
    this.index = index;
    this.runnable = !element.matches(".tag_needs-install, [data-targets]");
    /** The statements that can run here, of a cell that has others which cannot. */
    this.workable = element.dataset.code ?? "";
    /** @type {string[]} The book's cells, from the top down to this one. */
    this.bookCode = [
      ...(notebook.cells.at(-1)?.bookCode ?? []),
      this.runnable ? this.original : this.workable,
    ];
    this.results = new Results(element, ["[]", "[]", ...this.bookCode]);
    // The book's explorer follows the reader's changes by itself, and keeps its settings.
    const shown = this.results.area.children;
    this.isExplorer = shown.length === 1 && Boolean(shown[0].querySelector("[data-source]"));
    /** @type {HTMLElement | undefined} */
    this.verdict = undefined;
    /** @type {string | undefined} The code that last ran to its end, in this visit. */
    this.lastRun = undefined;

    this.staleText = make("span");
    this.marker = make("p", { className: "mlnotes-stale", hidden: true }, this.staleText, " ");
    this.credit = make("p", { className: "mlnotes-changed", hidden: true });
    this.results.area.before(this.marker, this.credit);
    if (this.runnable) this.marker.append(button("update", say.update, () => this.run()));
    const excuse = "blocked" in element.dataset ? say.blocked : say.needsInstall;
    if (element.matches(".tag_needs-install")) this.toolbar.replaceChildren(excuse, this.label);
  }

  /** Its part in the page's program. */
  get code() {
    return this.runnable ? this.source : this.workable;
  }

  run() {
    this.notebook.run(this);
  }

  context() {
    return this.notebook.program(this).cells.join("\n");
  }

  /**
   * All of a program that this cell's output can depend on.
   * @param {Program} program
   */
  keyIn(program) {
    const changes = this.showsBookExplorer(program) ? [] : program.changes;
    // The book's code reads none of the reader's files, and its explorers follow them unaided.
    const unread =
      (this.asInBook(program) && !changes.length) ||
      (this.isExplorer && program.cells[this.index] === this.original);
    const files = unread ? [] : program.files.map(({ path }) => path);
    return [
      JSON.stringify(files),
      JSON.stringify(changes),
      ...program.cells.slice(0, this.index + 1),
    ];
  }

  /** @param {Program} program */
  asInBook({ cells }) {
    return sameCode(this.bookCode, cells.slice(0, this.index + 1));
  }

  /** @param {Program} program */
  showsBookExplorer(program) {
    return this.isExplorer && this.asInBook(program);
  }

  /** Bring all that the cell shows into line with the code of the page. */
  refresh() {
    super.refresh();
    const key = this.keyIn(this.notebook.program(this));
    const settled = ["idle", "done", "error"].includes(this.state);
    if (this.results.restoreFor(key) && settled) this.forgetRun();
    const stale = !this.results.match(key) && this.state !== "running";
    if (stale && settled && this.state !== "idle") this.status.replaceChildren();
    this.element.dataset.state = stale && settled ? "stale" : this.state;
    const onlyFile = sameCode(this.results.madeBy?.slice(1) ?? null, key.slice(1));
    const why = onlyFile ? say.staleFile : say.stale;
    this.staleText.textContent = this.showSavedResult(stale) ? say.savedResult : why;
    this.marker.hidden = !stale || this.results.writing || !this.results.area.childElementCount;
    this.notebook.credit(this.credit, stale ? undefined : this.results.uses);
  }

  /**
   * Until the reader runs a saved answer again, show the verdict that it had.
   * @param {boolean} stale
   */
  showSavedResult(stale) {
    const result = this.work.current?.result;
    const { results } = this;
    const unrun = results.showsBuilt || this.verdict?.isConnected;
    if (!result || !stale || results.writing || !unrun) return false;
    this.verdict = savedVerdict(result);
    results.area.replaceChildren(this.verdict);
    results.madeBy = null;
    return result.source === this.source;
  }

  /**
   * Take what a run has written as this cell's output.
   * @param {Program | null} program null if the run was cut short
   * @param {Uses} [uses]
   */
  finish(program, uses) {
    const { results } = this;
    const asInBook = program && this.asInBook(program);
    // A check never uses the reader's version, and the same text cannot have been changed by it.
    const isCheck = results.area.querySelector(".mlnotes-feedback");
    const same = !uses || (!uses.here.length && results.readsAsBuilt);
    results.finish(
      program && this.keyIn(program),
      same || (isCheck && !uses.here.length) ? undefined : uses,
    );
    const failed = results.area.querySelector(":scope > .traceback");
    // The book's explorer stays even after an error, which it shows by itself.
    if (asInBook && (this.isExplorer || (program.changes.length && same && !failed))) {
      results.showBuilt();
    }
    const source = program?.cells[this.index];
    this.lastRun = source;
    const verdict = verdictIn(results.area);
    if (verdict && source && source !== this.original && this.edited) {
      this.work.save(this.source, { ...verdict, source });
    }
  }

  /** Its code in a downloaded notebook. */
  forNotebook() {
    if (this.input.hidden) return this.original;
    const swaps = this.notebook.explorers
      .filter((explorer) => explorer.cell === this && explorer.code?.edited)
      .map((explorer) => explorer.code?.forNotebook());
    return [...new Set(swaps), this.source].join("\n");
  }
}
