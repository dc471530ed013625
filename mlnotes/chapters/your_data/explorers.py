"""An explorer that takes the reader's own table from a file to a conclusion."""

import contextlib
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from mlnotes import study
from mlnotes._arrays import Array
from mlnotes.chapters.your_data._reading import Reading, preview, sheets
from mlnotes.charts import Chart
from mlnotes.datasets.tables import gaps_in
from mlnotes.explorers import (
    CannotDraw,
    Choice,
    Pick,
    PickEach,
    TableFile,
    explorer,
    folded,
    report_progress,
)
from mlnotes.i18n import _

__all__ = ["study_table"]

# More would keep a browser busy for minutes. compare_learners itself takes any number.
_MOST_ROWS = 2000
_MOST_CLASSES = 100
_FOLDS = 10
_TASKS = {"<classes>": "classes", "<number>": "number"}
# The likeliest first.
_LABEL_NAMES = ["label", "target", "class", "y", "species", "outcome", "diagnosis", "survived"]
_LABEL_NAMES += ["标签", "標籤", "类别", "類別"]
_AUTOMATIC = {"": _("work it out")}


def _classes(column: Array) -> dict[str, Any]:
    """Each class under its name, the rarest first, since that is usually the one sought."""
    values, counts = np.unique(column[~gaps_in(column)], return_counts=True)
    ordered = values[np.argsort(-counts, kind="stable")[::-1]].tolist()
    return {
        str(value).removesuffix(".0") if isinstance(value, float) else str(value): value
        for value in ordered
    }


def _could_be_label(column: Array) -> bool:
    count = len(_classes(column))
    return count > 1 and (column.dtype.kind in "iuf" or count <= min(20, len(column) / 2))


def _sheets(file: Path | None) -> dict[str, str]:
    return _AUTOMATIC | {name: name for name in sheets(Reading.of(file))}


def _labels(**settings: Any) -> list[str]:
    """Every column, led by one that is named like a label, or else the last that could be one."""
    table = Reading.of(**settings).table()
    by_name = {name.lower(): name for name in table.columns}
    likely = [by_name[word] for word in _LABEL_NAMES if word in by_name] + table.columns[::-1]
    first = next((name for name in likely if _could_be_label(table[name])), likely[0])
    return [first, *(name for name in table.columns if name != first)]


def _aims(label: str, **settings: Any) -> dict[str, str]:
    column = Reading.of(**settings).table()[label]
    classes, tasks = list(_classes(column)), {"<classes>": _("all classes")}
    if column.dtype.kind in "iuf":
        tasks["<number>"] = _("a number")
    return _AUTOMATIC | tasks | {name: name for name in classes if len(classes) <= _MOST_CLASSES}


def _affordable_folds(columns: study.Columns, rows: int, select: int | None) -> int:
    """Fewer folds for a large table, judged by its size alone, before any score is seen."""
    widths = [
        {"number": 1, "category": min(each.distinct, 31), "text": 300}.get(each.role, 0)
        for each in columns
    ]
    cells = min(rows, _MOST_ROWS) * min(sum(widths), select or sum(widths))
    return _FOLDS if cells <= 100_000 else 5 if cells <= 250_000 else 3


@lru_cache(maxsize=16)
def _findings(
    reading: Reading, label: str, aim: str, select: int | None, roles: tuple[tuple[str, str], ...]
) -> Chart:
    table = reading.table()
    rows = preview(table)
    given = {name: role for name, role in roles if name != label}
    try:
        described = study.describe_columns(table, label, roles=given)
        folds = _affordable_folds(described, len(table[label]), select)
        found = study.compare_learners(
            table,
            label,
            task=_TASKS.get(aim),
            positive=_classes(table[label]).get(aim),
            roles=given,
            folds=folds,
            select=select,
            max_rows=_MOST_ROWS,
            progress=report_progress,
        )
    except ValueError as error:
        seen = [replace(rows, caption=" ".join([rows.caption, *table.notes]))]
        with contextlib.suppress(ValueError):
            seen.append(study.describe_columns(table, label, roles=given).to_table())
        raise CannotDraw(str(error), Chart(*seen)) from error
    if folds < _FOLDS:
        note = _(
            "The table is large, so the page asked for {count} folds to save time. Each model "
            "learns from fewer rows, which can lower its score. compare_learners uses 10."
        )
        found = replace(found, notes=(*found.notes, note.format(count=folds)))
    chart, stem = found.chart(), reading.file.stem
    files = [replace(each, filename=f"{stem}-{each.filename}") for each in chart.downloads]
    columns = [found.columns.to_table()] if found.columns else []
    return Chart(
        rows, *columns, *chart.panels, caption=chart.caption, alt=chart.alt, downloads=files
    )


_HOW_TO_READ = folded(
    _("How to read the file"),
    sheet=Pick(_sheets, label=_("Sheet")),
    header=Choice(
        {**_AUTOMATIC, 0: _("0 (no header)"), **{row: str(row) for row in range(1, 101)}},
        value="",
        label=_("Header row"),
    ),
    delimiter=Choice(
        _AUTOMATIC
        | {",": _("comma"), ";": _("semicolon"), "\t": _("tab"), " ": _("spaces")}
        | {"|": _("vertical bar"), ":": _("colon")},
        value="",
        label=_("Delimiter"),
    ),
    encoding=Choice(
        _AUTOMATIC
        | {"utf-8": "UTF-8", "utf-16": "UTF-16", "gbk": "GBK", "big5": "Big5"}
        | {"cp932": "Shift JIS", "cp949": "EUC-KR"}
        | {f"cp{page}": f"Windows-{page}" for page in range(1250, 1259)},
        value="",
        label=_("Encoding"),
    ),
    decimal=Choice(
        _AUTOMATIC | {",": _("comma"), ".": _("point")}, value="", label=_("Decimal mark")
    ),
)
_HOW_TO_USE = folded(
    _("How to use the columns"),
    roles=PickEach(
        lambda **settings: Reading.of(**settings).names(),
        _AUTOMATIC
        | {"number": _("number"), "category": _("category"), "text": _("text")}
        | {"group": _("group"), "ignore": _("ignore")},
        label=_("Each column's role"),
    ),
    select=Choice(
        {"all": _("all"), **{count: str(count) for count in (200, 50, 20, 10, 5, 2, 1)}},
        value="all",
        label=_("Features to keep"),
    ),
)


@explorer(
    file=TableFile(label=_("Your table (CSV, text, ARFF or xlsx)")),
    **_HOW_TO_READ,
    **_HOW_TO_USE,
    label=Pick(_labels, label=_("Label column")),
    positive=Pick(_aims, label=_("Task, or positive class")),
)
def study_table(
    file: Path | None,
    sheet: str,
    header: int | str,
    delimiter: str,
    encoding: str,
    decimal: str,
    roles: dict[str, str],
    select: int | str,
    label: str,
    positive: str,
) -> Chart:
    """Choose a file, or stay with the irises. Then say what is to be predicted."""
    reading = Reading.of(
        file,
        roles,
        sheet=sheet,
        header=header,
        delimiter=delimiter,
        encoding=encoding,
        decimal=decimal,
    )
    most = select if isinstance(select, int) else None
    return _findings(reading, label, positive, most, tuple(sorted(roles.items())))
