"""Steps name their features, and hand them on as a data frame if asked to."""

import numpy as np
import pandas as pd
import pytest
from sklearn import decomposition, preprocessing
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.exceptions import NotFittedError
from sklearn.pipeline import make_pipeline

from mlnotes import features, rules
from tests.support.models import data_for, every_model, make

FRAME = pd.DataFrame(
    {"a": [1.0, 4, 2, 8], "b": [3.0, 1, 5, 9], "c": [2.0, 2, 7, 0], "k": list("uvuw")},
    index=list("pqrs"),
)


@pytest.mark.parametrize("name", [n for n in every_model if hasattr(make(n), "set_output")])
def test_a_frame_holds_what_the_array_does(name):
    X, y = data_for(name)
    plain, framed = make(name).fit(X, y), clone(make(name).set_output(transform="pandas"))
    with pytest.raises(NotFittedError):
        framed.get_feature_names_out()
    frame = framed.fit_transform(X, y)
    assert frame.columns.is_unique
    np.testing.assert_array_equal(frame.to_numpy(), plain.transform(X))
    if hasattr(plain, "predict"):
        np.testing.assert_array_equal(framed.predict(X), plain.predict(X), strict=True)
        assert framed.score(X) == plain.score(X)


def test_frames_equal_scikit_learns():
    def made(scale, project, multiply, encode):
        steps = (make_pipeline(scale, project), ["a", "b"]), (multiply, ["a", "b", "c"])
        both = make_column_transformer(*steps, (encode, ["k"]), verbose_feature_names_out=False)
        return both.set_output(transform="pandas").fit_transform(FRAME).abs()

    ours = made(
        features.Standardizer(), features.PCA(1), features.Interactions(), features.OneHot()
    )
    theirs = made(
        preprocessing.StandardScaler(),
        decomposition.PCA(1),
        preprocessing.PolynomialFeatures(interaction_only=True, include_bias=False),
        preprocessing.OneHotEncoder(sparse_output=False),
    )
    pd.testing.assert_frame_equal(ours, theirs)


def test_gap_flags_are_named_and_bad_requests_refused():
    imputer = features.Imputer(flag=True).fit([[1, np.nan], [2, 3]])
    assert imputer.get_feature_names_out().tolist() == ["x0", "x1", "missing_x1"]
    with pytest.raises(ValueError, match="2 names"):
        imputer.get_feature_names_out(["a"])
    with pytest.raises(ValueError, match="pandas"):
        imputer.set_output(transform="polars")
    assert not hasattr(rules.LogisticRegression(), "set_output")
