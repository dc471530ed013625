"""Round positions and short labels for an axis."""

import math

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def linear_ticks(low: float, high: float, whole: bool) -> list[float]:
    """Up to seven multiples of 1, 2 or 5 times a power of ten; only integers if ``whole``."""
    rough = (high - low) / 6.5
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    step = max(step, 1.0) if whole else step
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    return [float(f"{index * step:.12g}") for index in range(first, last + 1)]


def log_ticks(low: float, high: float) -> list[float]:
    """Powers of ten, with their doubles and fives when the range is short."""
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    factors = (1, 2, 5) if high / low < 150 else (1,)
    ticks = [float(f"{factor}e{power}") for power in powers for factor in factors]
    inside = [tick for tick in ticks if low <= tick <= high]
    return inside[:: math.ceil(len(inside) / 7)] if inside else [low, high]


def tick_label(value: float) -> str:
    """The number as a reader would write it."""
    if value == 0 or 1e-3 <= abs(value) < 1e5:
        return f"{value + 0.0:g}".replace("-", "−")
    mantissa, exponent = f"{value:.6e}".split("e")
    factor = f"{float(mantissa):g}×".replace("-", "−")
    return f"{'' if factor == '1×' else factor}10{str(int(exponent)).translate(_SUPERSCRIPTS)}"
