/* Part of textbook.c: queries on a mesh, which try each triangle in turn. */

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
  for (int i = 0; i < 3 * m->count; ++i) nearest_vertex = fmin(nearest_vertex, len(sub(m->corners[i / 3][i % 3], p)));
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

/* The winding number, from Van Oosterom and Strackee's solid angle of a triangle. */
static void inside_mesh(void) {
  const mesh* m = next_mesh();
  const vec p = next_vec();
  real turn = 0;
  int crossings = 0;
  for (int i = 0; i < m->count; ++i) {
    const vec a = unit(sub(m->corners[i][0], p)), b = unit(sub(m->corners[i][1], p));
    const vec c = unit(sub(m->corners[i][2], p));
    turn += 2 * atan2(dot(a, cross(b, c)), 1 + dot(a, b) + dot(b, c) + dot(c, a));
    crossings += isfinite(mesh_fraction(p, kAxes[0], m, i)) != 0;
  }
  number(fault("ray-along-x") ? crossings % 2 : turn > 6);
}
