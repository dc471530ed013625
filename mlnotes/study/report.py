"""What a comparison found: measures, intervals, tests and a conclusion."""

import math
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from mlnotes._arrays import Array, Bools, Floats, Ints
from mlnotes._checks import check_choice
from mlnotes.charts import Chart, Download, Panel
from mlnotes.charts.saving import Destination
from mlnotes.display import Result, Table
from mlnotes.evaluation.intervals import Interval
from mlnotes.i18n import _
from mlnotes.study import _intervals, _measures, _panels, _significance, _wording, _writing, export
from mlnotes.study.columns import Columns


@dataclass(frozen=True, eq=False)
class Study(Result):
    """Each learner's ``answers`` and ``scores`` for every sample, from the fold that tested it.

    The first learner is the baseline.

    Attributes
    ----------
    positive : str
        The class that was to be found, as text. It is empty for many classes or a number.
    y : ndarray of shape (n_samples,)
        The truth for each sample that was used: 1 for ``positive`` and 0 for the rest, or a place
        in ``classes``, or the number to predict.
    fold_of : ndarray of int, shape (n_samples,)
        The fold in which each sample was tested, numbered from 0.
    answers : mapping of str to ndarray of shape (n_samples,)
        Each learner's predictions of ``y``.
    scores : mapping of str to ndarray of shape (n_samples,) or (n_samples, n_classes)
        Each learner's scores, higher for a likelier class: its probabilities if it has any, or
        else the values of its decision function, or else its answers.
    notes : tuple of str
        Sentences on what was left out, filled in or changed on the way.
    task : {"classes", "number"}
        What was predicted.
    classes : tuple of str
        The classes' names, if more than two were told apart.
    groups : ndarray of int, shape (n_samples,), or None
        Samples that share a number stayed in one fold, and count as one in the tests.
    rows : ndarray of int, shape (n_samples,), or None
        Each sample's place in the data that was given, from 0. The samples are in that order.
    source, label : str
        The names of the file and of the label's column, where there are any.
    columns : Columns or None
        What each column holds, and how it was used.
    left_out, giveaways : tuple of str
        The columns that were not used, and those that give the label away by themselves.
    n_features : int
        How many features there were to learn from.
    select : int or None
        How many of them each fold kept, if not all.
    random_state : int or None
        The seed of the sample and the folds.

    Examples
    --------
    >>> from mlnotes import rules, study
    >>> X, y = [[size] for size in range(20)], ["small"] * 10 + ["large"] * 10
    >>> learners = {"Logistic": rules.LogisticRegression()}
    >>> found = study.compare_learners(X, y, positive="large", learners=learners, folds=2)
    >>> list(found.answers), found.ranking, int(found.y.sum())
    (['Baseline', 'Logistic'], ['Logistic'], 10)
    """

    positive: str
    y: Array
    fold_of: Ints
    answers: Mapping[str, Array]
    scores: Mapping[str, Floats]
    notes: tuple[str, ...] = ()
    _keywords: KW_ONLY
    task: str = "classes"
    classes: tuple[str, ...] = ()
    groups: Array | None = None
    rows: Array | None = None
    source: str = ""
    label: str = ""
    columns: Columns | None = None
    left_out: tuple[str, ...] = ()
    giveaways: tuple[str, ...] = ()
    n_features: int = 1
    select: int | None = None
    random_state: int | None = None

    @property
    def measure_names(self) -> tuple[str, ...]:
        """The measures that suit the task. The first ranks the learners."""
        if self.task == "number":
            return _measures.NUMBER
        return _measures.MANY_CLASSES if self.classes else _measures.TWO_CLASSES

    def by_fold(self, learner: str, measure: str = "auc") -> Floats:
        """One of a learner's measures in each fold.

        Parameters
        ----------
        learner : str
            A key of ``answers``, which may be the baseline's.
        measure : str, default="auc"
            For two classes "auc", "accuracy", "recall" or "f1". For many, "accuracy", or "auc" or
            "f1" as a mean over the classes. For a number "r2", "rmse" or "mae"; a fold's R² sets
            its error against the variance of all the labels.

        Returns
        -------
        values : ndarray of shape (n_folds,)
            The measure on each fold's test samples.
        """
        check_choice(learner, "learner", self.answers)
        check_choice(measure, "measure", self.measure_names)
        if (learner, measure) not in self._measured:
            values = [self._measure(learner, measure, fold) for fold in self._folds]
            self._measured[learner, measure] = values
        return np.array(self._measured[learner, measure])

    def _measure(self, learner: str, measure: str, fold: Bools) -> float:
        y, answers = self.y[fold], self.answers[learner][fold]
        if self.task == "number":
            return _measures.of_numbers(measure, y, answers, float(self.y.var()))
        return _measures.of_classes(measure, y, answers, self.scores[learner][fold])

    @cached_property
    def _measured(self) -> dict[tuple[str, str], list[float]]:
        return {}

    @cached_property
    def _folds(self) -> list[Bools]:
        return [self.fold_of == fold for fold in range(self.fold_of.max() + 1)]

    @cached_property
    def _groups(self) -> Array:
        return np.arange(len(self.y)) if self.groups is None else self.groups

    def interval(self, learner: str, measure: str | None = None) -> Interval:
        """A learner's score, with a 95% interval for its score on new samples of the same kind.

        Parameters
        ----------
        learner : str
            A key of ``answers``, which may be the baseline's.
        measure : str, default=None
            One of ``measure_names``; by default the first.

        Returns
        -------
        interval : Interval
            Its ``estimate`` is the mean over the folds for classes, and is of all the predictions
            together for a number. ``low`` and ``high`` stay within the measure's range.
        """
        measure = measure or self.measure_names[0]
        by_fold = self.by_fold(learner, measure)
        if self.task == "number":
            return _intervals.error_interval(measure, self.y, self.answers[learner], self._groups)
        trials = _intervals.trials_behind(measure, self.y, self._groups)
        return _intervals.share_interval(by_fold, trials)

    @cached_property
    def ranking(self) -> list[str]:
        """The learners but the baseline, by falling AUC or R², then by the other measures."""
        sign = -1 if self.task == "number" else 1

        def merit(name: str) -> list[float]:
            first, *others = (self.interval(name, each).estimate for each in self.measure_names)
            return [round(first, 3), *(round(sign * value, 9) for value in others), first]

        return sorted(sorted(list(self.answers)[1:], key=str), key=merit, reverse=True)

    def pvalue_against_guessing(self, learner: str) -> float:
        """How often luck would let any of the learners do as well as this one.

        Parameters
        ----------
        learner : str
            A key of ``answers``.

        Returns
        -------
        pvalue : float
            From a rank test of the held-out scores. It is 1 if the AUC is not above a half, or if
            the errors in a number are not clearly smaller than the baseline's.
        """
        check_choice(learner, "learner", self.answers)
        if self.task == "number":
            answers, guesses = self.answers[learner], next(iter(self.answers.values()))
            ahead = _significance.misses_less(self.y, answers, guesses, self._groups)
        else:
            ahead = bool(self.by_fold(learner).mean() > 0.5)
        return self._rank_pvalues[learner] if ahead else 1.0

    @cached_property
    def _truth(self) -> Floats:
        truth = self.y[:, None] == np.arange(len(self.classes)) if self.classes else self.y
        return np.asarray(truth, dtype=np.float64)

    def _rank_pvalue(self, answers: Array, scores: Floats) -> float:
        settings = self._groups, len(self.answers) - 1, self.n_features
        pvalue = _significance.against_guessing(self._truth, scores, *settings)
        if self.measure_names == _measures.TWO_CLASSES and np.array_equal(answers, self.y):
            return min(pvalue, _significance.of_no_mistakes(self.y, *settings))
        return pvalue

    @cached_property
    def _rank_pvalues(self) -> dict[str, float]:
        return {
            name: self._rank_pvalue(self.answers[name], self.scores[name]) for name in self.answers
        }

    @cached_property
    def clear(self) -> bool:
        """Whether any learner is clearly better than guessing."""
        return min(map(self.pvalue_against_guessing, self.ranking)) < _significance.ALPHA

    @property
    def too_small(self) -> bool:
        """Whether there are so few samples or groups that even perfect answers would not count."""
        return not self.clear and self._rank_pvalue(self.y, self._truth) >= _significance.ALPHA

    @cached_property
    def pvalues(self) -> dict[str, float]:
        """For each other learner, the p-value of its gap in AUC or R² from the best one.

        The baseline's is the best one's ``pvalue_against_guessing``. The rest come from the
        corrected paired t test. Since the best was picked after looking, each is multiplied by
        the number of pairs that might have been tested.
        """
        best, pairs = self.ranking[0], math.comb(len(self.answers), 2)
        baseline, *others = (name for name in self.answers if name != best)
        between = {name: min(1.0, pairs * self._pvalue(best, name)) for name in others}
        return {baseline: self.pvalue_against_guessing(best), **between}

    def _pvalue(self, *names: str) -> float:
        if self.task == "number":
            first, second = (1 - self.by_fold(name, "r2") for name in names)
            larger = max(first.mean(), second.mean(), 1e-3)
            samples = _intervals.independent(self._groups)
            return _significance.between_learners(first / larger, second / larger, samples)
        first, second = (self.by_fold(name) for name in names)
        samples = 2 * _intervals.trials_behind("auc", self.y, self._groups)
        return _significance.between_learners(first, second, samples)

    @property
    def conclusion(self) -> str:
        """The findings in plain words."""
        return " ".join(_wording.conclusion(self))

    @property
    def method(self) -> tuple[str, ...]:
        """Sentences on how the scores, the intervals and the tests were made."""
        return tuple(_wording.method(self))

    def score_rows(self) -> list[dict[str, Any]]:
        """Every score as numbers, for a spreadsheet or a data frame.

        Returns
        -------
        rows : list of dict
            For each learner and measure: "learner", "measure", "estimate", "low", "high" and
            "pvalue". The last is from ``pvalues``, so it is None for the best learner, and for
            all but the first measure.
        """
        return [
            {
                "learner": name,
                "measure": measure,
                "estimate": (interval := self.interval(name, measure)).estimate,
                "low": interval.low,
                "high": interval.high,
                "pvalue": self.pvalues.get(name) if measure == self.measure_names[0] else None,
            }
            for name in self.answers
            for measure in self.measure_names
        ]

    def measures(self) -> Table:
        """Each measure with its 95% interval, and the p-values.

        Returns
        -------
        table : Table
            A row of text for each learner, the baseline first. If there is a finding, the learner
            that ranks first is stressed.
        """
        rows = []
        for name in self.answers:
            cells = [_writing.written(self.interval(name, m), m) for m in self.measure_names]
            rows.append([name, *cells, _writing.written_pvalue(self.pvalues.get(name))])
        titles = [_measures.title_of(each, bool(self.classes)) for each in self.measure_names]
        size = _("{samples} samples in {folds} folds, with 95% intervals in brackets.")
        return Table.from_rows(
            [_("Learner"), *titles, _("p against the best")],
            rows,
            caption=size.format(samples=len(self.y), folds=len(self._folds)),
            highlight=[list(self.answers).index(self.ranking[0])] * self.clear,
        )

    def curves(self) -> list[Panel]:
        """Pictures of the predictions of all the folds together.

        Returns
        -------
        panels : list of Panel
            For two classes, the ROC panel and the PR panel. Each has a line of at most 200 points
            for every learner but the baseline, and a dotted one for guessing. For many classes,
            the best learner's recall of each; for a number, its predictions against the truth.
        """
        best = self.ranking[0]
        if self.task == "number":
            return [_panels.predicted_against_true(self.y, self.answers[best], best)]
        if self.classes:
            return [_panels.recall_of_each_class(self.y, self.answers[best], self.classes, best)]
        return _panels.roc_and_pr(self.y, dict(list(self.scores.items())[1:]))

    def chart(self) -> Chart:
        """The measures, the pictures and the notes, over the conclusion.

        Returns
        -------
        chart : Chart
            The table of ``measures``, the panels of ``curves``, a confusion table if there are
            many classes, and a table of any notes, with ``conclusion`` as caption.
        """
        best, parts = self.ranking[0], list[Panel | Table](self.curves())
        alt = _("The ROC and precision-recall curves of each learner.")
        if self.task == "number":
            alt = _("The best learner's predictions against the true numbers.")
        elif self.classes:
            alt = _("The share of each class that the best learner finds.")
            parts.append(_panels.confusion_table(self.y, self.answers[best], self.classes, best))
        downloads = [
            Download(_("Save the report"), "report.html", lambda: export.report_html(self)),
            Download(_("Save the scores"), "scores.csv", lambda: export.scores_csv(self)),
        ]
        parts = [self.measures(), *parts, *self._notes()]
        return Chart(*parts, caption=self.conclusion, alt=alt, downloads=downloads)

    def to_table(self) -> Table:
        """The measures, under the conclusion.

        Returns
        -------
        table : Table
            The table of ``measures``, with ``conclusion`` at the start of its caption.
        """
        table = self.measures()
        caption = f"{self.conclusion} {table.caption}"
        return Table(table.columns, caption=caption, highlight=table.highlight)

    def save_report(self, path: Destination, *, overwrite: bool = False) -> Path:
        """Write the whole study as one web page, which needs no other file.

        Parameters
        ----------
        path : str or path-like
            Where to write the HTML.
        overwrite : bool, default=False
            Whether to replace a file that is already there.

        Returns
        -------
        path : Path
            The file that was written.
        """
        return export.save_report(self, path, overwrite=overwrite)

    def save_scores(self, path: Destination, *, overwrite: bool = False) -> Path:
        """Write ``score_rows`` for a spreadsheet.

        Parameters
        ----------
        path : str or path-like
            Where to write the CSV.
        overwrite : bool, default=False
            Whether to replace a file that is already there.

        Returns
        -------
        path : Path
            The file that was written.
        """
        return export.save_scores(self, path, overwrite=overwrite)

    def _notes(self) -> list[Table]:
        return [Table({_("Notes"): self.notes})] if self.notes else []

    def __str__(self) -> str:
        return "\n\n".join(map(str, [self.to_table(), *self._notes()]))

    def _repr_mimebundle_(self, **_options: Any) -> dict[str, str]:
        html = "".join(table._repr_html_() for table in [self.to_table(), *self._notes()])
        return {"text/plain": str(self), "text/html": html}
