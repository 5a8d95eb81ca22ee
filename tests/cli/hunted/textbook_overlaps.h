/* Part of textbook.c: whether two shapes overlap, and when a moving one first does. */

/* Arvo's test, 5.2.5. */
static void sphere_and_aabb(void) {
  const vec c = next_vec();
  const real r = next();
  const vec low = next_vec(), high = next_vec();
  real sum = 0;
  for (int i = 0; i < 3; ++i) {
    const real excess = fmax(fmax(at(low, i) - at(c, i), at(c, i) - at(high, i)), (real)0);
    sum = fault("grown-box") ? fmax(sum, excess * excess) : sum + excess * excess;
  }
  number(sum <= r * r);
}

/* 5.2.7. */
static void sphere_and_triangle(void) {
  const vec p = next_vec();
  real r = next();
  const vec a = next_vec(), b = next_vec(), c = next_vec(), n = unit(cross(sub(b, a), sub(c, a)));
  if (fault("margin-by-size")) r += either(1e-8, 1e-4) * len(sub(b, a));
  number(fault("plane-only") ? fabs(dot(n, sub(p, a))) <= r
                             : squared(sub(on_triangle(p, a, b, c), p)) <= r * r);
}

/* 4.3.1. */
static void sphere_and_sphere(void) {
  const vec a = next_vec();
  const real r = next();
  const vec b = next_vec();
  const real s = next();
  number(squared(sub(a, b)) <= (fault("sum-of-squares") ? r * r + s * s : (r + s) * (r + s)));
}

/* Gottschalk's fifteen axes, in the frame of the first box, 4.4.1. */
static void obb_and_obb(void) {
  const box a = next_box(), b = next_box();
  real turn[3][3], size[3][3], t[3];
  for (int i = 0; i < 3; ++i) {
    t[i] = dot(sub(b.centre, a.centre), a.axes[i]);
    for (int j = 0; j < 3; ++j) {
      turn[i][j] = dot(a.axes[i], b.axes[j]);
      size[i][j] = fabs(turn[i][j]) + (fault("no-padding") ? 0 : (real)1e-6);
    }
  }
  int is_apart = 0;
  for (int i = 0; i < 3; ++i) {
    const int k = (i + 1) % 3, l = (i + 2) % 3;
    real own = a.half[i], other = b.half[i], shift = 0;
    for (int j = 0; j < 3; ++j) {
      const int m = (j + 1) % 3, n = (j + 2) % 3;
      own += b.half[j] * size[i][j], other += a.half[j] * size[j][i], shift += t[j] * turn[j][i];
      if (fault("last-axis") && i == 2 && j == 2) continue;
      is_apart |=
          fabs(t[l] * turn[k][j] - t[k] * turn[l][j]) >
          a.half[k] * size[l][j] + a.half[l] * size[k][j] + b.half[m] * size[i][n] + b.half[n] * size[i][m];
    }
    is_apart |= fabs(t[i]) > own || fabs(shift) > other;
  }
  number(!is_apart);
}

/* 5.5.5. */
static void swept_spheres(void) {
  const vec from = next_vec();
  real r = next();
  const vec v = next_vec(), m = sub(from, next_vec());
  r += next();
  const real a = dot(v, v), b = dot(v, m), c = dot(m, m) - r * r, t = (-b - sqrt(b * b - a * c)) / a;
  if (c <= 0 && !fault("no-start-test"))
    number(0);
  else if (a <= (fault("slow-is-still") ? 1e-10 : 0) || b >= 0 || b * b < a * c || t > 1)
    none();
  else
    number(t);
}

/* 4.5.1. */
static void capsule_and_capsule(void) {
  const vec a = next_vec(), b = next_vec();
  const real r = next();
  const vec c = next_vec(), d = next_vec();
  const real reach = r + next(), apart = len(sub(add(a, b), add(c, d))) / 2;
  const int is_culled = fault("bound-without-radii") && apart > (len(sub(b, a)) + len(sub(d, c))) / 2;
  number(!is_culled && between_segments(a, b, c, d) <= reach + (fault("skin") ? (real)1e-7 : 0));
}

/* Akenine-Moller's thirteen axes, 5.2.9. */
static void triangle_and_aabb(void) {
  vec t[3] = {next_vec(), next_vec(), next_vec()};
  const vec low = next_vec(), half = mul((real)0.5, sub(next_vec(), low));
  for (int i = 0; i < 3; ++i) t[i] = sub(sub(t[i], low), half);
  int is_apart = 0;
  for (int i = 0; i < 13; ++i) {
    const vec edge = sub(t[(i + 1) % 3], t[i % 3]);
    const vec n = i < 9 ? cross(kAxes[i / 3], edge) : i < 12 ? kAxes[i % 3] : cross(edge, sub(t[2], t[0]));
    if ((fault("one-edge-axis") && i == 5) || (fault("no-face-axis") && i == 12)) continue;
    if (fault("short-axis-skipped") && squared(n) < 1e-10) continue;
    const real r = half.x * fabs(n.x) + half.y * fabs(n.y) + half.z * fabs(n.z);
    const real least = fmin(dot(n, t[0]), fmin(dot(n, t[1]), dot(n, t[2])));
    const real most = fmax(dot(n, t[0]), fmax(dot(n, t[1]), dot(n, t[2])));
    is_apart |= fault("zero-axis-parts") ? least >= r || most <= -r : least > r || most < -r;
  }
  number(!is_apart);
}

/* The way out of a box for a sphere: from the nearest point, or from inside through the nearest face. */
static void sphere_out_of_aabb(void) {
  const vec c = next_vec();
  next();
  const vec low = next_vec(), high = next_vec();
  vec away = {0, 0, 0}, out = kAxes[2];
  real depths[3];
  for (int i = 0; i < 3; ++i) {
    const real under = at(c, i) - at(low, i), over = at(high, i) - at(c, i);
    away = add(away, mul(fmin(under, (real)0) - fmin(over, (real)0), kAxes[i]));
    depths[i] = fmin(under, over);
  }
  int axis = depths[0] <= depths[1] && depths[0] <= depths[2] ? 0 : depths[1] <= depths[2] ? 1 : 2;
  if (fault("tie-falls-to-z"))
    axis = depths[0] < depths[1] && depths[0] < depths[2]   ? 0
           : depths[1] < depths[0] && depths[1] < depths[2] ? 1
                                                            : 2;
  const real offset = (at(c, axis) - at(low, axis)) - (at(high, axis) - at(c, axis));
  if (!fault("always-up"))
    out = mul(fault("sign-of-nought") && offset == 0 ? 0 : copysign((real)1, offset), kAxes[axis]);
  triple(zero(away) ? out : unit(away));
}

/* 5.5.3. */
static void swept_sphere_and_plane(void) {
  const vec c = next_vec();
  const real r = next();
  const vec v = next_vec(), p = next_vec(), n = unit(next_vec());
  const real height = dot(n, sub(c, p)), speed = dot(n, v);
  const real t = ((fault("front-only") ? r : copysign(r, height)) - height) / speed;
  if (fabs(height) <= r)
    number(0);
  else if (height * speed >= 0 || t > 1 || (fault("gliding") && fabs(speed) < either(1e-6, 1e-3) * len(v)))
    none();
  else
    number(t);
}
