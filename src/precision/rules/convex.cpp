#include "precision/rules/plain_gjk.h"
#include "precision/rules/rule.h"
#include "value/shape_table.h"
#include "working/textbook/transforms.h"

// Oriented boxes, hulls, cones, polygons and circles.

namespace plumb::precision {
namespace {

template <class T>
bool needs_these_rules(const Held<T>& a, const Held<T>& b) {
  return is_general_shape(a.type) || is_general_shape(b.type);
}

/// A polygon may be concave, which its type does not say.
bool has_support(Type type) {
  return type != Type::Polygon && type != Type::Circle && type != Type::Mesh && type != Type::Plane &&
         type != Type::Ray && core_of(type) != Type::Line;
}

/// Of the shape's core.
template <class T>
PlainGjk<T>::Support support_of(const Held<T>& shape) {
  const auto rim = [&shape](V<T> direction) {
    const V<T> across = glm::cross(glm::cross(shape.v, direction), shape.v);
    return across == V<T>(0) ? across : shape.x * glm::normalize(across);
  };
  const auto further = [](V<T> p, V<T> q, V<T> direction) { return glm::dot(q - p, direction) > 0 ? q : p; };
  switch (shape.type) {
    case Type::Disc: return [=, &shape](V<T> d) { return shape.a + rim(d); };
    case Type::Cone: return [=, &shape](V<T> d) { return further(shape.a + rim(d), shape.b, d); };
    case Type::Cylinder: return [=, &shape](V<T> d) { return further(shape.a, shape.b, d) + rim(d); };
    default: break;
  }
  return [corners = corners_of(shape)](V<T> d) {
    return corners.empty() ? V<T>(0) : std::ranges::max(corners, {}, [&](V<T> p) { return glm::dot(p, d); });
  };
}

template <class T>
T radii(const Held<T>& a, const Held<T>& b) {
  return radius_of(a) + radius_of(b);
}

template <class T>
PlainGjk<T> gjk_of(const Held<T>& a, const Held<T>& b, V<T> shift = V<T>(0)) {
  return PlainGjk<T>(
      [of_a = support_of(a), of_b = support_of(b), shift](V<T> d) { return of_a(d) + shift - of_b(-d); });
}

/// The winding number says whether the foot is inside.
template <class T>
T point_to_polygon(V<T> p, const std::vector<V<T>>& corners) {
  V<T> normal(0);
  T min = std::numeric_limits<T>::infinity();
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const V<T>& next = corners[(i + 1) % corners.size()];
    normal += glm::cross(corners[i] - corners[0], next - corners[0]);
    min = std::min(min, textbook::distance_to_segment(p, corners[i], next));
  }
  if (normal == V<T>(0)) return min;
  const V<T> foot = textbook::foot_on_plane(p, corners[0], normal);
  T turned = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const V<T> u = corners[i] - foot;
    const V<T> v = corners[(i + 1) % corners.size()] - foot;
    turned += std::atan2(glm::dot(glm::cross(u, v), glm::normalize(normal)), glm::dot(u, v));
  }
  return turned > 1 ? glm::distance(p, foot) : min;
}

template <class T>
std::optional<T> point_to_shape(V<T> p, const Held<T>& to) {
  switch (to.type) {
    case Type::OrientedBox:
      if (!to.corners.empty()) return std::nullopt;
      return textbook::distance_to_oriented_box(p, to.a, to.b, to.x, to.c);
    case Type::Cone: return textbook::distance_to_cone(p, to.a, to.b, to.x);
    case Type::Circle:
    case Type::Disc: return textbook::distance_to_ring(p, to.a, to.x, to.v, to.type == Type::Disc);
    case Type::Polygon: return point_to_polygon(p, to.corners);
    default: return std::nullopt;
  }
}

/// Negative where the plane cuts it.
template <class T>
T plane_to_shape(const Held<T>& plane, const Held<T>& shape) {
  const auto support = support_of(shape);
  return std::max(textbook::signed_distance_to_plane(support(-plane.v), plane.a, plane.v),
                  -textbook::signed_distance_to_plane(support(plane.v), plane.a, plane.v));
}

/// Empty unless both are boxes that are held by their axes.
template <class T>
std::optional<T> box_gap(const Held<T>& a, const Held<T>& b) {
  struct Frame {
    V<T> centre;
    V<T> half;
    glm::mat<3, 3, T> axes;
  };
  std::vector<Frame> frames;
  for (const Held<T>* box : {&a, &b}) {
    if (box->type == Type::Box)
      frames.push_back({(box->a + box->b) / T(2), (box->b - box->a) / T(2), glm::mat<3, 3, T>(1)});
    if (box->type == Type::OrientedBox && box->corners.empty())
      frames.push_back({box->a, box->b, glm::mat3_cast(box->quaternion())});
  }
  if (frames.size() < 2) return std::nullopt;
  const std::array first{frames[0].axes[0], frames[0].axes[1], frames[0].axes[2]};
  const std::array second{frames[1].axes[0], frames[1].axes[1], frames[1].axes[2]};
  return textbook::gap_between_boxes(frames[0].centre, frames[0].half, first.data(), frames[1].centre,
                                     frames[1].half, second.data());
}

/// The distance, and if `wants_depth`, minus the depth where they overlap.
template <class T>
std::optional<T> separation(const Held<T>& a, const Held<T>& b, bool wants_depth) {
  if (!needs_these_rules(a, b)) return std::nullopt;
  if (core_of(b.type) == Type::Point || b.type == Type::Plane) return separation(b, a, wants_depth);
  if (a.type == Type::Plane) return has_support(b.type) ? std::optional(plane_to_shape(a, b)) : std::nullopt;
  if (core_of(a.type) == Type::Point) {
    const std::optional<T> apart = point_to_shape(a.a, b);
    if (apart && (*apart > 0 || !wants_depth || !is_solid(b.type))) return *apart - radii(a, b);
  }
  if (!has_support(a.type) || !has_support(b.type)) return std::nullopt;
  if (const std::optional<T> gap = box_gap(a, b); gap && *gap <= 0) return gap;
  const PlainGjk<T> found = gjk_of(a, b);
  return (found.touches() && wants_depth ? -found.depth() : glm::length(found.gap())) - radii(a, b);
}

template <class T>
Computed<T> convex_overlap(const Given<T>& in) {
  std::optional<T> gap = needs_these_rules(in[0], in[1]) ? box_gap(in[0], in[1]) : std::nullopt;
  if (!gap) gap = separation(in[0], in[1], false);
  return gap ? Computed<T>(*gap <= 0) : std::nullopt;
}

/// By conservative advancement.
template <class T>
Computed<T> convex_sweep(const Given<T>& in) {
  const bool is_new = needs_these_rules(in[0], in[2]) || !is_rounded(in[0].type);
  if (!is_new || !has_support(in[0].type) || !has_support(in[2].type)) return std::nullopt;
  constexpr int kMaxAdvances = 32;
  T t = 0;
  for (int step = 0; step < kMaxAdvances; ++step) {
    const V<T> gap = gjk_of(in[0], in[2], t * in[1].a).gap();
    const T apart = glm::length(gap) - radii(in[0], in[2]);
    if (apart <= 16 * std::numeric_limits<T>::epsilon() * glm::length(in[1].a)) break;
    const T closing = -glm::dot(glm::normalize(gap), in[1].a);
    t += apart / closing;
    if (!(closing > 0) || t > 1) return Held<T>::missing();
  }
  return t;
}

template <class T>
Computed<T> convex_crossing(const Given<T>& in) {
  const Held<T>& span = in[is_span(in[0].type) ? 0 : 1];
  const Held<T>& target = in[is_span(in[0].type) ? 1 : 0];
  std::optional<T> t;
  if (target.type == Type::OrientedBox && span.type != Type::Line && !target.corners.empty()) {
    // The image of a box is held as its corners. Along the three edges from the first, it is the unit cube.
    const std::vector<V<T>>& p = target.corners;
    const glm::mat<3, 3, T> to_cube = glm::inverse(glm::mat<3, 3, T>(p[1] - p[0], p[2] - p[0], p[4] - p[0]));
    t = textbook::ray_meets_box(to_cube * (span.a - p[0]), to_cube * span.v, V<T>(0), V<T>(1));
  } else if (target.type == Type::OrientedBox && span.type != Type::Line) {
    const auto local = [&](V<T> v) { return textbook::rotate_by_quaternion(target.x, -target.c, v); };
    t = textbook::ray_meets_box(local(span.a - target.a), local(span.v), -target.b, target.b);
  } else if (target.type == Type::Disc) {
    t = glm::dot(target.v, target.a - span.a) / glm::dot(target.v, span.v);
    if (!(glm::distance(span.a + *t * span.v, target.a) <= target.x)) t.reset();
  } else {
    return std::nullopt;
  }
  return !t || is_beyond_ends(span, *t) ? Held<T>::missing() : span.a + *t * span.v;
}

template <class T>
Computed<T> of_corners(const Given<T>& in) {
  Held<T> shape;
  for (std::size_t i = 0; i < in.count; ++i) {
    if (!has_coordinates(in[i].type)) return std::nullopt;
    shape.corners.push_back(in[i].a);
  }
  return shape;
}

template <class T>
Computed<T> ring_from_parts(const Given<T>& in) {
  if (in.count != 3 || !is_scalar(in[1].type)) return std::nullopt;
  Held<T> ring = in[0].a;
  ring.x = in[1].x;
  ring.v = in[2].a;
  return ring;
}

template <class T>
Computed<T> turned_box(const Given<T>& in) {
  if (in.count != 3) return std::nullopt;
  Held<T> box = in[2].quaternion();
  box.a = in[0].a;
  box.b = in[1].a;
  return box;
}

}  // namespace

template <class T>
std::vector<V<T>> corners_of(const Held<T>& shape) {
  if (!shape.corners.empty() || (is_shape(shape.type) && shape_kind(shape.type).repeats))
    return shape.corners;
  if (shape.type == Type::Triangle) return {shape.a, shape.b, shape.c};
  if (core_of(shape.type) == Type::Point) return {shape.a};
  if (!is_polyhedron(shape.type)) return {shape.a, shape.b};
  std::vector<V<T>> corners;
  for (int i = 0; i < 8; ++i) {
    const glm::bvec3 is_upper((i & 1) != 0, (i & 2) != 0, (i & 4) != 0);
    corners.push_back(shape.type == Type::Box
                          ? glm::mix(shape.a, shape.b, is_upper)
                          : shape.a + shape.quaternion() * glm::mix(-shape.b, shape.b, is_upper));
  }
  return corners;
}

template <class T>
Rules<T> convex_rules() {
  using In = const Given<T>&;
  using Out = Computed<T>;
  return {
      {{"box"}, turned_box},
      {{"hull", "polygon"}, of_corners},
      {{"circle", "disc"}, ring_from_parts},
      {{"distance"},
       [](In in) {
         const std::optional<T> apart = separation(in[0], in[1], false);
         return apart ? Out(std::max(*apart, T(0))) : Out();
       }},
      {{"signed_distance"},
       [](In in) {
         const std::optional<T> apart = separation(in[0], in[1], true);
         return apart ? Out(*apart) : Out();
       }},
      {{"overlaps", "contains"}, convex_overlap},
      {{"sweep"}, convex_sweep},
      {{"intersect"}, convex_crossing},
  };
}

template std::vector<V<float>> corners_of(const Held<float>&);
template std::vector<V<double>> corners_of(const Held<double>&);
template Rules<float> convex_rules();
template Rules<double> convex_rules();

}  // namespace plumb::precision
