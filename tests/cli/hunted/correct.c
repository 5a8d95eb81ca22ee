/* Every named query as an engineer would write it: the textbook's formula, with its special cases. It takes
 * the query's name, and is compiled with REAL as float or double. It never flushes. */
#include <string.h>

#include "vectors.h"

static real point_line(vec p, vec a, vec v) { return len(cross(v, sub(p, a))) / len(v); }
static real point_segment(vec p, vec a, vec b) {
  const vec v = sub(b, a), w = sub(p, a);
  return len(zero(v) ? w : sub(w, mul(clamp(dot(w, v) / dot(v, v)), v)));
}
static real two_lines(vec p, vec u, vec q, vec v) {
  const vec n = cross(u, v);
  return zero(n) ? point_line(q, p, u) : fabs(dot(n, sub(q, p))) / len(n);
}
static real two_segments(vec a, vec b, vec c, vec d) {
  const vec u = sub(b, a), v = sub(d, c), w = sub(c, a), n = cross(u, v);
  real best = fmin(fmin(point_segment(a, c, d), point_segment(b, c, d)),
                   fmin(point_segment(c, a, b), point_segment(d, a, b)));
  if (zero(n)) return best;
  const real s = clamp(dot(cross(w, v), n) / dot(n, n));
  return fmin(best, point_segment(mul(s, u), w, add(w, v)));
}

/* The corners' weights, times the squared normal. */
static vec weights(vec p, vec a, vec b, vec c) {
  const vec n = cross(sub(b, a), sub(c, a));
  return (vec){dot(n, cross(sub(c, b), sub(p, b))), dot(n, cross(sub(a, c), sub(p, c))),
               dot(n, cross(sub(b, a), sub(p, a)))};
}
static int inside(vec w) { return w.x >= 0 && w.y >= 0 && w.z >= 0; }

static real point_triangle(vec p, vec a, vec b, vec c) {
  const vec n = cross(sub(b, a), sub(c, a));
  if (!zero(n) && inside(weights(p, a, b, c))) return fabs(dot(n, sub(p, a))) / len(n);
  return fmin(point_segment(p, a, b), fmin(point_segment(p, b, c), point_segment(p, c, a)));
}

/* Moller and Trumbore. */
static real ray_fraction(vec p, vec v, vec a, vec b, vec c) {
  const vec e = sub(b, a), f = sub(c, a), h = cross(v, f), s = sub(p, a), q = cross(s, e);
  const real det = dot(e, h), u = dot(s, h) / det, w = dot(v, q) / det, t = dot(f, q) / det;
  return det == 0 || u < 0 || w < 0 || u + w > 1 || t < 0 ? INFINITY : t;
}

/* Each edge's test is the same for both of its triangles, so there is no crack. */
static int height(vec p, vec a, vec b, vec c, real* z) {
  const vec w = {side(b, c, p), side(c, a, p), side(a, b, p)};
  const real sum = w.x + w.y + w.z;
  if (sum == 0 || !(inside(w) || inside(mul(-1, w)))) return 0;
  *z = (w.x * a.z + w.y * b.z + w.z * c.z) / sum;
  return 1;
}
static void seam(vec p, vec a, vec b, vec c, vec d) {
  real z[2];
  int count = height(p, a, b, c, z);
  count += height(p, a, c, d, z + count);
  if (count == 2) z[0] = fmax(z[0], z[1]) <= p.z ? fmax(z[0], z[1]) : fmin(z[0], z[1]);
  count > 0 ? number(z[0]) : none();
}

static void sweep(vec c, real r, vec v, vec p, vec n) {
  const real h = dot(unit(n), sub(c, p)), speed = dot(unit(n), v), t = (copysign(r, h) - h) / speed;
  if (fabs(h) <= r)
    number(0);
  else if (h * speed >= 0 || t > 1)
    none();
  else
    number(t);
}

static vec furthest(vec a, vec b, real r, vec d) {
  const vec axis = sub(b, a);
  return add(dot(axis, d) > 0 ? b : a, mul(r, unit(cross(cross(axis, d), axis))));
}
/* Moves `best` to the point of the simplex nearest to the origin, trying every face, and keeps that face. */
static int reduce(vec* s, int count, vec* best) {
  int kept = 0, size = 0;
  for (int mask = 1; mask < 1 << count; ++mask) {
    vec f[4], x;
    int k = 0;
    for (int i = 0; i < count; ++i)
      if (mask >> i & 1) f[k++] = s[i];
    if (k == 1) {
      x = f[0];
    } else if (k == 2) {
      const vec e = sub(f[1], f[0]);
      if (dot(f[0], e) >= 0 || dot(f[1], e) <= 0) continue;
      x = mul(1 / dot(e, e), cross(cross(e, f[0]), e));
    } else if (k == 3) {
      const vec n = cross(sub(f[1], f[0]), sub(f[2], f[0]));
      if (zero(n) || !inside(weights((vec){0, 0, 0}, f[0], f[1], f[2]))) continue;
      x = along(f[0], n);
    } else {
      const real d = dot(f[1], cross(f[2], f[3]));
      const vec w = {-dot(f[0], cross(f[2], f[3])), dot(f[0], cross(f[1], f[3])),
                     -dot(f[0], cross(f[1], f[2]))};
      if (!(w.x * d > 0 && w.y * d > 0 && w.z * d > 0)) continue;
      x = (vec){0, 0, 0};
    }
    if (dot(x, x) < dot(*best, *best)) *best = x, kept = mask;
  }
  for (int i = 0; i < count; ++i)
    if (kept >> i & 1) s[size++] = s[i];
  return size;
}
/* Gilbert, Johnson and Keerthi, about a and at a scale of 1. They overlap unless it finds a plane between. */
static int cylinders(vec a, vec b, real r, vec c, vec d, real q) {
  const real k = 1 / len(sub(b, a));
  b = mul(k, sub(b, a)), c = mul(k, sub(c, a)), d = mul(k, sub(d, a)), a = sub(a, a);
  vec s[4] = {sub(a, c)}, x = s[0];
  for (int count = 1, round = 0; count > 0 && !zero(x) && round < 200; ++round) {
    s[count] = sub(furthest(a, b, k * r, mul(-1, unit(x))), furthest(c, d, k * q, unit(x)));
    if (dot(s[count], x) > 0) return 0;
    count = reduce(s, count + 1, &x);
  }
  return 1;
}

/* Shoemake, with a plain blend where the sine is too small to divide by. */
static quat slerp(quat p, quat q, real t) {
  const real cosine = dot(p.v, q.v) + p.w * q.w, angle = acos(fmin(fabs(cosine), (real)1));
  const real a = angle == 0 ? 1 - t : sin((1 - t) * angle) / sin(angle);
  const real b = (cosine < 0 ? -1 : 1) * (angle == 0 ? t : sin(t * angle) / sin(angle));
  return (quat){add(mul(a, p.v), mul(b, q.v)), a * p.w + b * q.w};
}

/* Between opposite vectors, any axis at right angles to them will do. */
static quat shortest_arc(vec u, vec v) {
  const vec n = cross(u, v), square = sub(n, along(n, u));
  const vec axis = zero(square) ? cross(u, kAxes[fabs(u.x) > fabs(u.y)]) : square;
  return about(unit(axis), atan2(len(n), dot(u, v)));
}

/* The cofactors are the transpose of the inverse, times the determinant. */
static void normal(vec a, vec b, vec c, vec n) {
  const vec m = blend(n, cross(b, c), cross(c, a), cross(a, b));
  zero(m) ? none() : triple(mul(dot(a, cross(b, c)) < 0 ? -1 : 1, unit(m)));
}

static void look_at(vec eye, vec target, vec sky, vec p) {
  const vec f = unit(sub(target, eye)), r = unit(cross(sub(target, eye), sky)), v = sub(p, eye);
  zero(r) ? none() : triple((vec){dot(r, v), dot(cross(r, f), v), -dot(f, v)});
}

static vec furthest_of(const vec* points, vec d) {
  vec best = points[0];
  for (int i = 1; i < 8; ++i)
    if (dot(sub(points[i], best), d) > 0) best = points[i];
  return best;
}
/* Gilbert, Johnson and Keerthi again, until it gets no nearer. */
static real two_hulls(const vec* a, const vec* b) {
  vec s[4] = {sub(a[0], b[0])}, x = s[0];
  real size = 0;
  for (int i = 0; i < 8; ++i) size = fmax(size, len(sub(a[i], b[i])));
  if (size == 0) return 0;
  const real k = ldexp((real)1, -ilogb(size));
  x = s[0] = mul(k, x);
  for (int count = 1; count > 0 && !zero(x);) {
    s[count] = mul(k, sub(furthest_of(a, mul(-1, x)), furthest_of(b, x)));
    count = reduce(s, count + 1, &x);
  }
  return len(x) / k;
}

static real reach(box b, vec n) {
  real sum = 0;
  for (int i = 0; i < 3; ++i) sum += b.half[i] * fabs(dot(b.axes[i], n));
  return sum;
}
/* The widest gap between their shadows on the 15 axes. Parallel edges give no axis. */
static real widest_gap(box a, box b) {
  real best = -INFINITY;
  for (int i = 0; i < 15; ++i) {
    const vec n = unit(i < 9 ? cross(a.axes[i / 3], b.axes[i % 3]) : (i < 12 ? a : b).axes[i % 3]);
    if (!zero(n)) best = fmax(best, fabs(dot(n, sub(b.centre, a.centre))) - reach(a, n) - reach(b, n));
  }
  return best;
}
static void corners_of(box b, vec origin, vec* corners) {
  for (int i = 0; i < 8; ++i) {
    corners[i] = sub(b.centre, origin);
    for (int j = 0; j < 3; ++j)
      corners[i] = add(corners[i], mul(i >> j & 1 ? b.half[j] : -b.half[j], b.axes[j]));
  }
}
static real two_boxes(box a, box b) {
  const real gap = widest_gap(a, b);
  vec p[8], q[8];
  corners_of(a, a.centre, p);
  corners_of(b, a.centre, q);
  return gap <= 0 ? gap : two_hulls(p, q);
}

/* Kay and Kajiya's slabs. From inside, it gives the way out. */
static void ray_box(vec p, vec v, box b) {
  real in = -INFINITY, out = INFINITY;
  for (int i = 0; i < 3; ++i) {
    const real at = dot(b.axes[i], sub(p, b.centre)), speed = dot(b.axes[i], v);
    if (speed == 0 && fabs(at) > b.half[i]) out = -INFINITY;
    if (speed == 0) continue;
    in = fmax(in, (-copysign(b.half[i], speed) - at) / speed);
    out = fmin(out, (copysign(b.half[i], speed) - at) / speed);
  }
  in > out || out < 0 ? none() : triple(add(p, mul(in >= 0 ? in : out, v)));
}

/* Cramer's rule, measured from the first plane's point. */
static void three_planes(vec p, vec l, vec q, vec m, vec r, vec n) {
  const real det = dot(l, cross(m, n));
  const vec sum = add(mul(dot(m, sub(q, p)), cross(n, l)), mul(dot(n, sub(r, p)), cross(l, m)));
  det == 0 ? none() : triple(add(p, mul(1 / det, sum)));
}

/* Clips a square of the plane, wider than the box, to each face in turn, and adds up a fan. */
static void section_area(vec p, vec n, vec low, vec high) {
  const vec size = sub(high, low), middle = mul((real)0.5, size);
  const vec centre = add(middle, along(sub(sub(p, low), middle), n));
  const vec u = mul(len(size), unit(cross(n, kAxes[fabs(n.x) > fabs(n.y)]))), v = cross(unit(n), u);
  vec ring[16] = {add(centre, u), add(centre, v), sub(centre, u), sub(centre, v)}, sum = {0, 0, 0};
  int count = 4;
  for (int face = 0; face < 6; ++face) {
    const vec out = mul(face < 3 ? 1 : -1, kAxes[face % 3]);
    const real limit = face < 3 ? dot(out, size) : 0;
    vec kept[16];
    int k = 0;
    for (int i = 0; i < count && k < 15; ++i) {
      const vec a = ring[i], b = ring[(i + 1) % count];
      const real s = dot(out, a) - limit, t = dot(out, b) - limit;
      if (s <= 0) kept[k++] = a;
      if ((s <= 0) != (t <= 0)) kept[k++] = add(a, mul(s / (s - t), sub(b, a)));
    }
    memcpy(ring, kept, sizeof(vec) * (size_t)k);
    count = k;
  }
  for (int i = 2; i < count; ++i) sum = add(sum, cross(sub(ring[i - 1], ring[0]), sub(ring[i], ring[0])));
  count == 0 ? none() : number(len(sum) / 2);
}

/* The first of the face, the three edges and the three corners. */
static real sweep_triangle(vec c, real r, vec v, const vec* t) {
  const vec n = unit(cross(sub(t[1], t[0]), sub(t[2], t[0])));
  const real h = dot(n, sub(c, t[0])), to_face = (copysign(r, h) - h) / dot(n, v);
  real best = to_face >= 0 && inside(weights(add(c, mul(to_face, v)), t[0], t[1], t[2])) ? to_face : INFINITY;
  for (int i = 0; i < 6; ++i) {
    const vec e = i < 3 ? sub(t[(i + 1) % 3], t[i]) : mul(0, v), m = sub(c, t[i % 3]);
    const vec w = sub(v, along(v, e)), k = sub(m, along(m, e)), aside = sub(k, along(k, w));
    const real when = -(dot(k, w) / len(w) + sqrt(r * r - dot(aside, aside))) / len(w);
    const real share = dot(add(m, mul(when, v)), e);
    if (when >= 0 && share >= 0 && share <= dot(e, e)) best = fmin(best, when);
  }
  return point_triangle(c, t[0], t[1], t[2]) <= r ? 0 : best;
}

static vec foot_on_triangle(vec p, const vec* t) {
  const vec n = cross(sub(t[1], t[0]), sub(t[2], t[0]));
  if (!zero(n) && inside(weights(p, t[0], t[1], t[2]))) return sub(p, along(sub(p, t[0]), n));
  vec best = t[0];
  for (int i = 0; i < 3; ++i) {
    const vec e = sub(t[(i + 1) % 3], t[i]);
    const vec foot = zero(e) ? t[i] : add(t[i], mul(clamp(dot(sub(p, t[i]), e) / dot(e, e)), e));
    if (len(sub(p, foot)) < len(sub(p, best))) best = foot;
  }
  return best;
}

static const char* query;
static int is(const char* name) { return strcmp(query, name) == 0; }

static void answer_on_mesh(void) {
  const mesh* first = is("inside-mesh") ? next_mesh() : NULL;
  const vec p = next_vec();
  const real r = is("sphere-mesh") || is("mesh-sweep") ? next() : 0;
  const vec v = is("ray-mesh") || is("mesh-sweep") ? next_vec() : p;
  const mesh* m = first != NULL ? first : next_mesh();
  vec foot = m->corners[0][0];
  real best = INFINITY, z;
  for (int i = 0; i < m->count; ++i) {
    const vec *t = m->corners[i], own = foot_on_triangle(p, t);
    if (len(sub(p, own)) < len(sub(p, foot))) foot = own;
    if (is("ray-mesh")) best = fmin(best, ray_fraction(p, v, t[0], t[1], t[2]));
    if (is("mesh-sweep")) best = fmin(best, sweep_triangle(p, r, v, t));
    if (is("mesh-height") && height(p, t[0], t[1], t[2], &z)) best = z;
  }
  if (is("ray-mesh")) hit_at(p, v, best);
  if (is("point-mesh")) number(len(sub(p, foot)));
  if (is("mesh-closest")) triple(foot);
  if (is("sphere-mesh")) number(len(sub(p, foot)) <= r);
  if (is("mesh-sweep")) best <= 1 ? number(best) : none();
  if (is("mesh-height")) number(best);
  if (is("inside-mesh")) number(is_wound_round(m, p));
  if (is("mesh-depth")) number((is_wound_round(m, p) ? -1 : 1) * len(sub(p, foot)));
}

static void answer(const real* n) {
#define AT(i) ((vec){n[i], n[(i) + 1], n[(i) + 2]})
  const vec a = AT(0), b = AT(3), c = AT(6), d = AT(9), e = AT(12);
  if (is("vectors") || is("quake-vectors")) triple(unit(a));
  if (is("length")) number(len(a));
  if (is("dot-product")) number(dot(a, b));
  if (is("angle")) number(atan2(len(cross(a, b)), dot(a, b)));
  if (is("project")) triple(along(a, b));
  if (is("division"))
    zero(sub(c, b)) ? none() : number(dot(sub(a, b), sub(c, b)) / dot(sub(c, b), sub(c, b)));
  if (is("lerp")) triple(add(mul(1 - n[6], a), mul(n[6], b)));
  if (is("cross-product")) triple(cross(a, b));
  if (is("parallel")) number(zero(cross(a, b)));
  if (is("point-line")) number(fabs(n[4] * (n[1] - n[3]) - n[5] * (n[0] - n[2])) / hypot(n[4], n[5]));
  if (is("point-line-3d")) number(point_line(a, b, c));
  if (is("point-segment")) number(point_segment(a, b, c));
  if (is("point-plane")) number(fabs(dot(c, a) - dot(c, b)) / len(c));
  if (is("signed-distance")) number(dot(unit(c), sub(a, b)));
  if (is("slope")) c.z == 0 ? none() : number(b.z - (c.x * (a.x - b.x) + c.y * (a.y - b.y)) / c.z);
  if (is("line-plane")) dot(b, d) == 0 ? none() : triple(add(a, mul(dot(d, sub(c, a)) / dot(b, d), b)));
  if (is("two-planes")) {
    const vec v = cross(b, d), w = cross(v, b), p = add(a, mul(dot(d, sub(c, a)) / dot(v, v), w));
    if (!zero(v)) printf("%.17g %.17g %.17g ", (double)p.x, (double)p.y, (double)p.z);
    zero(v) ? none() : triple(mul(-1, unit(v)));
  }
  if (is("plane-forms")) number(dot(cross(a, b), sub(d, c)));
  if (is("three-planes")) three_planes(a, b, c, d, e, AT(15));
  if (is("spheres")) {
    const real h = fabs(dot(b, sub(c, a))) / len(b);
    h > n[9] ? none() : number(sqrt((n[9] - h) * (n[9] + h)));
  }
  if (is("tetrahedron")) number(fabs(dot(cross(sub(b, a), sub(c, a)), sub(d, a))) / 6);
  if (is("cube-sections")) section_area(a, b, c, d);
  if (is("coefficients"))
    dot(b, cross(c, d)) == 0 ? none() : number(dot(a, cross(c, d)) / dot(b, cross(c, d)));
  if (is("unknowns")) dot(b, d) == 0 ? none() : number(dot(d, sub(c, a)) / dot(b, d));
  if (is("two-lines") || is("skew-lines")) number(two_lines(a, b, c, d));
  if (is("two-segments")) number(two_segments(a, b, c, d));
  if (is("triangle")) number(inside(weights(a, b, c, d)));
  if (is("locate")) {
    const vec w = weights(a, b, c, d);
    const char* places[] = {"inside", "edge", "vertex", "none"};
    puts(inside(w) ? places[(w.x == 0) + (w.y == 0) + (w.z == 0)] : "outside");
  }
  if (is("point-triangle")) number(point_triangle(a, b, c, d));
  if (is("barycentric")) {
    const vec m = cross(sub(c, b), sub(d, b));
    zero(m) ? none() : triple(mul(1 / dot(m, m), weights(a, b, c, d)));
  }
  if (is("ray-triangle")) hit_at(a, b, ray_fraction(a, b, c, d, e));
  if (is("terrain")) {
    real z;
    height(a, b, c, d, &z) ? number(z) : none();
  }
  if (is("seam")) seam(a, b, c, d, e);
  if (is("bounce-slide")) triple(sub(a, mul(2, along(a, b))));
  if (is("slide")) triple(sub(a, along(a, b)));
  if (is("cylinders")) number(cylinders(a, b, n[6], AT(7), AT(10), n[13]));
  if (is("capsules")) number(two_segments(a, b, AT(7), AT(10)) <= n[6] + n[13]);
  if (is("tubes")) number(two_lines(a, b, AT(7), AT(10)) <= n[6] + n[13]);
  if (is("tunnelling")) sweep(a, n[3], AT(4), AT(7), AT(10));
  if (is("heading")) triple((vec){cos(n[1]) * cos(n[0]), sin(n[1]) * cos(n[0]), -sin(n[0])});
  if (is("yaw")) number(atan2(a.y, a.x));
  if (is("pitch")) number(-atan2(a.z, sqrt(a.x * a.x + a.y * a.y)));
  if (is("vector-ma")) triple(add(a, mul(n[3], AT(4))));
  if (is("rounding")) {
    const real turn = (n[2] - n[0]) * (n[5] - n[1]) - (n[3] - n[1]) * (n[4] - n[0]);
    number((turn > 0) - (turn < 0));
  }
#define TURN(i) ((quat){AT(i), n[(i) + 3]})
  if (is("matrix-columns")) triple(add(d, blend(e, a, b, c)));
  if (is("transform-order")) triple(add(a, turned(TURN(3), (vec){n[7] * n[10], n[8] * n[11], n[9] * n[12]})));
  if (is("rotate-vector")) triple(turned(TURN(0), AT(4)));
  if (is("compose")) quadruple(times(TURN(0), TURN(4)));
  if (is("slerp")) quadruple(slerp(TURN(0), TURN(4), n[8]));
  if (is("shortest-arc")) zero(a) || zero(b) ? none() : quadruple(shortest_arc(a, b));
  if (is("turn-angle")) {
    const quat q = times(undone(TURN(0)), TURN(4));
    number(2 * atan2(len(q.v), fabs(q.w)));
  }
  if (is("gimbal-lock"))
    quadruple(times(times(about(kAxes[2], n[0]), about(kAxes[1], n[1])), about(kAxes[0], n[2])));
  if (is("normals")) normal(a, b, c, AT(15));
  if (is("separating-axes")) number(widest_gap(box_at(n), box_at(n + 10)) <= 0);
  if (is("box-depth")) number(two_boxes(box_at(n), box_at(n + 10)));
  if (is("ray-box")) ray_box(a, b, box_at(n + 6));
  if (is("hulls")) {
    vec points[16];
    for (int i = 0; i < 16; ++i) points[i] = AT(3 * i);
    number(two_hulls(points, points + 8));
  }
  if (is("frustum")) look_at(a, b, c, d);
}

int main(int count, char** arguments) {
  query = arguments[count - 1];
  while (strstr(query, "mesh") != NULL) answer_on_mesh();
  for (char line[2000]; fgets(line, sizeof line, stdin);) {
    real n[48] = {0};
    double value;
    for (int i = 0, at = 0, used; sscanf(line + at, "%lf%n", &value, &used) == 1; at += used)
      n[i++] = (real)value;
    answer(n);
  }
  return 0;
}
