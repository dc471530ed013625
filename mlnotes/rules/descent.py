"""Gradient descent: minimising a function by small steps downhill."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_vector, check_integer, check_number, check_same_length
from mlnotes.i18n import _

__all__ = ["gradient_descent"]

_STEEPEST = 1e100  # a run that explodes is stopped here, well before it overflows


def gradient_descent(
    gradient: Callable[[Floats], ArrayLike], start: ArrayLike, learning_rate: float, n_steps: int
) -> Floats:
    """Step against the gradient ``n_steps`` times, and return every point on the way.

    Parameters
    ----------
    gradient : callable
        Takes a point, and returns the function's slope along each of its coordinates.
    start : array-like of shape (n_parameters,)
        The first guess.
    learning_rate : float
        What the gradient is multiplied by to make a step. Above 0.
    n_steps : int
        How many steps to take, from 0.

    Returns
    -------
    path : ndarray of shape (n_steps + 1, n_parameters)
        The start, and the point after each step. Nothing checks that the last is a minimum.

    Raises
    ------
    ValueError
        If a slope grows beyond 1e100, as it does when the learning rate is too large.

    Examples
    --------
    The slope of x² is 2x, so at this rate each step goes half of the way to 0.

    >>> from mlnotes import rules
    >>> rules.gradient_descent(lambda x: 2 * x, [8], learning_rate=0.25, n_steps=3).tolist()
    [[8.0], [4.0], [2.0], [1.0]]
    """
    check_number(learning_rate, "learning_rate", 0, exclusive=True)
    check_integer(n_steps, "n_steps", 0)
    path = [as_vector(start, "start")]
    for _step in range(n_steps):
        here = path[-1]
        slopes = _as_slopes(gradient(here), here)
        path.append(here - learning_rate * slopes)
    return np.array(path)


def _as_slopes(values: ArrayLike, here: Floats) -> Floats:
    slopes = as_vector(values, "gradient")
    check_same_length(gradient=slopes, start=here)
    if np.abs(slopes).max() > _STEEPEST:
        raise ValueError(_("learning_rate is too large: the steps grow without limit"))
    return slopes
