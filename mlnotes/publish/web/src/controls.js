// Reading and setting the native inputs that mlnotes/explorers/_markup.py writes.
import { say } from "./config.js";
import { find, findAll, present } from "./dom.js";
import { menusOf } from "./menus.js";

/** @import { ControlValue, Offer } from "./types.js" */

const PLAY_INTERVAL_MS = 900;

/** @param {HTMLElement} control */
const field = (control) =>
  control.querySelector("select") ?? control.querySelector("textarea") ?? inputOf(control);
/** @param {HTMLElement} control */
const inputOf = (control) => find(control, "input", HTMLInputElement);

/**
 * A control's value, as Python takes it.
 * @param {HTMLElement} control
 * @returns {ControlValue}
 */
export function read(control) {
  /** @type {() => ControlValue[]} */
  const listed = () => JSON.parse(present(control.dataset.values));
  switch (control.dataset.kind) {
    case "slider":
    case "steps":
      return inputOf(control).valueAsNumber;
    case "levels":
      return listed()[inputOf(control).valueAsNumber];
    case "choice":
      return listed()[find(control, "select", HTMLSelectElement).selectedIndex];
    case "pickeach":
      return menusOf(control).value;
    case "toggle":
      return inputOf(control).checked;
    case "grid":
      return [...control.querySelectorAll(".mlnotes-row")].map((row) =>
        findAll(row, "input", HTMLInputElement).map((cell) => cell.valueAsNumber),
      );
    default:
      return field(control).value;
  }
}

/**
 * Change a control as the reader would. A slider rounds and limits the value itself.
 * @param {HTMLElement} control
 * @param {string | number} value
 */
export function write(control, value) {
  const input = field(control);
  const before = input.value;
  input.value = String(value);
  if (input.value !== before) input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @type {WeakMap<HTMLElement, string>} Each control's first setting, as text. */
const initial = new WeakMap();

/** @param {HTMLElement} control */
function isAtFirst(control) {
  const select = find(control, "select", HTMLSelectElement);
  return select.selectedIndex <= 0 && !select.querySelector("[data-unconfirmed]");
}

/** @param {HTMLElement} control */
function asText(control) {
  const value = read(control);
  if (Array.isArray(value)) return value.flat().join(",");
  // A list's first option is whichever Python puts first.
  if (control.dataset.kind === "pick" && isAtFirst(control)) return "";
  return value instanceof Object ? JSON.stringify(value) : String(value);
}

/**
 * Set a control from text that anyone may have written. What does not fit is passed over.
 * @param {HTMLElement} control
 * @param {string} text
 */
function setText(control, text) {
  const { kind, values = "[]" } = control.dataset;
  if (kind === "pickeach") return menusOf(control).setText(text);
  const place = JSON.parse(values).map(String).indexOf(text);
  const numbers = text.split(",").map((part) => (part.trim() ? Number(part) : Number.NaN));
  const inputs = findAll(control, "input", HTMLInputElement);
  if (kind === "choice" && place >= 0)
    find(control, "select", HTMLSelectElement).selectedIndex = place;
  else if (kind === "levels" && place >= 0) inputs[0].valueAsNumber = place;
  else if (kind === "toggle") inputs[0].checked = text === "true";
  else if (["slider", "steps", "grid"].includes(kind ?? "")) {
    if (numbers.length !== inputs.length || !numbers.every(Number.isFinite)) return;
    for (const [index, input] of inputs.entries()) input.valueAsNumber = numbers[index];
  } else if (kind === "pick") {
    // Python has yet to say what this list offers under the other settings.
    const option = new Option(text, text);
    option.toggleAttribute("data-unconfirmed", Boolean(text));
    find(control, "select", HTMLSelectElement).replaceChildren(option);
  } else if (kind === "textbox" || kind === "sketch") field(control).value = text;
  field(control).dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * The settings that are no longer the first ones, as text. A file is not among them.
 * @param {Record<string, HTMLElement>} controls
 */
export function moved(controls) {
  const changed = Object.entries(controls).filter(
    ([, c]) => initial.has(c) && initial.get(c) !== asText(c),
  );
  return new Map(changed.map(([name, control]) => [name, asText(control)]));
}

/**
 * Give the controls these settings, and the rest their first ones.
 * @param {Record<string, HTMLElement>} controls
 * @param {Map<string, string>} settings
 */
export function settingsFrom(controls, settings) {
  for (const [name, control] of Object.entries(controls)) {
    const text = initial.has(control) ? (settings.get(name) ?? initial.get(control)) : undefined;
    control.dispatchEvent(new Event("mlnotes-pause"));
    if (text !== undefined && text !== asText(control)) setText(control, text);
  }
}

/**
 * Put controls back as they started, and empty their lists, which were about another file.
 * @param {Record<string, HTMLElement>} controls
 */
export function startAfresh(controls) {
  settingsFrom(controls, new Map());
  for (const control of Object.values(controls)) {
    if (control.dataset.kind?.startsWith("pick")) offer(control, []);
  }
}

/**
 * Give a list new options. Its choice stays if it still can, and is otherwise the first.
 * @param {HTMLElement} control
 * @param {Offer} options
 */
export function offer(control, options) {
  if (control.dataset.kind === "pickeach")
    return menusOf(control).offer(options.map(([item]) => item));
  const select = find(control, "select", HTMLSelectElement);
  const offered = [...select.options].map((option) => [option.value, option.textContent]);
  select.querySelector("[data-unconfirmed]")?.removeAttribute("data-unconfirmed");
  if (JSON.stringify(offered) === JSON.stringify(options)) return;
  const chosen = select.value;
  select.replaceChildren(
    ...options.map(([value, text]) => new Option(text, value, false, value === chosen)),
  );
}

/**
 * Make a control's read-out and buttons work. `isWaiting` says that a chart is still due.
 * @param {HTMLElement} control
 * @param {() => boolean} isWaiting
 */
export function attachControl(control, isWaiting) {
  initial.set(control, asText(control));
  const output = control.querySelector("output");
  if (output) {
    const input = inputOf(control);
    input.addEventListener("input", () => {
      output.value = String(read(control));
      input.setAttribute("aria-valuetext", output.value);
    });
  }
  const clear = control.querySelector('[data-action="clear"]');
  clear?.addEventListener("click", () => write(control, ""));
  if (control.dataset.kind !== "steps") return;

  const input = inputOf(control);
  /** @param {"back" | "play" | "next"} name */
  const action = (name) => find(control, `[data-action="${name}"]`, HTMLButtonElement);
  /** @type {number | undefined} */
  let timer;
  const atEnd = () => input.valueAsNumber >= Number(input.max);
  /** @param {1 | -1} direction */
  const step = (direction) => write(control, input.valueAsNumber + direction * Number(input.step));
  const pause = () => {
    clearInterval(timer);
    timer = undefined;
    action("play").textContent = say.play;
  };
  action("back").onclick = () => {
    pause();
    step(-1);
  };
  action("next").onclick = () => {
    pause();
    step(1);
  };
  input.addEventListener("pointerdown", pause);
  control.addEventListener("mlnotes-pause", pause);
  action("play").onclick = () => {
    if (timer) return pause();
    action("play").textContent = say.pause;
    if (atEnd()) write(control, input.min);
    else step(1);
    timer = setInterval(() => {
      if (!isWaiting()) step(1);
      if (atEnd() || !control.isConnected) pause();
    }, PLAY_INTERVAL_MS);
  };
}
