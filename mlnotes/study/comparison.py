"""Cross-validating several learners on shared folds."""

import sys
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from mlnotes import features, rules
from mlnotes._arrays import Array, Floats, Ints
from mlnotes._checks import check_integer
from mlnotes.i18n import _
from mlnotes.study._copies import equal_rows, sizes_of
from mlnotes.study._folds import folds_of
from mlnotes.study._source import codes_of
from mlnotes.study._target import Target, target_of
from mlnotes.study._training import try_learner, with_baseline
from mlnotes.study.learners import default_learners
from mlnotes.study.preparation import gather
from mlnotes.study.report import Study

__all__ = ["compare_learners", "default_learners", "prepare", "prepare_fold"]

Progress = Callable[[int, int], object]

_MOST_FEATURES = 2000


def compare_learners(
    data: Any,
    label: Any,
    *,
    positive: Any = None,
    learners: Mapping[str, Any] | None = None,
    folds: int = 10,
    select: int | None = None,
    ignore: Collection[str] = (),
    groups: Any = None,
    roles: Mapping[str, str] | None = None,
    task: str | None = None,
    max_rows: int | None = None,
    progress: Progress | None = None,
    random_state: int = 0,
) -> Study:
    """Find out how well ``learners`` predict a label: one class, every class, or a number.

    All are tested on the same folds, beside a baseline that ignores the features. Filling gaps,
    scaling and keeping the ``select`` best features are all fitted inside each fold.

    Parameters
    ----------
    data : DataTable, DataFrame or array-like of shape (n_samples, n_features)
        A table, or a matrix with nan for its gaps. ``describe_columns`` shows how each column
        will be used.
    label : str or array-like of shape (n_samples,)
        The name of the column to predict, or the labels themselves.
    positive : str or number, default=None
        A class to tell from all the others. It, and the rest together, must each have at least 5
        samples. By default it is the rarer of two classes, and more are all told apart.
    learners : mapping of str to model, default=None
        Names, other than "Baseline", and objects with ``fit`` and ``predict``; by default
        ``default_learners(task)``. Copies are trained, on classes numbered from 0. The AUC comes
        from ``predict_proba``, or failing that ``decision_function``, or failing that ``predict``.
        One that fails is left out with a note, unless none would remain.
    folds : int, default=10
        The number of stratified folds; at least 2. There are fewer if the samples or groups
        cannot give each fold two classes.
    select : int, default=None
        How many features to keep, by their mutual information with the label; by default all. At
        most 2,000 may remain.
    ignore : collection of str, default=()
        The names of columns that are not to be used as features.
    groups : str or array-like of shape (n_samples,), default=None
        A column, such as the patient, whose equal values mark rows that must stay in one fold.
    roles : mapping of str to str, default=None
        How to use particular columns: as "number", "category", "text", "group" or "ignore".
    task : {"classes", "number"}, default=None
        What the label is. By default this is worked out from its values.
    max_rows : int, default=None
        If there are more rows than this, a random sample is used, which keeps rare classes.
    progress : callable, default=None
        Called as ``progress(done, total)`` after each fit. By default a run that lasts over two
        seconds reports to stderr.
    random_state : int, default=0
        The seed of the sample and the folds. It is not passed on to the learners.

    Returns
    -------
    study : Study
        Every learner's answers and scores, from which come the measures, tests and conclusion.

    Examples
    --------
    >>> from mlnotes import rules, study
    >>> X, y = [[size] for size in range(20)], ["small"] * 10 + ["large"] * 10
    >>> learners = {"Logistic": rules.LogisticRegression()}
    >>> found = study.compare_learners(X, y, positive="large", learners=learners, folds=2)
    >>> found.by_fold("Logistic", "auc").tolist(), found.by_fold("Baseline", "auc").tolist()
    ([1.0, 1.0], [0.5, 0.5])
    """
    check_integer(folds, "folds", 2)
    samples = gather(
        data,
        label,
        ignore=ignore,
        groups=groups,
        roles=roles,
        task=task,
        positive=positive,
        max_rows=max_rows,
        random_state=random_state,
    )
    task = samples.task
    target = target_of(samples.y, samples.groups, task, samples.positive)
    X, groups = samples.X[target.kept], samples.groups[target.kept]
    select = _checked_select(select, X.shape[1])
    models = with_baseline(default_learners(task) if learners is None else learners, task)
    fold_of = folds_of(target.strata, groups, folds, random_state, mixed=task == "classes")
    report = progress or _progress_on_stderr()
    answers, scores, failures = _held_out(models, X, target, fold_of, select, report)
    notes = _notes(X, folds, int(fold_of.max()) + 1, select)
    rows = samples.rows[target.kept]
    as_given = np.argsort(rows)
    found = Study(
        target.positive,
        target.y[as_given],
        fold_of[as_given],
        {name: values[as_given] for name, values in answers.items()},
        {name: values[as_given] for name, values in scores.items()},
        (*samples.notes, *target.notes, *notes, *failures),
        task=task,
        classes=target.classes,
        groups=groups[as_given],
        rows=rows[as_given],
        source=samples.source,
        label=samples.label,
        columns=samples.columns,
        left_out=tuple(samples.left_out),
        giveaways=tuple(samples.giveaways),
        n_features=X.shape[1],
        select=select,
        random_state=random_state,
    )
    doubts = _notes_on_equal_rows(X, fold_of)
    return replace(found, notes=(*found.notes, *doubts)) if doubts and found.clear else found


def prepare(known: Floats, y: Array, unseen: Floats, select: int | None) -> tuple[Floats, Floats]:
    """Fit each step to the training samples alone, and apply it to both sets.

    Parameters
    ----------
    known : ndarray of shape (n_known, n_features)
        The training samples, with nan for their gaps.
    y : ndarray of shape (n_known,)
        Their classes, which matter only for selecting features.
    unseen : ndarray of shape (n_unseen, n_features)
        The test samples, with nan for their gaps.
    select : int or None
        How many features to keep, best first, by their mutual information with ``y`` once cut into
        four ranges. None, or at least n_features, keeps them all in their order.

    Returns
    -------
    known : ndarray of shape (n_known, n_kept)
        The training samples, with each gap filled by its column's median, and then standardised.
    unseen : ndarray of shape (n_unseen, n_kept)
        The test samples, treated with the training samples' medians, means, scales and selection.

    Examples
    --------
    The training samples have mean and median 2, and standard deviation 1.

    >>> import numpy as np
    >>> from mlnotes.study.comparison import prepare
    >>> known, unseen = np.array([[1.0], [3.0]]), np.array([[np.nan], [10.0]])
    >>> [part.tolist() for part in prepare(known, np.array([0, 1]), unseen, select=None)]
    [[[-1.0], [1.0]], [[0.0], [8.0]]]
    """
    steps: list[Any] = [features.Imputer(), features.Standardizer()]
    if select is not None and select < known.shape[1]:
        steps.append(features.SelectBest(select, score="information", bins=4))
    pipeline = rules.Pipeline(*steps, None).fit(known, y)  # no model: all the learners share it
    return pipeline.transform(known), pipeline.transform(unseen)


def prepare_fold(
    X: Floats, y: Array, train: Array, test: Array, select: int | None
) -> tuple[Floats, Floats]:
    """One fold's training and test samples: split first, and prepare afterwards.

    Parameters
    ----------
    X : ndarray of shape (n_samples, n_features)
        All the samples, with nan for their gaps.
    y : ndarray of shape (n_samples,)
        Their classes.
    train, test : ndarray of int
        The rows to learn from, and the rows to be tested on.
    select : int or None
        How many features to keep, as in ``prepare``.

    Returns
    -------
    known : ndarray of shape (n_train, n_kept)
        The prepared training samples.
    unseen : ndarray of shape (n_test, n_kept)
        The test samples, prepared with what was learnt from the training samples.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.study.comparison import prepare_fold
    >>> X, y = np.array([[1.0], [3.0], [10.0]]), np.array([0, 1, 1])
    >>> [part.tolist() for part in prepare_fold(X, y, np.array([0, 1]), np.array([2]), None)]
    [[[-1.0], [1.0]], [[8.0]]]
    """
    return prepare(X[train], y[train], X[test], select)


def _held_out(
    models: Mapping[str, Any],
    X: Floats,
    target: Target,
    fold_of: Ints,
    select: int | None,
    report: Progress,
) -> tuple[dict[str, Array], dict[str, Floats], list[str]]:
    """Each learner's answers and scores, and a sentence for each learner that failed."""
    y, folds = target.y, int(fold_of.max()) + 1
    classes = 0 if y.dtype.kind == "f" else int(y.max()) + 1
    answers = {name: np.zeros_like(y) for name in models}
    scores = {name: np.zeros((len(y), classes) if classes > 2 else len(y)) for name in models}
    failures = []
    for fold in range(folds):
        train, test = np.flatnonzero(fold_of != fold), np.flatnonzero(fold_of == fold)
        known, unseen = prepare_fold(X, target.strata, train, test, select)
        for place, (name, model) in enumerate(models.items(), start=1):
            try:
                if name in answers:
                    said = try_learner(model, known, y[train], unseen, classes)
                    answers[name][test], scores[name][test] = said
            except Exception as error:  # a reader's learner can fail in any way
                message = _("{learner} could not be trained: {cause}")
                failures.append(message.format(learner=name, cause=str(error) or repr(error)))
                del answers[name], scores[name]
                if place == 1 or len(answers) == 1:
                    raise ValueError("\n".join(failures)) from error
            report(fold * len(models) + place, folds * len(models))
    return answers, scores, failures


def _checked_select(select: int | None, width: int) -> int | None:
    """None, unless some features are to be cut."""
    if select is not None:
        check_integer(select, "select")
    if min(width, select or width) > _MOST_FEATURES:
        raise ValueError(_("There are more than 2,000 features. Select fewer."))
    return select if select is not None and select < width else None


def _notes(X: Floats, asked: int, folds: int, select: int | None) -> list[str]:
    notes = []
    if folds < asked:
        note = _("There are only {count} folds: the samples or groups are too few for more.")
        notes.append(note.format(count=folds))
    if gaps := int(np.isnan(X).sum()):
        note = _("Number of gaps, each filled with its column's training median: {count}.")
        notes.append(note.format(count=gaps))
    if select is not None:
        note = _("Each fold selected {kept} of the {all} features, and used only those.")
        notes.append(note.format(kept=select, all=X.shape[1]))
    return notes


def _notes_on_equal_rows(X: Floats, fold_of: Ints) -> list[str]:
    """Where most rows are equal to others anyway, nothing in the table can reveal a copy."""
    equal = equal_rows(np.column_stack([codes_of(column) for column in X.T]))
    seen = int((sizes_of(equal) > sizes_of(equal_rows(np.column_stack([equal, fold_of])))).sum())
    note = _(
        "{count} of the {all} rows were tested after a row with the same features had been learnt. "
        "That is fair if each row is a separate case. If rows were duplicated, say to balance the "
        "classes, the finding may be false: study the original rows instead."
    )
    return [note.format(count=seen, all=len(X))] if seen > len(X) / 2 else []


def _progress_on_stderr() -> Progress:
    start = time.monotonic()

    def report(done: int, total: int) -> None:
        if time.monotonic() - start > 2:
            line = _("Trained {done} of {total} models").format(done=done, total=total)
            print(f"\r{line}", end="\n" * (done == total), file=sys.stderr, flush=True)

    return report
