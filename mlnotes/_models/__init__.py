"""scikit-learn's conventions, which every model inherits so that its own code can stay plain."""

from mlnotes._models.base import Model
from mlnotes._models.composite import Composite, by_name
from mlnotes._models.predictors import Classifier, Regressor
from mlnotes._models.transformer import Transformer

__all__ = ["Classifier", "Composite", "Model", "Regressor", "Transformer", "by_name"]
