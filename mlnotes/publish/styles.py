"""The site's stylesheet, joined from the files in ``web/styles``."""

from mlnotes.charts.palette import COLORS
from mlnotes.publish.assets import WEB_FOLDER
from mlnotes.publish.webfont import font_face

# Where two rules weigh the same, the later file wins.
_SHEETS = [
    "palette",
    "frame",
    "text",
    "editions",
    "front",
    "search",
    "tables",
    "charts",
    "explorers",
    "own-table",
    "exercises",
    "cells",
    "work",
    "access",
    "print",
]


def _palette() -> str:
    light, dark = (
        ";".join(f"--mlnotes-{name}:{pair[mode]}" for name, pair in COLORS.items())
        for mode in (0, 1)
    )
    return f'html{{{light}}}@media screen{{html[data-theme="dark"]{{{dark}}}}}'


def stylesheet() -> str:
    """The charts' colours, the Chinese font and all the rules, as one file to fetch."""
    sheets = [(WEB_FOLDER / "styles" / f"{name}.css").read_text("utf-8") for name in _SHEETS]
    return "\n".join([_palette(), font_face(), *sheets])
