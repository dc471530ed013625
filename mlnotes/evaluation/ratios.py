"""Division for measures that can come to 0/0."""

import math
import warnings

from mlnotes.i18n import _

__all__ = ["ratio_or_nan", "warn_of_nan"]


def ratio_or_nan(numerator: float, denominator: float, warning: str) -> float:
    """The quotient, or nan with a RuntimeWarning where the denominator is zero.

    Parameters
    ----------
    numerator : float
        What is divided.
    denominator : float
        What it is divided by.
    warning : str
        The text of the warning, which should say why there is no answer. One of the book's own is
        given in the reader's language.

    Returns
    -------
    float
        ``numerator / denominator``, or nan.

    Examples
    --------
    >>> from mlnotes.evaluation.ratios import ratio_or_nan
    >>> ratio_or_nan(3, 4, "nobody was flagged")
    0.75
    """
    if denominator == 0:
        warnings.warn(_(warning), RuntimeWarning, stacklevel=3)
        return math.nan
    return float(numerator / denominator)


def warn_of_nan(warning: str) -> None:
    """Give a RuntimeWarning that says why a test's result will be nan.

    Parameters
    ----------
    warning : str
        The text of the warning. One of the book's own is given in the reader's language.

    Examples
    --------
    >>> import warnings
    >>> from mlnotes.evaluation.ratios import warn_of_nan
    >>> with warnings.catch_warnings(record=True, action="always") as caught:
    ...     warn_of_nan("nothing varies")
    >>> print(caught[0].message)
    nothing varies
    """
    warnings.warn(_(warning), RuntimeWarning, stacklevel=4)  # the line that asked for the test
