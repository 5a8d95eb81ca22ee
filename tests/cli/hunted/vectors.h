/* The arithmetic, reading and printing of the hunted programs, in which REAL is float or double. */
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <tgmath.h>

typedef REAL real;
typedef struct {
  real x, y, z;
} vec;

static vec add(vec a, vec b) { return (vec){a.x + b.x, a.y + b.y, a.z + b.z}; }
static vec sub(vec a, vec b) { return (vec){a.x - b.x, a.y - b.y, a.z - b.z}; }
static vec mul(real s, vec a) { return (vec){s * a.x, s * a.y, s * a.z}; }
static real dot(vec a, vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static vec cross(vec a, vec b) {
  return (vec){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static real len(vec a) { return sqrt(dot(a, a)); }
static int zero(vec a) { return a.x == 0 && a.y == 0 && a.z == 0; }
static vec unit(vec a) { return zero(a) ? a : mul(1 / len(a), a); }
static vec along(vec v, vec u) { return zero(u) ? u : mul(dot(v, u) / dot(u, u), u); }
static real clamp(real t) { return fmin(fmax(t, (real)0), (real)1); }
static real side(vec a, vec b, vec p) { return (a.x - p.x) * (b.y - p.y) - (a.y - p.y) * (b.x - p.x); }

static void number(real a) { printf("%.17g\n", (double)a); }
static void triple(vec a) { printf("%.17g %.17g %.17g\n", (double)a.x, (double)a.y, (double)a.z); }
static void none(void) { puts("none"); }
static void hit_at(vec p, vec d, real t) { isfinite(t) ? triple(add(p, mul(t, d))) : none(); }

typedef struct {
  vec v;
  real w;
} quat;

static const vec kAxes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

static void quadruple(quat q) {
  printf("%.17g %.17g %.17g %.17g\n", (double)q.v.x, (double)q.v.y, (double)q.v.z, (double)q.w);
}
static quat about(vec axis, real angle) { return (quat){mul(sin(angle / 2), axis), cos(angle / 2)}; }
static quat undone(quat q) { return (quat){mul(-1, q.v), q.w}; }
static quat times(quat p, quat q) {
  return (quat){add(add(mul(p.w, q.v), mul(q.w, p.v)), cross(p.v, q.v)), p.w * q.w - dot(p.v, q.v)};
}
static vec turned(quat q, vec v) {
  const vec t = mul(2, cross(q.v, v));
  return add(v, add(mul(q.w, t), cross(q.v, t)));
}
static vec blend(vec by, vec a, vec b, vec c) { return add(add(mul(by.x, a), mul(by.y, b)), mul(by.z, c)); }

typedef struct {
  vec centre, axes[3];
  real half[3];
} box;

static box box_at(const real* n) {
  box made = {{n[0], n[1], n[2]}, {{0}}, {n[3], n[4], n[5]}};
  for (int i = 0; i < 3; ++i) made.axes[i] = turned((quat){{n[6], n[7], n[8]}, n[9]}, kAxes[i]);
  return made;
}

/* The next number of standard input. The program ends with its input. */
static real next(void) {
  double value;
  if (scanf("%lf", &value) != 1) exit(0);
  return (real)value;
}
static vec next_vec(void) {
  const real x = next(), y = next();
  return (vec){x, y, next()};
}
static quat next_quat(void) {
  const vec v = next_vec();
  return (quat){v, next()};
}
static box next_box(void) {
  real n[10];
  for (int i = 0; i < 10; ++i) n[i] = next();
  return box_at(n);
}
static real at(vec v, int axis) { return axis == 0 ? v.x : axis == 1 ? v.y : v.z; }

typedef struct {
  int count;
  vec corners[200][3];
} mesh;

static const mesh* next_mesh(void) {
  static mesh made;
  vec vertices[200];
  const int vertex_count = (int)next();
  made.count = (int)next();
  for (int i = 0; i < vertex_count; ++i) vertices[i] = next_vec();
  for (int i = 0; i < 3 * made.count; ++i) made.corners[i / 3][i % 3] = vertices[(int)next()];
  return &made;
}

/* By the winding number, from Van Oosterom and Strackee's solid angle of a triangle. */
static int is_wound_round(const mesh* m, vec p) {
  real turn = 0;
  for (int i = 0; i < m->count; ++i) {
    const vec a = unit(sub(m->corners[i][0], p)), b = unit(sub(m->corners[i][1], p));
    const vec c = unit(sub(m->corners[i][2], p));
    turn += 2 * atan2(dot(a, cross(b, c)), 1 + dot(a, b) + dot(b, c) + dot(c, a));
  }
  return turn > 6;
}
