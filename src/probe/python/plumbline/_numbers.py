"""Floating-point numbers as text, with every bit, spelled as plumbline/probe.h spells them."""

from __future__ import annotations

import math

FLOAT_BITS = 24
DOUBLE_BITS = 53


def f32(x: float) -> str:
    """x must be a number that a 32-bit float holds."""
    return _unsuffixed(x, FLOAT_BITS) + "f32" if math.isfinite(x) else repr(x)


def f64(x: float) -> str:
    if 1e-4 <= abs(x) < 1e15 or x == 0:  # where Python's own spelling is the same, and quicker
        return repr(x).removesuffix(".0") + "f64"
    return _unsuffixed(x, DOUBLE_BITS) + "f64" if math.isfinite(x) else repr(x)


def _unsuffixed(x: float, bits: int) -> str:
    fraction, exponent = math.frexp(x)
    if x == 0 or bits <= exponent < 64:
        return f"{x:.0f}"
    shift = bits - exponent
    if 0 < shift <= 88:
        decimal = _shortest(int(math.ldexp(abs(fraction), bits)), shift)
        if decimal is not None:
            return repr(decimal if x > 0 else -decimal).removesuffix(".0").replace("e-0", "e-")
    return (2 * fraction).hex()[:-3].rstrip("0").rstrip(".") + f"p{exponent - 1:+}"


def _shortest(significand: int, shift: int) -> float | None:
    """The shortest decimal that rounds to significand / 2^shift. At some powers of two it finds none.

    In units of the last decimal place, the step to the next number is from 1 to 10. So the interval that rounds to
    this one holds at most one multiple of ten, and failing that, the nearest whole number serves.
    """
    scale: int = 10 ** ((shift * 1233 >> 12) + 1)  # 1233 / 4096 is just under log₁₀2
    reach_down = 2 if significand & (significand - 1) else 1  # below a power of two, the step is half as long
    below = (4 * significand - reach_down) * scale >> shift + 2
    digits = ((4 * significand + 2) * scale >> shift + 2) // 10 * 10
    if digits <= below:
        digits, rest = divmod(significand * scale, 1 << shift)
        digits += 2 * rest + digits % 2 > 1 << shift  # a tie goes to the even
    return digits / scale if digits > below else None
