// Runs Pyodide, numpy and the mlnotes package, all from this site, and answers the page.
import { unzipSync, zipSync } from "fflate";
import { Failure, inSteps, scriptAddress, stream } from "./download.js";
import { install } from "./files.js";
import { Memory } from "./memory.js";
import { link, nameOf, settle, store } from "./reader_files.js";
import { Spent, Timeline } from "./timeline.js";

/** @import { FromWorker, Job, Pack, Request, Start, ToWorker } from "./types.js" */
/**
 * @typedef {object} Python
 * @property {import("pyodide").PyodideAPI} pyodide
 * @property {(request: object) => string} handle
 * @property {number[]} mayFail
 * @property {Timeline} [timeline] made when the first cell runs
 */

/** @param {FromWorker} message */
const send = (message) => postMessage(message);

/** @type {Promise<Python>} */
let python;
/** @type {(output: string) => void} */
let onOutput;
let spent = false;
/** @type {(packs: Pack[]) => void} */
let onPacks;
/** @type {Promise<Pack[]>} */
const packs = new Promise((resolve) => {
  onPacks = resolve;
});

/** @param {unknown} error */
function fail(error) {
  const tooOld = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  const reason = error instanceof Failure ? error.reason : tooOld ? "tooOld" : "failed";
  send({ failure: error instanceof Error ? error.message : String(error), reason });
}

/**
 * Compile Python as it arrives. A browser refuses to, unless the response has just the right type.
 * @param {string} url
 * @param {(bytes: number) => void} onBytes
 */
async function compile(url, onBytes) {
  const { response, finished } = await stream(url, onBytes);
  const headers = { "Content-Type": "application/wasm" };
  // The original is better, because the browser may then keep the compiled code for the next page.
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  const compiling = WebAssembly.compileStreaming(
    typed ? response : new Response(response.body, { headers }),
  );
  compiling.catch(() => {}); // a broken download explains itself better
  await finished;
  return compiling;
}

/**
 * @param {Start} start
 * @returns {Promise<Python>}
 */
async function start({ runtime, folder, language, solutions, own, mayFail }) {
  const count = inSteps(runtime.bytes, (share) => send({ share }));
  const indexURL = folder + runtime.pyodide;
  /** @param {string} name */
  const script = async (name) => import(await scriptAddress(indexURL + name, count));
  /** @type {Promise<typeof import("pyodide")>} */
  const loader = script("pyodide.mjs");
  const [module, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    compile(`${indexURL}pyodide.asm.wasm`, count),
    loader,
    script("pyodide.asm.mjs"),
  ]);

  // Pyodide would fetch and compile for itself, and wait for ever if that failed.
  const [plainFetch, plainInstantiate] = [self.fetch, WebAssembly.instantiateStreaming];
  self.fetch = async () => new Response(zipSync({})); // as its standard library, which packs replace
  WebAssembly.instantiateStreaming = (_, imports) => {
    const linking = WebAssembly.instantiate(module, imports);
    linking.catch(fail);
    return linking.then((instance) => ({ module, instance }));
  };
  const pyodide = await loadPyodide({
    indexURL,
    createPyodideModule,
    lockFileContents: JSON.stringify(runtime.lock),
    env: { PYTHONPATH: runtime.library, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (FS) => {
      for (const { url, zip } of await packs) {
        if (url === own?.pack) continue;
        install(FS, runtime.library, { url, files: unzipSync(new Uint8Array(zip)) }, fail);
      }
    },
  });
  [self.fetch, WebAssembly.instantiateStreaming] = [plainFetch, plainInstantiate];

  const ownPack = (await packs).find(({ url }) => url === own?.pack);
  if (own && ownPack) settle(pyodide.FS, unzipSync(new Uint8Array(ownPack.zip)), own.folder);
  if (language !== "en") pyodide.pyimport("mlnotes.i18n").set_language(language);
  if (!solutions) pyodide.runPython('import os; os.environ["MLNOTES_SOLUTIONS"] = "off"');
  const { Kernel } = pyodide.pyimport("mlnotes._live.kernel");
  // Taken once, and only strings pass through it: a proxy made later would not survive a rewind.
  const { handle } = Kernel((/** @type {string} */ output) => onOutput(output));
  send({ ready: true });
  return { pyodide, mayFail, handle: (request) => handle(JSON.stringify(request)) };
}

/**
 * @param {Python} python
 * @param {Request} request
 * @param {(output: string) => void} report
 */
function perform(python, request, report) {
  const { handle } = python;
  const { FS } = python.pyodide;
  onOutput = () => {};
  link(FS, []);
  if (request.action === "complete") return handle(request);
  const { files, changes, cells } = request.program;
  const paths = files.map(({ path }) => path);
  const setUp = [
    ...(files.length ? [{ action: "files", paths, names: paths.map(nameOf) }] : []),
    ...changes.map((change) => ({ action: "change", ...change })),
  ];
  // To the timeline each of those is one more cell, which no real cell can be mistaken for.
  const steps = [...setUp.map((step) => `\0${JSON.stringify(step)}`), ...cells];
  if (!python.timeline && steps.length) {
    handle({ action: "prepare" });
    python.timeline = new Timeline(new Memory(python.pyodide));
  }
  store(FS, files);
  link(FS, files);
  const from = request.action === "run" ? request.from : Infinity;
  /** @type {import("./timeline.js").RunCell} */
  const runStep = (source, step) => {
    const index = step - setUp.length;
    if (index < 0) return JSON.parse(handle(setUp[step]));
    if (request.action === "run") report(JSON.stringify({ starting: index }));
    if (index >= from) onOutput = report;
    const error = JSON.parse(handle({ action: "run", source, index }));
    const isLast = request.action === "run" && step === steps.length - 1;
    if (!error || isLast || !python.mayFail.includes(index)) return error;
    onOutput(JSON.stringify({ kind: "text", text: error.text }));
    return null;
  };
  if (request.action !== "run") {
    const halt = python.timeline?.visit(steps, runStep);
    onOutput = report;
    return halt ? JSON.stringify({ error: halt.error }) : handle(request);
  }
  const halt = python.timeline?.run(steps, setUp.length + from, runStep);
  const cell = (halt?.step ?? 0) - setUp.length;
  return JSON.stringify(halt ? { cell: cell < 0 ? null : cell, error: halt.error } : null);
}

/** @param {Job} job */
async function answer({ id, request, files }) {
  const started = await python;
  if (spent) return;
  store(started.pyodide.FS, files);
  try {
    send({ id, answer: perform(started, request, (output) => send({ id, output })) });
  } catch (error) {
    if (!(error instanceof Spent)) throw error;
    spent = true;
    send({ spent });
  }
}

/** @param {MessageEvent<ToWorker>} event */
self.onmessage = ({ data }) => {
  if ("start" in data) {
    python = start(data.start);
    python.catch(fail);
  } else if ("packs" in data) onPacks(data.packs);
  else answer(data).catch(fail);
};
