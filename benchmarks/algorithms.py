"""The algorithms beside their peers, on one thread, and their growth to ten times the size."""

import subprocess
import sys
import tracemalloc
import warnings

import numpy as np

from benchmarks.report import print_table, seconds, verdict
from benchmarks.workloads import WORKLOADS


def peak_megabytes(call):
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def measure(name, job, target):
    ours, theirs, agree = job(np.random.default_rng(0), 1)
    if not agree(ours(), theirs()):
        sys.exit(f"{name}: the results differ, so their times cannot be compared")
    time, peer = np.median([[seconds(ours), seconds(theirs)] for _ in range(7)], axis=0)
    larger = job(np.random.default_rng(0), 10)[0]
    memory = peak_megabytes(ours)
    return [
        name,
        f"{1000 * time:.0f}",
        f"{1000 * peer:.0f}",
        f"{peer / time:.2f}×",
        f"{target}×, {verdict(peer / time >= target)}",
        f"{memory:.1f}",
        f"{np.median([seconds(larger) for _ in range(3)]) / time:.1f}×",
        f"{peak_megabytes(larger) / memory:.1f}×",
    ]


def import_seconds(module):
    program = (
        f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)"
    )
    return float(subprocess.check_output([sys.executable, "-c", program]))


def main():
    warnings.filterwarnings("ignore", "k-means had not settled|Stochastic Optimizer")
    header = [
        "Work",
        "ms",
        "Peer, ms",
        "Speed-up",
        "Target",
        "Peak MB",
        "Time at 10×",
        "Memory at 10×",
    ]
    print_table(header, (measure(name, *entry) for name, entry in WORKLOADS.items()))
    runs = [[import_seconds("mlnotes.evaluation"), import_seconds("numpy")] for _ in range(21)]
    ratio = np.divide(*np.median(runs, axis=0))
    print(
        f"\n`import mlnotes.evaluation` takes {ratio:.2f}× `import numpy` "
        f"(at most 1.5×, {verdict(ratio <= 1.5)})."
    )
