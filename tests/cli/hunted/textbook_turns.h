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
