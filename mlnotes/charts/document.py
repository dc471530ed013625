"""An HTML page that needs no other file, runs no script and prints well."""

import itertools
import sys
from html import escape

from mlnotes.charts.layout import Layout
from mlnotes.charts.markup import chart_html
from mlnotes.charts.palette import COLORS
from mlnotes.charts.requirement import has_matplotlib
from mlnotes.i18n import _, current_language

_PALETTE = ";".join(f"--mlnotes-{name}:{light}" for name, (light, _dark) in COLORS.items())
_STYLE = """
html { color-scheme: only light; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { max-width: 760px; margin: 0 auto; padding: 40px 20px; overflow-wrap: break-word;
  color: var(--mlnotes-ink); background: #fff; font: 15px/1.55 system-ui, sans-serif; }
body:lang(zh) { line-height: 1.8; line-break: strict; }
h1 { margin: 0 0 0.5em; font-size: 1.8em; line-height: 1.25; }
h2 { margin: 1.9em 0 0.6em; font-size: 1.2em; color: var(--mlnotes-blue); break-after: avoid; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 0.1em 1.4em; }
dd { margin: 0; }
ul { padding-left: 1.2em; }
li { margin: 0.25em 0; }
dt, footer, .mlnotes-table > p { color: #555d68; }
footer { margin-top: 3em; padding-top: 0.8em; border-top: 1px solid var(--mlnotes-faint);
  font-size: 0.85em; }
.lead { margin: 0; padding: 0.8em 1.1em; border-left: 4px solid var(--mlnotes-blue);
  background: #f1f6fa; font-size: 1.05em; break-inside: avoid; }
.mlnotes-table { max-width: 100%; font-size: 0.88em; }
.mlnotes-table > p { margin: 0 0 0.4em; break-after: avoid; }
.mlnotes-table > div { overflow-x: auto; }
table { min-width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35em 0.6em; text-align: left; vertical-align: top; }
th { border-bottom: 1.5px solid var(--mlnotes-gray); vertical-align: bottom; }
td { border-bottom: 1px solid var(--mlnotes-faint); }
td small { display: block; white-space: nowrap; font-weight: 400; color: #555d68; }
.number { text-align: right; }
.highlight { background: #e69f0026; }
tr, .mlnotes-panel { break-inside: avoid; }
.mlnotes-plot { position: relative; }
.mlnotes-plot > svg { display: block; width: 100%; height: auto; }
@page { margin: 16mm; }
@media print {
  body { padding: 0; font-size: 10pt; }
  .mlnotes-table > div { overflow: visible; }
}
"""


def document_html(title: str, body: str) -> str:
    """The page, in the reader's language. ``title`` is text and ``body`` is HTML."""
    return (
        f'<!DOCTYPE html>\n<html lang="{current_language()}">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>:root {{{_PALETTE}}}{_STYLE}</style>\n</head>\n"
        f"<body>\n<main>\n{body}\n</main>\n</body>\n</html>\n"
    )


def figure_html(layouts: list[Layout], caption: str, alt: str) -> str:
    """A page's one chart, as inline SVG. A live page gets empty panels, which it fills itself."""
    if has_matplotlib():
        from mlnotes.charts.static import inline_svg

        prefixes = (f"panel{number}" for number in itertools.count(1))
        return chart_html(
            layouts, caption, alt, lambda layout, text: inline_svg(layout, text, next(prefixes))
        )
    tables = [layout for layout in layouts if "table" in layout]
    if sys.platform == "emscripten" or len(tables) == len(layouts):
        return chart_html(layouts, caption, alt, lambda _layout, _alt: "")
    advice = _("The charts need matplotlib. Install it and save this page again.")
    return f"<p>{escape(advice)}</p>" + chart_html(tables, caption, alt, lambda _layout, _alt: "")
