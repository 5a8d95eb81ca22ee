"""generate.py LANGUAGE: prints a program that makes the calls of cases.py. Each is on the line of its number.

For gdb, `data` is the program and `gdb` is the session.
"""

from __future__ import annotations

import json
import math
import struct
import sys

from cases import CASES, Argument, Indices, Numbers, Ordered, Vertices


class C:
    def __init__(self) -> None:
        self.data: list[str] = []

    def declare(self, kind: str, values: list[str]) -> str:
        self.data.append(f"const {kind} d{len(self.data)}[] = {{{', '.join(values)}}};")
        return f"d{len(self.data) - 1}"

    def literal(self, kind: str, x: float) -> str:
        if math.isfinite(x):
            return repr(x) + "F" * (kind == "float")
        return f"({kind})" + ("NAN" if math.isnan(x) else "-" * (x < 0) + "INFINITY")

    def numbers(self, given: Numbers) -> str:
        return self.declare(given.type, [self.literal(given.type, x) for x in given.values])

    def text(self, text: str) -> str:
        return '"' + "".join(chr(b) if chr(b).isalnum() and b < 128 else f"\\{b:03o}" for b in text.encode()) + '"'

    def wrapped(self, given: Ordered) -> str:
        return f"PLUMB_{given.order.upper()}({self.numbers(given.numbers)})"

    def vertices(self, given: Numbers) -> list[str]:
        return [C.numbers(self, given), str(len(given.values) // 3)]

    def indices(self, given: Indices) -> list[str]:
        return [self.declare("int", list(map(str, given.values))) if given.values else "NULL", str(given.triangles)]

    def argument(self, given: Argument) -> list[str]:
        if isinstance(given, str):
            return [self.text(given)]
        if isinstance(given, int):
            return [self.whole(given)]
        if isinstance(given, Numbers):
            return [self.numbers(given) + "[0]" * (len(given.values) == 1)]
        if isinstance(given, Ordered):
            return [self.wrapped(given)]
        return self.vertices(given.numbers) if isinstance(given, Vertices) else self.indices(given)

    def whole(self, given: int) -> str:
        return f"(bool){int(given)}" if isinstance(given, bool) else str(given)

    def call(self, name: str, arguments: list[str]) -> str:
        if name in ("note", "label"):
            arguments.insert(-1, '"%s"')
        return f"PLUMB_{name.upper()}({', '.join(arguments)});"

    def calls(self) -> list[str]:
        return [self.call(str(name), [word for one in rest for word in self.argument(one)]) for name, *rest in CASES]

    def program(self) -> list[str]:
        calls = self.calls()
        return ["#include <math.h>", "#include <stdbool.h>", "#include <plumbline/probe.h>", *self.data,
                "int main(void) {", '#line 1 "cases"', *calls, "}"]


class Cpp(C):
    def numbers(self, given: Numbers) -> str:
        values = ", ".join(self.literal(given.type, x) for x in given.values)
        return f"(std::array<{given.type}, {len(given.values)}>{{{{{values}}}}})"

    def indices(self, given: Indices) -> list[str]:
        return [word.replace("NULL", "nullptr") for word in super().indices(given)]

    def program(self) -> list[str]:
        return ["#include <array>", *super().program()]


class Gdb(C):
    def text(self, text: str) -> str:
        """A command cannot hold a new line, so it gets another control character."""
        return '"' + text.replace('"', '\\"').replace("\n", "\v") + '"'

    def wrapped(self, given: Ordered) -> str:
        return f"{given.order}({self.numbers(given.numbers)})"

    def indices(self, given: Indices) -> list[str]:
        return [word.replace("NULL", "0") for word in super().indices(given)]

    def whole(self, given: int) -> str:
        return str(given).lower()

    def call(self, name: str, arguments: list[str]) -> str:
        if name == "colour" and arguments[1].startswith('"'):  # Spelled out, what is no colour is an expression.
            self.data.append(f"const char* d{len(self.data)} = {arguments[1]};")
            arguments[1] = f"d{len(self.data) - 1}"
        return " ".join(["plumb", name.removesuffix("_within").removeprefix("claim_"), *arguments])

    def program(self) -> list[str]:
        return ["break main", "run", *self.calls()]


class GdbData(Gdb):
    def program(self) -> list[str]:
        self.calls()
        return ["#include <math.h>", *self.data, '#line 1 "cases"', "int main() { return 0; }"]


class Python(C):
    def numbers(self, given: Numbers) -> str:
        return f"array({given.values}, float32)" if given.type == "float" else str(tuple(given.values))

    def text(self, text: str) -> str:
        return ascii(text)

    def whole(self, given: int) -> str:
        return str(given)

    def wrapped(self, given: Ordered) -> str:
        order, _, size = given.order.partition("_")
        return f"{'by_' * bool(size)}{order}({self.numbers(given.numbers)})"

    def vertices(self, given: Numbers) -> list[str]:
        return [self.numbers(given)]

    def indices(self, given: Indices) -> list[str]:
        return [str(given.values)]

    def call(self, name: str, arguments: list[str]) -> str:
        return f"{name}({', '.join(arguments)})"

    def program(self) -> list[str]:
        imports = "from math import inf, nan; from numpy import array, float32; from plumbline import *; "
        return [imports + "\n".join(self.calls())]


class CSharp(Python):
    def numbers(self, given: Numbers) -> str:
        every_bits = [struct.unpack("q", struct.pack("d", x))[0] for x in given.values]
        values = [f"({given.type})System.BitConverter.Int64BitsToDouble({bits})" for bits in every_bits]
        return f"(new {given.type}[] {{ {', '.join(values)} }})"

    def text(self, text: str) -> str:
        return json.dumps(text)

    def whole(self, given: int) -> str:
        return str(given).lower()

    def wrapped(self, given: Ordered) -> str:
        name, _, numbers = super().wrapped(given).partition("(")
        return f"Plumb.{name.title().replace('_', '')}({numbers}"

    def indices(self, given: Indices) -> list[str]:
        return [f"new[] {{ {str(given.values)[1:-1]} }}" if given.values else "null"]

    def call(self, name: str, arguments: list[str]) -> str:
        return f"Plumb.{name.title().replace('_', '')}({', '.join(arguments)});"

    def program(self) -> list[str]:
        return ["using Plumbline;", "static class Cases { static void Main() {", "System.Console.WriteLine(0.5);",
                '#line 1 "cases"', *self.calls(), "} }"]


LANGUAGES = {"c": C, "c++": Cpp, "gdb": Gdb, "data": GdbData, "python": Python, "c#": CSharp}

if __name__ == "__main__":
    sys.stdout.buffer.write("\n".join([*LANGUAGES[sys.argv[1]]().program(), ""]).encode())
