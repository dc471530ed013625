// The page as one program: the reader's changes to the package, and then the cells from the top.
import { Card } from "./card.js";
import { Cell } from "./cell.js";
import { fill, say } from "./config.js";
import { button, findAll } from "./dom.js";
import { Explorer } from "./explorer.js";
import { Listing } from "./listing.js";
import { failureNotice, isReady, Stopped, startingNotice, stop } from "./python.js";
import { sameCode } from "./results.js";
import { runProgram } from "./run.js";
import { onTables, tables } from "./uploads.js";
import { entries, onChange } from "./work.js";

/** @import { Editable } from "./editable.js" */
/** @import { Change, Halt, Place, Program, Upload, Uses } from "./types.js" */

const SLOW_MS = 1500;

export class Notebook {
  /** @param {HTMLElement[]} elements */
  constructor(elements) {
    /** @type {Cell[]} */
    this.cells = [];
    /** @type {Explorer[]} */
    this.explorers = [];
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    this.stops = 0;
    /** @type {Map<Cell, {code: string}>} What each waiting or running cell was asked to run. */
    this.asked = new Map();
    for (const element of elements) {
      this.cells.push(new (element.dataset.targets ? Listing : Cell)(this, element));
    }
    this.listings = this.cells.filter((cell) => cell instanceof Listing);
    /** @type {Card[]} Those whose answers are saved. */
    this.cards = findAll(document, ".mlnotes-card[data-call]", HTMLFormElement).map(
      (form) => new Card(form, this.codeFor(form)),
    );
    for (const cell of this.cells) this.attachOutputs(cell.results.area, cell, cell.bookCode);
    this.attachOutputs(document, null, []); // of cells whose code the author has removed
    onChange(() => this.followWork());
    onTables(() => this.refresh());
    this.followWork();
  }

  /** @returns {Editable[]} */
  get editables() {
    return [...this.cells, ...this.explorers.flatMap((explorer) => explorer.code ?? [])];
  }

  /** @returns {Change[]} */
  changes() {
    return this.listings.flatMap((listing) => listing.applied ?? []);
  }

  /**
   * The program as it now stands, as far as a cell or to the end.
   * @param {Cell} [last]
   * @returns {Program}
   */
  program(last) {
    const cells = this.cells.slice(0, last ? last.index + 1 : undefined);
    return { files: tables(), changes: this.changes(), cells: cells.map((cell) => cell.code) };
  }

  /** @param {Place} place */
  codeAt(place) {
    const cell = place.cell === null ? undefined : this.cells[place.cell];
    return cell?.input.hidden ? undefined : cell;
  }

  /**
   * A teacher's exercise by hand comes from the cells above it as they were written, not as edited.
   * @param {HTMLElement} card
   */
  codeFor(card) {
    if (card.dataset.exercise?.startsWith("mlnotes.")) return [];
    const above = this.cells.filter(
      ({ element }) => element.compareDocumentPosition(card) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    return [...(above.at(-1)?.bookCode ?? []), card.dataset.call ?? ""];
  }

  followWork() {
    const saved = entries();
    const keepers = [...this.editables, ...this.cards];
    for (const each of keepers) each.work.read(saved);
    for (const each of keepers) each.followWork();
    this.refresh();
  }

  refresh() {
    for (const each of this.editables) each.refresh();
  }

  /**
   * An explorer belongs to the code that showed it. The book's cells never change the book's own
   * explorers, so under those cells they need none to have run.
   * @param {ParentNode} within
   * @param {Cell | null} cell
   * @param {string[]} code
   * @param {Upload[]} files the reader's files, as that code found them
   */
  attachOutputs(within, cell, code, files = []) {
    for (const element of findAll(within, '.mlnotes-explorer[data-state="static"]', HTMLElement)) {
      const alone = element.dataset.source && sameCode(cell?.bookCode ?? [], code);
      const explorer = new Explorer(this, element, cell, alone ? [] : code, alone ? [] : files);
      this.explorers = [...this.explorers.filter((each) => each.wanted), explorer];
      explorer.code?.followWork();
    }
    // A card that a cell's own code shows is live too. If the author put it there, it is saved.
    const forms = findAll(within, ".mlnotes-card:not([data-call], [data-state])", HTMLFormElement);
    for (const form of forms) {
      const call = form === forms.at(-1) ? cell?.element.dataset.card : undefined;
      if (call) form.dataset.call = call;
      const card = new Card(form, code, files, call ? "-card" : "");
      if (!call) continue;
      const lasts = (/** @type {Card} */ each) =>
        each.id !== card.id || each.cells === cell?.bookCode;
      this.cards = [...this.cards.filter(lasts), card];
      card.followWork();
    }
  }

  /**
   * Say in `line` which of the reader's changes an output comes from, with the way back.
   * @param {HTMLElement} line
   * @param {Uses} [uses]
   * @param {Editable} [own] an explorer's own changed code
   */
  credit(line, { here, above } = { here: [], above: [] }, own) {
    const direct = [...here, ...(own ? [own.title] : [])];
    const names = direct.length ? direct : above;
    const text = fill(direct.length ? say.madeWith : say.mayUse, { names: names.join(", ") });
    line.hidden = !names.length;
    if (line.hidden || line.firstChild?.textContent === text) return;
    const back = () => {
      for (const listing of this.listings) if (listing.defines(names)) listing.reset();
      own?.reset();
    };
    line.replaceChildren(text, " ", button("restore", say.backToBook, back));
  }

  stop() {
    this.stops++;
    // What is being stopped may never end, and every explorer would go on trying it.
    for (const listing of this.listings) if (this.asked.has(listing)) this.withdraw(listing);
    stop();
  }

  /** @param {Cell} cell */
  run(cell) {
    const program = this.program(cell);
    this.enqueue(cell, JSON.stringify(program), () => runProgram(this, program, cell));
  }

  /**
   * Put a listing's code into the package if it can be, and redraw the page with it.
   * @param {Listing} listing
   */
  apply(listing) {
    const { change } = listing;
    this.enqueue(listing, listing.source, async () => {
      listing.results.area.replaceChildren();
      const changes = this.listings.flatMap(
        (each) => (each === listing ? change : each.applied) ?? [],
      );
      const refused = await runProgram(this, { files: tables(), changes, cells: [] }, listing);
      if (refused || !(change || listing.applied)) return refused;
      listing.applied = change;
      this.redrawExplorers();
      // Code further down that the reader has not asked to run, saved work for one, is left alone.
      const unasked = this.cells
        .slice(listing.index)
        .find((cell) => cell.runnable && cell.edited && cell.lastRun !== cell.source);
      const program = this.program(unasked && this.cells[unasked.index - 1]);
      return changes.length ? runProgram(this, program, listing) : null;
    });
  }

  /** @param {Listing} listing */
  withdraw(listing) {
    if (!listing.applied) return;
    listing.applied = null;
    this.redrawExplorers();
  }

  redrawExplorers() {
    this.refresh();
    for (const explorer of this.explorers) if (explorer.wanted) explorer.update();
  }

  /**
   * @param {Cell} cell the one that shows how the job is going
   * @param {string} code what the job will run, to tell a second press from a new request
   * @param {() => Promise<Halt | null>} job
   */
  enqueue(cell, code, job) {
    const before = this.asked.get(cell);
    if (before?.code === code) return;
    if (before) this.stop(); // the reader has mended what was taking so long
    const [request, stops] = [{ code }, this.stops];
    this.asked.set(cell, request);
    cell.show("running", ...(isReady() ? [say.working] : startingNotice()));
    // Stop lies inside the fold of a cell whose code is hidden.
    const slow = setTimeout(
      () => cell.element.matches(".tag_hide-input") && cell.reveal(),
      SLOW_MS,
    );
    /** @type {Cell["show"]} */
    const end = (...outcome) => {
      clearTimeout(slow);
      if (this.asked.get(cell) !== request) return;
      this.asked.delete(cell);
      cell.show(...outcome);
    };
    this.queue = this.queue.then(async () => {
      try {
        if (this.stops !== stops) throw new Stopped();
        const halt = await job();
        end(halt ? "error" : "done", halt ? "" : say.done);
      } catch (error) {
        if (error instanceof Stopped) end("stopped", say.stopped);
        else {
          cell.reveal();
          end("failed", ...failureNotice(error, () => cell.run()));
        }
      }
      this.refresh();
    });
  }
}
