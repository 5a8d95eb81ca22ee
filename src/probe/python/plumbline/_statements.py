"""The statements of a trace, from numbers that are already text. The gdb command uses these too."""

from __future__ import annotations

import re
from typing import Iterable, Sequence

from . import _text

# In a pattern, each letter in braces is one argument: a point, a vector, a number, a rotation or a matrix.
SHAPES = {
    "number": "{n}",
    "point": "{p}",
    "vector": "{v}",
    "segment": "segment({p}, {p})",
    "ray": "ray({p}, {v})",
    "line": "line({p}, {v})",
    "plane": "plane({p}, {v})",
    "box": "box({p}, {p})",
    "triangle": "triangle({p}, {p}, {p})",
    "sphere": "sphere({p}, {n})",
    "capsule": "capsule({p}, {p}, {n})",
    "cylinder": "cylinder({p}, {p}, {n})",
    "cone": "cone({p}, {p}, {n})",
    "circle": "circle({p}, {n}, {v})",
    "disc": "disc({p}, {n}, {v})",
    "tube": "tube(line({p}, {v}), {n})",
    "arrow": "arrow({p}, {v})",
    "oriented_box": "box({p}, {v}, {r})",
    "rotation": "{r}",
    "matrix": "{m}",
}
SLOTS = {kind: re.findall("{(.)}", pattern) for kind, pattern in SHAPES.items()}
_FORMATS = {kind: re.sub("{.}", "{}", pattern) for kind, pattern in SHAPES.items()}

HUES = ("ink", "grey", "blue", "green", "purple", "orange", "red", "sky", "gold", "pink")
MAX_HULL = 100_000
BASIS = [(3, 3)]
TRANSFORMS = [(3, 4), (4, 4)]


def definition(kind: str, name: str, parts: Iterable[str]) -> str:
    return f"{_text.name(name)} = {_FORMATS[kind].format(*parts)}"


def matrix(rows: Iterable[Iterable[str]]) -> str:
    return "[[" + "], [".join(map(", ".join, rows)) + "]]"


def transform(position: str, rotation: str, scale: str | None = None) -> str:
    return f"transform({position}, {rotation})" if scale is None else f"transform({position}, {rotation}, {scale})"


def body(name: str, model: str, pose: str) -> str:
    return f"{_text.name(name)} = posed({_text.name(model)}, {pose})"


def claim(query: str, answer: str, tolerance: str | None = None) -> str:
    return f"claim {_text.query(query)} = {answer}" + ("" if tolerance is None else f" +- {tolerance}")


def note(text: str) -> str:
    return "note " + _text.note(text)


def label(name: str, text: str) -> str:
    return f"style {_text.name(name)}: label {_text.label(text)}"


def fault(what: str, name: str, reason: str) -> str:
    """A note that says why something is missing."""
    return note(f"the {what} {_text.name(name)} was not recorded: {reason}")


def colour(name: str, value: str | Sequence[float]) -> str:
    if not isinstance(value, str):
        scaled = [255 * channel + 0.5 for channel in value]
        if not all(0 <= channel < 256 for channel in scaled):
            return fault("colour of", name, "red, green and blue must be from 0 to 1")
        value = "#" + bytes(map(int, scaled)).hex()
    if value in HUES or value == "gray":
        return f"style {_text.name(name)}: {value}"
    if re.fullmatch("#[0-9a-fA-F]{6}", value):
        return f'style {_text.name(name)}: "{value.lower()}"'
    return fault("colour of", name, f"it is not #rrggbb, {', '.join(HUES[:-1])} or {HUES[-1]}")


def mesh(name: str, vertices: Sequence[Iterable[str]], triangles: Sequence[Sequence[int]], source: str) -> str:
    """All its lines, with their endings. The indices are counted from 0."""
    faces = "".join(f"f {i + 1} {j + 1} {k + 1}\n" for i, j, k in triangles)
    return f"mesh {_text.name(name)} {len(vertices)} {len(triangles)}{source}{_vertex_lines(vertices)}{faces}"


def in_threes(count: int) -> list[list[int]]:
    """The triangles of a mesh that has no indices."""
    return [[3 * i, 3 * i + 1, 3 * i + 2] for i in range(count)]


def hull(name: str, vertices: Sequence[Iterable[str]], source: str) -> str:
    """All its lines. One that cannot be recorded leaves a NaN, or claims would be judged on the last of its name."""
    if not 1 <= len(vertices) <= MAX_HULL:
        reason = fault("hull", name, f"it must have from 1 to {MAX_HULL:,} points")
        return reason + source + hull(name, [["nan"] * 3], source)
    return f"hull {_text.name(name)} {len(vertices)}{source}{_vertex_lines(vertices)}"


def _vertex_lines(vertices: Iterable[Iterable[str]]) -> str:
    return "".join(f"v {' '.join(vertex)}\n" for vertex in vertices)
