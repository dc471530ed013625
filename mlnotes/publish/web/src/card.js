// An exercise by hand: its field goes to Python, and is saved as the line that Jupyter would take.
import { say } from "./config.js";
import { find, parse, present } from "./dom.js";
import { Draft } from "./draft.js";
import { savedVerdict, showError, verdictIn } from "./outputs.js";
import { ask, failureNotice, isReady, Stopped, startingNotice, warmUp } from "./python.js";

const SAVED = /^[^(]+?(?:\.new_numbers\((\d{1,9})\))?(?:\.check\((.*)\))?$/s;

/**
 * The instance and the answer in a saved line, which may have come from anyone's file.
 * @param {string} source
 */
function read(source) {
  const [, number = "0", text = ""] = SAVED.exec(source) ?? [];
  try {
    return { number: Number(number), text: String(JSON.parse(text)) };
  } catch {
    return { number: Number(number), text };
  }
}

/** `data-state` is "busy" while Python is being asked, and otherwise "idle". */
export class Card {
  /**
   * @param {HTMLFormElement} form
   * @param {string[]} cells the code that must have run for Python to have this exercise
   * @param {import("./types.js").Upload[]} files the reader's files, as that code found them
   * @param {string} suffix which keeps its saved answer apart from its cell's saved code
   */
  constructor(form, cells, files = [], suffix = "") {
    this.files = files;
    this.form = form;
    this.cells = cells;
    this.title = say.byHand;
    this.id = (form.closest(".cell")?.id.replace(/^cell-/, "") ?? "") + suffix;
    this.work = new Draft(form.dataset.call ? this.id : "", form.dataset.call ?? "");
    this.field = find(form, "input", HTMLInputElement);
    this.verdict = find(form, ".mlnotes-verdict", HTMLElement);
    /** The instance that is wanted. `data-number` is the one that shows. */
    this.number = this.shown;
    this.requests = 0;
    this.near = false;

    form.dataset.state = "idle";
    find(form, "fieldset", HTMLFieldSetElement).disabled = false;
    form.onsubmit = (event) => {
      event.preventDefault();
      this.check();
    };
    this.field.onfocus = warmUp;
    this.field.oninput = () => {
      this.abandon();
      this.save();
    };
    find(form, '[data-action="deal"]', HTMLElement).onclick = () => this.deal();
    // Numbers dealt on an earlier visit need Python, which waits until they are about to be seen.
    new IntersectionObserver(
      (entries) => {
        this.near = entries.some((entry) => entry.isIntersecting);
        if (this.near) this.showWanted();
      },
      { rootMargin: "400px" },
    ).observe(form);
  }

  get shown() {
    return Number(this.form.dataset.number);
  }

  get source() {
    const dealt = this.number ? `.new_numbers(${this.number})` : "";
    const answer = this.field.value ? `.check(${JSON.stringify(this.field.value)})` : "";
    return this.work.original + dealt + answer;
  }

  /** @param {ReturnType<typeof verdictIn>} [verdict] */
  save(verdict) {
    // Once solved, it stays solved, however the practice with new numbers goes.
    const solved = this.work.current?.result?.verdict === "correct";
    const counts = verdict && (verdict.verdict === "correct" || !solved);
    const { source } = this;
    if (this.work.original) this.work.save(source, counts ? { ...verdict, source } : undefined);
  }

  /** Show the saved answer, which another tab or an import may have changed. */
  followWork() {
    const { number, text } = read(this.work.source);
    if (number !== this.number || text !== this.field.value) {
      this.abandon();
      this.number = number;
      this.field.value = text;
    }
    const result = this.work.current?.result;
    if (result?.source === this.work.source && !this.verdict.hasChildNodes()) {
      this.verdict.append(savedVerdict(result));
    }
    if (this.near) this.showWanted();
  }

  /** Take away the verdict, and any that is on its way: it is about another answer. */
  abandon() {
    this.requests++;
    this.form.dataset.state = "idle";
    this.verdict.replaceChildren();
    if (this.number !== this.shown) queueMicrotask(() => this.near && this.showWanted());
  }

  deal() {
    this.abandon();
    this.number++;
    this.field.value = "";
    this.save();
    this.showWanted();
  }

  async showWanted() {
    if (this.number === this.shown || this.form.dataset.state === "busy") return;
    const before = [...this.verdict.childNodes];
    const card = await this.request(null, () => this.showWanted());
    if (!card) return;
    for (const part of [".mlnotes-given", ".mlnotes-hints"]) {
      find(this.form, part, HTMLElement).replaceChildren(...find(card, part, HTMLElement).children);
    }
    this.form.dataset.number = card.dataset.number;
    this.verdict.replaceChildren(...before);
  }

  async check() {
    if (this.number !== this.shown) return this.showWanted();
    if (!this.field.value.trim()) return this.verdict.replaceChildren(say.typeAnswer);
    const feedback = await this.request(this.field.value, () => this.check());
    if (!feedback) return;
    this.verdict.replaceChildren(feedback);
    this.save(verdictIn(this.verdict));
  }

  /**
   * What Python makes of an answer, or with none the wanted card. Nothing if it comes too late.
   * @param {string | null} text
   * @param {() => unknown} retry
   * @returns {Promise<HTMLElement | undefined>}
   */
  async request(text, retry) {
    const { form, verdict, number } = this;
    const request = ++this.requests;
    const program = { files: this.files, changes: [], cells: this.cells };
    const exercise = present(form.dataset.exercise);
    form.dataset.state = "busy";
    verdict.replaceChildren(...(isReady() ? [say.working] : startingNotice()));
    try {
      const { html, error } = await ask({ action: "answer", program, exercise, number, text });
      if (request !== this.requests) return;
      verdict.replaceChildren();
      if (error) showError(verdict, error, () => undefined);
      return html ? parse(html) : undefined;
    } catch (error) {
      if (request !== this.requests) return;
      const notice = error instanceof Stopped ? [say.stopped] : failureNotice(error, retry);
      verdict.replaceChildren(...notice);
    } finally {
      if (request === this.requests) form.dataset.state = "idle";
    }
  }
}
