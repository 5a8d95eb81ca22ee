/* A program whose float geometry is right, for the number of frames that it is given. It works at three
 * distances from the origin, and often on edges, where rounding decides. */
#include <math.h>
#include <plumbline/probe.h>
#include <stdlib.h>

typedef struct {
  float x, y, z;
} V;

static unsigned long long state = 1;

static float uniform(float least, float most) {
  state = state * 6364136223846793005ULL + 1442695040888963407ULL;
  return least + (most - least) * (float)(state >> 40) / 16777216.0f;
}

static V add(V a, V b) { return (V){a.x + b.x, a.y + b.y, a.z + b.z}; }
static V sub(V a, V b) { return (V){a.x - b.x, a.y - b.y, a.z - b.z}; }
static V times(float s, V a) { return (V){s * a.x, s * a.y, s * a.z}; }
static float dot(V a, V b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static V cross(V a, V b) { return (V){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
static float length(V a) { return sqrtf(dot(a, a)); }
static V any_vector(void) {
  const float x = uniform(-2, 2), y = uniform(-2, 2);
  return (V){x, y, uniform(-2, 2)};
}

static void stand(V p, V a, V b, V c) {
  const V n = cross(sub(b, a), sub(c, a));
  const float u = cross(sub(p, a), sub(c, a)).z / n.z, v = cross(sub(b, a), sub(p, a)).z / n.z;
  if (u >= 0 && v >= 0 && u + v <= 1) {
    PLUMB_CLAIM("height(P, T)", a.z + u * (b.z - a.z) + v * (c.z - a.z));
  } else {
    PLUMB_CLAIM_MISS("height(P, T)");
  }
}

static void shoot(V from, V along, V a, V b, V c) {
  const V e = sub(b, a), f = sub(c, a), h = cross(along, f), s = sub(from, a), q = cross(s, e);
  const float speed = dot(e, h), u = dot(s, h) / speed, v = dot(along, q) / speed, t = dot(f, q) / speed;
  const V hit = add(from, times(t, along));
  PLUMB_RAY("R", &from.x, &along.x);
  if (u >= 0 && v >= 0 && u + v <= 1 && t >= 0) {
    PLUMB_CLAIM("intersect(R, T)", &hit.x);
  } else {
    PLUMB_CLAIM_MISS("intersect(R, T)");
  }
}

static void touch(V p, V a, V b, int frame) {
  const V along = sub(b, a);
  const V foot = add(a, times(fminf(fmaxf(dot(sub(p, a), along) / dot(along, along), 0), 1), along));
  const float gap = length(sub(p, foot)), radius = frame % 3 ? uniform(0, 2) : gap;
  PLUMB_SEGMENT("G", &a.x, &b.x);
  PLUMB_SPHERE("S", &p.x, radius);
  PLUMB_CLAIM("closest(P, G)", &foot.x);
  PLUMB_CLAIM("distance(P, G)", gap);
  PLUMB_CLAIM("overlaps(S, G)", gap <= radius);
}

static void turn(V u, V v) {
  const V n = cross(u, v), slid = sub(u, times(dot(u, v) / dot(v, v), v));
  PLUMB_VECTOR("u", &u.x);
  PLUMB_VECTOR("v", &v.x);
  PLUMB_CLAIM("cross(u, v)", &n.x);
  PLUMB_CLAIM("angle(u, v)", atan2f(length(n), dot(u, v)));
  PLUMB_CLAIM("slide(u, v)", &slid.x);
  PLUMB_CLAIM("degrees(yaw(u))", atan2f(u.y, u.x) * 57.29578f);
}

static void land(V p, V motion, V origin, V normal) {
  const V n = times(1 / length(normal), normal);
  const float above = dot(sub(p, origin), n), speed = above > 0 ? -dot(motion, n) : dot(motion, n);
  const float gap = fabsf(above) - 0.3f;
  PLUMB_PLANE("E", &origin.x, &normal.x);
  PLUMB_SPHERE("S", &p.x, 0.3f);
  PLUMB_VECTOR("v", &motion.x);
  PLUMB_CLAIM("signed_distance(P, E)", above);
  if (gap <= 0 || speed >= gap) {
    PLUMB_CLAIM("sweep(S, v, E)", gap <= 0 ? 0 : gap / speed);
  } else {
    PLUMB_CLAIM_MISS("sweep(S, v, E)");
  }
}

int main(int count, char** arguments) {
  for (int frame = 0; count > 1 && frame < atoi(arguments[1]); ++frame) {
    const float far = frame % 7 == 0 ? 20000.0f : frame % 7 == 1 ? 300.0f : 0.0f;
    const V a = add((V){far, -far, 0}, any_vector());
    const V b = add(a, (V){3, 0.5f, uniform(-2, 2)}), c = add(a, (V){0.5f, 3, uniform(-2, 2)});
    const V on_edge = add(b, times(uniform(0, 1), sub(c, b)));
    const V p = frame % 4 ? add(a, any_vector()) : add(on_edge, (V){0, 0, 1});
    const V u = any_vector(), v = frame % 9 ? any_vector() : times(uniform(-3, 3), u);
    PLUMB_FRAME();
    PLUMB_POINT("P", &p.x);
    PLUMB_TRIANGLE("T", &a.x, &b.x, &c.x);
    switch (frame % 5) {
      case 0: stand(p, a, b, c); break;
      case 1: shoot(p, frame % 3 ? u : sub(on_edge, p), a, b, c); break;
      case 2: touch(p, a, b, frame); break;
      case 3: turn(u, v); break;
      default: land(p, u, a, v);
    }
  }
  return 0;
}
