"""Floating-point numbers as text, with every bit, spelled as plumbline/probe.h spells them."""

from __future__ import annotations

import math

_FLOAT_BITS = 24
_DOUBLE_BITS = 53
_MAX_SHIFT = 88  # A number whose last bit is worth less than 2^-88 is written in hex.
_LEAST_DECIMAL = 2.0 ** (_DOUBLE_BITS - 1 - _MAX_SHIFT)


def f32(x: float) -> str:
    """x must be a number that a 32-bit float holds."""
    return _unsuffixed(x, _FLOAT_BITS) + "f32" if math.isfinite(x) else repr(x)


def f64(x: float) -> str:
    """Python's own spellings are quicker, so they are used where they are the same."""
    size = abs(x)
    if 1e-4 <= size < 1e15 or size == 0:
        return repr(x).removesuffix(".0") + "f64"
    if size < 1e-4:
        if size < _LEAST_DECIMAL:
            return _hex(x) + "f64"
        if math.frexp(size)[0] != 0.5:
            return repr(x).replace("e-0", "e-") + "f64"
    return _unsuffixed(x, _DOUBLE_BITS) + "f64" if math.isfinite(x) else repr(x)


def _unsuffixed(x: float, bits: int) -> str:
    fraction, exponent = math.frexp(x)
    if x == 0 or bits <= exponent < 64:
        return f"{x:.0f}"
    shift = bits - exponent
    decimal = _shortest(int(math.ldexp(abs(fraction), bits)), shift) if 0 < shift <= _MAX_SHIFT else None
    if decimal is None:
        return _hex(x)
    return repr(decimal if x > 0 else -decimal).removesuffix(".0").replace("e-0", "e-")


def _hex(x: float) -> str:
    """With a 1 before the point, which float.hex does not give a subnormal number."""
    fraction, exponent = math.frexp(x)
    return f"{(2 * fraction).hex()[:-3].rstrip('0').rstrip('.')}p{exponent - 1:+}"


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
