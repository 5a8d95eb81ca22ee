"""The calls that every probe must record alike. expected.plumbtrace has what they write, less the sources."""

from __future__ import annotations

import struct
from dataclasses import dataclass
from math import inf, nan
from typing import Union


@dataclass
class Numbers:
    """One is a number, and three are a point, a vector or a colour."""

    type: str
    values: list[float]


@dataclass
class Ordered:
    """The numbers of a quaternion or a matrix, in the wrapper of that name."""

    order: str
    numbers: Numbers


@dataclass
class Vertices:
    numbers: Numbers


@dataclass
class Indices:
    """With none, each three vertices make a triangle."""

    triangles: int
    values: list[int] | None


Argument = Union[str, bool, int, Numbers, Ordered, Vertices, Indices]


def floats(*values: float) -> Numbers:
    return Numbers("float", [struct.unpack("f", struct.pack("f", x))[0] for x in values])


def doubles(*values: float) -> Numbers:
    return Numbers("double", list(map(float, values)))


A, B, C = floats(1, 2, 3), floats(-4, 0.5, 6), doubles(0.1, 0, -7)
R = floats(0.25)
Q = Ordered("xyzw", floats(1, 2, 3, 4))
M9, M12, M16 = (doubles(*range(1, count + 1)) for count in (9, 12, 16))

CALLS: list[tuple[Argument, ...]] = [
    ("up", "y"),
    ("frame",),
    ("number", "n", R),
    ("point", "P", A),
    ("vector", "v", C),
    ("segment", "G", A, C),
    ("ray", "R", A, B),
    ("line", "L", A, B),
    ("plane", "E", A, B),
    ("box", "B", A, B),
    ("triangle", "T", A, B, C),
    ("sphere", "S", A, R),
    ("capsule", "C", A, B, 2),
    ("cylinder", "Y", A, B, R),
    ("cone", "K", A, B, R),
    ("circle", "W", A, R, B),
    ("disc", "D", A, R, B),
    ("tube", "U", A, B, R),
    ("arrow", "push", A, B),
    ("oriented_box", "crate", B, A, Q),
    ("oriented_box", "crate", B, A, Ordered("columns_3x3", M9)),
    ("rotation", "Q", Q),
    ("rotation", "Q", Ordered("wxyz", doubles(1, 2, 3, 4))),
    ("rotation", "Q", Ordered("rows_3x3", M9)),
    ("matrix", "A", Ordered("rows_3x3", floats(*range(1, 10)))),
    ("matrix", "A", Ordered("rows_3x4", M12)),
    ("matrix", "A", Ordered("columns_3x4", M12)),
    ("matrix", "A", Ordered("rows_4x4", M16)),
    ("pose", "F", Ordered("columns_4x4", M16)),
    ("pose", "F", A, Q),
    ("pose", "F", A, Q, C),
    ("mesh", "level/floor", Vertices(floats(0, 0, 0, 4, 0, 0, 0, 4, 0.1, 4, 4, 0)), Indices(2, [0, 1, 2, 3, 2, 1])),
    ("mesh", "soup", Vertices(M9), Indices(1, None)),
    ("hull", "rock 1", Vertices(doubles(0.1, 2, 3, -0.0, 1e-9, 6))),
    ("body", "bodies/12", "rock 1", A, Q),
    ("body", "bodies/13", "level/floor", A, Q, B),
    ("body", "x", "y", Ordered("rows_3x4", M12)),
    ("claim", "height(P, T)", R),
    ("claim", "overlaps(S, B)", True),
    ("claim", "overlaps(S, C)", False),
    ("claim", "triangles(level/floor)", 2),
    ("claim", "intersect(R, E)", C),
    ("claim_within", "distance(P, S)", doubles(1.5), R),
    ("claim_within", "intersect(R, E)", A, 1),
    ("claim_miss", "intersect(R, T)"),
    ("claim_miss_within", "intersect(L, T)", R),
    ("note", "the player left the ground"),
    ("raw", "expect distance(P, G) < 2"),
]

NUMBERS: list[tuple[Argument, ...]] = [
    ("number", "whole", -9007199254740993),
    ("point", "zeros", floats(0, -0.0, 1)),
    ("point", "zeros", doubles(0, -0.0, -1)),
    ("point", "special", floats(nan, inf, -inf)),
    ("point", "special", doubles(nan, inf, -inf)),
    ("point", "thirds", floats(1 / 3, -2 / 3, 100 / 3)),
    ("point", "thirds", doubles(1 / 3, 0.1 + 0.2, 0.10000000149011612)),
    ("point", "small", floats(1e-4, 1e-5, -3.5e-17)),
    ("point", "small", doubles(1e-4, 1e-5, -3.5e-10)),
    ("point", "tiny", floats(2**-149, -(2**-126 - 2**-149), 1.5 * 2**-70)),
    ("point", "tiny", doubles(2**-1074, -(2**-1022 - 2**-1074), 1.5 * 2**-40)),
    ("point", "large", floats(16777216, 1e10, 2**62)),
    ("point", "large", doubles(1e15, 1e16, 2**62)),
    ("point", "huge", floats(2**63, 1e30, -3.4028234663852886e38)),
    ("point", "huge", doubles(2**63, 1e30, -1.7976931348623157e308)),
    # Each lies halfway between its two shortest decimals.
    ("point", "ties", floats(2097152.25, 2097152.75, -2097153.25)),
    ("point", "ties", doubles(2**50 + 0.25, 2**50 + 0.75, 0.5 + 2**-17)),
    ("rotation", "special", Ordered("xyzw", doubles(nan, -0.0, 1e-5, 2**-1074))),
]

NAMES: list[tuple[Argument, ...]] = [
    ("number", name, 0) for name in [
        "left foot", "enemy#3", "a\nb", 'a"b', "a = 1", "x", "undefined", "2nd", "A'", "'A", "Δt₁", "足", "𝒜", "a×π",
        "a\ufffdb", "", "player/foot", "a/b/2", "x/y", "2/3", "/a", "a/", "/", "a//b", "//a", "a//", "a / b", "足/足",
        "w" * 300, "足" * 70, "w" * 199 + "/b"]
]

TEXT: list[tuple[Argument, ...]] = [
    ("note", 'say "hi" \\ {P} # 100%d'),
    ("note", "two\nlines\tand \x7f café 😀 \ufffd"),
    ("note", ""),
    ("note", "a" + "w" * 4000),
    ("note", "é" * 1500),
    ("label", "P", 'say "hi" \\ {=1} }{ # 100%s'),
    ("label", "left foot", "two\nlines"),
    ("label", "P", ""),
    ("label", "P", "{" * 2000),
    ("claim", "enemy#3 + player/foot\n+ 1", 2),
    ("raw", 's = "#\\"#"# a comment'),
]

COLOURS: list[tuple[Argument, ...]] = [
    ("colour", "player/foot", "red"),
    ("color", "player", "gray"),
    ("colour", "P", "#FF80a0"),
    ("colour", "P", floats(1, 0.5, 0)),
    ("colour", "P", doubles(0.2, -0.001, 1.001)),
    ("colour", "P", floats(255, 128, 0)),
    ("colour", "P", doubles(0, -0.5, 0)),
    ("colour", "P", floats(0, 0, nan)),
    ("colour", "left foot", "red, hidden"),
    ("colour", "P", "hidden"),
    ("colour", "P", '#ff800"'),
    ("colour", "P", "#ff8000\n"),
    ("colour", "P", ""),
]

CASES = [*CALLS, *NUMBERS, *NAMES, *TEXT, *COLOURS]
