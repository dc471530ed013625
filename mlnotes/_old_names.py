"""The one table of names that an earlier release had, and the hooks that keep them working."""

import importlib
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from mlnotes._gettext import _

# Each old module, and the modules that now hold its names. "module:name" is a renamed attribute.
OLD_NAMES: dict[str, list[str]] = {
    "evaluation.curves:_sweep": ["sweep"],
    "rules.hulls:shortest_bridge": ["shortest_gap"],
    "figures": [],
    "exercises.bag_of_words": ["chapters.bag_of_words.exercises"],
    "exercises.bias_variance": ["chapters.bias_variance.exercises"],
    "exercises.classification": ["chapters.classification.exercises"],
    "exercises.comparing": ["chapters.comparing_learners.exercises"],
    "exercises.covering": ["chapters.sequential_covering.exercises"],
    "exercises.curves": ["chapters.curves.exercises"],
    "exercises.deduction": ["chapters.deduction.exercises"],
    "exercises.edges": ["chapters.edges.exercises"],
    "exercises.hand_made": ["chapters.hand_made_features.exercises"],
    "exercises.kmeans": ["chapters.kmeans.exercises"],
    "exercises.lbp": ["chapters.lbp.exercises"],
    "exercises.learning_as_search": ["chapters.learning_as_search.exercises"],
    "exercises.lenet": ["chapters.learned_features.exercises"],
    "exercises.mlp": ["chapters.mlp.exercises"],
    "exercises.regression": ["chapters.regression.exercises"],
    "exercises.resampling": ["chapters.resampling.exercises"],
    "exercises.selection": ["chapters.selection.exercises"],
    "exercises.svm": ["chapters.svm.exercises"],
    "exercises.transforms": ["chapters.transforms.exercises"],
    "exercises.your_data": ["chapters.your_data.exercises"],
    "explorers.bag_of_words": ["chapters.bag_of_words.explorers"],
    "explorers.bias_variance": ["chapters.bias_variance.explorers"],
    "explorers.classification": ["chapters.classification.explorers"],
    "explorers.comparing": ["chapters.comparing_learners.explorers"],
    "explorers.covering": ["chapters.sequential_covering.explorers"],
    "explorers.curves": ["chapters.curves.explorers"],
    "explorers.deduction": ["chapters.deduction.explorers"],
    "explorers.edges": ["chapters.edges.explorers"],
    "explorers.hand_made": ["chapters.hand_made_features.explorers", "chapters.sift.explorers"],
    "explorers.kmeans": ["chapters.kmeans.explorers"],
    "explorers.lbp": ["chapters.lbp.explorers"],
    "explorers.learning_as_search": ["chapters.learning_as_search.explorers"],
    "explorers.lenet": ["chapters.learned_features.explorers"],
    "explorers.mlp": ["chapters.mlp.explorers"],
    "explorers.regression": ["chapters.regression.explorers"],
    "explorers.resampling": ["chapters.resampling.explorers"],
    "explorers.selection": ["chapters.selection.explorers"],
    "explorers.svm": ["chapters.svm.explorers"],
    "explorers.transforms": ["chapters.transforms.explorers"],
    "explorers.your_data": ["chapters.your_data.explorers"],
    "explorers.your_photo": [
        "chapters.lbp.explorers",
        "chapters.edges.explorers",
        "chapters.hand_made_features.explorers",
    ],
    "figures.bias_variance": ["chapters.bias_variance.figures"],
    "figures.comparison": ["chapters.comparing_learners.figures"],
    "figures.covering": ["chapters.sequential_covering.figures"],
    "figures.curves": ["chapters.curves.figures"],
    "figures.hand_made": ["chapters.hand_made_features.figures", "chapters.sift.figures"],
    "figures.handwriting": ["chapters.learned_features.handwriting"],
    "figures.kmeans": ["chapters.kmeans.figures"],
    "figures.lbp": ["chapters.lbp.figures"],
    "figures.lenet": ["chapters.learned_features.figures"],
    "figures.mlp": ["chapters.mlp.figures", "datasets.rings"],
    "figures.plane": ["charts.plane"],
    "figures.resampling": ["chapters.resampling.figures"],
    "figures.svm": ["chapters.svm.figures"],
    "figures.wine_rows": ["chapters.sequential_covering.wines"],
}


class OldModules:
    """An import hook that makes an old module, out of today's, when a program asks for it."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        """Claim the names in the table."""
        package, _dot, old = name.partition(".")
        if package != "mlnotes" or old not in OLD_NAMES:
            return None
        loader: Any = self  # not an importlib.abc.Loader, which is slow to import
        return ModuleSpec(name, loader, is_package=not OLD_NAMES[old])

    def create_module(self, spec: ModuleSpec) -> None:
        """Accept an ordinary empty module."""

    def exec_module(self, module: ModuleType) -> None:
        """Put the module that moved in its place, or fill it from those that it was split into."""
        names = OLD_NAMES[module.__name__.removeprefix("mlnotes.")]
        homes = [importlib.import_module(f"mlnotes.{name}") for name in names]
        if len(homes) == 1:
            sys.modules[module.__name__] = homes[0]
        else:
            exported = {name: getattr(home, name) for home in homes for name in home.__all__}
            vars(module).update(exported, __all__=list(exported))


def old_attributes(module: str) -> Callable[[str], Any]:
    """A ``__getattr__`` for a module in which something was renamed."""

    def find(name: str) -> Any:
        for new in OLD_NAMES.get(f"{module.removeprefix('mlnotes.')}:{name}", []):
            return getattr(sys.modules[module], new)
        message = _("module {module!r} has no attribute {name!r}")
        raise AttributeError(message.format(module=module, name=name))

    return find
