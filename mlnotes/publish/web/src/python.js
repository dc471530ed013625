// The page's side of the worker that runs Python. Explorers and cells share one.
import { bundle, fill, language, liveFolder, own, runtime, say, solutions } from "./config.js";
import { button, findAll, make, messageOf, present } from "./dom.js";
import { Failure, inflate, inSteps } from "./download.js";

/** @import { Actions, FromWorker, Job, ToWorker, Upload } from "./types.js" */
/**
 * @typedef {object} Pending
 * @property {Job} job
 * @property {(answer: string) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {(output: string) => void} onOutput
 */
/** @typedef {{worker: Promise<Worker>, ready: boolean, progress: number}} Session */

/** Why a request ended without an answer, when the reader pressed Stop. */
export class Stopped extends Error {}

const DOWNLOAD_SHARE = 0.9;

/** @type {Session | null} */
let session = null;
/** @type {Map<number, Pending>} */
const pending = new Map();
let lastId = 0;

/**
 * @param {ToWorker} message
 * @param {Transferable[]} moved
 */
function post(message, moved = []) {
  const { worker } = present(session);
  worker.then((started) => started.postMessage(message, moved)).catch(() => {}); // start reports it
}

function start() {
  /** @param {string} address */
  const launch = (address) => {
    if (typeof WebAssembly === "undefined") throw new Failure("tooOld", "WebAssembly");
    const worker = new Worker(address, { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault();
      if (session === started) end(new Failure("failed", event.message || "worker.js"));
    };
    worker.onmessage = ({ data }) => session === started && receive(started, data);
    return worker;
  };
  /** @type {Session} */
  const started = { worker: bundle("worker.js").then(launch), ready: false, progress: 0 };
  started.worker.catch((error) => session === started && end(error));
  session = started;
  const cells = findAll(document, "div.cell", HTMLElement).filter((c) =>
    c.querySelector(".cell_input"),
  );
  const mayFail = cells.flatMap((cell, index) => ("mayFail" in cell.dataset ? [index] : []));
  post({ start: { runtime, folder: liveFolder, language, solutions, own, mayFail } });
  // The page has nothing else to do, so it inflates the packs while the worker compiles Python.
  const count = inSteps(runtime.bytes, (share) => receive(started, { share }));
  const archives = runtime.archives.map((path) => inflate(liveFolder + path, count));
  Promise.all([...archives, ...(own ? [inflate(own.pack, () => {})] : [])]).then(
    (packs) =>
      session === started &&
      post(
        { packs },
        packs.map(({ zip }) => zip),
      ),
    (error) => session === started && end(error),
  );
}

/**
 * @param {Session} current
 * @param {FromWorker} data
 */
function receive(current, data) {
  if ("failure" in data) end(new Failure(data.reason, data.failure));
  else if ("spent" in data) {
    terminate();
    start();
    for (const { job } of pending.values()) post(job);
  } else if ("output" in data) pending.get(data.id)?.onOutput(data.output);
  else if ("answer" in data) {
    pending.get(data.id)?.resolve(data.answer);
    pending.delete(data.id);
  } else if ("ready" in data) current.ready = true;
  else {
    current.progress += DOWNLOAD_SHARE * data.share;
    for (const bar of findAll(document, ".mlnotes-progress", HTMLProgressElement)) {
      bar.value = current.progress;
    }
  }
}

function terminate() {
  session?.worker.then((worker) => worker.terminate()).catch(() => {});
  session = null;
}

/** @param {unknown} reason */
function end(reason) {
  terminate();
  for (const request of pending.values()) request.reject(reason);
  pending.clear();
}

/** Start Python, if it has not started, because it will soon be wanted. */
export const warmUp = () => session ?? start();

/**
 * Python's answer to a request.
 * @template {keyof Actions} Action
 * @param {{action: Action} & Actions[Action]["request"]} request
 * @param {{onOutput?: (output: Actions[Action]["output"]) => void, files?: Upload[]}} options
 * @returns {Promise<Actions[Action]["answer"]>}
 */
export function ask(request, { onOutput, files = [] } = {}) {
  return new Promise((resolve, reject) => {
    const job = /** @type {Job} */ ({ id: ++lastId, request, files });
    pending.set(job.id, {
      job,
      resolve: (answer) => resolve(JSON.parse(answer)),
      reject,
      onOutput: (output) => onOutput?.(JSON.parse(output)),
    });
    warmUp();
    post(job);
  });
}

/** A static host cannot share memory with a worker, so ending it is the only way to interrupt. */
export const stop = () => end(new Stopped());

export const isReady = () => Boolean(session?.ready);

/** What to show while Python starts. */
export function startingNotice() {
  const bar = make("progress", { className: "mlnotes-progress", value: session?.progress ?? 0 });
  bar.setAttribute("aria-label", say.starting);
  return [say.starting, " ", bar];
}

/**
 * What went wrong, and the ways forward.
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function failureNotice(error, retry) {
  const reason = error instanceof Failure ? error.reason : "failed";
  const reload = button("reload", say.reload, () => location.reload());
  const again = button("retry", say.retry, retry);
  const ways = reason === "missing" ? [reload, " ", again] : [again];
  return [fill(say.withDetail, { problem: say[reason], detail: messageOf(error) }), " ", ...ways];
}
