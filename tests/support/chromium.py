"""Chromium under Playwright, cut off from every other host, for the tests and the benchmark."""

import contextlib
import os
import shutil
import threading
from collections.abc import Iterator
from http.server import HTTPServer
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from mlnotes.publish.serving import static_server

_PROGRAMS = ["chromium", "chromium-browser", "google-chrome"]


@contextlib.contextmanager
def offline_chromium() -> Iterator[Browser]:
    """The browser that ``CHROMIUM`` names, or one on PATH, or else Playwright's own."""
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _PROGRAMS)), None)
    no_other_host = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 127.0.0.2"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[no_other_host])


def served(folder: Path) -> contextlib.AbstractContextManager[str]:
    """The address at which ``folder`` is served on loopback while the block runs."""
    return running(static_server(folder))


@contextlib.contextmanager
def running(server: HTTPServer) -> Iterator[str]:
    """The address of a server on loopback, which runs while the block does."""
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
