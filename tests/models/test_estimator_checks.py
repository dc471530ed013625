"""scikit-learn's own checks, and the exact list of those that the models fail by choice."""

import re

import pytest
from sklearn.utils import get_tags
from sklearn.utils.estimator_checks import check_estimator

from tests.support.book import PROJECT
from tests.support.models import every_model, make

CLASSIFIERS = {name for name in every_model if make(name)._estimator_type == "classifier"}
REGRESSORS = {name for name in every_model if make(name)._estimator_type == "regressor"}
# The checks feed every model small tables of numbers.
UNCHECKED = {"BagOfWords", "LeNet5"}

# Each reason, with the checks that it fails and the models that fail them.
CHOSEN = {
    "A cell that is no number raises ValueError, like all bad input, and not TypeError": {
        "check_dtype_object": set(every_model) - {"OneHot", "ByColumns"},
    },
    "A column of labels is refused, and not flattened with a warning": {
        "check_supervised_y_2d": CLASSIFIERS | REGRESSORS,
    },
    "Fractions, such as ratings in half stars, may be classes": {
        "check_classifiers_regression_target": CLASSIFIERS,
    },
    "One sample is refused in other words, which name what the model lacks": {
        "check_fit2d_1sample": {
            *("PCA", "LDA", "LogisticRegression", "MLPClassifier", "NearestNeighbors"),
            *("SoftMarginSVM", "HardMarginSVM", "Pipeline", "GridSearch", "NeighborsRegressor"),
        },
    },
    "Steps are given one by one, and a Pipeline checks them at once": {
        "check_no_attributes_set_in_init": {"Pipeline", "ByColumns"},
        "check_do_not_raise_errors_in_init_or_set_params": {"Pipeline", "ByColumns"},
        "check_parameters_default_constructible": {"Pipeline"},
    },
    "Steps are fitted in place, as in scikit-learn's own Pipeline": {
        "check_estimators_overwrite_params": {"Pipeline", "ByColumns"},
    },
    "A parameter is called score": {
        "check_fit_score_takes_y": {"SelectBest"},
        "check_n_features_in_after_fitting": {"SelectBest"},
        "check_pipeline_consistency": {"SelectBest"},
        "check_no_attributes_set_in_init": {"GridSearch"},
    },
    "Rows are picked before any model converts them, so X must be something with rows": {
        "check_classifier_data_not_an_array": {"GridSearch"},
        "check_estimator_sparse_array": {"GridSearch"},
        "check_estimator_sparse_matrix": {"GridSearch"},
    },
    "The check's classes overlap, so no hard margin exists": {
        check: {"HardMarginSVM"}
        for check in [
            "check_classifier_data_not_an_array",
            "check_classifiers_train",
            "check_estimators_dtypes",
            "check_estimators_nan_inf",
            "check_fit_check_is_fitted",
            "check_fit_idempotent",
            "check_fit_score_takes_y",
            "check_n_features_in",
            "check_n_features_in_after_fitting",
        ]
    },
    "The solver does not report its steps": {
        "check_non_transformer_estimators_n_iter": {"HardMarginSVM"},
    },
}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", sorted(set(every_model) - UNCHECKED))
def test_only_the_chosen_checks_fail(name):
    results = check_estimator(make(name), on_fail=None, on_skip=None)
    failed = {r["check_name"]: r["exception"] for r in results if r["status"] == "failed"}
    chosen = {check for row in CHOSEN.values() for check, names in row.items() if name in names}
    assert len(results) > 40
    assert {check: error for check, error in failed.items() if check not in chosen} == {}
    assert chosen - set(failed) == set()


def test_the_unchecked_models_are_those_that_take_no_table():
    assert {n for n in every_model if not get_tags(make(n)).input_tags.two_d_array} == UNCHECKED


def test_the_manual_lists_the_same_checks():
    manual = (PROJECT / "docs/scikit-learn.md").read_text(encoding="utf-8")
    listed = set(re.findall(r"`(check_\w+)`", manual)) - {"check_estimator"}
    assert listed == {check for row in CHOSEN.values() for check in row}
