"""Building the site and serving it."""

import functools
import shutil
import subprocess
import sys
import webbrowser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

_JUPYTER_BOOK = [
    sys.executable,
    "-X",
    "utf8",
    "-c",
    "from jupyter_book.cli.main import main; main()",
]


def build(folder: Path) -> Path:
    """Build the book in ``folder``, with warnings as errors, and return the site's folder."""
    done = subprocess.run([*_JUPYTER_BOOK, "build", "--warningiserror", "--keep-going", folder])
    if done.returncode:
        # Sphinx would take the faulty pages as up to date, and pass the next build.
        shutil.rmtree(folder / "_build" / ".doctrees", ignore_errors=True)
        raise RuntimeError("the build failed; the cause is in the lines above")
    return folder / "_build" / "html"


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong or missing.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


def static_server(site: Path, port: int = 0) -> ThreadingHTTPServer:
    """A server of the files in ``site``, bound to loopback and not yet running."""
    handler = functools.partial(_Handler, directory=str(site))
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), handler)
    except (OSError, OverflowError) as error:
        raise OSError(f"cannot serve on port {port} ({error}): choose another --port") from None


def serve(folder: Path, port: int, open_browser: bool) -> None:
    """Serve the site of the book in ``folder`` until interrupted."""
    site = folder / "_build" / "html"
    if not (site / "index.html").is_file():
        raise FileNotFoundError(f"{site} holds no site yet: run mlnotes build first")
    with static_server(site, port) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"The book is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            webbrowser.open(address)
        server.serve_forever()
