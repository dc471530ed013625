import gzip
import io
import shutil
import subprocess
import sys
import threading
import urllib.request
import zipfile

import pytest

from mlnotes.publish import assets, packs, runtime
from mlnotes.publish.cli import main
from mlnotes.publish.notebooks import book_pages
from mlnotes.publish.serving import static_server
from tests.support.book import PROJECT


def test_init_never_overwrites_and_restores_what_is_missing(tmp_path, capsys):
    folder = tmp_path / "我的 书"
    assert main(["init", str(folder)]) == 0
    assert book_pages(folder) == book_pages(PROJECT)
    edited, removed = folder / "book/rules/svm.ipynb", folder / "book/rules/mlp.ipynb"
    edited.write_text("mine", encoding="utf-8")
    removed.unlink()
    assert main(["init", str(folder)]) == 0
    assert edited.read_text(encoding="utf-8") == "mine"
    assert removed.read_bytes() == (PROJECT / "book/rules/mlp.ipynb").read_bytes()
    assert "Kept your book/rules/svm.ipynb" in capsys.readouterr().out


def test_mistakes_get_a_message(tmp_path, capsys):
    assert main(["build", str(tmp_path)]) == 1
    assert "mlnotes init" in capsys.readouterr().err
    assert main(["init", str(tmp_path)]) == 0
    assert main(["serve", str(tmp_path)]) == 1
    assert "mlnotes build" in capsys.readouterr().err
    assert main(["init", str(tmp_path / "_toc.yml")]) == 1


def test_the_server_listens_on_loopback_and_knows_wasm(tmp_path):
    (tmp_path / "a.wasm").write_bytes(b"x")
    with static_server(tmp_path) as server:
        threading.Thread(target=server.handle_request).start()
        host, port = server.server_address
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://{host}:{port}/a.wasm") as answer:
            assert (host, answer.headers["Content-Type"]) == ("127.0.0.1", "application/wasm")


@pytest.mark.slow
def test_a_changed_package_gets_a_new_address(tmp_path, monkeypatch):
    modules = assets.node_modules()
    before = runtime.prepare_runtime(modules)
    runtime.install_runtime(before, tmp_path)
    assert runtime.prepare_runtime(modules) == before
    fewer = [file for file in assets.package_files() if file.name != "pac.py"]
    for module in (runtime, packs):
        monkeypatch.setattr(module, "package_files", lambda: fewer)
    after = runtime.prepare_runtime(modules)
    runtime.install_runtime(after, tmp_path)
    (python, old), (same_python, new) = (each.manifest["archives"] for each in (before, after))
    assert python == same_python
    assert not (tmp_path / old).exists()
    with zipfile.ZipFile(io.BytesIO(gzip.decompress((tmp_path / new).read_bytes()))) as archive:
        names = {name.rpartition("/")[2] for name in archive.namelist()}
    assert {"curves.py", "pac.py", "zh-Hant.po"} & names == {"curves.py", "zh-Hant.po"}


@pytest.fixture
def one_page_book(tmp_path):
    (tmp_path / "book").mkdir()
    for name in ("_config.yml", "book/rules/kmeans.ipynb"):
        shutil.copy(PROJECT / name, tmp_path / name.replace("rules/", ""))
    (tmp_path / "_toc.yml").write_text("format: jb-book\nroot: book/kmeans\n", encoding="utf-8")
    return tmp_path


@pytest.mark.slow
def test_without_npm_plain_jupyter_book_gives_a_static_site(one_page_book, monkeypatch):
    monkeypatch.setenv("PATH", str(one_page_book))
    program = "from jupyter_book.cli.main import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", program, "build", one_page_book], capture_output=True, check=True
    )
    page = (one_page_book / "_build/html/book/kmeans.html").read_text(encoding="utf-8")
    assert b"npm was not found" in done.stdout
    assert "built without npm" in page
    assert "<math" in page
    assert "_images/" in page
    assert "page.js" not in page
