// Uses every macro, with claims that are all true. It is C99 and C++11 alike. REAL is float or double.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include <plumbline/probe.h>

#ifndef REAL
#define REAL float
#endif

static int evaluations;
static const REAL* counted(const REAL* p) {
  ++evaluations;
  return p;
}

int main(void) {
  const REAL o[3] = {0, 0, 0};
  const REAL a[3] = {4, 0, 0};
  const REAL b[3] = {0, 0, 4};
  const REAL p[3] = {1, 2, 1};
  const REAL foot[3] = {1, 0, 1};
  const REAL seen[3] = {-2, 1, 1};
  REAL down[3] = {0, -1, 0};
  const REAL tenth = p[0] / 10;
  const REAL corners[4][3] = {{0, 0, 0}, {4, 0, 0}, {0, 0, 4}, {4, 0, 4}};
  const REAL padded[12] = {0, 0, 0, 9, 4, 0, 0, 9, 0, 0, 4, 9};
  const uint16_t narrow[6] = {0, 1, 2, 2, 1, 3};
  const int wide[1][3] = {{3, 2, 1}};
  const bool touching = false;
  const REAL quarter[4] = {0, 0, 1, 1};  // of a turn about z
  const REAL turned[3][3] = {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}};
  const REAL moved[12] = {0, -1, 0, 1, 1, 0, 0, 2, 0, 0, 1, 1};
  const REAL amber[3] = {1, p[0] / 2, 0};
#line 1 "game.c"
  PLUMB_UP("y");
  PLUMB_MESH("M", corners, 4, narrow, 2);
  PLUMB_MESH("N", &corners[0][0], 4u, wide, sizeof wide / sizeof *wide);
  PLUMB_MESH_STRIDED("O", counted(padded), 4 * sizeof(REAL), 3, NULL, 1);
  PLUMB_FRAME();
  PLUMB_NUMBER("r", tenth);
  PLUMB_POINT("P", counted(p));
  PLUMB_VECTOR("v", down);
  PLUMB_SEGMENT("G", o, a);
  PLUMB_RAY("R", p, down);
  PLUMB_LINE("L", p, a);
  PLUMB_PLANE("E", o, down);
  PLUMB_TRIANGLE("T", counted(o), counted(a), counted(b));
  PLUMB_SPHERE("S", p, tenth);
  PLUMB_CAPSULE("C", o, a, 1);
  PLUMB_CYLINDER("Y", o, b, tenth);
  PLUMB_CONE("K", o, b, 1);
  PLUMB_CIRCLE("W", o, 1, a);
  PLUMB_DISC("D", o, 1, a);
  PLUMB_TUBE("U", o, a, tenth);
  PLUMB_BOX("B", o, p);
  PLUMB_CLAIM("height(P, T)", *counted(o));
  PLUMB_CLAIM("overlaps(S, M)", touching);
  PLUMB_CLAIM("triangles(M)", 2);
  PLUMB_CLAIM("intersect(R, M)", counted(foot));
  PLUMB_CLAIM_MISS("intersect(L, E)");
  PLUMB_CLAIM_WITHIN("distance(S, O)", p[1], 2 * tenth);
  PLUMB_CLAIM_MISS_WITHIN("intersect(L, N)", tenth);
  PLUMB_NOTE("step %d of \"%s\"", 3, "a\\b\n#");
  PLUMB_RAW("expect distance(P, G) > 2");
  PLUMB_ROTATION("Q", PLUMB_XYZW(counted(quarter)));
  PLUMB_MATRIX("A", PLUMB_ROWS_3X3(turned));
  PLUMB_POSE("F", counted(p), PLUMB_XYZW(counted(quarter)), counted(p));
  PLUMB_ORIENTED_BOX("crate", counted(o), p, PLUMB_COLUMNS_3X3(counted(turned[0])));
  PLUMB_ARROW("push", p, counted(down));
  PLUMB_HULL("H", corners, 2);
  PLUMB_HULL_STRIDED("I", counted(padded), 4 * sizeof(REAL), 1);
  PLUMB_BODY("bodies/1", "S", PLUMB_ROWS_3X4(counted(moved)));
  PLUMB_BODY("bodies/2", "H", p, PLUMB_ROWS_3X3_PADDED(moved));
  PLUMB_COLOUR("bodies", counted(amber));
  PLUMB_COLOR("crate", "red");
  PLUMB_LABEL("crate", "{%d} kg", *counted(a) > 0);
  PLUMB_CLAIM("Q * P", counted(seen));
  PLUMB_CLAIM("distance(bodies/2, P)", 0);
  printf("%d\n", evaluations);
  return 0;
}
