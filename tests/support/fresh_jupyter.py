"""A reader who downloads a chapter and runs it where there is nothing but a Jupyter kernel."""

import os
import re
import subprocess
import sys

import nbformat

from tests.support.book import PROJECT
from tests.support.chromium import served

_RUN = """
import sys, nbclient, nbformat
notebook = nbformat.read(sys.argv[1], 4)
nbclient.NotebookClient(notebook, kernel_name="fresh", timeout=600).execute()
nbformat.write(notebook, sys.argv[1])
"""


def download_and_run(browser, site, page, home):
    """Download ``page`` in Chromium and run it in a new environment, in the empty folder ``home``.

    Returns the notebook as it ran, and the address that the site had.
    """
    environment = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "VIRTUAL_ENV")}
    pins = re.sub(r"(?m)^-e .*", "", (PROJECT / "requirements.txt").read_text(encoding="utf-8"))
    (home / "pins.txt").write_text(pins, encoding="utf-8")
    environment["PIP_CONSTRAINT"] = (home / "pins.txt").as_uri()
    environment["JUPYTER_PATH"] = str(home / "venv" / "share" / "jupyter")
    folder = home / "Downloads"
    python = home / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"

    def run(*command, cwd=home):
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True)
        assert done.returncode == 0, (done.stdout + done.stderr)[-4000:].decode(errors="replace")
        return done.stdout.decode(errors="replace")

    uv = [sys.executable, "-m", "uv", "--system-certs"]
    run(*uv, "venv", "--python", sys.executable, "venv")
    run(*uv, "pip", "install", "--python", "venv", "--constraint", "pins.txt", "ipykernel", "pip")
    run(python, "-m", "ipykernel", "install", "--sys-prefix", "--name", "fresh")
    with served(site.parent) as origin:  # under a path, as on GitHub Pages
        with browser.new_context() as context:
            tab = context.new_page()
            tab.goto(f"{origin}/{site.name}/{page}.html")
            with tab.expect_download() as download:
                tab.locator('article [data-action="download"]').click()
            file = folder / download.value.suggested_filename
            download.value.save_as(file)
        run(sys.executable, "-c", _RUN, file, cwd=folder)
    installed = re.findall(r"(?m)^[\w.-]+", run(*uv, "pip", "freeze", "--python", "venv"))
    assert "mlnotes" in installed
    assert not {"sphinx", "jupyter-book", "jupyterlab"} & set(installed)
    return nbformat.read(file, 4), f"{origin}/{site.name}"
