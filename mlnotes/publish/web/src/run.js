// One run of the page's program, and the outputs that it redraws.
import { fill, say } from "./config.js";
import { showError, showOutput } from "./outputs.js";
import { ask } from "./python.js";

/** @import { Cell } from "./cell.js" */
/** @import { Notebook } from "./notebook.js" */
/** @import { Actions, Halt, Program, Uses } from "./types.js" */
/** @typedef {Actions["run"]["output"]} Message */

/**
 * Run a program, redrawing the cell that asked and every output that is not that program's.
 * @param {Notebook} notebook
 * @param {Program} program
 * @param {Cell} asker
 */
export async function runProgram(notebook, program, asker) {
  const cells = notebook.cells.slice(0, program.cells.length);
  /** @param {Cell} cell */
  const redrawn = (cell) =>
    cell.runnable && (cell === asker || !cell.results.match(cell.keyIn(program)));
  const from = cells.find(redrawn)?.index ?? cells.length;
  /** @type {{cell: Cell, uses?: Uses} | undefined} */
  let open;
  /** @param {boolean} whole */
  const close = (whole) => {
    if (!open) return;
    const { cell, uses } = open;
    open = undefined;
    cell.finish(whole ? program : null, uses);
    if (!notebook.asked.has(cell)) cell.forgetRun();
    cell.refresh();
  };
  /** @param {Message} message */
  const receive = async (message) => {
    if ("starting" in message) {
      close(true);
      const cell = cells[message.starting];
      asker.status.replaceChildren(fill(say.runningCell, { cell: cell.index + 1 }));
      if (cell.index >= from && redrawn(cell)) open = { cell };
      open?.cell.results.begin();
    } else if (open && "here" in message) open.uses = message;
    else if (open && "kind" in message) {
      const { cell } = open;
      const shown = await showOutput(cell.results.area, message);
      const code = program.cells.slice(0, cell.index + 1);
      // The book's own explorer is about to come back in place of this copy.
      if (!cell.showsBookExplorer(program))
        notebook.attachOutputs(shown, cell, code, program.files);
    }
  };
  // An output may wait for a script to load, and those behind it must keep their order.
  let shown = Promise.resolve();
  /** @param {Message} message */
  const onOutput = (message) => {
    shown = shown.then(() => receive(message));
    shown.catch(() => {}); // it is awaited below
  };
  try {
    const halt = await ask({ action: "run", program, from }, { onOutput });
    await shown;
    const failed = halt?.cell == null ? undefined : cells[halt.cell];
    if (halt && failed) {
      if (!open) failed.results.begin();
      open ??= { cell: failed };
      showError(failed.results.area, halt.error, (place) => notebook.codeAt(place));
    }
    close(true);
    if (failed && !notebook.asked.has(failed) && !failed.showsBookExplorer(program))
      failed.show("error");
    if (halt && failed !== asker && !asker.showsBookExplorer(program))
      explain(notebook, halt, program, asker);
    return halt;
  } finally {
    await shown.catch(() => {});
    close(false);
  }
}

/**
 * Repeat an error under the cell or the listing that asked for the run.
 * @param {Notebook} notebook
 * @param {Halt} halt
 * @param {Program} program
 * @param {Cell} asker
 */
function explain(notebook, { cell, error }, program, asker) {
  const stoppedAt = cell === null ? "" : fill(say.stoppedAt, { cell: cell + 1 });
  asker.results.begin();
  showError(
    asker.results.area,
    error,
    (place) => notebook.codeAt(place),
    asker.runnable ? say.earlierError : stoppedAt,
  );
  asker.results.finish(asker.keyIn(program));
}
