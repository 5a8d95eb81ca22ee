/* Part of textbook.c: where a ray first meets a shape. A fraction that is infinite is a miss. */

/* Slabs, 5.3.3. */
static void ray_aabb(void) {
  const vec p = next_vec(), d = next_vec(), low = next_vec(), high = next_vec();
  real in = -INFINITY, out = INFINITY;
  for (int i = 0; i < 3; ++i) {
    const real speed = at(d, i), from = at(p, i);
    const int is_still = fault("flat-below-epsilon") ? fabs(speed) < 1e-8 : speed == 0;
    if (is_still && !fault("sign-of-zero") && !fault("zero-times-infinity")) {
      if (from < at(low, i) || from > at(high, i)) out = -INFINITY;
      continue;
    }
    const real inverse = 1 / speed;
    const int is_backward = fault("sign-of-zero") ? speed < 0 : inverse < 0;
    const real first = (at(is_backward ? high : low, i) - from) * inverse;
    const real last = (at(is_backward ? low : high, i) - from) * inverse;
    in = fault("zero-times-infinity") ? (in > first ? in : first) : fmax(in, first);
    out = fault("zero-times-infinity") ? (out < last ? out : last) : fmin(out, last);
  }
  const real t = in >= 0 || fault("entry-from-inside") ? in : out;
  if (in > out || (out < 0 && !fault("box-behind")) || (fault("far-limit") && t > 1e6))
    none();
  else
    triple(add(p, mul(t, d)));
}

/* The usual quadratic, 5.3.2. */
static void ray_sphere(void) {
  const vec p = next_vec(), d = next_vec(), m = sub(p, next_vec());
  const real r = next(), a = fault("unit-direction") ? 1 : dot(d, d), b = dot(m, d), c = dot(m, m) - r * r;
  const real discriminant = b * b - a * c, least = fault("near-limit") ? (real)1e-4 : 0;
  real t = (-b - sqrt(discriminant)) / a;
  if (t < least && !fault("miss-from-inside")) t = (-b + sqrt(discriminant)) / a;
  if (discriminant < (fault("discriminant-epsilon") ? 1e-12 : 0) || t < least) t = INFINITY;
  if (fault("far-limit") && t * len(d) > 1e5) t = INFINITY;
  if (fault("speck-culled") && r < either(1e-5, 2e-3) * len(m)) t = INFINITY;
  hit_at(p, d, t);
}

/* Moller and Trumbore, with a test for parallels that is free of scale. */
static real triangle_fraction(vec p, vec d, vec a, vec b, vec c) {
  const vec e = sub(b, a), f = sub(c, a), h = cross(d, f), s = sub(p, a), q = cross(s, e);
  const real det = dot(e, h), inverse = 1 / det, pad = fault("padded-edges") ? either(1e-6, 1e-3) : 0;
  real least = either(1e-12, 1e-7) * len(d) * len(cross(e, f));
  if (fault("grazing-culled")) least = either(1e-7, 1e-3) * len(d) * len(cross(e, f));
  if (fault("det-1e-8")) least = (real)1e-8;
  if (fault("det-1e-12")) least = (real)1e-12;
  if (fault("det-flt-epsilon")) least = FLT_EPSILON;
  if ((fault("back-culled") ? det : fabs(det)) <= least) return INFINITY;
  const real u = dot(s, h) * inverse, v = dot(d, q) * inverse, t = dot(f, q) * inverse;
  if (u < -pad || v < -pad || (fault("no-third-edge") ? fmax(u, v) : u + v) > 1 + pad) return INFINITY;
  if (fault("open-edges") && (u == 0 || v == 0 || u + v == 1)) return INFINITY;
  return t < 0 || (fault("far-limit") && t > 1e4) ? INFINITY : t;
}
static void ray_triangle(void) {
  const vec p = next_vec(), d = next_vec(), a = next_vec(), b = next_vec();
  hit_at(p, d, triangle_fraction(p, d, a, b, next_vec()));
}

/* 5.3.1, with the plane as a unit normal and a distance. */
static void ray_plane(void) {
  const vec p = next_vec(), d = next_vec(), a = next_vec(), n = next_vec();
  const real speed = dot(n, d), t = (dot(n, a) - dot(n, p)) / speed;
  const real least = fault("grazing-culled") ? either(1e-8, 1e-4) * len(n) * len(d) : 0;
  hit_at(p, d, fabs(speed) <= least || (t < 0 && !fault("plane-behind")) ? INFINITY : t);
}
static void segment_plane(void) {
  const vec p = next_vec(), q = next_vec(), a = next_vec(), n = next_vec();
  const real from = dot(n, sub(p, a)), to = dot(n, sub(q, a)), t = from == 0 ? 0 : from / (from - to);
  hit_at(p, sub(q, p), t < 0 || (t > 1 && !fault("beyond-the-end")) ? INFINITY : t);
}

static void ray_disc(void) {
  const vec p = next_vec(), d = next_vec(), m = sub(p, next_vec());
  const real r = next();
  const vec n = next_vec();
  if (dot(n, d) == 0 && dot(n, m) == 0) {
    /* In the disc's plane, it is a ray and a solid sphere. */
    const real half_chord = dot(m, d) * dot(m, d) - dot(d, d) * (dot(m, m) - r * r);
    const real t = dot(m, m) <= r * r ? 0 : (-dot(m, d) - sqrt(half_chord)) / dot(d, d);
    hit_at(p, d, t >= 0 ? t : INFINITY);
    return;
  }
  const real t = -dot(n, m) / dot(n, d);
  hit_at(p, d,
         t >= 0 && squared(add(m, mul(t, d))) <= (fault("radius-unsquared") ? r : r * r) ? t : INFINITY);
}

/* The interval inside the endless cylinder, cut to the slab between the caps. */
static void ray_cylinder(void) {
  const vec p = next_vec(), d = next_vec(), base = next_vec(), axis = sub(next_vec(), base), m = sub(p, base);
  const real r = next(), speed = dot(d, axis), from = dot(m, axis), top = dot(axis, axis);
  const vec aside = mul(1 / len(axis), cross(m, axis)), drift = mul(1 / len(axis), cross(d, axis));
  const real a = squared(drift), b = dot(aside, drift), c = squared(aside) - r * r;
  const int misses = a == 0 ? c > 0 || fault("along-the-axis") : b * b < a * c;
  real in = a == 0 ? -INFINITY : (-b - sqrt(b * b - a * c)) / a;
  real out = a == 0 ? INFINITY : (-b + sqrt(b * b - a * c)) / a;
  const real side = in;
  if (speed == 0 && (from < 0 || from > top)) out = -INFINITY;
  if (speed != 0) {
    in = fmax(in, fmin(-from / speed, (top - from) / speed));
    out = fmin(out, fmax(-from / speed, (top - from) / speed));
  }
  hit_at(p, d,
         misses || in > out || out < 0 || (fault("no-caps") && in != side) ? INFINITY
         : in >= 0                                                         ? in
                                                                           : out);
}

/* By the foot of the centre on a unit ray. */
static void ray_sphere_by_foot(void) {
  const vec p = next_vec(), given = next_vec(), to = sub(next_vec(), p);
  const vec d =
      fault("float-direction") ? mul(1 / (real)(float)len(given) * either(1, 1.001), given) : unit(given);
  const real r = next(), foot = dot(to, d), miss = squared(to) - foot * foot, half = sqrt(r * r - miss);
  real t = foot - half >= 0 ? foot - half : foot + half;
  if (miss > r * r || t < 0 || (fault("centre-behind") && foot < 0)) t = INFINITY;
  if (fault("tangent-band") && miss > (1 - either(1e-5, 1e-2)) * r * r) t = INFINITY;
  if (fault("best-starts-at-1e9") && t >= 1e9) t = INFINITY;
  hit_at(p, d, t);
}

/* The plane, and then barycentric coordinates from dot products, 3.4. */
static void segment_triangle(void) {
  const vec p = next_vec(), d = sub(next_vec(), p), a = next_vec(), u = sub(next_vec(), a),
            v = sub(next_vec(), a);
  const vec n = cross(u, v);
  const real speed = dot(n, d), t = dot(n, sub(a, p)) / speed,
             ends = fault("ends-trimmed") ? either(1e-6, 1e-3) : 0;
  const vec w = sub(add(p, mul(t, d)), a);
  const real uu = dot(u, u), uv = dot(u, v), vv = dot(v, v), det = uu * vv - uv * uv;
  const real s = (vv * dot(w, u) - uv * dot(w, v)) / det, k = (uu * dot(w, v) - uv * dot(w, u)) / det;
  const int is_left_out = (fault("area-epsilon") && squared(n) < 1e-16) ||
                          (fault("unit-cosine") && fabs(dot(unit(n), unit(d))) < either(1e-9, 2e-4)) ||
                          (fault("speck-beside-segment") && len(n) < either(1e-12, 1e-5) * squared(d)) ||
                          (fault("needle") && det < either(1e-9, 1e-4) * uu * vv);
  hit_at(p, d, !is_left_out && t >= ends && t <= 1 - ends && s >= 0 && k >= 0 && s + k <= 1 ? t : INFINITY);
}

/* Slabs in the box's own frame, for a segment. */
static void segment_obb(void) {
  const vec p = next_vec(), d = sub(next_vec(), p);
  const box b = next_box();
  real in = 0, out = 1;
  for (int i = 0; i < 3; ++i) {
    const real from = dot(b.axes[i], sub(p, b.centre));
    real speed = dot(b.axes[i], d), half = b.half[i];
    if (fault("least-thickness")) half = fmax(half, either(1e-5, 1e-2) * len(d));
    if (fault("zero-made-tiny") && fabs(speed) < 1e-9) speed = (real)1e-9;
    if (speed == 0 && fabs(from) > half && !fault("parallel-unchecked")) out = -1;
    if (speed == 0) continue;
    in = fmax(in, fmin((-half - from) / speed, (half - from) / speed));
    out = fmin(out, fmax((-half - from) / speed, (half - from) / speed));
  }
  number(in <= out);
}

/* Williams and others: the sign of each reciprocal chooses the near face. */
static void ray_hits_aabb(void) {
  const vec p = next_vec(), d = next_vec(), faces[2] = {next_vec(), next_vec()};
  real in = 0, out = fault("reach-of-1000") ? 1000 / len(d) : INFINITY;
  for (int i = 0; i < (fault("two-axes") ? 2 : 3); ++i) {
    const real inverse = 1 / at(d, i);
    const int sign = fault("not-below-zero") ? !(at(d, i) >= 0) : inverse < 0;
    in = fmax(in, (at(faces[sign], i) - at(p, i)) * inverse);
    out = fmin(out, (at(faces[1 - sign], i) - at(p, i)) * inverse);
  }
  number(fault("thin-interval") ? out - in > either(1e-7, 1e-3) * out : in <= out && isfinite(in));
}

/* 5.4.4. */
static void plane_and_plane(void) {
  const vec p = next_vec(), m = unit(next_vec()), q = next_vec(), n = unit(next_vec()), d = cross(m, n);
  const real least = fault("sine-squared-epsilon") ? either(1e-12, 1e-4) : either(1e-24, 1e-12);
  if (squared(d) <= least || (fault("opposed-normals") && dot(m, n) < (real)-0.9999)) {
    none();
    return;
  }
  const vec on = add(p, mul(dot(n, sub(q, p)) / squared(d), cross(d, m)));
  printf("%.17g %.17g %.17g ", (double)on.x, (double)on.y, (double)on.z);
  triple(d);
}
