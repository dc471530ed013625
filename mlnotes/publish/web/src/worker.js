// Runs Pyodide, numpy and the mlnotes package, all from this site, and answers the page.
const locate = (path) => new URL(path, import.meta.url).href;
const DOWNLOAD_SHARE = 0.7;

let python;
let readers;
let currentId;

/** Report how much of `total` bytes has come, whoever fetches them. */
function watchDownloads(total) {
  const plainFetch = self.fetch;
  let received = 0;
  const count = (chunk) => {
    const tenths = () => Math.floor((10 * received) / total);
    const before = tenths();
    received += chunk.length;
    // Each message repaints the page, which takes time from the start of Python.
    if (tenths() > before) postMessage({ progress: DOWNLOAD_SHARE * Math.min(1, received / total) });
  };
  self.fetch = async (...options) => {
    try {
      const response = await plainFetch(...options);
      if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
      response.clone().body.pipeTo(new WritableStream({ write: count })).catch(fail);
      return response;
    } catch (error) {
      fail(error); // Pyodide only logs some failed downloads, and then waits for ever
      throw error;
    }
  };
  return () => (self.fetch = plainFetch);
}

function fail(error) {
  postMessage({ failure: String(error?.message ?? error) });
}

async function start(runtime) {
  const unwatch = watchDownloads(runtime.bytes);
  const indexURL = locate(runtime.pyodide);
  const [pyodide, ...archives] = await Promise.all([
    import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL })),
    ...runtime.archives.map(async (path) => (await fetch(locate(path))).arrayBuffer()),
  ]);
  unwatch();
  postMessage({ progress: 0.8 });
  pyodide.setStdin({ error: true });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir });
  postMessage({ progress: 0.9 });
  if (runtime.language !== "en") pyodide.pyimport("mlnotes.i18n").set_language(runtime.language);
  const { Kernel } = pyodide.pyimport("mlnotes._live.kernel");
  const kernel = Kernel((output) => postMessage({ id: currentId, output }));
  postMessage({ progress: 1, ready: true });
  return { pyodide, kernel, runtime, extractDir };
}

/** The libraries that read spreadsheets, fetched only for a reader who brings a table. */
async function addReaders({ pyodide, runtime, extractDir }) {
  const response = await fetch(locate(runtime.readers));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  pyodide.unpackArchive(await response.arrayBuffer(), "zip", { extractDir });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

async function answer({ id, request, files }) {
  const started = await python;
  const { pyodide, kernel } = started;
  if (files.some((file) => file.needsReaders)) await (readers ??= addReaders(started));
  for (const { path, file } of files) {
    if (pyodide.FS.analyzePath(path).exists) continue;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, new Uint8Array(new FileReaderSync().readAsArrayBuffer(file)));
  }
  currentId = id;
  postMessage({ id, answer: kernel.handle(request) });
}

self.onmessage = ({ data }) => {
  if (data.start) python = start(data.start);
  else answer(data).catch(fail);
};
