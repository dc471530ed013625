"""Models made of other models."""

import copy
from collections import Counter
from collections.abc import Sequence
from typing import Any

from mlnotes._models.base import Model


class Composite(Model):
    """A model that hands its samples to one inner model, and its questions to another."""

    def _ends(self) -> tuple[Any, Any]:
        """The model that first meets the samples, and the one that answers. Either may be None."""
        raise NotImplementedError

    @property
    def _estimator_type(self) -> str | None:  # type: ignore[override]
        last = self._ends()[1]
        if hasattr(last, "__sklearn_tags__") and not isinstance(last, Model):
            return last.__sklearn_tags__().estimator_type  # type: ignore[no-any-return]
        return getattr(last, "_estimator_type", None)

    def __sklearn_tags__(self) -> Any:
        tags, (first, last) = super().__sklearn_tags__(), self._ends()
        if hasattr(first, "__sklearn_tags__"):
            tags.input_tags = copy.copy(first.__sklearn_tags__().input_tags)
        if hasattr(last, "__sklearn_tags__"):
            inner = last.__sklearn_tags__()
            tags.target_tags.required |= inner.target_tags.required
            tags.classifier_tags, tags.regressor_tags = inner.classifier_tags, inner.regressor_tags
        return tags

    def _note_width(self, X: Any) -> None:
        vars(self).pop("n_features_in_", None)
        if (width := getattr(self._ends()[0], "n_features_in_", None)) is not None:
            self.n_features_in_ = width


def by_name(models: Sequence[Any]) -> dict[str, Any]:
    """Each under its class's name in lower case, numbered if that recurs, as in make_pipeline."""
    names = ["none" if model is None else type(model).__name__.lower() for model in models]
    counts = Counter(names)
    return {
        name if counts[name] == 1 else f"{name}-{names[: place + 1].count(name)}": models[place]
        for place, name in enumerate(names)
    }
