"""The learners that a study compares unless it is given others."""

from typing import Any

from mlnotes import rules
from mlnotes._checks import check_choice
from mlnotes.i18n import _

__all__ = ["default_learners"]


def default_learners(task: str = "classes") -> dict[str, Any]:
    """Some of the book's learners, with settings that are fixed before your data is seen.

    Parameters
    ----------
    task : {"classes", "number"}, default="classes"
        What they are to predict.

    Returns
    -------
    learners : dict of str to model
        New, unfitted models, whose names follow the reader's language. For classes: a logistic
        regression, a vote of the 5 nearest neighbours, a multilayer perceptron with 16 hidden
        units, and a pruned tree. For a number: least squares with a small penalty, the mean of the
        5 nearest neighbours, and a tree.

    Examples
    --------
    >>> from mlnotes import study
    >>> list(study.default_learners())
    ['Logistic regression', 'Nearest neighbours', 'Multilayer perceptron', 'Decision tree']
    >>> list(study.default_learners("number"))
    ['Linear regression', 'Nearest neighbours', 'Decision tree']
    """
    check_choice(task, "task", ["classes", "number"])
    if task == "number":
        return {
            _("Linear regression"): rules.Ridge(),
            _("Nearest neighbours"): rules.NeighborsRegressor(5),
            _("Decision tree"): rules.RegressionTree(),
        }
    return {
        _("Logistic regression"): rules.LogisticRegression(),
        _("Nearest neighbours"): rules.NearestNeighbors(5),
        _("Multilayer perceptron"): rules.MLPClassifier(
            16, penalty=0.001, learning_rate=0.5, epochs=100
        ),
        _("Decision tree"): rules.DecisionTree(max_depth=8, price=1.0),
    }
