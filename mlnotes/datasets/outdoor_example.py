"""The five days of the textbook's Table 1-6."""

from dataclasses import dataclass

from mlnotes.display import Result, Table
from mlnotes.i18n import _

__all__ = ["LabeledRows", "outdoor_exercise"]


@dataclass(frozen=True)
class LabeledRows(Result):
    """Rows that map each attribute to a value, and their labels, in a column named ``target``."""

    rows: tuple[dict[str, str], ...]
    labels: tuple[str, ...]
    target: str

    def to_table(self) -> Table:
        """The rows, numbered from 1, with the label last."""
        columns = {name: [row[name] for row in self.rows] for name in self.rows[0]}
        return Table({_("Row"): range(1, len(self.rows) + 1), **columns, self.target: self.labels})


def outdoor_exercise() -> LabeledRows:
    """The weather (天氣), temperature (氣溫) and errands (事務) of five days, and exercise (運動).

    Reconstructed: the source fixes every value but 事務 in rows 2 to 4.
    """
    days = [
        ("晴朗", "不舒適", "有"),
        ("晴朗", "舒適", "有"),
        ("陰雨", "不舒適", "無"),
        ("陰雨", "舒適", "無"),
        ("晴朗", "不舒適", "無"),
    ]
    rows = tuple(dict(zip(("天氣", "氣溫", "事務"), day, strict=True)) for day in days)
    return LabeledRows(rows, labels=("否", "是", "否", "是", "是"), target="運動")
