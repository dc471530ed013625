"""A card on a site without solutions deals and checks, and never shows its working."""

import json

import nbformat
import yaml
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from mlnotes.chapters.lbp.exercises import window_code
from mlnotes.publish.site import build
from tests.support.book import PROJECT
from tests.support.chromium import served


def test_new_numbers_bring_no_working(new_reader, tmp_path):
    config = yaml.safe_load((PROJECT / "_config.yml").read_text("utf-8"))
    config["mlnotes"] = {"solutions": False}
    (tmp_path / "_config.yml").write_text(yaml.safe_dump(config), "utf-8")
    (tmp_path / "_toc.yml").write_text("format: jb-book\nroot: page\n", "utf-8")
    cells = [
        new_markdown_cell("# A page"),
        new_code_cell("from mlnotes.chapters.lbp import exercises"),
        new_code_cell("'sec' + 'ret'", metadata={"tags": ["solution"]}),
        new_code_cell("exercises.window_code"),
    ]
    nbformat.write(new_notebook(cells=cells), tmp_path / "page.ipynb")
    with served(build(tmp_path)) as address:
        reader = new_reader(at=address).open("page")
        card = reader.card("window_code")
        expect(card.locator("details")).to_have_count(len(window_code.hints))
        card.locator('[data-action="deal"]').click()
        expect(card).to_have_attribute("data-number", "1")
        expect(card.locator("details")).to_have_count(len(window_code.hints))
        answer = str(window_code.new_numbers(1).problem.answer)
        assert answer not in reader.answer(card, "999")
        assert reader.answer(card, answer) == "✓ Correct."
        with reader.page.expect_download() as download:
            reader.page.locator('.mlnotes-ways [data-action="download"]').click()
        saved = download.value.path().read_text("utf-8")
        assert f'check(\\"{answer}\\")' in saved
        assert "'sec'" not in saved
        assert "secret" not in saved
        assert "mlnotes-solutions" in [cell["id"] for cell in json.loads(saved)["cells"]]
