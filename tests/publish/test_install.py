"""The wheel, in an environment of its own, far from the checkout."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.book import PAGES, PROJECT

REQUIREMENTS = (PROJECT / "requirements.txt").read_text(encoding="utf-8")


def test_requirements_pin_what_the_project_declares():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = re.findall(r"^([\w.-]+)==(\S+)", REQUIREMENTS, re.MULTILINE)
    extras = [line for lines in project["optional-dependencies"].values() for line in lines]
    for wanted in map(Requirement, project["dependencies"] + extras):
        versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
        assert wanted.name == "mlnotes" or versions, wanted
        assert all(version in wanted.specifier for version in versions), wanted
    assert "://" not in REQUIREMENTS


def test_the_wheel_is_light_alone_and_builds_the_book_with_its_extra(tmp_path):
    home = tmp_path / "读者 的"
    home.mkdir()
    scripts = home / "venv" / ("Scripts" if os.name == "nt" else "bin")
    environment = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "VIRTUAL_ENV")}
    checkouts = str(Path(sys.executable).parent)
    environment["PATH"] = os.pathsep.join(p for p in os.get_exec_path() if p != checkouts)

    def run(*command):
        done = subprocess.run(command, cwd=home, env=environment, capture_output=True)
        assert done.returncode == 0, (done.stdout + done.stderr)[-4000:].decode(errors="replace")
        return done.stdout.decode(errors="replace")

    run(sys.executable, "-m", "pip", "wheel", "--no-deps", PROJECT)
    run(sys.executable, "-m", "venv", "venv")
    (wheel,) = home.glob("*.whl")
    (home / "pins.txt").write_text(re.sub(r"(?m)^-e .*", "", REQUIREMENTS), encoding="utf-8")
    pip = [scripts / "python", "-m", "pip"]
    run(*pip, "install", "--constraint", "pins.txt", wheel)
    assert re.findall(r"(?m)^[\w-]+", run(*pip, "freeze")) == ["mlnotes", "numpy"]
    program = "from mlnotes import datasets as d, features, study\n"
    program += "print(features.lbp_codes(d.lbp_window()))"
    assert run(scripts / "python", "-c", program).strip() == "[[157]]"

    run(*pip, "install", "--no-compile", "--constraint", "pins.txt", f"{wheel}[book]")
    run(scripts / "mlnotes", "init", "我的 书")
    run(scripts / "mlnotes", "build", "我的 书")
    site = home / "我的 书" / "_build" / "html"
    for edition in (site, site / "zh-Hans", site / "zh-Hant"):
        assert all((edition / f"{page}.html").is_file() for page in PAGES)
    assert list(site.glob("_static/live/*/pyodide.asm.wasm"))
