"""The gdb command `plumb`, which adds a stopped program's variables to a Plumbline trace.

Load it with `source plumbline-gdb.py`, and see `help plumb`. It writes the lines that plumbline/probe.h writes. It
spells them with the Python probe, which it takes from the folder `python` beside it.
"""

from __future__ import annotations

import contextlib
import fcntl
import math
import os
import re
import struct
import sys
from typing import BinaryIO, Callable, Iterator, TypeVar

import gdb

sys.path.insert(0, os.path.join(os.path.dirname(os.path.realpath(__file__)), "python"))
try:
    from plumbline import _file, _numbers, _statements, _text
except ImportError:
    raise gdb.GdbError(f"plumbline-gdb.py needs the folder {sys.path[0]}; copy it along with the script") from None
finally:
    del sys.path[0]

QUOTED = r'"(?:\\"|[^"])*"' + r"|'[^']*'"
WORD = rf"(?:{QUOTED})(?!\S)|\S+"
WHOLE = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_ENUM, gdb.TYPE_CODE_CHAR)
SCALARS = (*WHOLE, gdb.TYPE_CODE_FLT, gdb.TYPE_CODE_BOOL)
RECORDS = (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION)
ORDERS = ("xyzw", "wxyz", "rows_3x3", "rows_3x4", "rows_4x4", "columns_3x3", "columns_3x4", "columns_4x4",
          "rows_3x3_padded", "columns_3x3_padded")
EIGEN_ROW_MAJOR = 1
EIGEN_PROJECTIVE = 0x20

T = TypeVar("T")
Grid = list[list[str]]


# Text.

def unquoted(text: str) -> str:
    """Without the quotes, if one pair encloses it all. A backslash stays, except before a quote inside those."""
    if not re.fullmatch(QUOTED, text):
        return text
    return text[1:-1].replace('\\"', '"') if text[0] == '"' else text[1:-1]


def words_of(text: str) -> list[str]:
    """Splits at spaces. Only a quote that starts a word joins others to it, so that P' keeps its prime."""
    return [unquoted(word) for word in re.findall(WORD, text)]


# Reading the program's values.

def code(value: gdb.Value) -> int:
    return value.type.strip_typedefs().code


def unreferenced(value: gdb.Value) -> gdb.Value:
    return value.referenced_value() if code(value) in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF) else value


def number(value: gdb.Value) -> str:
    if code(value) not in SCALARS:
        raise ValueError(f"its type, {value.type}, is not a number")
    if value.is_optimized_out:
        raise ValueError("it has been optimized out")
    if code(value) == gdb.TYPE_CODE_BOOL:
        return "true" if value else "false"
    if code(value) in WHOLE:
        return str(int(value))
    return _numbers.f32(float(value)) if value.type.sizeof == 4 else _numbers.f64(float(value))


def type_name(value: gdb.Value) -> str:
    return value.type.strip_typedefs().unqualified().name or ""


def data_fields(record: gdb.Value) -> list[gdb.Field]:
    """All but the static ones, and the table of virtual functions."""
    fields = record.type.strip_typedefs().fields()
    return [field for field in fields if hasattr(field, "bitpos") and not field.artificial]


def members(value: gdb.Value) -> Iterator[tuple[str, gdb.Value]]:
    """A record's data, with that of its bases and of its nameless unions and structs."""
    for field in data_fields(value):
        member = value[field]
        if code(member) in RECORDS and (field.is_base_class or not field.name):
            yield from members(member)
        else:
            yield field.name or "", member


def length(array: gdb.Value) -> int:
    low, high = array.type.strip_typedefs().range()
    return high - low + 1


def named_coordinates(record: gdb.Value, parts: dict[str, gdb.Value]) -> list[gdb.Value]:
    """x, y and z. A w would be lost, unless it is the 1 or 0 that makes a glm::vec4 a point or a vector."""
    if "w" in parts:
        w = unreferenced(parts["w"])
        if not type_name(record).startswith("glm::vec<") or code(w) != gdb.TYPE_CODE_FLT or float(w) not in (0, 1):
            raise ValueError(f"its type, {record.type}, has a w too; for three numbers in a row, point to the first")
    return [unreferenced(parts[axis]) for axis in "xyz"]


def coordinates(value: gdb.Value) -> list[gdb.Value]:
    """The three numbers of an array, of a record with x, y and z, or of what a pointer or a wrapper holds."""
    given = value.type
    value = unreferenced(value)
    if code(value) == gdb.TYPE_CODE_PTR and code(value.dereference()) not in SCALARS:
        value = value.dereference()
    if type_name(value) == "btVector3":  # Its fourth number is padding.
        return [value["m_floats"][i] for i in range(3)]
    # A bare array may hold several points in a row, but a wrapped one is a quaternion or a matrix.
    is_row = code(value) == gdb.TYPE_CODE_PTR or (code(value) == gdb.TYPE_CODE_ARRAY and length(value) % 3 == 0)
    while code(value) in RECORDS:
        parts = dict(members(value))
        if all(axis in parts for axis in "xyz"):
            return named_coordinates(value, parts)
        if len(parts) != 1:
            break
        # As in std::array and Eigen. A wrapped pointer is not followed, since its stride is not known.
        value = parts.popitem()[1]
    is_three = is_row or (code(value) == gdb.TYPE_CODE_ARRAY and length(value) == 3)
    if is_three and type_name(value[0]) != "char":
        return [value[i] for i in range(3)]
    raise ValueError(f"its type, {given}, is not three numbers; give an array, a pointer, or a struct with x, y and z")


def point(value: gdb.Value) -> str:
    return "(" + ", ".join(map(number, coordinates(value))) + ")"


def vector(value: gdb.Value) -> str:
    return "<" + point(value)[1:-1] + ">"


def number_or_point(value: gdb.Value) -> str:
    return number(value) if code(value) in SCALARS else point(value)


def count(value: gdb.Value) -> int:
    if code(value) not in WHOLE or int(value) < 0:
        raise ValueError("it is not a count")
    return int(value)


def rows(value: gdb.Value, size: int) -> Iterator[list[gdb.Value]]:
    """The first triples of an array, a pointer, or libstdc++'s vector or array, of numbers or of points."""
    held = None
    if code(value) in RECORDS:
        parts = dict(members(value))
        if "_M_impl" in parts:
            value = parts["_M_impl"]["_M_start"]
            held = int(parts["_M_impl"]["_M_finish"] - value)
        value = parts.get("_M_elems", value)
    if code(value) not in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_ARRAY):
        raise ValueError(f"its type, {value.type}, is not an array or a pointer")
    if code(value) == gdb.TYPE_CODE_ARRAY and length(value) > 0:
        held = length(value)
    if size > 0 and held is not None and held < size * (3 if code(value[0]) in SCALARS else 1):
        raise ValueError(f"it holds fewer than {size} triples")
    for i in range(size):
        yield [value[3 * i + j] for j in range(3)] if code(value[0]) in SCALARS else coordinates(value[i])


def text_or_channels(value: gdb.Value) -> str | list[float]:
    if code(value) in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_ARRAY) and type_name(value[0]) == "char":
        return value.string(errors="replace").partition("\0")[0]
    parts = dict(members(value)) if code(value) in RECORDS else {}
    channels = [parts[name] for name in "rgb"] if set("rgb") <= set(parts) else coordinates(value)
    return [float(channel) for channel in channels]


def read(expression: str, form: Callable[[gdb.Value], T]) -> T:
    try:
        with gdb.with_parameter("may-call-functions", False):
            return form(unreferenced(gdb.parse_and_eval(expression)))
    except (gdb.error, ValueError) as error:
        raise gdb.GdbError(f"plumb: cannot record {expression}: {error}") from None


# Rotations and matrices. A grid is a matrix's rows, for column vectors, or one row: a quaternion's x, y, z and w.

def stored(value: gdb.Value, size: int) -> list[str]:
    """Just so many numbers, in the order in which they lie in memory."""
    if code(value) == gdb.TYPE_CODE_PTR:
        each = all_numbers(value.dereference())
        found = [one for i in range(-(-size // max(1, len(each)))) for one in all_numbers(value[i])]
    else:
        found = all_numbers(value)
    if len(found) != size:
        raise ValueError(f"its type, {value.type}, does not hold {size} numbers")
    return list(map(number, found))


def all_numbers(value: gdb.Value) -> list[gdb.Value]:
    """Those of nested arrays and records. Of a union's members, the first is taken."""
    if code(value) == gdb.TYPE_CODE_ARRAY:
        return [one for i in range(length(value)) for one in all_numbers(value[i])]
    if code(value) in RECORDS:
        parts = [all_numbers(value[field]) for field in data_fields(value)]
        return [one for part in (parts[:1] if code(value) == gdb.TYPE_CODE_UNION else parts) for one in part]
    return [value]


def cut(numbers: list[str], size: int) -> Grid:
    return [numbers[first:first + size] for first in range(0, len(numbers), size)]


def transposed(grid: Grid) -> Grid:
    return [list(line) for line in zip(*grid)]


def in_order(order: str, value: gdb.Value) -> Grid:
    if order in ("xyzw", "wxyz"):
        named = dict(zip(order, stored(value, 4)))
        return [[named[axis] for axis in "xyzw"]]
    way, size, *padded = order.split("_")
    lines, used = map(int, size.split("x") if way == "rows" else reversed(size.split("x")))
    room = used + len(padded)
    grid = [line[:used] for line in cut(stored(value, lines * room), room)]
    return grid if way == "rows" else transposed(grid)


def angle_axis(value: gdb.Value) -> Grid:
    """The quaternion that Eigen would make of it, rounded at each step as Eigen's would be."""
    is_float = value["m_angle"].type.sizeof == 4

    def rounded(x: float) -> float:
        return float(struct.unpack("f", struct.pack("f", x))[0]) if is_float else x

    half = float(value["m_angle"]) / 2
    sine, cosine = (rounded(math.sin(half)), rounded(math.cos(half))) if math.isfinite(half) else (math.nan, math.nan)
    parts = [rounded(sine * float(part)) for part in coordinates(value["m_axis"])] + [cosine]
    return [list(map(_numbers.f32 if is_float else _numbers.f64, parts))]


def grid_of(value: gdb.Value) -> Grid:
    """Of a type that says its own order."""
    given = value.type
    if code(value) == gdb.TYPE_CODE_PTR:
        value = value.dereference()
    name = type_name(value)
    template = name.partition("<")[0]
    sizes = list(map(int, re.findall(r"(?<=[< ])-?\d+(?=[,>])", name)))
    if template == "glm::mat":  # Its columns may be padded, so they are read by name.
        columns = [dict(members(value["value"][i])) for i in range(sizes[0])]
        return [[number(column[axis]) for column in columns] for axis in "xyzw"[:sizes[1]]]
    if template == "Eigen::Matrix" and min(sizes[:2]) >= 3:
        numbers = stored(value["m_storage"]["m_data"], sizes[0] * sizes[1])
        return cut(numbers, sizes[1]) if sizes[2] & EIGEN_ROW_MAJOR else transposed(cut(numbers, sizes[0]))
    if template == "Eigen::Transform" and sizes[0] == 3:
        return grid_of(value["m_matrix"])[:4 if sizes[1] == EIGEN_PROJECTIVE else 3]
    if template == "Eigen::Quaternion":
        return [stored(value["m_coeffs"], 4)]
    if template == "Eigen::AngleAxis":
        return angle_axis(value)
    if name == "btQuaternion":
        return [stored(value["m_floats"], 4)]
    if name == "btMatrix3x3":
        return [list(map(number, coordinates(value["m_el"][i]))) for i in range(3)]
    if name == "btTransform":
        return [[*row, number(end)] for row, end in zip(grid_of(value["m_basis"]), coordinates(value["m_origin"]))]
    parts = dict(members(value)) if code(value) in RECORDS else {}
    if all(axis in parts for axis in "xyzw") and "vec" not in template.rpartition("::")[2].lower():
        return [[number(unreferenced(parts[axis])) for axis in "xyzw"]]
    raise ValueError(f"its type, {given}, does not say the order of its numbers; "
                     f"write it as one of {', '.join(order + '(...)' for order in ORDERS)}")


def read_grid(word: str, sizes: list[tuple[int, int]], wanted: str) -> str:
    """A matrix's text, or a quaternion's, from an expression that may be wrapped in its order."""
    wrapped = re.fullmatch(rf"({'|'.join(ORDERS)})\((.*)\)", word)

    def form(value: gdb.Value) -> str:
        grid = in_order(wrapped[1], value) if wrapped else grid_of(value)
        if (len(grid), len(grid[0])) not in sizes:
            raise ValueError(f"it is not {wanted}")
        return f"quat_xyzw({', '.join(grid[0])})" if len(grid) == 1 else _statements.matrix(grid)

    return read(wrapped[2] if wrapped else word, form)


def read_rotation(word: str) -> str:
    text = read_grid(word, [(1, 4), *_statements.BASIS], "a quaternion or a 3x3 matrix")
    return f"rotation({text})" if text.startswith("[") else text


def read_matrix(word: str) -> str:
    return read_grid(word, _statements.BASIS + _statements.TRANSFORMS, "a 3x3, 3x4 or 4x4 matrix")


# Statements.

# For each letter in a shape's pattern: the word for it in the usage, and what reads it.
SLOTS: dict[str, tuple[str, Callable[[str], str]]] = {
    "n": ("NUMBER", lambda word: read(word, number)),
    "p": ("POINT", lambda word: read(word, point)),
    "v": ("VECTOR", lambda word: read(word, vector)),
    "r": ("ROTATION", read_rotation),
    "m": ("MATRIX", read_matrix),
}


def require(met: bool, usage: str) -> None:
    if not met:
        raise gdb.GdbError(f"usage: plumb {usage}\nPut quotes around an argument that has spaces.")


def shape(kind: str, words: list[str]) -> str:
    slots = [SLOTS[letter] for letter in _statements.SLOTS[kind]]
    require(len(words) == 1 + len(slots), " ".join([kind, "NAME", *(usage for usage, _ in slots)]))
    return _statements.definition(kind, words[0], [form(word) for word, (_, form) in zip(words[1:], slots)])


def pose(words: list[str], usage: str) -> str:
    require(1 <= len(words) <= 3, f"{usage} MATRIX, or plumb {usage} POINT ROTATION [SCALE]")
    if len(words) == 1:
        return read_grid(words[0], _statements.TRANSFORMS, "a 3x4 or 4x4 matrix")
    scale = [read(word, vector) for word in words[2:]]
    return _statements.transform(read(words[0], point), read_rotation(words[1]), *scale)


def read_vertices(expression: str, size: int) -> list[list[str]]:
    return read(expression, lambda value: [list(map(number, row)) for row in rows(value, size)])


def mesh(words: list[str]) -> str:
    require(len(words) == 5, "mesh NAME VERTICES VERTEX_COUNT INDICES TRIANGLE_COUNT")
    vertex_count, triangle_count = read(words[2], count), read(words[4], count)

    def triangles(value: gdb.Value) -> list[list[int]]:
        if code(value) in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_PTR) and int(value) == 0:
            return _statements.in_threes(triangle_count)
        return [list(map(count, row)) for row in rows(value, triangle_count)]

    return _statements.mesh(words[0], read_vertices(words[1], vertex_count), read(words[3], triangles), source())


def hull(words: list[str]) -> str:
    require(len(words) == 3, "hull NAME VERTICES COUNT")
    size = read(words[2], count)
    return _statements.hull(words[0], read_vertices(words[1], size if size <= _statements.MAX_HULL else 0), source())


def colour(words: list[str]) -> str:
    require(len(words) == 2, "colour NAME COLOUR")
    is_spelled_out = words[1] in (*_statements.HUES, "gray") or words[1].startswith("#")
    return _statements.colour(words[0], words[1] if is_spelled_out else read(words[1], text_or_channels))


def claim(query: str, answer: str, tolerance: list[str]) -> str:
    return _statements.claim(query, answer, *(read(word, number) for word in tolerance))


def one_line(kind: str, text: str) -> str | None:
    """The statement of a command, or None if there is no such command."""
    words = words_of(text)
    if kind in _statements.SHAPES:
        return shape(kind, words)
    if kind == "pose":
        value = pose(words[1:], "pose NAME")
        return f"{_text.name(words[0])} = {value}"
    if kind == "body":
        value = pose(words[2:], "body NAME MODEL")
        return _statements.body(words[0], words[1], value)
    if kind in ("colour", "color"):
        return colour(words)
    if kind == "label":
        require(len(words) >= 2, "label NAME TEXT")
        return _statements.label(words[0], unquoted(re.sub(WORD, "", text, count=1).strip()))
    if kind == "claim":
        require(len(words) in (2, 3), "claim QUERY VALUE [TOLERANCE]")
        return claim(words[0], read(words[1], number_or_point), words[2:])
    if kind == "miss":
        require(len(words) in (1, 2), "miss QUERY [TOLERANCE]")
        return claim(words[0], "undefined", words[1:])
    if kind == "frame":
        require(not words, "frame")
        return "frame"
    if kind == "up":
        require(words in (["y"], ["z"]), "up y, or plumb up z")
        return "up " + words[0]
    if kind == "note":
        require(text != "", "note TEXT")
        return _statements.note(unquoted(text))
    if kind == "raw":
        require(text != "", "raw LINE")
        return _text.statement(unquoted(text))
    return None


def is_variable(word: str) -> bool:
    try:
        symbol = gdb.lookup_symbol(word)[0]
    except gdb.error:  # before the program runs, there is no frame
        return False
    return symbol is not None and (symbol.is_variable or symbol.is_argument)


def statement(argument: str) -> str:
    """All its lines. A variable may have the name of a command that takes arguments, such as `pose`."""
    require(argument != "", "EXPRESSION, or plumb KIND ARGUMENTS; see help plumb")
    kind, *rest = argument.split(maxsplit=1)
    text = "".join(rest)
    if text or kind == "frame" or not is_variable(kind):
        if kind in ("mesh", "hull"):
            return (mesh if kind == "mesh" else hull)(words_of(text))
        line = one_line(kind, text)
        if line is not None:
            return line + source()
    return f"{_text.name(argument.replace('/', '_'))} = {read(argument, number_or_point)}{source()}"


def source() -> str:
    with contextlib.suppress(gdb.error):  # before the program runs, there is no frame
        place = gdb.selected_frame().find_sal()
        if place.symtab is not None:
            return _text.source(place.symtab.filename, place.line)
    return "\n"


# The file.

def local_process() -> int | None:
    inferior = gdb.selected_inferior()
    connection = getattr(inferior, "connection", None)
    return inferior.pid if inferior.pid and connection is not None and connection.type == "native" else None


def trace_path() -> str:
    """The file that a probe in the program would write: by its environment and folder, if it runs here."""
    path, folder = os.environ.get("PLUMBLINE_TRACE"), os.getcwd()
    process = local_process()
    if process is not None:
        with contextlib.suppress(OSError), open(f"/proc/{process}/environ", "rb") as environment:
            named = re.search(b"(?:^|\0)PLUMBLINE_TRACE=([^\0]+)", environment.read())
            path = os.fsdecode(named[1]) if named else path
            folder = os.readlink(f"/proc/{process}/cwd")
    descriptor = _file.named_descriptor(path or "")
    if process is not None and descriptor is not None:
        return f"/proc/{process}/fd/{descriptor}"
    return os.path.join(folder, path or "trace.plumbtrace")


def is_handed_open(path: str) -> bool:
    """Whether it is a stream that the program or gdb was given, such as a pipe or a log, and not a file of ours."""
    if _file.named_descriptor(path) is not None or re.fullmatch(r"/proc/\d+/fd/\d+", path):
        return True
    streams = [f"/proc/{process}/fd/{n}" for process in (local_process() or "self", "self") for n in (1, 2)]
    return os.path.exists(path) and any(os.path.exists(one) and os.path.samefile(path, one) for one in streams)


def has_live_probe() -> bool:
    try:
        gdb.parse_and_eval("&plumb_i_state_1")
    except gdb.error:
        return False
    return local_process() is not None


class Trace:
    """Appends to the trace, by the probe's rule: whoever is recording to a file holds a shared lock on it."""

    def __init__(self) -> None:
        self._locks = contextlib.ExitStack()
        self._streams: set[str] = set()
        gdb.events.exited.connect(lambda _: self._locks.close())

    def append(self, path: str, lines: str) -> None:
        if is_handed_open(path) or (os.path.exists(path) and not os.path.isfile(path)):
            self._append_to_stream(path, lines)
            return
        with open(path, "a+b", buffering=0) as file:
            if not _file.may_overwrite(os.pread(file.fileno(), 20, 0)):
                raise OSError(_file.NOT_A_TRACE)
            if has_live_probe():
                self._start_run(file)
            end = self._end_of_whole_lines(file)
            if end == 0:
                lines = _file.header("gdb") + lines
            data = lines.encode(errors="replace")
            if file.write(data) != len(data):
                file.truncate(end)
                raise OSError("there is no room")

    def _append_to_stream(self, path: str, lines: str) -> None:
        """Removes nothing. What gdb has open too is written through its descriptor, which knows where it has got to."""
        gdb.flush()
        own = [n for n in (_file.named_descriptor(path), 1, 2)
               if n is not None and os.path.exists(f"/dev/fd/{n}") and os.path.samefile(path, f"/dev/fd/{n}")]
        descriptor = os.dup(own[0]) if own else os.open(path, os.O_WRONLY | os.O_APPEND | os.O_NONBLOCK | os.O_NOCTTY)
        with open(descriptor, "wb") as stream:
            if not own:
                os.set_blocking(descriptor, True)  # Only the opening must not wait, for a pipe that has no reader.
            stream.write(((_file.header("gdb") if path not in self._streams else "") + lines).encode(errors="replace"))
        self._streams.add(path)

    def _start_run(self, file: BinaryIO) -> None:
        """If the probe has yet to write, empties the file in its place, so that it will keep what gdb sends first."""
        with contextlib.suppress(BlockingIOError):
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            file.truncate(0)
            fcntl.flock(file, fcntl.LOCK_SH)
            self._locks.callback(os.close, os.dup(file.fileno()))

    @staticmethod
    def _end_of_whole_lines(file: BinaryIO) -> int:
        """Drops a torn last line, which the next one would otherwise continue."""
        size = file.seek(0, os.SEEK_END)
        if size == 0:
            return 0
        start = max(0, size - 20001)
        end = start + os.pread(file.fileno(), size - start, start).rfind(b"\n") + 1
        if end < size:
            file.truncate(end)
        return end


class Plumb(gdb.Command):
    """Add a value to a Plumbline trace.

Usage: plumb EXPRESSION                  a point or a number, named after the expression
       plumb number|point|vector NAME VALUE
       plumb segment|box NAME POINT POINT
       plumb ray|line|plane|arrow NAME POINT VECTOR
       plumb triangle NAME POINT POINT POINT
       plumb sphere NAME POINT RADIUS
       plumb capsule|cylinder|cone NAME POINT POINT RADIUS
       plumb circle|disc NAME POINT RADIUS VECTOR
       plumb tube NAME POINT VECTOR RADIUS
       plumb oriented_box NAME POINT VECTOR ROTATION
       plumb rotation NAME ROTATION
       plumb matrix NAME MATRIX
       plumb pose NAME POSE
       plumb body NAME MODEL POSE
       plumb hull NAME VERTICES COUNT
       plumb mesh NAME VERTICES VERTEX_COUNT INDICES TRIANGLE_COUNT    INDICES may be 0
       plumb colour NAME COLOUR            a word, #rrggbb, or an expression
       plumb label NAME TEXT
       plumb claim QUERY VALUE [TOLERANCE]
       plumb miss QUERY [TOLERANCE]
       plumb frame
       plumb up y|z
       plumb note TEXT
       plumb raw LINE

A point or vector is an array, a pointer, a struct with x, y and z, a std::array, or Eigen's or Bullet's.
A pose is a 3x4 or 4x4 MATRIX, or POINT ROTATION [SCALE].
A rotation or matrix is GLM's, Eigen's or Bullet's, or a struct with x, y, z and w. Of any other, say the order:
xyzw(q), wxyz(q), rows_3x3(m), columns_3x3(m), the same for 3x4 and 4x4, rows_3x3_padded(m) or columns_3x3_padded(m).
Put quotes around an argument that has spaces. No function of the program is ever called.
The trace is the file named by PLUMBLINE_TRACE, else trace.plumbtrace."""

    def __init__(self) -> None:
        super().__init__("plumb", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)
        self._trace = Trace()

    def invoke(self, argument: str, from_tty: bool) -> None:
        self.dont_repeat()
        lines, path = statement(argument.strip()), trace_path()
        try:
            self._trace.append(path, lines)
        except OSError as error:
            raise gdb.GdbError(f"plumb: cannot write to {path}: {error.strerror or error}") from None
        if from_tty:
            gdb.write(f"{path}: {lines.splitlines()[0]}\n")


Plumb()
