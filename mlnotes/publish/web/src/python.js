// The page's side of the worker that runs Python. Explorers and cells share one.
import { locate, runtime, say } from "./config.js";
import { make } from "./dom.js";

/** Why a request ended without an answer, when the reader pressed Stop. */
export class Stopped extends Error {}

let session = null;
let lastId = 0;

function start() {
  const worker = new Worker(locate("worker.js"), { type: "module" });
  const started = { worker, requests: new Map(), ready: false, progress: 0 };
  worker.onerror = (event) => {
    event.preventDefault();
    end(new Error(event.message || "the worker did not load"));
  };
  worker.onmessage = ({ data }) => {
    if (session !== started) return;
    const request = started.requests.get(data.id);
    if ("failure" in data) end(new Error(data.failure));
    else if ("output" in data) request.onOutput(JSON.parse(data.output));
    else if ("answer" in data) {
      started.requests.delete(data.id);
      request.resolve(JSON.parse(data.answer));
    } else {
      Object.assign(started, data);
      for (const bar of document.querySelectorAll(".mlnotes-progress")) bar.value = started.progress;
    }
  };
  worker.postMessage({ start: runtime });
  return started;
}

function end(reason) {
  const ended = session;
  session = null;
  ended?.worker.terminate();
  ended?.requests.forEach((request) => request.reject(reason));
}

/** Python's answer to a request. The first request starts Python. */
export function ask(request, { onOutput, files = [] } = {}) {
  return new Promise((resolve, reject) => {
    session ??= start();
    session.requests.set(++lastId, { resolve, reject, onOutput });
    session.worker.postMessage({ id: lastId, request: JSON.stringify(request), files });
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
