"""How many samples make a learner probably approximately correct."""

import math

from mlnotes._checks import check_integer, check_number

__all__ = ["pac_sample_size"]


def pac_sample_size(hypotheses: int, epsilon: float, delta: float) -> int:
    """⌈(ln H + ln(1/δ)) / ε⌉, for H hypotheses among which is the truth.

    With that many independent samples, the chance is at most δ that any hypothesis fits them all
    and yet has an error above ε.
    """
    check_integer(hypotheses, "hypotheses")
    check_number(epsilon, "epsilon", 0, 1, exclusive=True)
    check_number(delta, "delta", 0, 1, exclusive=True)
    return math.ceil((math.log(hypotheses) + math.log(1 / delta)) / epsilon)
