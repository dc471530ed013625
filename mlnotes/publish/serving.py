"""Serving the built site, to this machine or to a class. It needs only the standard library."""

import errno
import functools
import importlib
import ipaddress
import os
import socket
import socketserver
import sys
import webbrowser
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

LOOPBACK = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    timeout = 120  # or a laptop that is shut in mid-download holds its thread for ever
    # Windows takes these from its registry, where they are often wrong or missing.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
    }

    def send_head(self) -> Any:
        if self._is_in_site():
            return super().send_head()
        return self.send_error(HTTPStatus.NOT_FOUND)

    def _is_in_site(self) -> bool:
        """Whether the request is for a file in the site, not a hidden one or a link out."""
        try:
            path = Path(self.translate_path(self.path))
            file = (path / "index.html" if path.is_dir() else path).resolve()
            inside = file.relative_to(Path(self.directory).resolve())
            return file.is_file() and not any(part.startswith(".") for part in inside.parts)
        except (OSError, RuntimeError, ValueError):
            return False

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 512  # each student's browser opens six connections at once
    allow_reuse_address = os.name != "nt"  # there it would share a port that is in use

    def __init__(self, host: str, port: int, site: Path) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), functools.partial(_Handler, directory=str(site)))

    def server_bind(self) -> None:
        # HTTPServer would look up its own name, which stalls where there is no name server.
        socketserver.TCPServer.server_bind(self)
        self.server_name, self.server_port = self.socket.getsockname()[:2]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):
            super().handle_error(request, client_address)


def static_server(site: Path, port: int = 0, host: str = LOOPBACK) -> ThreadingHTTPServer:
    """A server of the files in ``site``, bound and not yet running."""
    wrong_host = OSError(
        f"--host {host!r} is not an address of this machine: 0.0.0.0 stands for all that it has"
    )
    if not (host := host.strip("[] ")):  # to a socket, no address means every address
        raise wrong_host
    try:
        return _Server(host, port, site)
    except (socket.gaierror, TypeError):
        raise wrong_host from None
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
            raise wrong_host from None
        raise OSError(f"cannot serve on port {port} ({error}): choose another --port") from None


def network_addresses(family: int) -> list[str]:
    """This machine's addresses on its networks, read from its interfaces, so nothing is sent."""
    try:
        psutil = importlib.import_module("psutil")
    except ImportError:
        return []
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return [
        each.address
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == family and "%" not in each.address
        if not ipaddress.ip_address(each.address).is_loopback
    ]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _own_url(host: str, port: int) -> str:
    return _url({"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host), port)


def announcement(host: str, port: int) -> str:
    """What to type to reach a server that is bound to this address, and who can."""
    address = ipaddress.ip_address(host)
    lines = [f"The book is at {_own_url(host, port)} (Ctrl+C stops it)"]
    if address.is_loopback:
        return f"{lines[0]}\nOnly this machine can reach it. For a class, add --host 0.0.0.0"
    if not address.is_unspecified:
        hosts = [host]
    else:
        hosts = network_addresses(socket.AF_INET if address.version == 4 else socket.AF_INET6)
    if hosts:
        lines.append(f"Students type {' or '.join(_url(each, port) for each in hosts)}")
    else:
        example = _url("ADDRESS", port)
        lines.append(f"Students type {example}, with the address in your network settings")
    lines.append(
        "Anyone who can reach this machine over the network can read it, with no password."
    )
    return "\n".join(lines)


def serve(folder: Path, port: int, open_browser: bool, host: str = LOOPBACK) -> None:
    """Serve the site of the book in ``folder`` until interrupted."""
    site = folder / "_build" / "html"
    if not (site / "index.html").is_file():
        raise FileNotFoundError(f"{site} holds no site yet: run mlnotes build first")
    with static_server(site, port, host) as server:
        print(announcement(server.server_name, server.server_port), flush=True)
        if open_browser:
            webbrowser.open(_own_url(server.server_name, server.server_port))
        server.serve_forever()
