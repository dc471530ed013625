"""A study's findings and its method, in plain words."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from mlnotes import evaluation
from mlnotes.i18n import _
from mlnotes.study._measures import title_of
from mlnotes.study._significance import ALPHA
from mlnotes.study._writing import estimate_of, joined, listed, written

if TYPE_CHECKING:
    from mlnotes.study.report import Study


def conclusion(study: "Study") -> Iterator[str]:
    """The verdict, what it is about, and what the reader should check."""
    yield from _finding(study) if study.clear else _no_finding(study)
    if study.label and study.source:
        yield _("The label is “{label}” in {file}.").format(label=study.label, file=study.source)
    elif study.label:
        yield _("The label is “{label}”.").format(label=study.label)
    if study.giveaways:
        yield _(
            "Each of these columns gives the answer away by itself, so check that it would be "
            "known in time: {names}."
        ).format(names=listed(study.giveaways))
    elif study.clear and _almost_perfect(study, study.ranking[0]):
        yield _("That is almost perfect: check that no column gives the answer away.")


def _almost_perfect(study: "Study", best: str) -> bool:
    right = study.task == "number" or study.interval(best, "accuracy").estimate > 0.99
    return right and study.interval(best).estimate > 0.999


def _facts(study: "Study", learner: str) -> dict[str, str]:
    measure = study.measure_names[0]
    if study.task == "number":
        aim = _("predicting the number")
    elif study.classes:
        aim = _("telling the {count} classes apart").format(count=len(study.classes))
    else:
        aim = _("finding “{positive}”").format(positive=study.positive)
    score = written(study.interval(learner), measure)
    return {"best": learner, "measure": title_of(measure), "score": score, "aim": aim}


def _finding(study: "Study") -> Iterator[str]:
    best = next(name for name in study.ranking if study.pvalue_against_guessing(name) < ALPHA)
    scores = {name: f"{study.interval(name).estimate:.3f}" for name in study.ranking}
    tied = [name for name in study.ranking if name != best and scores[name] == scores[best]]
    if scores[best] != scores[study.ranking[0]] or len(scores) == 1:
        text = _(
            "{best} has an {measure} of {score}, and is clearly better than guessing at {aim}."
        )
    elif tied:
        text = _(
            "{best} ties with {tied} for the highest {measure}, {score}, and is clearly better "
            "than guessing at {aim}."
        )
    else:
        text = _(
            "{best} has the highest {measure}, {score}, and is clearly better than guessing at "
            "{aim}."
        )
    yield text.format(tied=joined(tied), **_facts(study, best))
    yield _in_practice(study, best)
    first = best == study.ranking[0]
    behind = [name for name in study.ranking[1:] if first and study.pvalues[name] < ALPHA]
    level = [name for name in study.ranking if name != best and name not in behind]
    if level and (level == tied or not first):
        yield _("There is no single winner.")
    elif level:
        text = _("There is no single winner: this data cannot tell it apart from {others}.")
        yield text.format(others=joined(level))
    if behind:
        text = _("In {measure} it is clearly ahead of {others}.")
        yield text.format(others=joined(behind), **_facts(study, best))
    yield from _second_opinion(study, best)


def _in_practice(study: "Study", best: str) -> str:
    if study.task == "number":
        ours, theirs = (study.interval(name, "mae") for name in (best, next(iter(study.answers))))
        return _("On average it misses by {ours}, and guessing the mean by {theirs}.").format(
            ours=estimate_of(ours, "mae"), theirs=estimate_of(theirs, "mae")
        )
    if study.classes:
        text = _("It is right about {right} of the {all} samples.")
        return text.format(right=np.sum(study.y == study.answers[best]), all=len(study.y))
    table = evaluation.confusion(study.y, study.answers[best])
    text = _("It finds {found} of the {all} samples of “{positive}”. False alarms: {alarms}.")
    return text.format(
        found=table.tp, all=table.tp + table.fn, positive=study.positive, alarms=table.fp
    )


def _second_opinion(study: "Study", best: str) -> Iterator[str]:
    """Say so if the table's next measure puts another learner first."""
    measure, sign = ("mae", -1) if study.task == "number" else ("accuracy", 1)
    scores = {name: study.interval(name, measure) for name in study.ranking}
    other = max(scores, key=lambda name: sign * scores[name].estimate)
    ours, theirs = (estimate_of(scores[name], measure) for name in (best, other))
    if ours != theirs:
        text = _("{other} has the best accuracy, {theirs} against {ours}.")
        if measure == "mae":
            text = _("{other} has the lowest MAE, {theirs} against {ours}.")
        yield text.format(other=other, ours=ours, theirs=theirs)


def _no_finding(study: "Study") -> Iterator[str]:
    best = study.ranking[0]
    facts = _facts(study, best)
    yield _("No learner is clearly better than guessing at {aim}.").format(**facts)
    if study.too_small:
        yield _(
            "The highest {measure} is {score}, but the table is too small for any result to "
            "count: even a perfect one would need more independent samples."
        ).format(**facts)
    elif study.task == "number" and study._rank_pvalues[best] < ALPHA:
        yield _(
            "The highest {measure} is {score}. The predictions rise with the truth, but do not "
            "clearly miss by less than the mean does. A few extreme labels can cause that."
        ).format(**facts)
    elif study.interval(best).estimate <= (0 if study.task == "number" else 0.5):
        yield _(
            "Even the highest {measure}, {score}, is no better than a guess. Better features or "
            "more samples might change that."
        ).format(**facts)
    else:
        yield _(
            "The highest {measure}, {score}, could be luck. Better features or more samples "
            "might change that."
        ).format(**facts)
    if study.left_out:
        text = _("These columns were left out, and might hold what is needed: {names}.")
        yield text.format(names=listed(study.left_out, most=30))
    if study.select is not None:
        text = _("Only {kept} of the {all} features were selected, and more might help.")
        yield text.format(kept=study.select, all=study.n_features)


def method(study: "Study") -> Iterator[str]:
    """How the scores, the intervals and the tests were made."""
    yield _(
        "Each of {samples} samples was predicted once, by models trained on the rest of {folds} "
        "stratified folds. Filling gaps, scaling and selecting were fitted inside each fold."
    ).format(samples=len(study.y), folds=study.fold_of.max() + 1)
    if study.groups is not None and (count := len(np.unique(study.groups))) < len(study.y):
        text = _("The samples form {count} groups. Each stayed in one fold, and counts once.")
        yield text.format(count=count)
    if study.task == "number":
        yield _(
            "The baseline answers with the training mean. Scores are of all the predictions "
            "together, and their 95% intervals come from the spread of the errors."
        )
    else:
        yield _(
            "The baseline answers with the commonest class. Scores are means over the folds, and "
            "each 95% interval spans both the corrected t interval and Wilson's."
        )
    if study.classes:
        yield _("The AUC and F₁ are means over the classes, each taken against the rest.")
    yield _(
        "The test against guessing asks how often shuffled labels would agree as well with the "
        "ranks of the held-out scores. It allows for the folds sharing their training samples, "
        "and for the number of learners and features. A p-value below 0.05 counts as clear."
    )
    if study.task == "number":
        yield _("A finding must also have clearly smaller errors than the baseline.")
    yield _(
        "Learners are compared by the corrected paired t test, allowing for the number of pairs."
    )
