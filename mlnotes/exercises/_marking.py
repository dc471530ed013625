"""What the hidden tests of a homework call. nbgrader does the marking."""

import importlib.abc
import importlib.util
import sys
from collections.abc import Callable, Mapping
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from mlnotes.exercises._code import CodeExercise
from mlnotes.exercises._feedback import Feedback


def run_apart(code: str, modules: Mapping[str, str] | None = None) -> dict[str, Any]:
    """Run a teacher's code where a student's names cannot change it.

    Parameters
    ----------
    code : str
        The code to run.
    modules : mapping of str to str, optional
        The source of each module that the code may import, by name. They need no files, and are
        forgotten afterwards.

    Returns
    -------
    dict
        The names that the code defines.

    Examples
    --------
    >>> from mlnotes.exercises import run_apart
    >>> run_apart("from key import answer", {"key": "answer = 6 * 7"})["answer"]
    42
    """
    finder = _Sources(modules or {})
    displaced = {name: sys.modules.pop(name) for name in finder.sources if name in sys.modules}
    names: dict[str, Any] = {"__name__": "__main__"}
    sys.meta_path.insert(0, finder)
    try:
        exec(code, names)
    finally:
        sys.meta_path.remove(finder)
        for name in finder.sources:
            sys.modules.pop(name, None)
        sys.modules.update(displaced)
    return names


def check_step(
    exercise: CodeExercise, function: Callable[..., Any], **earlier: Callable[..., Any]
) -> Feedback:
    """Check a function with right earlier steps, so that one mistake is not marked twice.

    Parameters
    ----------
    exercise : CodeExercise
        The check of this step.
    function : callable
        The student's answer to it.
    **earlier : callable
        The right functions, which stand in for the student's of the same names during the check.

    Returns
    -------
    Feedback
        The verdict.

    Examples
    --------
    >>> from mlnotes.exercises import CodeExercise, check_step, run_apart
    >>> student = run_apart("square = lambda x: 2 * x; cube = lambda x: x * square(x)")
    >>> cube = CodeExercise(lambda x: x**3, inputs=lambda rng: (rng.random(),), hint="Multiply.")
    >>> check_step(cube, student["cube"], square=lambda x: x * x)
    ✓ Correct on 20 inputs that you have not seen.
    """
    names = getattr(function, "__globals__", {})
    own = {name: names[name] for name in earlier if name in names}
    names.update(earlier)
    try:
        return exercise.check(function)
    finally:
        for name in earlier:
            del names[name]
        names.update(own)


class _Sources(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """Imports modules from their text."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        self.sources = sources

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.sources:
            return None
        package = any(other.startswith(f"{name}.") for other in self.sources)
        return importlib.util.spec_from_loader(name, self, is_package=package)

    def exec_module(self, module: ModuleType) -> None:
        # So that a module finds the data beside it, which lies in the working folder.
        module.__file__ = f"{module.__name__.replace('.', '/')}.py"
        exec(self.sources[module.__name__], vars(module))
