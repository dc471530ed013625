import http.client
import re
import socket
import struct
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from mlnotes.publish import serving
from mlnotes.publish.assets import WEB_FOLDER
from mlnotes.publish.cli import main
from mlnotes.publish.lab import folder_and_options
from tests.support.chromium import running

LARGE = bytes(range(256)) * 1000


@pytest.fixture
def server(tmp_path):
    site = tmp_path / "html"
    (site / "book").mkdir(parents=True)
    for name in ("index.html", "book/页 1.html", ".buildinfo", "../private.txt"):
        (site / name).write_bytes(LARGE)
    (site / "link.txt").symlink_to(tmp_path / "private.txt")
    with running(made := serving.static_server(site)):
        yield made


def get(server, path):
    connection = http.client.HTTPConnection(*server.server_address, timeout=60)
    try:
        connection.request("GET", path)
        answer = connection.getresponse()
        return answer.status, answer.read()
    finally:
        connection.close()


def test_only_the_sites_files_are_served(server):
    assert get(server, "/book/%E9%A1%B5%201.html?a=1") == (200, LARGE)
    for path in ("/book/", "/../private.txt", "/link.txt", "/.buildinfo", "/%00", "/" + "a" * 999):
        assert get(server, path)[0] == 404


def test_a_class_loads_at_once_and_a_dropped_connection_is_quiet(server, capfd):
    server.daemon_threads = False  # so that closing waits for every handler
    for _ in range(5):
        with socket.create_connection(server.server_address) as student:
            student.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            student.sendall(b"GET / HTTP/1.1\r\n")
    start = threading.Barrier(40 * 6)

    def load(_):
        start.wait()
        return get(server, "/") == (200, LARGE)

    with ThreadPoolExecutor(start.parties) as pool:
        assert all(pool.map(load, range(start.parties)))
    server.shutdown()
    server.server_close()
    assert capfd.readouterr().err == ""


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere loopback has one address")
def test_the_host_is_obeyed(tmp_path):
    with serving.static_server(tmp_path, host="127.0.0.2") as server:
        assert server.socket.getsockname()[0] == "127.0.0.2"
        with pytest.raises(OSError, match="another --port"):
            serving.static_server(tmp_path, server.server_port, "127.0.0.2")


def test_the_announcement_gives_what_to_type_and_who_can(monkeypatch):
    cards = {"lo": "127.0.0.1", "wifi": "192.0.2.7", "unplugged": "192.0.2.8"}
    psutil = SimpleNamespace(
        net_if_stats=lambda: {name: SimpleNamespace(isup=name != "unplugged") for name in cards},
        net_if_addrs=lambda: {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in cards.items()
        },
    )
    monkeypatch.setitem(sys.modules, "psutil", psutil)
    assert "type http://192.0.2.7:80/\nAnyone" in serving.announcement("0.0.0.0", 80)
    assert "type http://[2001:db8::1]:80/" in serving.announcement("2001:db8::1", 80)
    assert "Only this machine" in serving.announcement("127.0.0.2", 80)
    monkeypatch.setitem(sys.modules, "psutil", None)
    assert "network settings" in serving.announcement("0.0.0.0", 80)


def test_the_page_needs_no_secure_context():
    needs = re.compile(
        r"crypto\.(subtle|randomUUID)|\bcaches\.|SharedArrayBuffer|show\w+Picker"
        r"|navigator\.(clipboard|locks|storage|serviceWorker|share)"
    )
    scripts = list((WEB_FOLDER / "src").glob("*.js"))
    assert scripts
    assert not [script.name for script in scripts if needs.search(script.read_text("utf-8"))]


@pytest.mark.parametrize(
    ("words", "folder"),
    [
        ("--port 9999", "."),
        ("--port 9999 mine", "mine"),
        ("mine --port 9999", "mine"),
        ("--no-browser mine --ip 127.0.0.1", "mine"),
        ("--port=9999 -y mine", "mine"),
        ("--IdentityProvider.token abc --debug", "."),
    ],
)
def test_labs_options_stand_on_either_side_of_the_folder(words, folder):
    options = [word for word in words.split() if word != "mine"]
    assert folder_and_options(words.split()) == (Path(folder), options)


def test_lab_names_a_mistake_and_opens_so_that_it_can_be_mended(tmp_path, monkeypatch, capsys):
    started = []
    monkeypatch.setattr("jupyterlab.labapp.main", started.append)
    (tmp_path / "_toc.yml").write_text("root: [", encoding="utf-8")
    assert main(["lab", str(tmp_path), "--port", "9999"]) == 0
    assert started == [["--LabApp.default_url=/lab/tree/", "--port", "9999"]]
    assert "_toc.yml" in capsys.readouterr().err
