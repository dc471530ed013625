"""The base of result dataclasses, which display as tables."""

from typing import Any

from mlnotes.display.table import Table, format_value
from mlnotes.i18n import _, current_language


class Result:
    """Makes a dataclass display as a table. Override ``to_table`` for a better layout.

    The table is what ``print`` and a notebook show. The ``repr`` stays that of the dataclass.

    Examples
    --------
    >>> from dataclasses import make_dataclass
    >>> from mlnotes.display import Result
    >>> Scores = make_dataclass("Scores", ["precision", "recall"], bases=(Result,))
    >>> print(Scores(precision=0.75, recall=2 / 3))
    Quantity   Value
    precision  0.75
    recall     0.6667
    """

    def to_table(self) -> Table:
        """The result as a table, by default with one row for each field.

        Returns
        -------
        Table
            The table that is printed or shown for this result.
        """
        values = [format_value(value) for value in vars(self).values()]
        # The name stays beside its translation, since it is what a reader must type.
        meanings = {} if current_language() == "en" else self._meanings()
        names = [f"{meanings[name]}（{name}）" if name in meanings else name for name in vars(self)]
        return Table({_("Quantity"): names, _("Value"): values})

    def _meanings(self) -> dict[str, str]:
        """What each field is called, for a reader to whom its name says nothing."""
        return {}

    def __str__(self) -> str:
        return str(self.to_table())

    def _repr_mimebundle_(self, **_options: Any) -> dict[str, str]:
        table = self.to_table()
        return {"text/plain": str(table), "text/html": table._repr_html_()}
