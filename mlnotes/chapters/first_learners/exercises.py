"""Exercises on nearest neighbours, standardisation, cross-validation and gradient descent."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from mlnotes import features, rules
from mlnotes._arrays import Array, Floats
from mlnotes.chapters.first_learners.explorers import walk_downhill
from mlnotes.chapters.first_learners.walk import walk_to_line
from mlnotes.display import Table
from mlnotes.exercises import Build, CodeExercise, Mistake, Problem, by_hand
from mlnotes.i18n import _

__all__ = [
    "build",
    "fit_line",
    "fold_scores",
    "misses_of",
    "nearest_label",
    "one_step",
    "slopes_of",
    "standard_value",
    "standardize",
]

Samples = list[list[int]]


def _values_with_a_round_spread(generator: Generator) -> tuple[Array, int]:
    mean, unit = int(generator.integers(20, 41)), int(generator.integers(1, 4))
    values = mean + unit * generator.permutation([-3, -1, 0, 1, 3])
    return values, mean + unit * int(generator.choice([-5, -4, -3, -2, 2, 3, 4, 5]))


@by_hand(
    first=(np.array([7, 9, 10, 11, 13]), 15),
    deal=_values_with_a_round_spread,
    hints=[
        _("Find the mean and the standard deviation of the training values alone."),
        _("The standard deviation is the square root of the mean squared distance from the mean."),
    ],
)
def standard_value(values: Array, new: int) -> Problem:
    answer = features.Standardizer().fit(values[:, None]).transform([[new]])[0, 0]
    mean, everything = values.mean(), np.append(values, new)
    working = _(
        "The mean is {mean:g}. The squared distances from it are {squares}, so the variance is "
        "{variance:g} and the standard deviation {spread:g}. The new value becomes "
        "({new} − {mean:g}) / {spread:g} = {answer:g}."
    )
    return Problem(
        _("Training values: {values}. New value: {new}.").format(
            values=", ".join(map(str, values)), new=new
        ),
        answer=answer,
        working=working.format(
            mean=mean,
            squares=", ".join(f"{square:g}" for square in (values - mean) ** 2),
            variance=values.var(),
            spread=values.std(),
            new=new,
            answer=answer,
        ),
        mistakes={
            _("You divided by the variance. Divide by its square root."): answer / values.std(),
            _("This book's variance divides by m, not m − 1."): (new - mean) / values.std(ddof=1),
            _("The new value has no part in the mean or in the standard deviation."): (
                (new - everything.mean()) / everything.std()
            ),
        },
    )


def _points(generator: Generator, count: int) -> Samples:
    """Whole numbers, so that a tie is exact. Half of the time they are so few that ties abound."""
    shape = count, int(generator.integers(1, 4))
    return list(generator.integers(generator.choice([3, 10]), size=shape).tolist())


def _samples_and_a_new_one(generator: Generator) -> tuple[Samples, list[str], list[int]]:
    new, *samples = _points(generator, int(generator.integers(2, 9)))
    return samples, list("abcdefg")[: len(samples)], new


def _nearest(samples: Samples, labels: list[str], new: list[int]) -> str:
    return str(labels[rules.NearestNeighbors(1).fit(samples, labels).nearest_rows([new])[0, 0]])


def _least(measure: Callable[[Array], Array]) -> Callable[..., str]:
    return lambda samples, labels, new: labels[measure(np.subtract(samples, new)).sum(1).argmin()]


nearest_label = CodeExercise(
    _nearest,
    inputs=_samples_and_a_new_one,
    cases=[
        ([[1], [3]], ["b", "a"], [2]),
        ([[3], [1]], ["a", "b"], [2]),
        ([[3, 0], [2, 2]], ["a", "b"], [0, 0]),
        ([[3, 3], [4, 0]], ["a", "b"], [0, 0]),
        ([[0], [1], [2]], ["a", "a", "b"], [200]),
    ],
    hint=_("Find each sample's squared distance from the new one, and the place of the smallest."),
    mistakes=[
        Mistake(
            _least(lambda gaps: gaps),
            _("Square the differences before you add them, or they cancel."),
        ),
        Mistake(_least(np.abs), _("Euclidean distance adds up the squares of the differences.")),
        Mistake(
            _least(lambda gaps: -(gaps**2)),
            _("That is the furthest sample. Take the smallest distance."),
        ),
        Mistake(
            lambda samples, labels, new: _nearest(samples[::-1], labels[::-1], new),
            _("Of two samples that are equally near, take the earlier."),
        ),
    ],
)


def _two_samples(generator: Generator) -> tuple[list[int], list[int], int, int, float]:
    xs = sorted((1 + generator.permutation(4)[:2]).tolist())
    ys = [x + int(generator.integers(2, 7)) for x in xs]
    return xs, ys, int(generator.integers(2)), int(generator.integers(2)), 0.05


def _slopes(w: float, b: float, xs: ArrayLike, ys: ArrayLike) -> Floats:
    return rules.squared_error_gradient([w, b], np.reshape(xs, (-1, 1)), ys)


def _misses(w: float, b: float, xs: ArrayLike, ys: ArrayLike) -> Array:
    return np.asarray(np.polyval([w, b], np.asarray(xs)) - np.asarray(ys))


@by_hand(
    first=([1, 3], [2, 7], 1, 0, 0.05),
    deal=_two_samples,
    hints=[
        _("Find both misses, prediction minus label. The slope is twice the mean of miss × x."),
        _("Multiply the slope by the learning rate, and subtract that from w."),
    ],
)
def one_step(xs: list[int], ys: list[int], w: int, b: int, rate: float) -> Problem:
    misses, slope = _misses(w, b, xs, ys), _slopes(w, b, xs, ys)[0]
    working = _(
        "The slope along w is twice the mean of the last column, {slope:g}. So the new w is "
        "{w} − {rate:g} × ({slope:g}) = {answer:g}."
    )
    start = _("Start from w = {w} and b = {b}. The learning rate is {rate:g}.")
    return Problem(
        [Table({"x": xs, "y": ys}), start.format(w=w, b=b, rate=rate)],
        answer=w - rate * slope,
        working=[
            Table({"x": xs, "y": ys, _("Miss"): misses, _("Miss × x"): misses * xs}),
            working.format(slope=slope, w=w, rate=rate, answer=w - rate * slope),
        ],
        mistakes={
            _("That is the slope. Now take the step."): slope,
            _("You went uphill. Subtract the rate × the slope."): w + rate * slope,
            _("The loss is a mean: divide by the two samples."): w - 2 * rate * slope,
            _("The slope of a square has a factor of 2."): w - rate * slope / 2,
        },
    )


def _two_tables(generator: Generator) -> tuple[Array, Array]:
    columns, rows = int(generator.integers(1, 4)), int(generator.integers(2, 6))
    train = np.column_stack([generator.permutation(10)[:rows] for _column in range(columns)])
    return train, generator.integers(10, size=(int(generator.integers(1, 5)), columns))


standardize = CodeExercise(
    lambda train, test: list(map(features.Standardizer().fit(train).transform, (train, test))),
    inputs=_two_tables,
    cases=[(np.array([[0], [2]]), np.array([[4], [8]]))],
    hint=_("Work this input out on paper, and then follow the function through it."),
    mistakes=[
        Mistake(
            lambda *tables: list(
                map(features.Standardizer().fit(np.vstack(tables)).transform, tables)
            ),
            _("Both sets share one scale, but the test set must have no part in choosing it."),
        )
    ],
)


def _samples_to_fold(generator: Generator) -> tuple[Samples, list[str], int]:
    count = int(generator.integers(2, 10))
    labels = ["ab"[each] for each in generator.integers(2, size=count)]
    return _points(generator, count), labels, int(generator.integers(2, min(count, 5) + 1))


def _scores(samples: Samples, labels: list[str], folds: Array, leak: bool = False) -> list[float]:
    X, y, scores = np.array(samples), np.array(labels), []
    for fold in np.unique(folds):
        test = folds == fold
        known = ~test | leak
        # The exercise gives a tie to the earliest sample, where predict would share the vote.
        nearest = rules.NearestNeighbors(1).fit(X[known], y[known]).nearest_rows(X[test])[:, 0]
        scores.append(float(np.mean(y[known][nearest] == y[test])))
    return scores


fold_scores = CodeExercise(
    lambda samples, labels, k: _scores(samples, labels, np.arange(len(labels)) % k),
    inputs=_samples_to_fold,
    cases=[([[0], [1]], ["a", "b"], 2), ([[0], [2], [1], [3], [2], [1]], list("abbaab"), 3)],
    hint=_("For each fold, keep all the other samples in their order, and ask about its own."),
    mistakes=[
        Mistake(
            lambda samples, labels, k: _scores(samples, labels, np.arange(len(labels)) % k, True),
            _("Each sample finds itself. Take the fold out of the training set."),
        ),
        Mistake(
            lambda samples, labels, k: np.mean(
                _scores(samples, labels, np.arange(len(labels)) % k)
            ),
            _("That is the mean. Return the score of each fold."),
        ),
    ],
)


def _data(generator: Generator) -> tuple[Array, Array]:
    count = int(generator.integers(1, 6))
    return generator.integers(-2, 4, size=count), generator.integers(-3, 8, size=count)


def _line_and_data(generator: Generator) -> tuple[float, float, Array, Array]:
    w, b = (generator.integers(-4, 5, size=2) / 2).tolist()
    return w, b, *_data(generator)


misses_of = CodeExercise(
    _misses,
    inputs=_line_and_data,
    hint=_("The line predicts w × x + b. Subtract the label from that."),
    mistakes=[
        Mistake(
            lambda w, b, xs, ys: -_misses(w, b, xs, ys),
            _("The signs are reversed. A miss is prediction minus label."),
        )
    ],
)

slopes_of = CodeExercise(
    _slopes,
    inputs=_line_and_data,
    hint=_("Along w, take twice the mean of miss × x. Along b, take twice the mean miss."),
    mistakes=[
        Mistake(
            lambda w, b, xs, ys: _slopes(w, b, xs, ys) / 2,
            _("The slope of a square has a factor of 2."),
        ),
        Mistake(
            lambda w, b, xs, ys: _slopes(w, b, xs, ys) * len(xs),
            _("The loss is a mean: divide by the number of samples."),
        ),
    ],
)


def _walk_in_turns(xs: Array, ys: Array, rate: float, n_steps: int) -> list[tuple[float, float]]:
    path = [(0.0, 0.0)]
    for _step in range(n_steps):
        w, b = path[-1]
        w -= rate * _slopes(w, b, xs, ys)[0]
        path.append((w, b - rate * _slopes(w, b, xs, ys)[1]))
    return path


fit_line = CodeExercise(
    walk_to_line,
    inputs=lambda generator: (
        *_data(generator),
        float(generator.choice([0.01, 0.05, 0.1])),
        int(generator.integers(1, 6)),
    ),
    cases=[(np.array([1]), np.array([2]), 0.1, n_steps) for n_steps in (0, 1, 40)],
    hint=_("At each step, find both slopes where you stand, and subtract the rate times each."),
    mistakes=[
        Mistake(
            _walk_in_turns,
            _("You moved w before you measured the slope along b. Measure both, and then move."),
        ),
        Mistake(
            lambda xs, ys, rate, n_steps: walk_to_line(xs, ys, rate, n_steps)[1:],
            _("The start is missing. The path has one point more than it has steps."),
        ),
    ],
)


def _as_path(own: Callable[..., ArrayLike], *given: object) -> Floats:
    return np.array(own(*given), dtype=float)


build = Build(fit_line, explorer=walk_downhill, replaces=walk_to_line, adapt=_as_path)
