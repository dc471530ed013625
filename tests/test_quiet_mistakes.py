"""Row order, a misspelling or an unsuitable default must not decide an answer unnoticed."""

import inspect
import itertools

import numpy as np
import pytest

from mlnotes import evaluation, features, rules

GRID = np.array(list(itertools.product([0.1, 0.2, 0.3], repeat=2)))
RULE_LEARNERS = [rules.sequential_covering, rules.widest_covering, rules.aq, rules.cn2]


def _answers(*steps):
    return lambda X, y: rules.Pipeline(*steps).fit(X, y).predict(GRID).tolist()


@pytest.mark.parametrize(
    "result",
    [
        _answers(rules.MajorityClassifier()),
        _answers(rules.NearestCentroid()),
        _answers(rules.NearestNeighbors(4)),
        _answers(features.Standardizer(), rules.NearestNeighbors(3)),
        _answers(rules.LogisticRegression()),
        _answers(rules.DecisionTree()),
        _answers(rules.DecisionTree("gini", price=1)),
        lambda X, y: features.SelectBest(1).fit(X, y).selected_.tolist(),
        lambda X, y: set(zip(X[:, 0], features.quantile_bins(X[:, 0]), strict=True)),
        lambda X, y: rules.least_absolute_line(X[:, 0], y),
        lambda X, y: evaluation.average_precision(y, X[:, 0]),
        lambda X, y: evaluation.break_even_point(y, X[:, 0]),
        lambda X, y: evaluation.cheapest_threshold(y, X[:, 0], miss=1),
    ],
)
def test_no_tie_is_settled_by_the_order_of_the_rows(result):
    generator, y = np.random.default_rng(0), np.arange(12) % 2
    for _ in range(30):
        X, order = generator.choice(GRID, 12), generator.permutation(12)
        assert result(X[order], y[order]) == result(X, y)


@pytest.mark.parametrize("learn", RULE_LEARNERS)
def test_the_default_of_a_rule_set_does_not_depend_on_the_order_of_the_rows(learn):
    orders = itertools.permutations("abc")
    found = [learn([{"x": each} for each in order], order, positive="c") for order in orders]
    assert {each.default for each in found} == {"a"}


MEASURES = [
    each
    for each in map(vars(evaluation).get, evaluation.__all__)
    if inspect.isfunction(each) and "positive" in inspect.signature(each).parameters
]
CONSISTENT = rules.hypothesis_space({"x": [0, 1]}).consistent


@pytest.mark.parametrize("function", [*MEASURES, *RULE_LEARNERS, CONSISTENT])
@pytest.mark.parametrize("labels", [["yes", "no"], ["yes", "yes"]])
@pytest.mark.parametrize("positive", ["Yes", "yes ", 1])
def test_a_misspelt_positive_class_is_refused(function, labels, positive):
    given = {"y": labels, "labels": labels, "predicted": labels, "rows": [{"x": 0}, {"x": 1}]}
    given |= {"scores": [0.9, 0.1], "probabilities": [0.9, 0.1], "miss": 2, "positive": positive}
    wanted = inspect.signature(function).parameters
    with pytest.raises(ValueError, match=r"positive.*one of.*'yes'"):
        function(**{name: given[name] for name in wanted if name in given})


X = np.c_[np.arange(12.0)]
SPLITS = evaluation.leave_one_out(X[:, 0])


def _search(y, **options):
    grid = {"degree": [0, 1]}
    return evaluation.GridSearch(
        rules.LeastSquares, grid, splitter=lambda _: SPLITS, **options
    ).fit(X, y)


@pytest.mark.parametrize("y", [np.sqrt(X[:, 0]), X[:, 0] ** 2, X[:, 0] // 6 + 0.5])
@pytest.mark.parametrize(
    "run",
    [
        lambda y: evaluation.cross_validate(rules.LeastSquares(), X, y, SPLITS),
        lambda y: evaluation.cross_validate(rules.LeastSquares(), X, y, evaluation.bootstrap(y)),
        lambda y: evaluation.validation_curve(rules.LeastSquares, [1], X, y, SPLITS),
        lambda y: evaluation.learning_curve(rules.LeastSquares(), [8], X, y, SPLITS),
        _search,
    ],
)
def test_a_regression_is_not_scored_by_accuracy(run, y):
    with pytest.raises(ValueError, match=r"accuracy needs classes.*mean_squared_error"):
        run(y)


def test_quantities_have_no_accuracy_but_classes_may_be_named_by_fractions():
    y = np.sqrt(X[:, 0])
    with pytest.raises(ValueError, match="quantities, not classes"):
        evaluation.bootstrap_interval(evaluation.accuracy, y, y + 0.01)
    halves = X[:, 0] // 6 + 0.5
    assert evaluation.cross_validate(rules.NearestCentroid(), X, halves, SPLITS).mean == 1


def test_a_search_does_not_choose_the_largest_error():
    y, score = np.sqrt(X[:, 0]), evaluation.mean_squared_error
    with pytest.raises(ValueError, match="lower_is_better=True"):
        _search(y, score=score)
    assert _search(y, score=score, lower_is_better=True).best_settings_ == {"degree": 1}


@pytest.mark.parametrize(
    "search",
    [
        lambda: rules.hypothesis_space({f"x{i}": [0] for i in range(24)}),
        lambda: rules.hypothesis_space({"a": range(30), "b": range(30)}, max_rules=2),
        lambda: rules.least_absolute_line(np.arange(10_000), np.arange(10_000)),
    ],
)
def test_a_search_that_would_take_hours_is_refused(search):
    with pytest.raises(ValueError, match="too many"):
        search()
