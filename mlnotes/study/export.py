"""A study as files to hand in: a report to read or print, and the scores for a spreadsheet."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from mlnotes import __version__
from mlnotes.charts.document import document_html, figure_html
from mlnotes.charts.saving import Destination, check_destination, write_whole
from mlnotes.display import Table
from mlnotes.i18n import _

if TYPE_CHECKING:
    from mlnotes.study.report import Study

__all__ = ["report_html", "scores_csv"]

_NUMBERS = ["estimate", "low", "high", "pvalue"]
# A score and its bracketed interval, which goes on a line of its own so that the table fits paper.
_INTERVAL = re.compile(r"(<td>[-−]?\d[^<(（]*)([(（][^<]*[)）])</td>")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# Digits among nothing but the marks of a number, an amount, a date or a time: 007, 1-2, 3 May.
_CONVERTED = re.compile(
    rf"(?=.*\d)(?:{_MONTH}\b|{_MONTH}(?=\d)|[\d\s.,:/%()+\-$£€¥年月日时分秒]|[ap]m?\b|(?<=\d)[et])+"
    r"|true|false|#\w.*",
    re.IGNORECASE | re.DOTALL,
)
_SHOWN_AS_WRITTEN = re.compile(r"0|[1-9][0-9]{0,10}")


def report_html(study: "Study") -> str:
    """The whole study as one page, which needs no other file.

    Parameters
    ----------
    study : Study
        What ``compare_learners`` found.

    Returns
    -------
    text : str
        The HTML that ``Study.save_report`` writes.

    Examples
    --------
    >>> from mlnotes import rules, study
    >>> from mlnotes.study import export
    >>> X, y = [[size] for size in range(20)], ["small"] * 10 + ["large"] * 10
    >>> learners = {"Tree": rules.DecisionTree()}
    >>> found = study.compare_learners(X, y, learners=learners, folds=2)
    >>> export.report_html(found).splitlines()[0]
    '<!DOCTYPE html>'
    """
    chart, measures = study.chart(), study.measures()
    title = _("Predicting “{label}”").format(label=study.label) if study.label else _("A study")
    # The scores and the notes have sections of their own.
    elsewhere = [list(measures.columns.values()), [study.notes]]
    drawn = [
        layout
        for part, layout in zip(chart.panels, chart._layouts(), strict=True)
        if not (isinstance(part, Table) and list(part.columns.values()) in elsewhere)
    ]
    sections = {
        _("Conclusion"): f'<p class="lead">{escape(study.conclusion)}</p>',
        _("Scores"): _INTERVAL.sub(r"\1<small>\2</small></td>", measures._repr_html_()),
        _("Charts"): figure_html(drawn, "", chart.alt),
        _("Method"): _list(study.method),
        _("The columns"): study.columns.to_table()._repr_html_() if study.columns else "",
        _("Notes"): _list(study.notes),
    }
    made = _("Made with mlnotes {version}.").format(version=__version__)
    body = [
        f"<h1>{escape(title)}</h1>",
        _facts(study),
        *(f"<h2>{escape(name)}</h2>\n{html}" for name, html in sections.items() if html),
        f"<footer>{escape(made)}</footer>",
    ]
    return document_html(" · ".join(filter(None, [title, study.source])), "\n".join(body))


def _facts(study: "Study") -> str:
    facts = {
        _("File"): study.source,
        _("Label"): study.label,
        _("Positive class"): study.positive,
        _("Samples"): len(study.y),
        _("Seed"): study.random_state,
    }
    pairs = ((escape(name), escape(_text(value))) for name, value in facts.items())
    return (
        f"<dl>{''.join(f'<dt>{name}</dt><dd>{value}</dd>' for name, value in pairs if value)}</dl>"
    )


def _list(sentences: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(sentence)}</li>" for sentence in sentences)
    return f"<ul>{items}</ul>" if items else ""


def _text(value: object) -> str:
    return "" if value is None else str(value)


def scores_csv(study: "Study") -> str:
    """A row for each learner and measure. The text starts with the mark by which Excel knows UTF-8.

    The headings are the same in every language, for programs to rely on.

    Parameters
    ----------
    study : Study
        What ``compare_learners`` found.

    Returns
    -------
    text : str
        The CSV that ``Study.save_scores`` writes.

    Examples
    --------
    >>> from mlnotes import rules, study
    >>> from mlnotes.study import export
    >>> X, y = [[size] for size in range(20)], ["small"] * 10 + ["large"] * 10
    >>> learners = {"Tree": rules.DecisionTree()}
    >>> found = study.compare_learners(X, y, learners=learners, folds=2)
    >>> export.scores_csv(found).split(",")[1:5]
    ['measure', 'estimate', 'low', 'high']
    """
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerow(["learner", "measure", *_NUMBERS, "file", "label", "positive"])
    about = [_as_text(value) for value in (study.source, study.label, study.positive)]
    for row in study.score_rows():
        numbers = [_as_number(row[name]) for name in _NUMBERS]
        writer.writerow([_as_text(row["learner"]), _as_text(row["measure"]), *numbers, *about])
    return "\ufeff" + buffer.getvalue()


def _as_number(value: float | None) -> str:
    return "" if value is None or not math.isfinite(value) else repr(float(value))


def _as_text(value: object) -> str:
    """The text, after an apostrophe if a spreadsheet would run or change it, even in quotes."""
    text = _text(value)
    plain = unicodedata.normalize("NFKC", text).strip()  # Chinese Excel takes ＝ for =
    formula = text.startswith(("\t", "\r", "\n")) or plain.startswith(("=", "+", "-", "@"))
    changed = _CONVERTED.fullmatch(plain) and not _SHOWN_AS_WRITTEN.fullmatch(text)
    return f"'{text}" if formula or changed else text


def save_report(study: "Study", path: Destination, *, overwrite: bool = False) -> Path:
    """Write ``report_html`` whole, and over another file only if ``overwrite`` says so."""
    target = check_destination(path, [".html", ".htm"], overwrite)
    return write_whole(target, report_html(study), overwrite)


def save_scores(study: "Study", path: Destination, *, overwrite: bool = False) -> Path:
    """Write ``scores_csv`` whole, and over another file only if ``overwrite`` says so."""
    target = check_destination(path, [".csv"], overwrite)
    return write_whole(target, scores_csv(study), overwrite)
