"""The base of result dataclasses, which display as tables."""

from typing import Any

from mlnotes.display.table import Table, format_value
from mlnotes.i18n import _


class Result:
    """Makes a dataclass display as a table. Override ``to_table`` for a better layout."""

    def to_table(self) -> Table:
        """The result as a table, by default with one row for each field."""
        values = [format_value(value) for value in vars(self).values()]
        return Table({_("Quantity"): list(vars(self)), _("Value"): values})

    def __str__(self) -> str:
        return str(self.to_table())

    def _repr_mimebundle_(self, **_options: Any) -> dict[str, str]:
        table = self.to_table()
        return {"text/plain": str(table), "text/html": table._repr_html_()}
