"""Records a program's geometry, and the answers that it computed, in a trace that Plumbline shows and checks.

    plumbline.frame()
    plumbline.point("P", p)
    plumbline.triangle("T", a, b, c)
    plumbline.claim("height(P, T)", z)

The trace is the file named by PLUMBLINE_TRACE, else trace.plumbtrace. Each call is one write, and is safe from any
thread. If a write fails, recording stops and the program goes on. The manual is docs/python.md.
"""

from ._calls import (
    arrow, body, box, capsule, circle, claim, claim_miss, claim_miss_within, claim_within, color, colour, cone,
    cylinder, disc, frame, hull, label, line, matrix, mesh, note, number, oriented_box, plane, point, pose, raw,
    ray, recording, rotation, segment, sphere, triangle, tube, up, vector,
)
from ._values import by_columns, by_rows, wxyz, xyzw

__all__ = [
    "arrow", "body", "box", "by_columns", "by_rows", "capsule", "circle", "claim", "claim_miss",
    "claim_miss_within", "claim_within", "color", "colour", "cone", "cylinder", "disc", "frame", "hull", "label",
    "line", "matrix", "mesh", "note", "number", "oriented_box", "plane", "point", "pose", "raw", "ray", "recording",
    "rotation", "segment", "sphere", "triangle", "tube", "up", "vector", "wxyz", "xyzw",
]
