"""What the gradients of linear models share: checking their arguments."""

from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_regression_set, as_vector
from mlnotes.i18n import _


def as_linear_model(
    parameters: ArrayLike, X: ArrayLike, y: ArrayLike
) -> tuple[Floats, float, Floats, Floats]:
    """The weights, the constant, the samples and their labels."""
    parameters = as_vector(parameters, "parameters")
    X, y = as_regression_set(X, y)
    if len(parameters) != X.shape[1] + 1:
        message = _(
            "parameters must have a weight for each column of X and then a constant, {wanted} "
            "numbers in all, but has {count}"
        )
        raise ValueError(message.format(wanted=X.shape[1] + 1, count=len(parameters)))
    return parameters[:-1], float(parameters[-1]), X, y
