/* Part of textbook.c: directions and rotations. */

static void normalise(void) {
  const vec v = next_vec();
  if (fault("nearly-unit") && fabs(squared(v) - 1) < either(1e-6, 1e-3))
    triple(v);
  else
    triple(fault("short-is-zero") && len(v) < 1e-8 ? mul(0, v) : unit(v));
}

/* From the arc tangent of the slope, with a case for each half of the plane. */
static void yaw(void) {
  const vec v = next_vec();
  const real half_turn = acos((real)-1);
  if (v.x == 0 && v.y == 0)
    none();
  else if (v.x == 0 && !fault("half-turn-by-sign"))
    number(copysign(half_turn / 2, v.y));
  else
    number(atan(v.y / v.x) + (v.x < 0 ? copysign(half_turn, v.y) : 0));
}

static quat mixed(real s, quat p, real t, quat q) {
  const quat sum = {add(mul(s, p.v), mul(t, q.v)), s * p.w + t * q.w};
  const real size = sqrt(squared(sum.v) + sum.w * sum.w);
  return (quat){mul(1 / size, sum.v), sum.w / size};
}

/* Shoemake, with a plain blend for a small angle. */
static void slerp(void) {
  const quat p = next_quat(), q = next_quat();
  const real t = next(), cosine = dot(p.v, q.v) + p.w * q.w, way = cosine < 0 && !fault("long-way") ? -1 : 1;
  const real angle = acos(way * cosine);
  quadruple(fabs(cosine) > 1 - either(1e-9, 1e-5) ? mixed(1 - t, p, way * t, q)
                                                  : mixed(sin((1 - t) * angle), p, way * sin(t * angle), q));
}

/* By the half-way quaternion. */
static void shortest_arc(void) {
  const vec u = unit(next_vec()), v = unit(next_vec());
  const quat half_turn = {cross(u, kAxes[fabs(u.x) > fabs(u.y) && !fault("fixed-axis")]), 0};
  const quat half_way = {cross(u, v), 1 + dot(u, v)};
  const real least = fault("wide-opposite") ? either(1e-6, 1e-3) : either(1e-12, 1e-6);
  zero(u) || zero(v) ? none() : quadruple(mixed(1, half_way.w < least ? half_turn : half_way, 0, half_way));
}

static void rotation_angle(void) {
  const quat q = next_quat();
  number(2 * atan2(len(q.v), fault("negative-w") ? q.w : fabs(q.w)));
}

static void angle_between(void) {
  const vec u = next_vec(), v = next_vec();
  const real sine = len(cross(u, v));
  if (fault("lopsided") && (len(u) < either(1e-8, 1e-3) * len(v) || len(v) < either(1e-8, 1e-3) * len(u)))
    number(0);
  else if (fault("snaps-to-zero") && sine < either(1e-7, 1e-3) * len(u) * len(v))
    number(dot(u, v) > 0 ? 0 : acos((real)-1));
  else
    number(atan2(sine, dot(u, v)));
}

/* In a frame about the normal, by Duff and others' basis. */
static void reflection(void) {
  const vec v = next_vec(), n = unit(next_vec());
  const real sign = fault("zero-is-negative") ? (n.z > 0) - (n.z < 0) : copysign((real)1, n.z);
  const real k = -1 / ((fault("south-pole") ? 1 : sign) + n.z), s = fault("south-pole") ? 1 : sign;
  const vec a = {1 + s * n.x * n.x * k, s * n.x * n.y * k, -s * n.x},
            b = {n.x * n.y * k, s + n.y * n.y * k, -n.y};
  zero(n) ? none() : triple(blend((vec){dot(v, a), dot(v, b), -dot(v, n)}, a, b, n));
}

/* Shepperd's quaternion of a matrix, here the product of two rotations. */
static void product_by_matrix(void) {
  const quat p = next_quat(), q = next_quat();
  vec m[3];
  for (int i = 0; i < 3; ++i) m[i] = turned(p, turned(q, kAxes[i]));
  const real trace = m[0].x + m[1].y + m[2].z;
  int i = m[0].x >= m[1].y && m[0].x >= m[2].z ? 0 : m[1].y >= m[2].z ? 1 : 2;
  if (fault("diagonal-tie"))
    i = m[0].x > m[1].y && m[0].x > m[2].z ? 0 : m[1].y > m[0].x && m[1].y > m[2].z ? 1 : 2;
  const int j = (i + 1) % 3, k = (i + 2) % 3;
  const vec lean = {1 + 2 * at(m[i], i) - trace, at(m[i], j) + at(m[j], i), at(m[i], k) + at(m[k], i)};
  quat found = {blend(lean, kAxes[i], kAxes[j], kAxes[k]), at(m[j], k) - at(m[k], j)};
  if (trace > 0 || fault("trace-only"))
    found = (quat){{m[1].z - m[2].y, m[2].x - m[0].z, m[0].y - m[1].x}, 1 + trace};
  quadruple(mixed(1, found, 0, found));
}

/* A normal through the cofactors of a matrix. */
static void transformed_normal(void) {
  const vec a = next_vec(), b = next_vec(), c = next_vec();
  next_vec(), next_vec();
  const vec n = blend(next_vec(), cross(b, c), cross(c, a), cross(a, b));
  const real det = dot(a, cross(b, c));
  if (zero(n) || (fault("singular-below-epsilon") && fabs(det) < 1e-10))
    none();
  else
    triple(mul(det < 0 && !fault("mirror") ? -1 : 1, unit(n)));
}
