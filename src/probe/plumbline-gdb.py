"""The gdb command `plumb`, which adds a stopped program's variables to a Plumbline trace.

Load it with `source plumbline-gdb.py`, and see `help plumb`. It writes the lines that plumbline/probe.h writes.
"""

from __future__ import annotations

import contextlib
import fcntl
import math
import os
import re
import struct
import time
from typing import BinaryIO, Callable, Iterator

import gdb

# In a pattern, each letter in braces is one argument: a point, a vector or a number.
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
}
RESERVED = {"x", "y", "z", "and", "or", "not", "true", "false", "nan", "inf", "undefined"}
FOLLOWERS = "0-9'\u2080-\u2089"
LETTERS = ("A-Za-z_\xb5\xc0-\xd6\xd8-\xf6\xf8-\u02d9\u02db-\u03bf\u03c1-\u1fff\u2c00-\u2fff\u3005-\u3007"
           "\u300a-\u30fa\u30fc-\ud7ff\ue000-\ufe62\ufe64-\ufefe\uff00\uff5f-\ufffc\ufffe-\U0010ffff")
QUOTED = r'"(?:\\"|[^"])*"' + r"|'[^']*'"
WHOLE = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_ENUM, gdb.TYPE_CODE_CHAR)
SCALARS = (*WHOLE, gdb.TYPE_CODE_FLT, gdb.TYPE_CODE_BOOL)
RECORDS = (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION)


# Text.

def scene_name(text: str) -> str:
    name = re.sub(f"[^{LETTERS}{FOLLOWERS}]", "_", text[:200]) or "_"
    if re.match(f"[{FOLLOWERS}]", name):
        return "_" + name
    return name + "_" if name in RESERVED else name


def one_line(text: str) -> str:
    text = text.replace("\ufffd", "?")
    return re.sub("[\x00-\x1f\x7f]", " ", text if len(text) <= 3000 else text[:3000] + "\u2026")


def unquoted(text: str) -> str:
    """Without the quotes, if one pair encloses it all. A backslash stays, except before a quote inside those."""
    if not re.fullmatch(QUOTED, text):
        return text
    return text[1:-1].replace('\\"', '"') if text[0] == '"' else text[1:-1]


def words_of(text: str) -> list[str]:
    """Splits at spaces. Only a quote that starts a word joins others to it, so that P' keeps its prime."""
    return [unquoted(word) for word in re.findall(rf"(?:{QUOTED})(?!\S)|\S+", text)]


def float_text(x: float) -> str:
    """A short decimal whose nearest float is x. It is read through a double, so it needs that much margin."""
    for digits in range(1, 9):
        text = f"{x:.{digits}g}"
        around = [math.nextafter(float(text), side) for side in (-math.inf, math.inf)]
        with contextlib.suppress(OverflowError):
            if all(struct.unpack("<f", struct.pack("<f", near))[0] == x for near in around):
                return repr(float(text))
    return f"{x:.9g}"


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
    x = float(value)
    if not math.isfinite(x):
        return repr(x)
    if value.type.sizeof == 4:
        return float_text(x).removesuffix(".0") + "f32"
    return repr(x).removesuffix(".0") + "f64"


def members(value: gdb.Value) -> Iterator[tuple[str, gdb.Value]]:
    """A record's data, with that of its bases and of its nameless unions and structs."""
    for field in value.type.strip_typedefs().fields():
        if not hasattr(field, "bitpos") or field.artificial:  # static, or the table of virtual functions
            continue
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
        name = record.type.strip_typedefs().unqualified().name or ""
        w = unreferenced(parts["w"])
        if not name.startswith("glm::vec<") or code(w) != gdb.TYPE_CODE_FLT or float(w) not in (0, 1):
            raise ValueError(f"its type, {record.type}, has a w too; for three numbers in a row, point to the first")
    return [unreferenced(parts[axis]) for axis in "xyz"]


def coordinates(value: gdb.Value) -> list[gdb.Value]:
    """The three numbers of an array, of a record with x, y and z, or of what a pointer or a wrapper holds."""
    given = value.type
    value = unreferenced(value)
    if code(value) == gdb.TYPE_CODE_PTR and code(value.dereference()) not in SCALARS:
        value = value.dereference()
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
    if is_three and value[0].type.strip_typedefs().unqualified().name != "char":
        return [value[i] for i in range(3)]
    raise ValueError(f"its type, {given}, is not three numbers; give an array, a pointer, or a struct with x, y and z")


def point(value: gdb.Value) -> str:
    return "(" + ", ".join(map(number, coordinates(value))) + ")"


def vector(value: gdb.Value) -> str:
    return "<" + point(value)[1:-1] + ">"


def number_or_point(value: gdb.Value) -> str:
    return number(value) if code(value) in SCALARS else point(value)


def count(value: gdb.Value) -> str:
    if code(value) not in WHOLE or int(value) < 0:
        raise ValueError("it is not a count")
    return number(value)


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


def read(expression: str, form: Callable[[gdb.Value], str]) -> str:
    try:
        with gdb.with_parameter("may-call-functions", False):
            return form(unreferenced(gdb.parse_and_eval(expression)))
    except (gdb.error, ValueError) as error:
        raise gdb.GdbError(f"plumb: cannot record {expression}: {error}") from None


# Statements.

def require(met: bool, usage: str) -> None:
    if not met:
        raise gdb.GdbError(f"usage: plumb {usage}\nPut quotes around an argument that has spaces.")


def shape(kind: str, words: list[str]) -> str:
    forms = {"{p}": point, "{v}": vector, "{n}": number}
    slots = re.findall("{.}", SHAPES[kind])
    require(len(words) == 1 + len(slots), " ".join([kind, "NAME", *(forms[slot].__name__.upper() for slot in slots)]))
    values = [read(word, forms[slot]) for word, slot in zip(words[1:], slots)]
    return scene_name(words[0]) + " = " + re.sub("{.}", "{}", SHAPES[kind]).format(*values)


def mesh(words: list[str]) -> str:
    require(len(words) == 5, "mesh NAME VERTICES VERTEX_COUNT INDICES TRIANGLE_COUNT")
    vertex_count, triangle_count = int(read(words[2], count)), int(read(words[4], count))

    def vertices(value: gdb.Value) -> str:
        return "".join("\nv " + " ".join(map(number, row)) for row in rows(value, vertex_count))

    def faces(value: gdb.Value) -> str:
        if code(value) in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_PTR) and int(value) == 0:
            return "".join(f"\nf {3 * i + 1} {3 * i + 2} {3 * i + 3}" for i in range(triangle_count))
        return "".join("\nf " + " ".join(str(int(count(i)) + 1) for i in row) for row in rows(value, triangle_count))

    heading = f"mesh {scene_name(words[0])} {vertex_count} {triangle_count}"
    return heading + read(words[1], vertices) + read(words[3], faces)


def claim(query: str, answer: str, tolerance: list[str]) -> str:
    within = "".join(" +- " + read(word, number) for word in tolerance)
    return f"claim {one_line(query).replace('#', '_')} = {answer}{within}"


def statement(argument: str) -> str:
    require(argument.strip() != "", "EXPRESSION, or plumb KIND ARGUMENTS; see help plumb")
    kind, *rest = argument.split(maxsplit=1)
    text = one_line("".join(rest)).strip()
    words = words_of(text)
    if kind in SHAPES:
        return shape(kind, words)
    if kind == "mesh":
        return mesh(words)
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
        return 'note "' + re.sub(r'["\\]', r"\\\g<0>", unquoted(text)) + '"'
    if kind == "raw":
        require(text != "", "raw LINE")
        return unquoted(text)
    return scene_name(argument.strip()) + " = " + read(argument, number_or_point)


def with_source(lines: str) -> str:
    first, newline, rest = lines.partition("\n")
    with contextlib.suppress(gdb.error):  # before the program runs, there is no frame
        place = gdb.selected_frame().find_sal()
        if place.symtab is not None:
            first += f"  # {one_line(place.symtab.filename[-400:])}:{place.line}"
    return first + newline + rest + "\n"


# The file.

def local_process() -> int | None:
    inferior = gdb.selected_inferior()
    connection = getattr(inferior, "connection", None)
    return inferior.pid if inferior.pid and connection is not None and connection.type == "native" else None


def named_descriptor(path: str) -> int | None:
    """Of a name that means another file in each process, such as /dev/stdout."""
    numbered = re.fullmatch(r"/(?:dev|proc/self|proc/thread-self)/fd/(\d+)", path)
    return int(numbered[1]) if numbered else {"/dev/stdout": 1, "/dev/stderr": 2}.get(path)


def trace_path() -> str:
    """The file that a probe in the program would write: by its environment and folder, if it runs here."""
    path, folder = os.environ.get("PLUMBLINE_TRACE"), os.getcwd()
    process = local_process()
    if process is not None:
        with contextlib.suppress(OSError), open(f"/proc/{process}/environ", "rb") as environment:
            named = re.search(b"(?:^|\0)PLUMBLINE_TRACE=([^\0]+)", environment.read())
            path = os.fsdecode(named[1]) if named else path
            folder = os.readlink(f"/proc/{process}/cwd")
    descriptor = named_descriptor(path or "")
    if process is not None and descriptor is not None:
        return f"/proc/{process}/fd/{descriptor}"
    return os.path.join(folder, path or "trace.plumbtrace")


def is_handed_open(path: str) -> bool:
    """Whether it is a stream that the program or gdb was given, such as a pipe or a log, and not a file of ours."""
    if named_descriptor(path) is not None or re.fullmatch(r"/proc/\d+/fd/\d+", path):
        return True
    streams = [f"/proc/{process}/fd/{n}" for process in (local_process() or "self", "self") for n in (1, 2)]
    return os.path.exists(path) and any(os.path.exists(one) and os.path.samefile(path, one) for one in streams)


def header() -> str:
    return f"plumbline trace 1  # time {time.time():.6f}, gdb {os.getpid()}\n"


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
            head = os.pread(file.fileno(), 20, 0)
            if head and not head.removeprefix(b"\xef\xbb\xbf").startswith(b"plumbline trace"):
                raise OSError("it holds something other than a trace")
            if has_live_probe():
                self._start_run(file)
            end = self._end_of_whole_lines(file)
            if end == 0:
                lines = header() + lines
            data = lines.encode(errors="replace")
            if file.write(data) != len(data):
                file.truncate(end)
                raise OSError("there is no room")

    def _append_to_stream(self, path: str, lines: str) -> None:
        """Removes nothing. What gdb has open too is written through its descriptor, which knows where it has got to."""
        gdb.flush()
        own = [n for n in (named_descriptor(path), 1, 2)
               if n is not None and os.path.exists(f"/dev/fd/{n}") and os.path.samefile(path, f"/dev/fd/{n}")]
        descriptor = os.dup(own[0]) if own else os.open(path, os.O_WRONLY | os.O_APPEND | os.O_NONBLOCK | os.O_NOCTTY)
        with open(descriptor, "wb") as stream:
            if not own:
                os.set_blocking(descriptor, True)  # Only the opening must not wait, for a pipe that has no reader.
            stream.write(((header() if path not in self._streams else "") + lines).encode(errors="replace"))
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
       plumb ray|line|plane NAME POINT VECTOR
       plumb triangle NAME POINT POINT POINT
       plumb sphere NAME POINT RADIUS
       plumb capsule|cylinder|cone NAME POINT POINT RADIUS
       plumb circle|disc NAME POINT RADIUS VECTOR
       plumb tube NAME POINT VECTOR RADIUS
       plumb mesh NAME VERTICES VERTEX_COUNT INDICES TRIANGLE_COUNT    INDICES may be 0
       plumb claim QUERY VALUE [TOLERANCE]
       plumb miss QUERY [TOLERANCE]
       plumb frame
       plumb up y|z
       plumb note TEXT
       plumb raw LINE

A point or vector is an array, a pointer, a struct with x, y and z, a std::array or an Eigen vector.
Put quotes around an argument that has spaces. No function of the program is ever called.
The trace is the file named by PLUMBLINE_TRACE, else trace.plumbtrace."""

    def __init__(self) -> None:
        super().__init__("plumb", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)
        self._trace = Trace()

    def invoke(self, argument: str, from_tty: bool) -> None:
        self.dont_repeat()
        lines, path = with_source(statement(argument)), trace_path()
        try:
            self._trace.append(path, lines)
        except OSError as error:
            raise gdb.GdbError(f"plumb: cannot write to {path}: {error.strerror or error}") from None
        if from_tty:
            gdb.write(f"{path}: {lines.splitlines()[0]}\n")


Plumb()
