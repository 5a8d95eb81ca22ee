"""The functions that record, each named as its macro in plumbline/probe.h."""

from __future__ import annotations

import contextlib
import os
import sys
from typing import Any, Iterator

from . import _statements, _text, _values
from ._file import TraceFile
from ._types import Colour, Indices, Matrix, Number, Rotation, Triple, Vertices

_FORMS = {"n": _values.number, "p": _values.point, "v": _values.vector, "r": _values.rotation, "m": _values.matrix}

_trace = TraceFile()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=lambda: _trace.renew_lock())


@contextlib.contextmanager
def recording(path: str | os.PathLike[str]) -> Iterator[TraceFile]:
    """Starts a trace in that file, to which all threads record until the block ends."""
    global _trace
    outer, inner = _trace, TraceFile(os.fspath(path))
    inner.write("")
    _trace = inner
    try:
        yield inner
    finally:
        _trace = outer
        inner.close()


def _source(depth: int) -> str:
    """Where the call is written, which is that many calls above the function that asks."""
    try:
        caller = sys._getframe(depth + 1)
    except ValueError:  # It was called from C, as atexit does.
        return "\n"
    return _text.source(caller.f_code.co_filename, caller.f_lineno)


def _record(statement: str) -> None:
    _trace.write(statement + _source(2))


def _define(kind: str, name: str, *parts: Any) -> None:
    texts = [_FORMS[slot](part) for slot, part in zip(_statements.SLOTS[kind], parts)]
    _trace.write(_statements.definition(kind, name, texts) + _source(2))


def frame() -> None:
    """Starts a frame. What comes before the first one holds for them all."""
    _record("frame")


def up(axis: str) -> None:
    """The up axis: "y", or "z", which is the default."""
    if axis not in ("y", "z"):
        raise ValueError(f'the up axis is "y" or "z", not {axis!r}')
    _record("up " + axis)


def number(name: str, value: Number) -> None:
    _define("number", name, value)


def point(name: str, position: Triple) -> None:
    _define("point", name, position)


def vector(name: str, components: Triple) -> None:
    _define("vector", name, components)


def segment(name: str, a: Triple, b: Triple) -> None:
    _define("segment", name, a, b)


def ray(name: str, origin: Triple, direction: Triple) -> None:
    _define("ray", name, origin, direction)


def line(name: str, origin: Triple, direction: Triple) -> None:
    _define("line", name, origin, direction)


def plane(name: str, point: Triple, normal: Triple) -> None:
    _define("plane", name, point, normal)


def box(name: str, corner: Triple, opposite: Triple) -> None:
    """An axis-aligned box."""
    _define("box", name, corner, opposite)


def triangle(name: str, a: Triple, b: Triple, c: Triple) -> None:
    _define("triangle", name, a, b, c)


def sphere(name: str, centre: Triple, radius: Number) -> None:
    _define("sphere", name, centre, radius)


def capsule(name: str, a: Triple, b: Triple, radius: Number) -> None:
    _define("capsule", name, a, b, radius)


def cylinder(name: str, a: Triple, b: Triple, radius: Number) -> None:
    _define("cylinder", name, a, b, radius)


def cone(name: str, base: Triple, apex: Triple, radius: Number) -> None:
    _define("cone", name, base, apex, radius)


def circle(name: str, centre: Triple, radius: Number, normal: Triple) -> None:
    _define("circle", name, centre, radius, normal)


def disc(name: str, centre: Triple, radius: Number, normal: Triple) -> None:
    """A circle with its inside."""
    _define("disc", name, centre, radius, normal)


def tube(name: str, origin: Triple, direction: Triple, radius: Number) -> None:
    """A cylinder with no ends."""
    _define("tube", name, origin, direction, radius)


def arrow(name: str, origin: Triple, vector: Triple) -> None:
    """A vector that is drawn from a point."""
    _define("arrow", name, origin, vector)


def oriented_box(name: str, centre: Triple, half: Triple, rotation: Rotation) -> None:
    """`half` is half its size along each of its own axes."""
    _define("oriented_box", name, centre, half, rotation)


def rotation(name: str, value: Rotation) -> None:
    """A quaternion or a 3×3 matrix."""
    _define("rotation", name, value)


def matrix(name: str, value: Matrix) -> None:
    """A 3×3, 3×4 or 4×4 matrix, for column vectors."""
    _define("matrix", name, value)


def pose(name: str, position_or_matrix: Triple | Matrix, rotation: Rotation | None = None,
         scale: Triple | None = None) -> None:
    """A 3×4 or 4×4 matrix, or a position and a rotation, or those two and a scale for each axis."""
    _record(f"{_text.name(name)} = {_values.pose(position_or_matrix, rotation, scale)}")


def body(name: str, model: str, position_or_matrix: Triple | Matrix, rotation: Rotation | None = None,
         scale: Triple | None = None) -> None:
    """The shape, hull or mesh that was recorded under the name `model`, at a pose."""
    _record(_statements.body(name, model, _values.pose(position_or_matrix, rotation, scale)))


def mesh(name: str, vertices: Vertices, indices: Indices | None = None) -> None:
    """It holds until one of its name replaces it. With no indices, each three vertices make a triangle."""
    points = _values.vertices(vertices)
    if indices is None and len(points) % 3 != 0:
        raise ValueError(f"with no indices, a mesh needs 3 vertices for each triangle, and this has {len(points)}")
    triangles = _statements.in_threes(len(points) // 3) if indices is None else _values.triangles(indices)
    _trace.write(_statements.mesh(name, points, triangles, _source(1)))


def hull(name: str, vertices: Vertices) -> None:
    """The convex hull of up to 100,000 points. It holds as a mesh does."""
    _trace.write(_statements.hull(name, _values.vertices(vertices), _source(1)))


def colour(name: str, value: Colour) -> None:
    """Colours a name or a group: with a word such as "red", with "#ff8000", or with red, green and blue from 0 to 1."""
    _record(_statements.colour(name, value if isinstance(value, str) else _values.channels(value)))


color = colour


def label(name: str, text: str) -> None:
    """Text to show in place of the name."""
    _record(_statements.label(name, text))


def claim(query: str, value: Number | Triple | None) -> None:
    """What the program computed for a query in the scene language. None is a miss."""
    _record(_statements.claim(query, _values.answer(value)))


def claim_miss(query: str) -> None:
    """The program found no answer, as for a ray that hits nothing."""
    _record(_statements.claim(query, "undefined"))


def claim_within(query: str, value: Number | Triple | None, tolerance: Number) -> None:
    """A claim with a tolerance, such as an engine's skin width."""
    _record(_statements.claim(query, _values.answer(value), _values.number(tolerance)))


def claim_miss_within(query: str, tolerance: Number) -> None:
    _record(_statements.claim(query, "undefined", _values.number(tolerance)))


def note(text: str) -> None:
    """Text to show with the frame."""
    _record(_statements.note(text))


def raw(line: str) -> None:
    """Any line of the scene language, such as "expect clearance(P, M) >= 0"."""
    _record(_text.statement(line))
