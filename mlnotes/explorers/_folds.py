"""Controls that stay out of sight until the reader asks for them."""

import copy
from collections.abc import Mapping

from mlnotes.explorers._controls import Control


def folded(title: str, /, **controls: Control) -> dict[str, Control]:
    """Put controls in a fold, which starts closed and is shown below the controls that have none.

    Parameters
    ----------
    title : str
        The text that opens the fold.
    **controls : Control
        A control under the name of each parameter.

    Returns
    -------
    dict of str to Control
        Copies of the controls, to pass to ``explorer`` with ``**``.

    Examples
    --------
    >>> from mlnotes.explorers import Toggle, folded
    >>> folded("More", scale=Toggle(label="Scale"))["scale"].fold
    'More'
    """
    copies = {name: copy.copy(control) for name, control in controls.items()}
    for control in copies.values():
        vars(control)["fold"] = title
    return copies


def by_fold(controls: Mapping[str, Control]) -> dict[str, list[str]]:
    """The controls' names under the title of each fold, after those under "", which have none."""
    folds: dict[str, list[str]] = {"": []}
    for name, control in controls.items():
        folds.setdefault(control.fold, []).append(name)
    return folds
