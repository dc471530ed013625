// One explorer: its controls go to Python, and the chart that comes back is drawn.
import { load, say } from "./config.js";
import { attachControl, moved, offer, read, settingsFrom, startAfresh } from "./controls.js";
import { button, find, findAll, make, parse, present } from "./dom.js";
import { EXPLORER_FILE, ExplorerCode } from "./explorer_code.js";
import { followLink, screenButton, shareButton } from "./explorer_tools.js";
import { showError } from "./outputs.js";
import { attachPointer } from "./pointer.js";
import { ask, failureNotice, isReady, Stopped, startingNotice } from "./python.js";
import { fitTable } from "./tables.js";
import { attachUpload, FileProblem, upload } from "./uploads.js";

/** @import { Cell } from "./cell.js" */
/** @import { Notebook } from "./notebook.js" */
/** @import { DrawAnswer, Offer, Place, Program, Progress, Upload } from "./types.js" */

const SLOW_MS = 400;

/** `data-state` goes from idle through loading to live, or to failed. */
export class Explorer {
  /**
   * @param {Notebook} notebook
   * @param {HTMLElement} element
   * @param {Cell | null} cell
   * @param {string[]} cells the code that must have run for Python to have this explorer
   * @param {Upload[]} files the reader's files, as that code found them
   */
  constructor(notebook, element, cell, cells, files) {
    this.notebook = notebook;
    this.element = element;
    this.cell = cell;
    this.cells = cells;
    this.files = files;
    this.name = present(element.dataset.explorer);
    this.shortName = this.name.split(":")[1];
    this.fieldset = find(element, ".mlnotes-controls", HTMLFieldSetElement);
    this.problem = find(element, ".mlnotes-problem", HTMLElement);
    this.view = find(element, ".mlnotes-view", HTMLElement);
    this.status = find(element, ".mlnotes-status", HTMLElement);
    /** @type {Record<string, HTMLElement>} */
    this.controls = {};
    /** @type {Promise<boolean> | null} Whether a chart came, once no more are due. */
    this.busy = null;
    this.due = this.needsControls = this.abandoned = false;
    this.stopButton = button("stop", say.stop, () => this.abandon());

    this.code = element.dataset.source ? new ExplorerCode(this) : null;
    const toggle = () => this.code?.toggle(!this.code.input.parentNode);
    this.codeButton = this.code && button("code", say.code, toggle);
    this.codeButton?.setAttribute("aria-expanded", "false");
    const restart = button("restart", say.resetSettings, () =>
      settingsFrom(this.controls, new Map()),
    );
    const tools = [restart, shareButton(this), screenButton(element), this.codeButton ?? ""];
    this.footer = element.appendChild(make("div", { className: "mlnotes-tools" }, ...tools));
    this.credit = make("p", { className: "mlnotes-changed", hidden: true });
    this.problem.before(this.credit);
    this.listen();
  }

  listen() {
    const { element, fieldset, view } = this;
    const wake = () => element.dataset.state === "idle" && this.update();
    fieldset.disabled = false;
    this.show("idle", say.idle);
    find(view, "figcaption", HTMLElement).setAttribute("aria-live", "polite");
    findAll(view, ".mlnotes-table", HTMLElement).forEach(fitTable); // as the live chart's will be
    this.attachControls();
    attachPointer(view, () => this.controls);
    fieldset.addEventListener("input", () => this.update());
    fieldset.addEventListener("mlnotes-table", ({ target }) => {
      const named = Object.entries(this.controls);
      const later = named.slice(named.findIndex(([, control]) => control === target) + 1);
      startAfresh(Object.fromEntries(later));
      this.view.hidden = true; // or it would pass for a result about the new file
      this.problem.replaceChildren();
    });
    element.addEventListener("pointerdown", wake);
    element.addEventListener("focusin", wake);
    /** @type {Navigator & {connection?: {saveData: boolean}}} */
    const { connection } = navigator;
    if (!connection?.saveData) {
      /** @param {IntersectionObserverEntry[]} entries */
      const near = (entries) => entries.some((entry) => entry.isIntersecting) && wake();
      new IntersectionObserver(near, { rootMargin: "400px" }).observe(element);
    }
    if (followLink(this)) wake();
  }

  attachControls() {
    const found = findAll(this.fieldset, ".mlnotes-control", HTMLElement);
    this.controls = Object.fromEntries(found.map((control) => [control.dataset.name, control]));
    for (const control of found) {
      if (!control.querySelector("[type=file]")) attachControl(control, () => Boolean(this.busy));
      else attachUpload(control, this.name);
    }
  }

  /**
   * @param {"idle" | "loading" | "live" | "failed"} state
   * @param {(Node | string)[]} notice
   */
  show(state, ...notice) {
    this.element.dataset.state = state;
    if (this.status.textContent !== notice[0]) this.status.replaceChildren(...notice);
  }

  /** @returns {Program} */
  program() {
    const own = this.code?.applied;
    const changes = [...this.notebook.changes(), ...(own ? [own] : [])];
    return { files: this.files, changes, cells: this.cells };
  }

  /** One that a run has replaced is gone for good, unless it is the book's and may come back. */
  get wanted() {
    return this.element.isConnected || !this.cells.length || this.cells === this.cell?.bookCode;
  }

  abandon() {
    this.abandoned = true;
    this.notebook.stop();
  }

  /** Draw again after a change to the explorer's own code, which may have other controls. */
  rebuild() {
    this.needsControls = true;
    return this.update();
  }

  /** One request at a time, always with the current settings: the newest input wins. */
  update() {
    this.due = true;
    this.element.setAttribute("aria-busy", "true");
    this.busy ??= Promise.resolve().then(() => this.drawWhileDue());
    return this.busy;
  }

  async drawWhileDue() {
    let drawn = false;
    const retry = () => this.update();
    while (this.due) {
      this.due = drawn = false;
      if (!isReady()) this.show("loading", ...startingNotice());
      const slow = setInterval(() => {
        if (isReady() && !this.stopButton.isConnected)
          this.status.replaceChildren(say.working, " ", this.stopButton);
      }, SLOW_MS);
      try {
        const [answer, { drawChart }] = await Promise.all([this.answer(), load("plot.js")]);
        this.report(answer);
        if (answer.chart)
          drawChart(present(this.view.firstElementChild), answer.chart, answer.downloads);
        drawn = Boolean(answer.chart && !answer.problem);
        this.show("live", this.view.querySelector(".mlnotes-pointable") ? say.point : say.running);
      } catch (error) {
        if (this.fieldset.querySelector("[data-kind=tablefile]")) this.view.hidden = true;
        // Stop elsewhere ends every request, and this one is simply made again.
        if (this.abandoned)
          this.show("failed", `${say.stopped} `, button("retry", say.retry, retry));
        else if (error instanceof Stopped) this.due = this.wanted;
        else this.show("failed", ...failureNotice(error, retry));
        this.abandoned = false;
      }
      clearInterval(slow);
    }
    this.busy = null;
    this.element.setAttribute("aria-busy", "false");
    this.element.dispatchEvent(new Event("mlnotes-drawn"));
    return drawn;
  }

  /** @returns {Promise<DrawAnswer>} */
  async answer() {
    const request = { program: this.program(), explorer: this.name };
    if (this.needsControls) {
      const answer = await ask({ action: "draw", ...request, settings: null });
      if (!answer.form) return answer;
      this.replaceControls(parse(answer.form));
      // The reader may have run newer code meanwhile.
      this.needsControls = JSON.stringify(request.program) !== JSON.stringify(this.program());
    }
    const settings = Object.fromEntries(
      Object.entries(this.controls).map(([name, c]) => [name, read(c)]),
    );
    const files = [];
    for (const [name, control] of Object.entries(this.controls)) {
      try {
        const item = await upload(control);
        if (item) settings[name] = item.path;
        if (item) files.push(item);
      } catch (error) {
        if (error instanceof FileProblem) return { problem: error.message };
        throw error;
      }
    }
    const bar = make("progress", { ariaLabel: say.working });
    /** @param {Progress} output */
    const onOutput = (output) => {
      if ("offers" in output) return this.offer(output.offers);
      bar.value = output.progress;
      // Put in once, because a button that is replaced loses the focus and any click under way.
      if (!bar.isConnected)
        this.status.replaceChildren(say.working, " ", bar, " ", this.stopButton);
    };
    return ask({ action: "draw", ...request, settings }, { files, onOutput });
  }

  /** @param {Record<string, Offer>} offers */
  offer(offers) {
    if (this.due) return; // they are about settings, or a file, that the reader has since left
    for (const [name, options] of Object.entries(offers)) offer(this.controls[name], options);
  }

  /** @param {HTMLElement} form a new explorer's markup */
  replaceControls(form) {
    const settings = moved(this.controls);
    for (const part of [".mlnotes-invitation", ".mlnotes-controls"]) {
      find(this.element, part, HTMLElement).replaceChildren(
        ...find(form, part, HTMLElement).childNodes,
      );
    }
    this.attachControls();
    settingsFrom(this.controls, settings);
  }

  /**
   * All of an answer but its chart.
   * @param {DrawAnswer} answer
   */
  report({ problem = "", error, offers = {}, uses = [], chart }) {
    /** @param {Place} place */
    const codeAt = (place) =>
      place.file === EXPLORER_FILE ? this.code : this.notebook.codeAt(place);
    this.problem.textContent = error ? "" : problem;
    if (error) showError(this.problem, error, codeAt);
    this.offer(offers);
    const own = this.code?.applied ? this.code : undefined;
    this.notebook.credit(this.credit, { here: uses, above: [] }, own);
    // An old chart must not pass for a result about the reader's new file or new code.
    this.view.hidden =
      !chart && Boolean(error || uses.length || this.fieldset.querySelector("[type=file]"));
  }
}
