"""What the functions take, and what they refuse."""

import array
import collections
import math
import random
import struct
from fractions import Fraction
from types import SimpleNamespace

import numpy as np
import pytest
from conftest import statements
from scipy.spatial.transform import Rotation

import plumbline

Named = collections.namedtuple("Named", "w z y x")
Vector4 = collections.namedtuple("Vector4", "x y z w")
ROWS = [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]
BASIS = [row[:3] for row in ROWS]


class Methods:
    def x(self):
        return 0.1

    def y(self):
        return 2.0

    def z(self):
        return 3.0


class Columns:
    """A matrix that is indexed by column first, as PyGLM's are."""

    def __getitem__(self, index):
        return list(zip(*BASIS))[index]


@pytest.fixture
def recorded(tmp_path):
    with plumbline.recording(tmp_path / "trace"):
        yield lambda: statements(tmp_path / "trace")


@pytest.mark.parametrize("value, suffix", [
    ((0.1, 2.0, 3.0), "f64"), ([0.1, 2.0, 3.0], "f64"), (SimpleNamespace(z=3.0, y=2.0, x=0.1), "f64"),
    (Methods(), "f64"), (np.array([0.1, 2, 3]), "f64"), (np.array([0.1, 2, 3], np.longdouble), "f64"),
    ((Fraction(1, 10), np.float64(2), 3.0), "f64"), (np.array([0.1, 2, 3], np.float32), "f32"),
    (np.array([[0.1, 9], [2, 9], [3, 9]], ">f4")[:, 0], "f32"), (tuple(np.float32([0.1, 2, 3])), "f32"),
    (array.array("f", [0.1, 2, 3]), "f32")])
def test_a_point_keeps_its_precision(recorded, value, suffix):
    plumbline.point("P", value)
    plumbline.claim("q", value)
    plumbline.hull("H", [value])
    xyz = [number + suffix for number in ("0.1", "2", "3")]
    assert recorded() == [f"P = ({', '.join(xyz)})", f"claim q = ({', '.join(xyz)})", "hull H 1", "v " + " ".join(xyz)]


@pytest.mark.parametrize("value, text", [
    (np.float32(0.1), "0.1f32"), (np.float16(0.5), "0.5f32"), (np.array(0.1), "0.1f64"), (np.uint8(200), "200"),
    (np.bool_(True), "true"), (10**30, "1" + "0" * 30), (None, "undefined")])
def test_an_answer_may_be_any_kind_of_number(recorded, value, text):
    plumbline.claim("q", value)
    assert recorded() == ["claim q = " + text]


def test_doubles_read_back_with_every_bit(recorded):
    chance = random.Random(1)
    numbers = [sign * 2.0**e for e in range(-60, 70) for sign in (1, -1)] + [10.0**e for e in range(-20, 20)]
    numbers += [math.ldexp(chance.uniform(-1, 1), chance.randrange(-50, 70)) for _ in range(2000)]
    for x in numbers:
        plumbline.number("n", x)
    for x, line in zip(numbers, recorded(), strict=True):
        text = line.removeprefix("n = ").removesuffix("f64")
        assert struct.pack("d", float.fromhex(text) if "x" in text else float(text)) == struct.pack("d", x)


@pytest.mark.parametrize("value, text", [
    (Rotation.from_quat([0.5, 0.5, -0.5, 0.5]), "quat_xyzw(0.5f64, 0.5f64, -0.5f64, 0.5f64)"),
    (Named(x=1, y=2, z=3, w=4), "quat_xyzw(1, 2, 3, 4)"),
    (plumbline.wxyz(np.float32([4, 1, 2, 3])), "quat_xyzw(1f32, 2f32, 3f32, 4f32)"),
    (plumbline.xyzw(Vector4(1, 2, 3, 4)), "quat_xyzw(1, 2, 3, 4)"),
    *((matrix, f"rotation({BASIS})") for matrix in (
        BASIS, np.array(BASIS), np.asfortranarray(BASIS), np.array(ROWS)[:, :3], list(np.array(BASIS)),
        plumbline.by_columns(Columns()), plumbline.by_rows(np.ravel(BASIS))))])
def test_rotations(recorded, value, text):
    plumbline.rotation("R", value)
    assert recorded() == ["R = " + text]


def test_scipy_and_plumbline_agree_on_where_a_pose_takes_a_point(shell):
    with plumbline.recording("trace"):
        for turn in Rotation.random(5, random_state=1):
            whole = np.eye(4)
            whole[:3, :3], whole[:3, 3] = turn.as_matrix(), (5, 6, 7)
            plumbline.frame()
            plumbline.pose("A", (5, 6, 7), turn)
            plumbline.pose("B", whole)
            plumbline.pose("C", plumbline.by_columns(whole[:3].ravel("F")))
            plumbline.matrix("D", turn)
            for name in "ABCD":
                image = turn.apply((1, 2, 3)) + (name != "D") * whole[:3, 3]
                plumbline.claim_within(f"{name} * (1, 2, 3)", image, 1e-9)
    assert "20 passed, 0 failed" in shell("plumbline check trace").stdout


def test_meshes_and_colours_from_arrays(recorded):
    plumbline.mesh("M", np.float32([[0.1, 0, 0], [0, 1, 0]]), np.uint16([[0, 1, 0]]))
    plumbline.colour("M", np.array([1, 0.5, 0, 0.25]))
    plumbline.colour("M", SimpleNamespace(r=1, g=0.5, b=0))
    plumbline.hull("H", [])
    assert recorded() == [
        "mesh M 2 1", "v 0.1f32 0f32 0f32", "v 0f32 1f32 0f32", "f 1 2 1", 'style M: "#ff8000"', 'style M: "#ff8000"',
        'note "the hull H was not recorded: it must have from 1 to 100,000 points"', "hull H 1", "v nan nan nan"]


@pytest.mark.parametrize("function, arguments, message", [
    (plumbline.rotation, [(0, 0, 0, 1)], r"in doubt: .*xyzw\(q\), as for PyBullet.*wxyz\(q\), as for MuJoCo"),
    (plumbline.body, ["M", (0, 0, 0), np.zeros(4)], r"xyzw\(q\)"),
    (plumbline.rotation, [Vector4(0, 0, 0, 1)], r"xyzw\(q\)"),
    (plumbline.rotation, [np.zeros(9)], r"9 numbers is in doubt: .*by_rows\(m\) or .*by_columns\(m\)"),
    (plumbline.rotation, [Columns()], "is a Columns; if that is a matrix, .*by_columns"),
    (plumbline.rotation, [(0, 0, 1)], "a quaternion or a 3×3 matrix, and this is 3 numbers"),
    (plumbline.rotation, [np.eye(4)], "and this is 4×4"),
    (plumbline.rotation, [Rotation.identity(2)], "a stack of 2"),
    (plumbline.matrix, [[[1, 2, 3], [4, 5], [6, 7, 8]]], "like the first, needs 3 numbers, and this has 2"),
    (plumbline.matrix, [[]], "this is 0×0"),
    (plumbline.pose, [np.eye(3)], "a pose is .*, and this is 3×3"),
    (plumbline.pose, [[0] * 16], "by_rows"),
    (plumbline.pose, [np.eye(4), None, (1, 1, 1)], "a scale needs a position and a rotation"),
    (plumbline.point, [(1.0, 2.0)], "needs 3 numbers, and this has 2"),
    (plumbline.point, [Named(1, 2, 3, 4)], "has a w too"),
    (plumbline.point, ["abc"], "expected a point or vector, and got str"),
    (plumbline.point, [{1, 2, 3}], "got set"),
    (plumbline.point, [np.eye(3)], "expected a number, and got list"),
    (plumbline.number, [np.ones(1)], "expected a number, and got ndarray"),
    (plumbline.number, [np.complex128(1j)], "expected a number"),
    (plumbline.number, ["1"], "expected a number, and got str"),
    (plumbline.mesh, [[0] * 6], "3 vertices for each triangle, and this has 2"),
    (plumbline.mesh, [[0] * 9, [0, 1]], "each triangle needs 3 indices"),
    (plumbline.mesh, [[0] * 9, [0, 1, 2.5]], "integer"),
    (plumbline.hull, [[0] * 4], "a vertex needs 3 numbers"),
    (plumbline.colour, [(1, 0)], "a colour needs 3 numbers"),
    (plumbline.label, [7], "expected a str, and got int")])
def test_a_bad_argument_is_refused_with_the_reason(recorded, function, arguments, message):
    with pytest.raises((TypeError, ValueError), match=message):
        function("name", *arguments)
    assert recorded() == []
