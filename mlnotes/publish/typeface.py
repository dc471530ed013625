"""The serif of the English prose, from npm. Without npm a page has the reader's own serif."""

import json
import shutil
from pathlib import Path

from sphinx.application import Sphinx

from mlnotes.publish.assets import node_modules

PACKAGE = "@fontsource/source-serif-4"
_ALPHABETS = ("latin-ext", "greek", "latin")
_FACES = ((400, "normal"), (400, "italic"), (600, "normal"), (600, "italic"))


def write_typeface(modules: Path, folder: Path) -> None:
    """Put the fonts in a folder, with a stylesheet that fetches each only if a page uses it."""
    ranges = json.loads((modules / PACKAGE / "unicode.json").read_text("utf-8"))
    folder.mkdir(parents=True, exist_ok=True)
    rules = []
    for alphabet in _ALPHABETS:
        for weight, style in _FACES:
            name = f"source-serif-4-{alphabet}-{weight}-{style}.woff2"
            shutil.copyfile(modules / PACKAGE / "files" / name, folder / name)
            rules.append(
                f'@font-face{{font-family:"Source Serif 4";font-weight:{weight};font-style:{style};'
                f'font-display:swap;src:url("{name}");unicode-range:{ranges[alphabet]}}}'
            )
    (folder / "serif.css").write_text("\n".join(rules), "utf-8")


def _add_stylesheet(app: Sphinx) -> None:
    if not app.config.language.startswith("zh") and (modules := node_modules()):
        write_typeface(modules, Path(app.outdir, "_static", "serif"))
        app.add_css_file("serif/serif.css")


def connect(app: Sphinx) -> None:
    """Register the handler."""
    app.connect("builder-inited", _add_stylesheet)
