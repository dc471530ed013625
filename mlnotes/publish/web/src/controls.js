// Reading and setting the native inputs that mlnotes/explorers/_markup.py writes.
import { say } from "./config.js";

const PLAY_INTERVAL_MS = 900;

const field = (control) => control.querySelector("input, select, textarea");

/** A control's value, as Python takes it. */
export function read(control) {
  const input = field(control);
  const listed = () => JSON.parse(control.dataset.values);
  switch (control.dataset.kind) {
    case "slider":
    case "steps":
      return input.valueAsNumber;
    case "levels":
      return listed()[input.valueAsNumber];
    case "choice":
      return listed()[input.selectedIndex];
    case "toggle":
      return input.checked;
    case "grid":
      return [...control.querySelectorAll(".mlnotes-row")].map((row) =>
        [...row.children].map((cell) => cell.valueAsNumber),
      );
    default:
      return input.value;
  }
}

/** Change a control as the reader would. A slider rounds and limits the value itself. */
export function write(control, value) {
  const input = field(control);
  const before = input.value;
  input.value = value;
  if (input.value !== before) input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Give a list new options. Its choice stays if it still can, and is otherwise the first. */
export function offer(control, texts) {
  const select = field(control);
  if (JSON.stringify([...select.options].map((option) => option.value)) === JSON.stringify(texts)) return;
  const chosen = select.value;
  select.replaceChildren(...texts.map((text) => new Option(text, text, false, text === chosen)));
}

/** Make a control's read-out and buttons work. `isWaiting` says that a chart is still due. */
export function attachControl(control, isWaiting) {
  const input = field(control);
  const output = control.querySelector("output");
  if (output) {
    input.addEventListener("input", () => {
      output.value = read(control);
      input.setAttribute("aria-valuetext", output.value);
    });
  }
  const action = (name) => control.querySelector(`[data-action="${name}"]`);
  action("clear")?.addEventListener("click", () => write(control, ""));
  if (control.dataset.kind !== "steps") return;

  let timer = null;
  const atEnd = () => input.valueAsNumber >= Number(input.max);
  const step = (direction) => write(control, input.valueAsNumber + direction * input.step);
  const pause = () => {
    clearInterval(timer);
    timer = null;
    action("play").textContent = say.play;
  };
  action("back").onclick = () => (pause(), step(-1));
  action("next").onclick = () => (pause(), step(1));
  input.addEventListener("pointerdown", pause);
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
