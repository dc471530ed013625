"""A published comparison of four learners."""

from dataclasses import dataclass

from mlnotes._arrays import Floats
from mlnotes.datasets._bundle import load_arrays
from mlnotes.display import Result, Table
from mlnotes.i18n import _

__all__ = ["Benchmark", "demsar_table"]


@dataclass(frozen=True, eq=False)
class Benchmark(Result):
    """The ``auc`` and the ``ranks`` of some learners (columns) on some data sets (rows)."""

    learners: tuple[str, ...]
    data_sets: tuple[str, ...]
    auc: Floats
    ranks: Floats

    def to_table(self) -> Table:
        """Each score, with its rank in brackets."""
        columns = {
            name: [f"{auc:.3f} ({rank:g})" for auc, rank in zip(aucs, ranks, strict=True)]
            for name, aucs, ranks in zip(self.learners, self.auc.T, self.ranks.T, strict=True)
        }
        return Table({_("Data set"): self.data_sets, **columns})


def demsar_table() -> Benchmark:
    """Table 6 of Demšar (2006). Its ranks were made before its scores were rounded."""
    arrays = load_arrays("demsar")
    learners, data_sets = (tuple(arrays[key].tolist()) for key in ("learners", "data_sets"))
    return Benchmark(learners, data_sets, arrays["auc"], arrays["ranks"])
