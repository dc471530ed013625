"""Reading translations from PO files.

The page and the light install have no Babel, and gettext reads only compiled catalogues.
"""

import json
import re
from pathlib import Path

from mlnotes._traditional import to_traditional

LOCALE_FOLDER = Path(__file__).parent / "locale"

_STRINGS = r'((?:".*"\s*)+)'
_ENTRY = re.compile(rf"^((?:#[^~].*\n)*)msgid {_STRINGS}msgstr {_STRINGS}", re.MULTILINE)


def read_catalogue(path: Path, language: str) -> dict[str, str]:
    """The finished entries of a Simplified catalogue, as the edition in ``language`` has them."""
    entries = _entries(path)
    if language != "zh-Hant":
        return entries
    converted = {english: to_traditional(text, english) for english, text in entries.items()}
    return converted | _entries(overrides_path(path))


def overrides_path(path: Path) -> Path:
    """Where the Traditional passages written by hand are kept, for a Simplified catalogue."""
    for folder in path.parents:
        if folder.parts[-2:] == ("locale", "zh-Hans"):
            return folder.with_name("zh-Hant") / path.relative_to(folder)
    # Not zh-Hant.po, which is the complete catalogue that a page is given.
    return path.with_name("zh-Hant-overrides.po")


def _entries(path: Path) -> dict[str, str]:
    entries = {}
    for notes, *texts in _ENTRY.findall(path.read_text("utf-8-sig") if path.exists() else ""):
        english, chinese = map(_joined, texts)
        if english and chinese and not re.search(r"(?m)^#,.*fuzzy", notes):
            entries[english] = chinese
    return entries


def _joined(strings: str) -> str:
    """The text of a run of quoted lines. Their escapes are JSON's, which is quick to read."""
    lines = ",".join(line for line in strings.split("\n") if line.strip())
    return "".join(json.loads(f"[{lines}]", strict=False))
