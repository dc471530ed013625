"""A model as scikit-learn's tags describe it. Only scikit-learn calls this, so it is installed."""

from typing import Any


def tags_of(model: Any) -> Any:
    """What kind of model this is, and what input it takes."""
    from sklearn import utils

    kind = model._estimator_type
    tags = utils.Tags(
        estimator_type=kind,
        target_tags=utils.TargetTags(required=model._needs_y),
        input_tags=utils.InputTags(**model._takes),
        requires_fit=model._needs_fit,
    )
    if kind == "classifier":
        tags.classifier_tags = utils.ClassifierTags(
            poor_score=model._baseline, multi_class=model._many_classes
        )
    if kind == "regressor":
        tags.regressor_tags = utils.RegressorTags(poor_score=model._baseline)
    if hasattr(model, "transform"):
        tags.transformer_tags = utils.TransformerTags()
    return tags
