"""Preparing the features and fitting a model as one learner."""

from typing import Any, Self

from mlnotes._models import Composite, Model, by_name
from mlnotes.i18n import _

__all__ = ["Pipeline"]

_OFFERED = ("predict_proba", "decision_function", "score")


class Pipeline(Composite):
    """Transforms, each with ``fit`` and ``transform``, followed by a model.

    Cross-validating the whole fits the transforms on each training set alone. With None for a
    model, it only transforms.

    Parameters
    ----------
    *steps : object
        Any number of transforms, with ``fit(X, y)`` and ``transform(X)``, and last a model with
        ``fit(X, y)`` and ``predict(X)``, or None. They are fitted in place, not copied. If the
        model has ``predict_proba``, ``decision_function`` or ``score``, so has the pipeline.
        ``get_params`` calls each step by its class's name in lower case: ``pca__n_components``.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The model's class labels, if it has any.

    Examples
    --------
    >>> from mlnotes import features, rules
    >>> model = rules.Pipeline(features.Standardizer(), rules.NearestCentroid())
    >>> model = model.fit([[100], [300]], ["small", "large"])
    >>> model.transform([[250]]).tolist(), model.predict([[250]]).tolist()
    ([[0.5]], ['large'])
    """

    def __init__(self, *steps: Any) -> None:
        self.steps: tuple[Any, ...] = _as_steps(steps)

    def fit(self, X: Any, y: Any) -> Self:
        """Fit each step to what the one before it puts out.

        Parameters
        ----------
        X : array-like
            The training samples, in whatever form the first step takes.
        y : array-like of shape (n_samples,)
            The labels, which every step is given as they are.

        Returns
        -------
        self : object
            This pipeline, fitted.
        """
        for step in self.steps[:-1]:
            step.fit(X, y)
            X = step.transform(X)
        if self.steps[-1] is not None:
            self.steps[-1].fit(X, y)
        return self

    def transform(self, X: Any) -> Any:
        """The features as the model receives them.

        Parameters
        ----------
        X : array-like
            The samples, in the form that ``fit`` was given.

        Returns
        -------
        array-like
            What the last transform puts out, or ``X`` itself if there are no transforms.
        """
        for step in self.steps[:-1]:
            X = step.transform(X)
        last = self.steps[-1]
        only_transforms = hasattr(last, "transform") and not hasattr(last, "predict")
        return last.transform(X) if only_transforms else X

    def fit_transform(self, X: Any, y: Any = None) -> Any:
        """Fit to ``X`` and transform it.

        Parameters
        ----------
        X : array-like
            The training samples, in whatever form the first step takes.
        y : array-like of shape (n_samples,), default=None
            The labels, if any step needs them.

        Returns
        -------
        array-like
            What ``transform`` makes of the training samples.
        """
        return self.fit(X, y).transform(X)

    def predict(self, X: Any) -> Any:
        """The model's answers.

        Parameters
        ----------
        X : array-like
            The samples, in the form that ``fit`` was given.

        Returns
        -------
        array-like of shape (n_samples,)
            What the model's ``predict`` returns for the transformed samples.

        Raises
        ------
        ValueError
            If the last step is None, or only transforms.
        """
        if not hasattr(self.steps[-1], "predict"):
            last = self.steps[-1]
            message = _("steps must end in a model, not {last!r}, for a Pipeline to predict")
            raise ValueError(message.format(last=last))
        return self.steps[-1].predict(self.transform(X))

    def __getattr__(self, name: str) -> Any:
        # Offered only when the model has them, which is how callers find out.
        if name == "classes_":
            return self.steps[-1].classes_
        if name in _OFFERED and callable(getattr(self.steps[-1], name, None)):

            def method(X: Any, y: Any = None) -> Any:
                labels = [y] if name == "score" else []
                return getattr(self.steps[-1], name)(self.transform(X), *labels)

            method.__name__ = name  # scikit-learn's scorers go by it
            return method
        raise AttributeError(_("a Pipeline has no attribute {name!r}").format(name=name))

    def __sklearn_is_fitted__(self) -> bool:
        steps = [step for step in self.steps if step is not None]
        if all(isinstance(step, Model) for step in steps):  # they may have been fitted apart
            return all(step.__sklearn_is_fitted__() for step in steps)
        return super().__sklearn_is_fitted__()

    def _ends(self) -> tuple[Any, Any]:
        return self.steps[0], self.steps[-1]

    def _set(self, name: str, value: Any) -> None:
        super()._set(name, _as_steps(value) if name == "steps" else value)

    def _members(self) -> dict[str, Any]:
        return by_name(self.steps)

    def _set_members(self, members: dict[str, Any]) -> None:
        self._set("steps", tuple(members.values()))


def _as_steps(steps: Any) -> Any:
    listed = isinstance(steps, tuple | list) and len(steps) > 0
    if not listed or not all(hasattr(step, "transform") for step in steps[:-1]):
        raise ValueError(_("steps must be transforms, followed by one model"))
    for step in steps:
        if isinstance(step, type):
            message = _("steps must be objects, not classes: write {model}()")
            raise ValueError(message.format(model=step.__name__))
    if steps[-1] is not None and not (hasattr(steps[-1], "fit") or hasattr(steps[-1], "predict")):
        message = _("steps must end in a model or None, not {last!r}")
        raise ValueError(message.format(last=steps[-1]))
    return steps
