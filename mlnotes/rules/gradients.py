"""Gradients measured by nudging, to check those worked out by calculus."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_floats, check_number
from mlnotes.i18n import _

__all__ = ["numerical_gradient"]


def numerical_gradient(
    function: Callable[[Floats], float], point: ArrayLike, *, step: float = 1e-5
) -> Floats:
    """The slope of ``function`` along each coordinate of ``point``, in the shape of ``point``.

    Each is the central difference (f(θ + step) − f(θ − step)) / (2·step).

    Parameters
    ----------
    function : callable
        Takes an array of floats in the shape of ``point``, and returns one finite number. It is
        called twice for each coordinate.
    point : array-like
        Where to measure the slopes: finite numbers, in any shape. It is not changed.
    step : float, default=1e-5
        How far to move each coordinate either way, in its own units. Above 0.

    Returns
    -------
    ndarray
        The estimate of each partial derivative, in the shape of ``point``.

    Raises
    ------
    ValueError
        If ``step`` is so small beside a coordinate that it is lost in rounding.

    Examples
    --------
    The gradient of x² + 3y is (2x, 3).

    >>> from mlnotes import rules
    >>> rules.numerical_gradient(lambda p: p[0] ** 2 + 3 * p[1], [2, 5]).round(6).tolist()
    [4.0, 3.0]
    """
    point = as_floats(point, "point")
    check_number(step, "step", 0, exclusive=True)
    gradient = np.zeros(point.shape)
    for index in np.ndindex(point.shape):
        above, below = point.copy(), point.copy()
        above[index] += step
        below[index] -= step
        run = above[index] - below[index]  # 2·step, as far as rounding allows
        if run == 0:
            message = _("step is too small to move {value}: {step}")
            raise ValueError(message.format(value=point[index], step=step))
        gradient[index] = (_value(function, above) - _value(function, below)) / run
    return gradient


def _value(function: Callable[[Floats], float], point: Floats) -> float:
    value = as_floats(function(point), _("the value of function"))
    if value.size != 1:
        message = _("function must return one number, not an array of shape {shape}")
        raise ValueError(message.format(shape=value.shape))
    return float(value.item())
