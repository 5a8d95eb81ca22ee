#include <array>

#include "hunt/query.h"

namespace plumb::hunt {

std::span<const NamedQuery> named_queries() {
  static constexpr auto kQueries = std::to_array<NamedQuery>({
      {"vectors", "unit(vector)"},
      {"length", "length(vector)"},
      {"dot-product", "dot(u: vector, v: vector)"},
      {"angle", "angle(u: vector, v: vector)"},
      {"project", "project(v: vector, u: vector)"},
      {"division", "ratio(P: point, A: point, B: point)"},
      {"lerp", "lerp(A: point, B: point, t: number)"},
      {"cross-product", "cross(u: vector, v: vector)"},
      {"parallel", "parallel(u: vector, v: vector)"},
      {"point-line", "distance(point, line)", true},
      {"point-line-3d", "distance(point, line)"},
      {"point-segment", "distance(point, segment)"},
      {"point-plane", "distance(point, plane)"},
      {"signed-distance", "signed_distance(point, plane)"},
      {"slope", "height(point, plane)"},
      {"line-plane", "intersect(line, plane)"},
      {"two-planes", "intersect(plane, plane)"},
      {"two-lines", "distance(line, line)"},
      {"skew-lines", "distance(line, line)"},
      {"two-segments", "distance(segment, segment)"},
      {"triangle", R"(locate(point, triangle) != "outside")"},
      {"locate", "locate(point, triangle)"},
      {"point-triangle", "distance(point, triangle)"},
      {"barycentric", "barycentric(point, triangle)"},
      {"ray-triangle", "intersect(ray, triangle)"},
      {"terrain", "height(point, triangle)"},
      {"seam", "height(point, quad)"},
      {"bounce-slide", "reflect(v: vector, n: vector)"},
      {"slide", "slide(v: vector, n: vector)"},
      {"cylinders", "overlaps(cylinder, cylinder)"},
      {"capsules", "overlaps(capsule, capsule)"},
      {"tubes", "overlaps(tube, tube)"},
      {"tunnelling", "sweep(sphere, vector, plane)"},
      {"heading", "forward(pitch: angle, yaw: angle)"},
      {"yaw", "yaw(vector)"},
      {"pitch", "pitch(vector)"},
      {"quake-vectors", "VectorNormalize(vector)"},
      {"vector-ma", "VectorMA(a: vector, s: number, b: vector)"},
      {"rounding", "sign(cross2(vector(P: point, Q: point), vector(P, R: point)))", true},
      {"matrix-columns", "matrix * point"},
      {"transform-order", "transform(t: vector, rotation, s: vector) * point"},
      {"rotate-vector", "rotation * vector"},
      {"compose", "R: rotation * S: rotation"},
      {"slerp", "slerp(R: rotation, S: rotation, t: number)"},
      {"shortest-arc", "rotation(u: vector, v: vector)"},
      {"turn-angle", "angle(R: rotation, S: rotation)"},
      {"gimbal-lock", R"(euler("ZYX", yaw: angle, pitch: angle, roll: angle))"},
      {"normals", "normal(matrix * plane)"},
      {"separating-axes", "overlaps(oriented_box, oriented_box)"},
      {"box-depth", "signed_distance(oriented_box, oriented_box)"},
      {"ray-box", "intersect(ray, oriented_box)"},
      {"hulls", "distance(hull, hull)"},
      {"frustum", "look_at(eye: point, target: point, sky: vector) * point"},
  });
  return kQueries;
}

}  // namespace plumb::hunt
