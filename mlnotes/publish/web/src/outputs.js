// Showing what a running cell gives, in the markup that the built page uses.
import { fill, load, say } from "./config.js";
import { find, make, parse } from "./dom.js";

/** @import { Editable } from "./editable.js" */
/** @import { ErrorOutput, Output, Place, Verdict } from "./types.js" */
/** @typedef {(place: Place) => Editable | null | undefined} CodeAt The reader's code at a place. */

/**
 * @param {string} className
 * @param {(Node | string)[]} content
 */
function block(className, ...content) {
  const text = make("pre", { tabIndex: 0 }, ...content); // so that the keyboard can scroll it
  return make("div", { className }, make("div", { className: "highlight" }, text));
}

/**
 * Add an output, and return its element.
 * @param {HTMLElement} area
 * @param {Output} output
 */
export async function showOutput(area, output) {
  const holder = () => area.appendChild(make("div", { className: "output text_html" }));
  switch (output.kind) {
    case "stream": {
      const last = area.lastElementChild;
      const stream = last?.matches(".stream") ? last : area.appendChild(block("output stream"));
      find(stream, "pre", HTMLElement).append(output.text);
      return stream;
    }
    case "text":
      return area.appendChild(block("output text_plain", output.text));
    case "note":
      return area.appendChild(make("p", { className: "mlnotes-note" }, output.text));
    case "source": {
      const { highlight } = await load("editor.js");
      return area.appendChild(block("highlight-python", ...highlight(output.text)));
    }
    case "html":
      return Object.assign(holder(), { innerHTML: output.html });
    default: {
      const { drawChart } = await load("plot.js");
      const shown = holder();
      shown.append(parse(output.html));
      drawChart(find(shown, ".mlnotes-chart", HTMLElement), output.chart, output.downloads);
      return shown;
    }
  }
}

/**
 * @param {Place} place
 * @param {CodeAt} codeAt
 */
function placeLine(place, codeAt) {
  const { file, line, code } = place;
  const [owner, text] = [codeAt(place), code ? `\n    ${code}\n` : "\n"];
  const name = fill(say.place, { title: owner?.title ?? file, line });
  if (!owner) return [name, text];
  const link = make("a", { href: `#${owner.input.closest(".cell")?.id ?? ""}` }, name);
  link.onclick = (event) => {
    event.preventDefault();
    owner.edit(line);
  };
  return [link, text];
}

/**
 * An error, led by the innermost line that the reader wrote, or failing that a cell's.
 * @param {HTMLElement} area
 * @param {ErrorOutput} error
 * @param {CodeAt} codeAt
 * @param {string} preface
 */
export function showError(area, { text, frames }, codeAt, preface = "") {
  const inPage = frames.filter(codeAt);
  const lead = inPage.filter((frame) => codeAt(frame)?.edited).at(-1) ?? inPage.at(-1);
  const shown = block("output traceback", ...(lead ? placeLine(lead, codeAt) : []), text);
  if (preface) shown.prepend(make("p", { className: "mlnotes-note" }, preface));
  if (frames.length > 1) {
    const calls = make("pre", {}, ...frames.flatMap((frame) => placeLine(frame, codeAt)));
    shown.append(make("details", {}, make("summary", {}, say.calls), calls));
  }
  area.append(shown);
}

/**
 * What the last exercise check in an area said, unless the answer was left blank.
 * @param {HTMLElement} area
 * @returns {Omit<Verdict, "source"> | undefined}
 */
export function verdictIn(area) {
  const feedback = [...area.querySelectorAll(".mlnotes-feedback")].at(-1);
  const verdict = feedback?.getAttribute("data-verdict");
  if (feedback && (verdict === "correct" || verdict === "wrong")) {
    return { verdict, message: feedback.textContent };
  }
}

/**
 * A saved verdict, as text: it may have come from anyone's file.
 * @param {Verdict} result
 */
export function savedVerdict({ verdict, message }) {
  const shown = make("div", { className: "mlnotes-feedback" }, message);
  shown.dataset.verdict = verdict;
  return shown;
}
