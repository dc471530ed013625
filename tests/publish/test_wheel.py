"""The wheel that a site carries."""

import shutil
import subprocess
import sys
import zipfile

import pytest
from packaging.metadata import Metadata

from mlnotes import __version__
from mlnotes.publish import copying, wheel
from tests.support.book import PROJECT


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MLNOTES_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "我的 书"
    (root / "mlnotes" / "__pycache__").mkdir(parents=True)
    (root / "book").mkdir()
    for name in ["pyproject.toml", "README.md", "_config.yml"]:
        shutil.copy(PROJECT / name, root)
    (root / "_toc.yml").write_text("format: jb-book\nroot: book/week.1\n", "utf-8")
    for name in ["mlnotes/__init__.py", "mlnotes/__pycache__/a.pyc", "book/week.1.md"]:
        (root / name).write_text("# one", "utf-8")
    return root


def made(package, site, with_book=True):
    return site / wheel.publish_wheel(site, with_book, package).path


def test_the_current_version_is_among_those_that_later_sites_will_carry():
    assert {"0.2.0", __version__} <= set(wheel.PUBLISHED_VERSIONS)


def test_it_has_the_book_and_the_extras_spelt_out(tmp_path):
    archive = zipfile.ZipFile(made(PROJECT / "mlnotes", tmp_path))
    book = {name.removeprefix("mlnotes/_book/") for name in archive.namelist() if "/_book/" in name}
    assert book == set(copying.book_files(PROJECT))
    about = Metadata.from_email(archive.read(f"mlnotes-{__version__}.dist-info/METADATA"))

    def needs(extra):
        wanted = about.requires_dist
        return {r.name for r in wanted if not r.marker or r.marker.evaluate({"extra": extra})}

    assert needs("") == {"numpy"}
    assert needs("files") < needs("notebook") < needs("book")
    assert {"matplotlib", "opencc", "pillow"} <= needs("notebook")
    assert not {"sphinx", "jupyterlab"} & needs("notebook")
    assert "mlnotes" not in needs("book")


def test_an_installed_package_gives_the_same_bytes_as_its_checkout(checkout, tmp_path, monkeypatch):
    first = made(checkout / "mlnotes", tmp_path / "a")
    install = [sys.executable, "-m", "uv", "pip", "install", "--offline", "--no-cache", "--no-deps"]
    subprocess.run(
        [*install, "-p", sys.executable, "--target", tmp_path / "lib", first], check=True
    )
    monkeypatch.setenv("MLNOTES_CACHE", str(tmp_path / "another"))
    assert made(tmp_path / "lib" / "mlnotes", tmp_path / "b").read_bytes() == first.read_bytes()


def test_a_change_keeps_the_address_and_alters_the_build(checkout):
    before = wheel.publish_wheel(None, True, checkout / "mlnotes")
    (checkout / "mlnotes" / "__init__.py").write_text("# two", "utf-8")
    after = wheel.publish_wheel(None, True, checkout / "mlnotes")
    assert before.path == after.path
    assert before.build != after.build


def test_a_later_version_answers_at_the_old_address(checkout, tmp_path, monkeypatch):
    old = wheel.publish_wheel(None, True, checkout / "mlnotes").path
    monkeypatch.setattr(wheel, "__version__", "9.0")
    assert "-9.0-" in made(checkout / "mlnotes", tmp_path).name
    text = zipfile.ZipFile(tmp_path / old).read(f"mlnotes-{__version__}.dist-info/METADATA")
    assert str(Metadata.from_email(text).version) == __version__


@pytest.mark.parametrize("with_book", [True, False])
def test_nothing_private_or_withheld_is_in_it(checkout, tmp_path, with_book):
    for name in ["marks.csv", "exam.md"]:
        (checkout / "book" / name).write_text("secret", "utf-8")
    names = zipfile.ZipFile(made(checkout / "mlnotes", tmp_path, with_book)).namelist()
    book = ["_config.yml", "_toc.yml", "book/week.1.md"] * with_book
    expected = ["mlnotes/__init__.py", *(f"mlnotes/_book/{name}" for name in book)]
    assert [name for name in names if "dist-info" not in name] == expected
