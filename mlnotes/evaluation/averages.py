"""One precision, recall and F₁ from several two-class tables: one a class, or one a test set."""

from collections.abc import Iterable
from dataclasses import dataclass

from mlnotes._checks import check_number
from mlnotes.display import Result, Table
from mlnotes.evaluation.many_classes import ConfusionMatrix
from mlnotes.evaluation.two_classes import Confusion
from mlnotes.i18n import _

__all__ = ["MacroAverage", "macro_average", "micro_average"]


@dataclass(frozen=True, repr=False)
class MacroAverage(Result):
    """Means over ``tables``. Two things are called macro-F1, so each has a name of its own.

    Each is computed when it is asked for, so that only an undefined one warns.

    Attributes
    ----------
    tables : tuple of Confusion
        The two-class tables that are averaged.
    undefined : float or None
        What a ratio of 0/0 counts as. With None it makes its mean nan, with a RuntimeWarning.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> cautious = evaluation.Confusion(tp=1, fp=0, fn=1, tn=8)
    >>> eager = evaluation.Confusion(tp=3, fp=3, fn=0, tn=4)
    >>> average = evaluation.macro_average([cautious, eager])
    >>> average.f1_of_means, round(average.mean_of_f1s, 3)
    (0.75, 0.667)
    """

    tables: tuple[Confusion, ...]
    undefined: float | None = None

    @property
    def precision(self) -> float:
        """The mean of the precisions."""
        return self._mean(t.precision if self._use(t.tp + t.fp) else None for t in self.tables)

    @property
    def recall(self) -> float:
        """The mean of the recalls."""
        return self._mean(t.recall if self._use(t.tp + t.fn) else None for t in self.tables)

    @property
    def mean_of_f1s(self) -> float:
        """The mean of the F₁ scores, which is scikit-learn's macro-F1."""
        return self._mean(t.f1 if self._use(t.tp + t.fp + t.fn) else None for t in self.tables)

    @property
    def f1_of_means(self) -> float:
        """2PR / (P + R) of the mean precision and the mean recall, and 0 if both are 0."""
        precision, recall = self.precision, self.recall
        return 2 * precision * recall / (precision + recall) if precision + recall else 0.0

    def _use(self, denominator: int) -> bool:
        return denominator > 0 or self.undefined is None

    def _mean(self, ratios: Iterable[float | None]) -> float:
        values = [(self.undefined or 0) if each is None else each for each in ratios]
        return sum(values) / len(values)

    def __repr__(self) -> str:
        names = ["precision", "recall", "f1_of_means", "mean_of_f1s"]
        return f"MacroAverage({', '.join(f'{name}={getattr(self, name)}' for name in names)})"

    def to_table(self) -> Table:
        """The four averages.

        Returns
        -------
        Table
            A row each for ``precision``, ``recall``, ``f1_of_means`` and ``mean_of_f1s``.
        """
        names = [_("Precision"), _("Recall"), _("F1 of the means"), _("Mean of the F1s")]
        values = [self.precision, self.recall, self.f1_of_means, self.mean_of_f1s]
        return Table({_("Macro average"): names, _("Value"): values})


def macro_average(
    tables: ConfusionMatrix | Iterable[Confusion], *, undefined: float | None = None
) -> MacroAverage:
    """Find each table's ratios, then average them, so that every table counts equally.

    A many-class matrix gives one table for each class. One undefined ratio makes its mean nan,
    with a warning, unless ``undefined`` gives a value to count in its place (scikit-learn uses 0).

    Parameters
    ----------
    tables : ConfusionMatrix or iterable of Confusion
        One or more two-class tables, or a matrix, which gives each class against the rest.
    undefined : float or None, default=None
        The value, from 0 to 1, to count in place of a ratio of 0/0.

    Returns
    -------
    MacroAverage
        The mean precision, the mean recall and both kinds of macro-F1.

    Examples
    --------
    The precisions are 1 and 0.5.

    >>> from mlnotes import evaluation
    >>> cautious = evaluation.Confusion(tp=1, fp=0, fn=1, tn=8)
    >>> eager = evaluation.Confusion(tp=3, fp=3, fn=0, tn=4)
    >>> evaluation.macro_average([cautious, eager]).precision
    0.75
    """
    if undefined is not None:
        check_number(undefined, "undefined", 0, 1)
    return MacroAverage(_as_tables(tables), undefined)


def micro_average(tables: ConfusionMatrix | Iterable[Confusion]) -> Confusion:
    """Add the tables cell by cell. The ratios of the sum are the micro averages.

    Parameters
    ----------
    tables : ConfusionMatrix or iterable of Confusion
        One or more two-class tables, or a matrix, which gives each class against the rest.

    Returns
    -------
    Confusion
        The summed counts. For a matrix, their precision, recall and F₁ all equal its accuracy.

    Examples
    --------
    Of the seven samples predicted positive in all, four are positive.

    >>> from mlnotes import evaluation
    >>> cautious = evaluation.Confusion(tp=1, fp=0, fn=1, tn=8)
    >>> eager = evaluation.Confusion(tp=3, fp=3, fn=0, tn=4)
    >>> total = evaluation.micro_average([cautious, eager])
    >>> total.tp, total.fp, round(total.precision, 3)
    (4, 3, 0.571)
    """
    tables = _as_tables(tables)
    return Confusion(
        tp=sum(table.tp for table in tables),
        fp=sum(table.fp for table in tables),
        fn=sum(table.fn for table in tables),
        tn=sum(table.tn for table in tables),
    )


def _as_tables(tables: ConfusionMatrix | Iterable[Confusion]) -> tuple[Confusion, ...]:
    if isinstance(tables, ConfusionMatrix):
        return tuple(tables.one_vs_rest())
    listed = tuple(tables) if isinstance(tables, Iterable) else ()
    if not listed or not all(isinstance(table, Confusion) for table in listed):
        raise ValueError(
            _(
                "tables must be a result of confusion_matrix, or a non-empty list of results of "
                "confusion"
            )
        )
    return listed
