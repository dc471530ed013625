// Code that the reader can edit, run and reset, and whose edits are saved: a cell's, a listing's
// or an explorer's.
import { load, say } from "./config.js";
import { button, find, make, narrow, unfold } from "./dom.js";
import { Draft } from "./draft.js";
import { ask, failureNotice, warmUp } from "./python.js";
import { atRisk } from "./work.js";

/** @import { Editor } from "./editor.js" */
/** @import { Notebook } from "./notebook.js" */
/** @import { Change } from "./types.js" */
/** @typedef {"idle" | "running" | "done" | "error" | "stopped" | "failed"} State */

/** @abstract */
export class Editable {
  /**
   * @param {Notebook} notebook
   * @param {HTMLElement} input which holds the book's code, and gets the toolbar
   * @param {string} id under which the work is saved
   * @param {string} title how messages name it
   */
  constructor(notebook, input, id, title) {
    this.notebook = notebook;
    this.input = input;
    this.id = id;
    this.title = title;
    this.listing = narrow(input.firstElementChild, HTMLElement);
    this.original = find(this.listing, "pre", HTMLElement).textContent.trim();
    this.work = new Draft(id, this.original);
    /** @type {Editor | null} */
    this.editor = null;
    /** @type {State} */
    this.state = "idle";
    /** @type {Change | null | undefined} The version in use, for code that goes into the package. */
    this.applied = undefined;

    this.status = make("span", { role: "status" });
    this.label = make("span", { className: "mlnotes-number" });
    this.warning = make("span", { className: "mlnotes-warning" });
    this.buttons = {
      run: button("run", say.run, () => this.run()),
      stop: button("stop", say.stop, () => notebook.stop()),
      edit: button("edit", say.edit, () => this.edit()),
      reset: button("reset", say.reset, () => this.reset()),
      undo: button("undo", say.undo, () => this.undoReset()),
    };
    const tools = [...Object.values(this.buttons), this.status, this.label, this.warning];
    this.toolbar = input.appendChild(make("div", { className: "mlnotes-toolbar" }, ...tools));
  }

  get source() {
    return this.work.source;
  }

  get edited() {
    return this.source !== this.original;
  }

  /** @abstract */
  run() {}

  /** Take this code out of use, if running it has put it into the package. */
  withdraw() {}

  /** The code in which to look for names to complete. */
  context() {
    return [...this.notebook.cells.map((cell) => cell.code), this.source].join("\n");
  }

  /**
   * @param {State} state
   * @param {(Node | string)[]} notice
   */
  show(state, ...notice) {
    this.state = state;
    this.status.replaceChildren(...notice);
    this.refresh();
  }

  forgetRun() {
    this.state = "idle";
    this.status.replaceChildren();
  }

  refresh() {
    this.refreshToolbar();
  }

  refreshToolbar() {
    const { run, stop, undo } = this.buttons;
    if (this.state !== "running" && document.activeElement === stop) run.focus();
    stop.hidden = this.state !== "running";
    undo.hidden = this.edited || !this.work.beforeReset;
    const use = this.applied?.source === this.source ? say.inUse : say.notInUse;
    const remark = this.applied === undefined ? say.edited : use;
    this.label.textContent = this.edited ? `${this.title} · ${remark}` : this.title;
    this.warning.textContent = this.edited && atRisk() ? say.notSaved : "";
  }

  /** Show the saved code, which another tab or an import may have changed. It is not run. */
  async followWork() {
    // Another tab has reset it. In this one, the reader may just be half-way through an edit.
    if (!this.edited && !this.editor?.view.hasFocus) this.withdraw();
    if (this.editor) this.editor.replace(this.source);
    else if (this.edited) await this.openEditor();
  }

  reveal() {
    unfold(this.input);
  }

  async openEditor() {
    this.reveal();
    try {
      const { Editor } = await load("editor.js");
      this.editor ??= new Editor(this.source, this.listing, {
        label: say.editor,
        phrases: { Completions: say.completions, "Selection deleted": say.selectionDeleted },
        onEdit: (source) => this.work.save(source),
        onRun: () => this.run(),
        onLeave: () => this.buttons.run.focus(),
        context: () => this.context(),
        membersOf: (path) => ask({ action: "complete", path, code: this.context() }),
      });
      this.listing.hidden = true;
    } catch (error) {
      this.show("failed", ...failureNotice(error, () => this.edit()));
    }
  }

  /** @param {number} [line] */
  async edit(line) {
    await this.openEditor();
    if (!this.editor) return;
    this.editor.focus(line);
    if (this.state === "failed") this.show("idle");
    if (this.state !== "running") this.status.replaceChildren(say.editing);
    warmUp();
  }

  reset() {
    if (this.state === "running") this.notebook.stop();
    this.editor?.remove();
    this.editor = null;
    this.listing.hidden = false;
    if (this.state !== "running") this.forgetRun();
    this.work.reset();
    this.withdraw();
    this.refresh();
  }

  undoReset() {
    this.buttons.reset.focus();
    this.work.undoReset();
  }
}
