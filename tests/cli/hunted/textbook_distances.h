/* Part of textbook.c: closest points and distances. */

/* 5.1.2. */
static vec on_segment(vec p, vec a, vec b) {
  const vec ab = sub(b, a);
  if (fault("short-is-point") ? squared(ab) < 1e-12 : zero(ab) && !fault("collapsed")) return a;
  real t = dot(sub(p, a), ab) / dot(ab, ab);
  if (t < 0) t = 0;
  if (t > 1 && !fault("no-far-clamp")) t = 1;
  return add(a, mul(t, ab));
}
static void point_to_segment(void) {
  const vec p = next_vec(), a = next_vec();
  number(len(sub(p, on_segment(p, a, next_vec()))));
}

static vec on_longest_side(vec p, vec a, vec b, vec c) {
  const real ab = squared(sub(b, a)), bc = squared(sub(c, b)), ca = squared(sub(a, c));
  return ab >= bc && ab >= ca ? on_segment(p, a, b) : bc >= ca ? on_segment(p, b, c) : on_segment(p, c, a);
}

/* By Voronoi regions, 5.1.5. */
static vec on_triangle(vec p, vec a, vec b, vec c) {
  const vec ab = sub(b, a), ac = sub(c, a);
  const real least = fault("sliver-is-segment") ? either(1e-4, 1e-2) * fmax(squared(ab), squared(ac)) : 0;
  if (len(cross(ab, ac)) <= least) return on_longest_side(p, a, b, c);
  const real d1 = dot(ab, sub(p, a)), d2 = dot(ac, sub(p, a)), d3 = dot(ab, sub(p, b));
  const real d4 = dot(ac, sub(p, b)), d5 = dot(ab, sub(p, c)), d6 = dot(ac, sub(p, c));
  const real va = d3 * d6 - d5 * d4, vb = d5 * d2 - d1 * d6, vc = d1 * d4 - d3 * d2;
  if (d1 <= 0 && d2 <= 0) return a;
  if (d3 >= 0 && d4 <= d3) return b;
  if (vc <= 0 && d1 >= 0 && d3 <= 0) return add(a, mul(d1 / (d1 - d3), ab));
  if (d6 >= 0 && d5 <= d6 && !fault("no-vertex-c")) return c;
  if (vb <= 0 && d2 >= 0 && d6 <= 0) return add(a, mul(d2 / (d2 - d6), ac));
  if (va <= 0 && d4 >= d3 && d5 >= d6)
    return add(b, mul((fault("edge-bc-reversed") ? d5 - d6 : d4 - d3) / ((d4 - d3) + (d5 - d6)), sub(c, b)));
  return add(a, add(mul(vb / (va + vb + vc), ab), mul(vc / (va + vb + vc), ac)));
}
static void point_to_triangle(void) {
  const vec p = next_vec(), a = next_vec(), b = next_vec();
  triple(on_triangle(p, a, b, next_vec()));
}

/* 5.1.9. */
static real between_segments(vec p, vec p_end, vec q, vec q_end) {
  const vec u = sub(p_end, p), v = sub(q_end, q), r = sub(p, q);
  const real a = dot(u, u), b = dot(u, v), c = dot(u, r), e = dot(v, v), f = dot(v, r), det = a * e - b * b;
  const real ratio = fault("short-beside-long") ? either(1e-10, 1e-5) : 0;
  if (a <= ratio * e) return len(sub(p, on_segment(p, q, q_end)));
  if (e <= ratio * a) return len(sub(q, on_segment(q, p, p_end)));
  real least = (fault("wide-parallel") ? either(1e-7, 1e-3) : either(1e-12, 1e-6)) * a * e;
  if (fault("denominator-epsilon")) least = (real)1e-8;
  real s = det > least ? clamp((b * f - c * e) / det) : 0;
  const real unclamped = (b * s + f) / e, t = clamp(unclamped);
  if (t != unclamped && !fault("no-second-clamp")) s = clamp((b * t - c) / a);
  return len(sub(add(p, mul(s, u)), add(q, mul(t, v))));
}
static void segment_to_segment(void) {
  const vec a = next_vec(), b = next_vec(), c = next_vec();
  number(between_segments(a, b, c, next_vec()));
}

/* 5.1.8. */
static void line_to_line(void) {
  const vec p = next_vec(), u = next_vec(), r = sub(p, next_vec()), v = next_vec();
  const real a = dot(u, u), b = dot(u, v), c = dot(u, r), e = dot(v, v), f = dot(v, r), det = a * e - b * b;
  const real least = fault("wide-parallel") ? either(1e-10, 1e-4) : either(1e-15, 5e-7);
  const real s = det > least * a * e ? (b * f - c * e) / det : 0;
  number(len(sub(add(r, mul(s, u)), mul((b * s + f) / e, v))));
}

/* 5.1.4. */
static void point_to_obb(void) {
  const vec p = next_vec();
  const box b = next_box();
  real sum = 0;
  for (int i = 0; i < 3; ++i) {
    const vec row = {at(b.axes[0], i), at(b.axes[1], i), at(b.axes[2], i)};
    const real excess = fabs(dot(sub(p, b.centre), fault("axes-transposed") ? row : b.axes[i])) - b.half[i];
    if (excess > 0) sum += excess * excess;
  }
  number(sqrt(sum));
}

/* Newell's normal, 12.4.2, and the winding number about it. */
static void point_to_polygon(void) {
  const vec p = next_vec();
  vec corners[6], n = {0, 0, 0};
  for (int i = 0; i < 5; ++i) corners[i] = next_vec();
  corners[5] = corners[0];
  for (int i = 1; i < 4; ++i) n = add(n, cross(sub(corners[i], corners[0]), sub(corners[i + 1], corners[0])));
  n = unit(n);
  real best = INFINITY, turn = 0;
  int is_left_of_all = 1;
  for (int i = 0; i < 5; ++i) {
    const vec a = cross(n, sub(corners[i], p)), b = cross(n, sub(corners[i + 1], p));
    best = fmin(best, len(sub(p, on_segment(p, corners[i], corners[i + 1]))));
    turn += atan2(dot(n, cross(a, b)), dot(a, b));
    is_left_of_all &= dot(n, cross(a, b)) >= 0;
  }
  number((fault("convex-only") ? is_left_of_all : turn > 4) ? fabs(dot(n, sub(p, corners[0]))) : best);
}

/* In the half plane through the axis. */
static void point_to_cylinder(void) {
  const vec p = next_vec(), a = next_vec(), axis = sub(next_vec(), a), w = sub(p, a);
  const real r = next(), height = dot(w, unit(axis)), beside = len(cross(w, unit(axis))) - r;
  const real beyond = fmax(-height, height - len(axis));
  if (fault("coin-is-disc") && len(axis) < either(1e-4, 1e-2) * r)
    number(hypot(height, fmax(beside, (real)0)));
  else if (fault("square-rim") || beside <= 0 || beyond <= 0)
    number(fmax(beside, beyond));
  else
    number(hypot(beside, beyond));
}

/* To the disc's plane, and then to its rim. */
static void point_to_circle(void) {
  const vec w = next_vec(), c = next_vec();
  const real r = next();
  const vec n = unit(next_vec()), flat = sub(sub(w, c), along(sub(w, c), n));
  number(fault("on-the-axis") ? len(sub(sub(w, c), mul(r / len(flat), flat)))
                              : hypot(dot(n, sub(w, c)), len(flat) - r));
}

/* Barycentric coordinates on the plane of the two axes that the normal leans least along, 3.4. */
static void barycentric(void) {
  const vec given = next_vec(), a = next_vec(), b = next_vec(), c = next_vec(),
            n = cross(sub(b, a), sub(c, a));
  const vec p = sub(given, along(sub(given, a), n));
  const vec size = fault("signed-largest") ? n : (vec){fabs(n.x), fabs(n.y), fabs(n.z)};
  int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
  if (fault("first-not-zero")) axis = n.z != 0 ? 2 : n.y != 0 ? 1 : 0;
  const real u = at(cross(sub(b, p), sub(c, p)), axis) / at(n, axis),
             v = at(cross(sub(c, p), sub(a, p)), axis) / at(n, axis);
  zero(n) ? none() : triple((vec){u, v, 1 - u - v});
}

static void triangle_area(void) {
  const vec a = next_vec(), b = next_vec(), c = next_vec();
  const real x = len(sub(b, a)), y = len(sub(c, b)), z = len(sub(a, c)), s = (x + y + z) / 2;
  if (fault("heron"))
    number(sqrt(fmax(s * (s - x) * (s - y) * (s - z), (real)0)));
  else
    number(len(fault("about-the-origin") ? add(add(cross(a, b), cross(b, c)), cross(c, a))
                                         : cross(sub(b, a), sub(c, a))) /
           2);
}
