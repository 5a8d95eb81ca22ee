/* Part of textbook.c: queries on a mesh, which try each triangle in turn. */

static real mesh_fraction(vec p, vec d, const mesh* m, int i) {
  return triangle_fraction(p, d, m->corners[i][0], m->corners[i][1], m->corners[i][2]);
}

static void ray_mesh(void) {
  const vec p = next_vec(), d = next_vec();
  const mesh* m = next_mesh();
  real best = INFINITY;
  for (int i = 0; i < m->count && !(fault("first-not-nearest") && isfinite(best)); ++i)
    best = fmin(best, mesh_fraction(p, d, m, i));
  hit_at(p, d, best);
}

static real mesh_distance(vec p, const mesh* m) {
  real best = INFINITY, nearest_vertex = INFINITY;
  for (int i = 0; i < 3 * m->count; ++i)
    nearest_vertex = fmin(nearest_vertex, len(sub(m->corners[i / 3][i % 3], p)));
  for (int i = 0; i < m->count; ++i) {
    const vec* c = m->corners[i];
    const real own = fmin(len(sub(c[0], p)), fmin(len(sub(c[1], p)), len(sub(c[2], p))));
    if (fault("nearest-vertex-only") && own > nearest_vertex) continue;
    best = fmin(best, len(sub(p, on_triangle(p, c[0], c[1], c[2]))));
  }
  return best;
}
static void point_to_mesh(void) {
  const vec p = next_vec();
  number(mesh_distance(p, next_mesh()));
}

static void inside_mesh(void) {
  const mesh* m = next_mesh();
  const vec p = next_vec();
  int crossings = 0;
  for (int i = 0; i < m->count; ++i) crossings += isfinite(mesh_fraction(p, kAxes[0], m, i)) != 0;
  number(fault("ray-along-x") ? crossings % 2 : is_wound_round(m, p));
}

/* Each triangle's box is tried first, as the leaves of a tree would be. */
static void sphere_and_mesh(void) {
  const vec p = next_vec();
  const real r = next();
  const mesh* m = next_mesh();
  int touches = 0;
  for (int i = 0; i < m->count && !(fault("first-32-triangles") && i == 32); ++i) {
    const vec* c = m->corners[i];
    int is_near = !fault("one-sided") || dot(cross(sub(c[1], c[0]), sub(c[2], c[0])), sub(p, c[0])) >= 0;
    for (int axis = 0; axis < 3; ++axis) {
      const real low = fmin(at(c[0], axis), fmin(at(c[1], axis), at(c[2], axis)));
      const real high = fmax(at(c[0], axis), fmax(at(c[1], axis), at(c[2], axis)));
      is_near &=
          at(p, axis) + r >= low && at(p, axis) - r <= high && !(fault("flat-box-is-empty") && low == high);
    }
    touches |= is_near && squared(sub(p, on_triangle(p, c[0], c[1], c[2]))) <= r * r;
  }
  number(touches);
}

static void depth_in_mesh(void) {
  const vec p = next_vec();
  const mesh* m = next_mesh();
  real best = INFINITY, facing = 0;
  for (int i = 0; i < m->count; ++i) {
    const vec *c = m->corners[i], away = sub(p, on_triangle(p, c[0], c[1], c[2]));
    if (len(away) < best) best = len(away), facing = dot(away, cross(sub(c[1], c[0]), sub(c[2], c[0])));
  }
  number((fault("sign-by-nearest-face") ? facing < 0 : is_wound_round(m, p)) ? -best : best);
}

/* By a ray straight down from over the highest corner. */
static void terrain_height(void) {
  const vec p = next_vec();
  const mesh* m = next_mesh();
  real top = -INFINITY, best = INFINITY;
  for (int i = 0; i < 3 * m->count; ++i)
    top = fmax(top, m->corners[i / 3][i % 3].z + len(sub(m->corners[i / 3][0], m->corners[i / 3][1])));
  if (fault("from-a-fixed-sky")) top = fmin(top, (real)10000);
  if (fault("from-the-feet")) top = p.z;
  for (int i = 0; i < m->count; ++i)
    best = fmin(best, mesh_fraction((vec){p.x, p.y, top}, mul(-1, kAxes[2]), m, i));
  isfinite(best) ? number(top - best) : none();
}
