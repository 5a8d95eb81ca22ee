"""From a caller's objects to text. A library's type is known by its attributes, so no library is imported."""

from __future__ import annotations

import operator
from typing import Any, Callable, Iterable, Sequence

from . import _statements
from ._numbers import f32, f64

_ASK_QUATERNION = "write plumbline.xyzw(q), as for PyBullet, or plumbline.wxyz(q), as for MuJoCo"
_ASK_MATRIX = "write plumbline.by_rows(m) or plumbline.by_columns(m)"


class Quaternion:
    """What xyzw and wxyz return."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text


class Matrix:
    """What by_rows and by_columns return."""

    __slots__ = ("rows",)

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self.rows = rows


def xyzw(numbers: Iterable[Any]) -> Quaternion:
    """A quaternion from four numbers with w last, as PyBullet gives them."""
    x, y, z, w = _numbers(numbers, 4, "a quaternion")
    return Quaternion(f"quat_xyzw({x}, {y}, {z}, {w})")


def wxyz(numbers: Iterable[Any]) -> Quaternion:
    """A quaternion from four numbers with w first, as MuJoCo gives them."""
    w, x, y, z = _numbers(numbers, 4, "a quaternion")
    return Quaternion(f"quat_xyzw({x}, {y}, {z}, {w})")


def by_rows(numbers: Iterable[Any]) -> Matrix:
    """A 3×3, 3×4 or 4×4 matrix from its rows, which may be nested or run together."""
    return Matrix(_lines(numbers, {9: 3, 12: 4, 16: 4}))


def by_columns(numbers: Iterable[Any]) -> Matrix:
    """A 3×3, 3×4 or 4×4 matrix from its columns, as OpenGL stores them. They may be nested or run together."""
    return Matrix(list(zip(*_lines(numbers, {9: 3, 12: 3, 16: 4}))))


def number(value: Any) -> str:
    kind = type(value)
    if kind is float:
        return f64(value)
    if kind is bool:
        return "true" if value else "false"
    if hasattr(value, "tolist"):
        spell, value = _speller(value), value.tolist()
        if type(value) in (float, int, bool):
            return spell(value) if type(value) is float else number(value)
    if hasattr(value, "__index__"):
        return str(operator.index(value))
    if hasattr(value, "__float__"):
        return f64(float(value))
    raise TypeError(f"expected a number, and got {kind.__name__}")


def point(value: Any) -> str:
    return f"({', '.join(_triple(value))})"


def vector(value: Any) -> str:
    return f"<{', '.join(_triple(value))}>"


def answer(value: Any) -> str:
    if value is None:
        return "undefined"
    return number(value) if _is_number(value) else point(value)


def rotation(value: Any) -> str:
    if type(value) is Quaternion:
        return value.text
    if hasattr(value, "as_quat"):  # SciPy's Rotation
        if not getattr(value, "single", True):
            raise ValueError(f"expected one rotation, and got a stack of {len(value)}")
        return xyzw(value.as_quat()).text
    if hasattr(value, "w"):
        if "vec" in type(value).__name__.lower():
            raise TypeError(f"a {type(value).__name__} may hold a quaternion in either order: {_ASK_QUATERNION}")
        return xyzw(_attributes(value, "xyzw")).text
    return f"rotation({_matrix(value, _statements.BASIS, 'a rotation is a quaternion or a 3×3 matrix')})"


def matrix(value: Any) -> str:
    return _matrix(value, _statements.BASIS + _statements.TRANSFORMS, "a matrix is 3×3, 3×4 or 4×4")


def pose(first: Any, turn: Any, scale: Any) -> str:
    if turn is not None:
        return _statements.transform(point(first), rotation(turn), None if scale is None else vector(scale))
    if scale is not None:
        raise TypeError("a scale needs a position and a rotation")
    return _matrix(first, _statements.TRANSFORMS, "a pose is a position and a rotation, or a 3×4 or 4×4 matrix")


def channels(value: Any) -> list[float]:
    """A colour's red, green and blue. Its alpha is left out."""
    if hasattr(value, "b"):
        return [float(channel) for channel in _attributes(value, "rgb")]
    items = _attributes(value, "xyz") if hasattr(value, "z") else _items(value, "a colour")
    if len(items) not in (3, 4):
        raise ValueError(f"a colour needs 3 numbers, and this has {len(items)}")
    return [float(channel) for channel in items[:3]]


def vertices(value: Any) -> list[list[str]]:
    """Points, or coordinates that are run together."""
    spell = _speller(value)
    rows = _cut(_items(value, "the vertices"))
    return [_numbers(row, 3, "a vertex", spell) if type(row) is list else _triple(row) for row in rows]


def triangles(value: Any) -> list[list[int]]:
    rows = [_items(row, "a triangle") for row in _cut(_items(value, "the indices"))]
    if any(len(row) != 3 for row in rows):
        raise ValueError("each triangle needs 3 indices")
    return [list(map(operator.index, row)) for row in rows]


def _speller(array: Any) -> Callable[[float], str]:
    """An array's tolist() gives doubles whatever it holds, so its item size must tell."""
    return f32 if getattr(array, "itemsize", 8) <= 4 else f64


def _is_number(value: Any) -> bool:
    return getattr(value, "ndim", 0) == 0 if hasattr(value, "__float__") else hasattr(value, "__index__")


def _items(value: Any, what: str) -> list[Any]:
    items = value.tolist() if hasattr(value, "tolist") else value
    if type(items) is list:
        return items
    if isinstance(items, (str, bytes, set, frozenset, dict)) or not (
            hasattr(items, "__iter__") or hasattr(items, "__getitem__")):
        raise TypeError(f"expected {what}, and got {type(value).__name__}")
    return list(items)


def _numbers(value: Any, count: int, what: str, spell: Callable[[float], str] = f64) -> list[str]:
    if type(value) is not tuple and type(value) is not list:
        spell, value = _speller(value), _items(value, what)
    if len(value) != count:
        raise ValueError(f"{what} needs {count} numbers, and this has {len(value)}")
    return [spell(item) if type(item) is float else number(item) for item in value]


def _attributes(value: Any, names: str) -> list[Any]:
    found = [getattr(value, name) for name in names]
    return [part() if callable(part) else part for part in found]


def _triple(value: Any) -> list[str]:
    if hasattr(value, "z"):
        if hasattr(value, "w"):
            raise ValueError(f"a point or vector needs 3 numbers, and a {type(value).__name__} has a w too")
        value = _attributes(value, "xyz")
    return _numbers(value, 3, "a point or vector")


def _cut(items: list[Any], length: int = 3) -> list[Any]:
    """Numbers that are run together, cut into lines. Anything else is in lines already."""
    if not items or not _is_number(items[0]):
        return items
    return [items[first:first + length] for first in range(0, len(items), length)]


def _lines(value: Any, lengths: dict[int, int]) -> list[list[str]]:
    """A matrix's rows or columns. `lengths` says how long one is, by how many numbers there are in all."""
    items = _items(value, "a matrix")
    if items and _is_number(items[0]) and len(items) not in lengths:
        raise ValueError(f"a matrix needs 9, 12 or 16 numbers, and this has {len(items)}")
    lines = _cut(items, lengths.get(len(items), 3))
    length = len(_items(lines[0], "a row or column")) if lines else 0
    return [_numbers(line, length, "each row or column, like the first,", _speller(value)) for line in lines]


def _matrix(value: Any, sizes: list[tuple[int, int]], wanted: str) -> str:
    if hasattr(value, "as_matrix"):  # SciPy's Rotation and RigidTransform
        value = value.as_matrix()
    if type(value) is not Matrix:
        _refuse_if_in_doubt(value, wanted)
        value = by_rows(value)
    size = len(value.rows), len(value.rows[0]) if value.rows else 0
    if size not in sizes:
        raise ValueError(f"{wanted}, and this is {size[0]}×{size[1]}")
    return _statements.matrix(value.rows)


def _refuse_if_in_doubt(value: Any, wanted: str) -> None:
    """Only nested lists, tuples and arrays are taken to be rows. PyGLM's matrices, for one, nest columns."""
    if not isinstance(value, (list, tuple)) and not hasattr(value, "tolist"):
        ask = f"; if that is a matrix, {_ASK_MATRIX}" if hasattr(value, "__getitem__") else ""
        raise TypeError(f"{wanted}, and this is a {type(value).__name__}{ask}")
    items = _items(value, "a matrix")
    if items and _is_number(items[0]):
        if len(items) in (4, 9, 12, 16):
            ask = _ASK_QUATERNION if len(items) == 4 else _ASK_MATRIX
            raise TypeError(f"{wanted}, and the order of these {len(items)} numbers is in doubt: {ask}")
        raise ValueError(f"{wanted}, and this is {len(items)} numbers")
