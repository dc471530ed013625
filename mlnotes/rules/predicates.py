"""Predicate logic over a finite list of things, by writing out every case."""

import itertools
import re
from collections.abc import Sequence

from mlnotes.i18n import _
from mlnotes.rules.conjunctions import SearchLimitError
from mlnotes.rules.logic import Implication

__all__ = ["for_all", "substitute"]

_MOST_CASES = 100_000


def for_all(
    variables: Sequence[str], rule: Implication, things: Sequence[str]
) -> list[Implication]:
    """A copy of the rule for every way to put things in place of its variables.

    Parameters
    ----------
    variables : sequence of str
        The words of the rule that stand for any thing.
    rule : Implication
        A rule whose statements mention those words, as in "wet(x)".
    things : sequence of str
        All the things that there are. Two variables may stand for the same one.

    Returns
    -------
    list of Implication
        nᵏ rules without variables, for n things and k variables, ready for ``forward_chain``.

    Raises
    ------
    SearchLimitError
        If there would be more than 100,000.

    Examples
    --------
    >>> from mlnotes import rules
    >>> law = rules.Implication(["wet(x)"], "slippery(x)")
    >>> [str(case) for case in rules.for_all(["x"], law, ["road", "track"])]
    ['wet(road) → slippery(road)', 'wet(track) → slippery(track)']
    """
    _check_cases(variables, rule, things)
    cases = []
    for chosen in itertools.product(things, repeat=len(variables)):
        meaning = dict(zip(variables, chosen, strict=True))
        premises = [substitute(premise, meaning) for premise in rule.premises]
        cases.append(Implication(premises, substitute(rule.conclusion, meaning)))
    return cases


def substitute(statement: str, meaning: dict[str, str]) -> str:
    """The statement with each whole word that is a variable replaced by its thing.

    Parameters
    ----------
    statement : str
        Such as "path(x, y)".
    meaning : dict of str to str
        The thing for each variable.

    Returns
    -------
    str
        The statement about those things.

    Examples
    --------
    >>> from mlnotes.rules.predicates import substitute
    >>> substitute("next(x, y)", {"x": "home", "y": "park"})
    'next(home, park)'
    """
    return re.sub(r"\w+", lambda word: meaning.get(word[0], word[0]), statement)


def _check_cases(variables: Sequence[str], rule: Implication, things: Sequence[str]) -> None:
    if not isinstance(rule, Implication):
        raise ValueError(_("rule must be an Implication"))
    for name, words in {"variables": variables, "things": things}.items():
        if isinstance(words, str) or not all(isinstance(word, str) for word in words):
            raise ValueError(_("{name} must be a list of strings").format(name=name))
    used = re.findall(r"\w+", str(rule))
    for variable in variables:
        if variable not in used:
            message = _("variables has {variable!r}, which is not a word of the rule")
            raise ValueError(message.format(variable=variable))
    if len(things) ** len(variables) > _MOST_CASES:
        message = _("things and variables make more than {limit:,} cases")
        raise SearchLimitError(message.format(limit=_MOST_CASES))
