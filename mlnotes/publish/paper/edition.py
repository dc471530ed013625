"""One edition of a built site, as the list of pages that its PDF holds."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from mlnotes.publish.settings import read_settings, written_language
from mlnotes.publish.toc import entries, files_of, page_name
from mlnotes.publish.yaml_file import YamlFile


class Listed(NamedTuple):
    """A page in the table of contents. One that lies under another page is ``nested``."""

    page: str
    part: str
    nested: bool


class Edition:
    """An edition of the book in ``folder``. ``path`` is the way to it from the site's root."""

    def __init__(self, folder: Path, language: str) -> None:
        self.folder, self.language, self.settings = folder, language, read_settings(folder)
        self.root = folder / "_build" / "html"
        self.path = "" if language == self.settings.editions[0] else f"{language}/"
        self.site = self.root / self.path
        translated = language != written_language(folder)
        self.source = folder / "_build" / "editions" / language if translated else folder

    def contents(self) -> list[Listed]:
        """The pages in order, from the front page on."""
        listed = list(entries(YamlFile(self.source, "_toc.yml").data))
        top = len(listed[1].path) if listed[1:] else 0
        found: dict[str, Listed] = {}
        for entry in listed:
            for page in map(page_name, files_of(entry, self.source)):
                found.setdefault(page, Listed(page, entry.part, len(entry.path) > top))
        return list(found.values())

    def html(self, page: str) -> str:
        """A page as it was built."""
        return (self.site / f"{page}.html").read_text("utf-8")

    def fingerprint(self) -> str:
        """A hash of all that the PDF is made from. The pages must be without their link to it."""
        contents = self.contents()
        files = [
            *(self.site / f"{each.page}.html" for each in contents),
            *sorted(self.site.glob("_images/**/*")),
            *sorted(self.site.glob("_static/*.css")),
            *sorted(Path(__file__).parent.glob("*.*")),
        ]
        digest = hashlib.sha256(f"{self.settings} {contents}".encode())
        for file in filter(Path.is_file, files):
            digest.update(file.read_bytes())
        return digest.hexdigest()[:12]
