"""How long Python takes to start in Chromium: beside stock Pyodide, and over a slow link."""

import contextlib
import functools
import gzip
import shutil
import tempfile
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np

from benchmarks.report import print_table, verdict
from mlnotes.publish import packs
from mlnotes.publish.assets import WEB_FOLDER, node_modules
from tests.support.book import PROJECT
from tests.support.chromium import offline_chromium, running, served
from tests.support.reader import Reader

SITE = PROJECT / "_build" / "html"
RUNS, SLOW_RUNS = 9, 3
BITS_PER_SECOND, ROUND_TRIP = 10e6, 0.04

_FIRST_ANSWER = """explorer => new Promise(done => {
  const start = performance.now();
  explorer.addEventListener("mlnotes-drawn", () => done(performance.now() - start));
  explorer.dispatchEvent(new Event("pointerdown"));
})"""

_STOCK_START = """folder => new Promise((done, fail) => {
  const program = `
    const [{ loadPyodide }, numpy] = await Promise.all([
      import("${folder}pyodide.mjs"), fetch("${folder}numpy.zip")]);
    const [pyodide, archive] = await Promise.all([
      loadPyodide({ indexURL: "${folder}" }), numpy.arrayBuffer()]);
    const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]") + "/..";
    pyodide.unpackArchive(archive, "zip", { extractDir });
    postMessage(pyodide.runPython("import numpy; int(numpy.arange(3).sum())"));`;
  const start = performance.now();
  const script = URL.createObjectURL(new Blob([program], { type: "text/javascript" }));
  const worker = new Worker(script, { type: "module" });
  worker.onmessage = () => done(performance.now() - start);
  worker.onerror = fail;
})"""


def write_stock(folder):
    """Pyodide as npm has it. Its numpy gets bytecode too, so that only our own gains count."""
    modules = node_modules()
    shutil.copytree(modules / "pyodide", folder)
    numpy = packs.unpacked(packs.download_wheels(WEB_FOLDER / "numpy.txt"), "site-packages/")
    numpy |= packs.compiled(numpy, modules, ["numpy"])
    (folder / "numpy.zip").write_bytes(packs.packed(numpy))


@functools.cache
def compressed(path):
    return gzip.compress(Path(path).read_bytes(), 6)


class SlowHost(SimpleHTTPRequestHandler):
    """Like a static host that compresses and lets files be cached, behind one shared line."""

    line, free_at = threading.Lock(), 0.0

    def do_GET(self):
        time.sleep(ROUND_TRIP)
        path = self.translate_path(self.path)
        body = compressed(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        for start in range(0, len(body), 2**15):
            chunk = body[start : start + 2**15]
            with self.line:
                now = time.perf_counter()
                due = SlowHost.free_at = max(now, self.free_at) + 8 * len(chunk) / BITS_PER_SECOND
            time.sleep(due - now)
            self.wfile.write(chunk)

    def log_message(self, *_):
        pass


def settled(reader, page):
    """The page, once the browser has finished opening its window, which would slow either start."""
    reader.open(page).page.wait_for_load_state("networkidle")
    reader.page.wait_for_timeout(2000)
    return reader.page


def first_answer(reader, page):
    return settled(reader, page).locator(".mlnotes-explorer").first.evaluate(_FIRST_ANSWER) / 1000


def two_pages(browser, address):
    """A new reader's first answer on the front page, and then on a chapter."""
    reader = Reader(browser, address, saving_data=True)
    with contextlib.closing(reader.context):
        return [first_answer(reader, page) for page in ("book/index", "book/features/lbp")]


def stock_start(browser, address):
    reader = Reader(browser, f"{address}/site", saving_data=True)
    with contextlib.closing(reader.context):
        return settled(reader, "book/index").evaluate(_STOCK_START, f"{address}/stock/") / 1000


def main():
    with tempfile.TemporaryDirectory() as scratch, offline_chromium() as browser:
        write_stock(Path(scratch, "stock"))
        shutil.copytree(SITE, Path(scratch, "site"))  # the server follows no link out of its folder
        with served(Path(scratch)) as at:
            runs = [
                [*two_pages(browser, f"{at}/site"), stock_start(browser, at)] for _ in range(RUNS)
            ]
        host = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(SlowHost, directory=SITE))
        with running(host) as at:
            slow = np.median([two_pages(browser, at) for _ in range(SLOW_RUNS)], axis=0)
    *quick, stock = np.median(runs, axis=0)
    rows = [
        [name, *(f"{t:.1f}" for t in times)]
        for name, times in {"Loopback": quick, "10 Mbit/s": slow}.items()
    ]
    print_table(["Link", "First page, s", "Second page, s"], rows)
    ratio = np.median([first / stock for first, _second, stock in runs])
    print(
        f"\nStock Pyodide with numpy starts in {stock:.1f} s. The first answer takes {ratio:.2f}× "
        f"that (at most 0.55×, {verdict(ratio <= 0.55)})."
    )
