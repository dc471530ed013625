"""How an explorer turns its settings down, and still shows the reader something."""

from mlnotes.charts import Chart


class CannotDraw(ValueError):
    """The chart cannot be drawn. A page or a widget shows the message, and ``instead`` below it.

    Parameters
    ----------
    message : str
        What is wrong, and what the reader can do about it.
    instead : Chart
        Whatever helps them to do it, such as the first lines of their file.

    Examples
    --------
    >>> from mlnotes.charts import Chart
    >>> from mlnotes.display import Table
    >>> from mlnotes.explorers import CannotDraw
    >>> CannotDraw("One row is too few.", Chart(Table({"mark": [71]}))).instead
    mark
      71
    [Figure]
    """

    def __init__(self, message: str, instead: Chart) -> None:
        super().__init__(message)
        self.instead = instead
