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
