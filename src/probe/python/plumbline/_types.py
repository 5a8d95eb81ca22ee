"""What the functions take, for type checkers."""

from __future__ import annotations

from typing import Any, Iterable, Protocol, SupportsFloat, Union

from . import _values


class HasXYZ(Protocol):
    @property
    def x(self) -> Any: ...

    @property
    def y(self) -> Any: ...

    @property
    def z(self) -> Any: ...


class HasRGB(Protocol):
    @property
    def r(self) -> Any: ...

    @property
    def g(self) -> Any: ...

    @property
    def b(self) -> Any: ...


class HasXYZW(HasXYZ, Protocol):
    @property
    def w(self) -> Any: ...


class HasAsMatrix(Protocol):
    """SciPy's Rotation and RigidTransform."""

    def as_matrix(self) -> Any: ...


Number = SupportsFloat
Triple = Union[Iterable[Number], HasXYZ]
Matrix = Union[Iterable[Iterable[Number]], HasAsMatrix, _values.Matrix]
Rotation = Union[Matrix, HasXYZW, _values.Quaternion]
Colour = Union[str, Triple, HasRGB]
Vertices = Union[Iterable[Triple], Iterable[Number]]
Indices = Union[Iterable[Iterable[int]], Iterable[int]]
