"""The exercise that is worked on paper, answered in a plain field, and dealt again."""

import copy
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Self

import numpy as np

from mlnotes._checks import check_integer
from mlnotes._extras import needing
from mlnotes.display.source import PAGE_VARIABLE
from mlnotes.editing._swaps import books_own_code
from mlnotes.exercises._card import Text, card_html, parts_of
from mlnotes.exercises._exercise import Mistake, ValueExercise
from mlnotes.i18n import _


@dataclass(frozen=True)
class Problem:
    """One instance of an exercise by hand.

    Parameters
    ----------
    given : str, Table or a list of them
        The numbers that the reader starts from.
    answer : float or sequence of float
        The right answer.
    working : str, Table or a list of them
        The worked solution, in these numbers.
    mistakes : mapping of str to float or sequence of float, default={}
        The hint for each typical wrong answer, and that answer.

    Examples
    --------
    >>> from mlnotes.exercises import Problem
    >>> Problem("8 of 10 are right.", answer=0.8, working="8/10 = 0.8").answer
    0.8
    """

    given: Text
    _: KW_ONLY
    answer: Any
    working: Text
    mistakes: Mapping[str, Any] = field(default_factory=dict)


class HandExercise(ValueExercise):
    """A ``ValueExercise`` that shows as a card, with a field for the answer and new numbers.

    The ``by_hand`` decorator is the usual way to make one.

    Parameters
    ----------
    pose : callable
        Makes a ``Problem`` from the numbers.
    first : tuple
        The arguments of ``pose`` that every reader sees first.
    deal : callable
        Makes another tuple of arguments from a ``numpy.random.Generator``.
    hints : sequence of str
        Shown one at a time, before the worked solution. The first also answers a wrong attempt
        that is none of the problem's mistakes.
    tolerance : float, default=0.005
        The absolute error allowed in each number.

    Examples
    --------
    >>> from mlnotes.chapters.lbp.exercises import window_code
    >>> window_code.check("176")
    ✓ Correct.
    >>> window_code.new_numbers(1).check("176").verdict
    'wrong'
    """

    def __init__(
        self,
        pose: Callable[..., Problem],
        first: tuple[Any, ...],
        deal: Callable[[np.random.Generator], tuple[Any, ...]],
        hints: Sequence[str],
        tolerance: float = 0.005,
    ) -> None:
        if not hints or isinstance(hints, str):
            raise ValueError(_("hints must be a list of at least one hint"))
        self.pose, self.first, self.deal, self.hints, self.number = pose, first, deal, hints, 0
        vars(self).update(hint=hints[0], tolerance=tolerance)

    @property
    def name(self) -> str:
        """Where to import the exercise from, as ``module:attribute``."""
        return f"{self.pose.__module__}:{self.pose.__name__}"

    @property
    def problem(self) -> Problem:
        """The instance that this exercise asks about."""
        with books_own_code():
            numbers = self.deal(np.random.default_rng(self.number)) if self.number else self.first
            return self.pose(*numbers)

    @property
    def solution(self) -> Callable[[], Any]:
        """Gives the right answer."""
        return lambda: self.problem.answer

    @property
    def mistakes(self) -> Sequence[Mistake]:
        """The typical wrong answers to this instance."""

        def giving(answer: Any) -> Callable[[], Any]:
            return lambda: answer

        return [Mistake(giving(answer), hint) for hint, answer in self.problem.mistakes.items()]

    def new_numbers(self, number: int) -> Self:
        """The same exercise with other numbers.

        Parameters
        ----------
        number : int
            Which instance to deal. Each number always gives the same one, and 0 gives the book's.

        Returns
        -------
        HandExercise
            A copy that asks about that instance.
        """
        check_integer(number, "number", 0)
        dealt = copy.copy(self)
        dealt.number = number
        return dealt

    __eq__, __hash__ = object.__eq__, object.__hash__

    def __repr__(self) -> str:
        return "\n".join(["[Exercise]", *map(str, parts_of(self.problem.given))])

    def _html(self) -> str:
        problem = self.problem
        return card_html(self.name, self.number, problem.given, self.hints, problem.working)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        if os.environ.get(PAGE_VARIABLE):
            return {"text/html": self._html(), "text/plain": repr(self)}
        with needing("ipywidgets", _("an exercise in Jupyter")):
            import ipywidgets  # noqa: F401
        from mlnotes.exercises._widget import card_widget

        return {**card_widget(self)._repr_mimebundle_(**options), "text/plain": repr(self)}


def by_hand(
    first: tuple[Any, ...],
    deal: Callable[[np.random.Generator], tuple[Any, ...]],
    hints: Sequence[str],
    tolerance: float = 0.005,
) -> Callable[[Callable[..., Problem]], HandExercise]:
    """Turn a function that poses a ``Problem`` into an exercise by hand.

    Parameters
    ----------
    first, deal, hints, tolerance
        As for ``HandExercise``.

    Returns
    -------
    callable
        A decorator that replaces the function with a ``HandExercise``.

    Examples
    --------
    >>> from mlnotes.exercises import Problem, by_hand
    >>> @by_hand(first=(8,), deal=lambda rng: (rng.integers(11),), hints=["Divide by the total."])
    ... def accuracy(right):
    ...     return Problem(
    ...         f"{right} of 10 are right.", answer=right / 10, working=f"{right}/10 = {right / 10}"
    ...     )
    >>> accuracy.check("80%")
    ✓ Correct.
    """
    return lambda pose: HandExercise(pose, first, deal, hints, tolerance)
