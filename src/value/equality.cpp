#include "value/equality.h"

#include <algorithm>

#include "geometry/queries/proximity.h"
#include "geometry/queries/relation.h"
#include "value/shape_table.h"

namespace plumb {
namespace {

bool is_same_number(const Number& a, const Number& b, const Number* tolerance) {
  return tolerance != nullptr ? compare(abs(a - b), *tolerance) <= 0 : compare(a, b) == 0;
}

bool is_same_vec(const Vec& a, const Vec& b, const Number* tolerance = nullptr) {
  return is_same_number(a.x, b.x, tolerance) && is_same_number(a.y, b.y, tolerance) &&
         is_same_number(a.z, b.z, tolerance);
}

bool are_all_on(std::span<const Vec> points, const geo::Core<Number>& core) {
  return std::ranges::all_of(
      points, [&](const Vec& point) { return sign(geo::nearest_cores<Number>(point, core).squared) == 0; });
}

/// Without those that are straight.
std::vector<Vec> true_corners(const geo::Polygon<Number>& polygon) {
  std::vector<Vec> corners;
  for (std::size_t i = 0; i < polygon.edge_count(); ++i) {
    const geo::Span<Number> next = polygon.edge((i + 1) % polygon.edge_count());
    if (!is_zero(cross(polygon.edge(i).direction, next.direction))) corners.push_back(next.origin);
  }
  return corners;
}

bool is_same_outline(const std::vector<Vec>& a, std::vector<Vec> b) {
  const auto same = [](const Vec& p, const Vec& q) { return is_same_vec(p, q); };
  const auto start = std::ranges::find_if(b, [&](const Vec& p) { return same(p, a[0]); });
  if (start == b.end()) return false;
  std::ranges::rotate(b, start);
  if (std::ranges::equal(a, b, same)) return true;
  std::ranges::reverse(std::span(b).subspan(1));
  return std::ranges::equal(a, b, same);
}

/// Of two shapes that are made of corners alone.
bool have_same_corners(const Shape& a, const Shape& b) {
  const geo::Core<Number> one = geo::rounded(a).core;
  const geo::Core<Number> other = geo::rounded(b).core;
  const std::vector<Vec> p = geo::corners_of(one);
  const std::vector<Vec> q = geo::corners_of(other);
  if (std::ranges::equal(p, q, [](const Vec& u, const Vec& v) { return is_same_vec(u, v); })) return true;
  const geo::Polygon<Number>* concave = geo::concave_polygon(one);
  const geo::Polygon<Number>* other_concave = geo::concave_polygon(other);
  if (concave != nullptr && other_concave != nullptr)
    return is_same_outline(true_corners(*concave), true_corners(*other_concave));
  // Each is the convex hull of its points, of which some may be spare.
  return concave == other_concave && are_all_on(p, other) && are_all_on(q, one);
}

bool is_same_matrix(const geo::Matrix& a, const geo::Matrix& b, const Number* tolerance) {
  const auto same = [&](const Number& p, const Number& q) { return is_same_number(p, q, tolerance); };
  return std::ranges::equal(a.at, b.at,
                            [&](const auto& p, const auto& q) { return std::ranges::equal(p, q, same); });
}

bool is_same_set(const Value& a, const Value& b) {
  if (is_polyhedron(a.type) || a.type == Type::Triangle || a.type == Type::Polygon)
    return have_same_corners(a.shape(), b.shape());
  const ShapeKind& kind = shape_kind(a.type);
  std::vector<Value> p = shape_parts(a);
  std::vector<Value> q = shape_parts(b);
  const bool is_thin = kind.has_radius() && sign(p[kind.radius_index()].number()) == 0;
  if (kind.has_radius()) {
    const auto at = static_cast<std::ptrdiff_t>(kind.radius_index());
    if (compare(p.begin()[at].number(), q.begin()[at].number()) != 0) return false;
    p.erase(p.begin() + at);
    q.erase(q.begin() + at);
  }
  const auto meet = [&](std::size_t i, std::size_t j) { return is_same_vec(p[i].vec(), q[j].vec()); };
  if (a.type == Type::Circle || a.type == Type::Disc)
    return meet(0, 0) && (is_thin || is_zero(cross(p[1].vec(), q[1].vec())));
  if (kind.has_vector()) {
    if (kind.core == Type::Ray && (!meet(0, 0) || sign(dot(p[1].vec(), q[1].vec())) < 0)) return false;
    const bool is_plane = kind.core == Type::Plane;
    return geo::relation<Number>({p[0].vec(), p[1].vec(), is_plane}, {q[0].vec(), q[1].vec(), is_plane}) ==
           geo::Relation::Identical;
  }
  if (p.size() == 1) return meet(0, 0);
  return (meet(0, 0) && meet(1, 1)) || ((a.type != Type::Cone || is_thin) && meet(0, 1) && meet(1, 0));
}

}  // namespace

bool is_same_value(const Value& a, const Value& b, const Number* tolerance) {
  if (!are_alike(a.type, b.type)) return false;
  switch (category_of(a.type)) {
    case Category::Scalar: return is_same_number(a.number(), b.number(), tolerance);
    case Category::Boolean: return a.boolean() == b.boolean();
    case Category::Text: return a.text() == b.text();
    case Category::Coordinates: return is_same_vec(a.vec(), b.vec(), tolerance);
    case Category::Shape: return is_same_set(a, b);
    case Category::Rotation:
    case Category::Matrix: return is_same_matrix(a.matrix(), b.matrix(), tolerance);
    case Category::Mesh: return a.shared_mesh() == b.shared_mesh();
    case Category::List: break;
  }
  return std::ranges::equal(a.items(), b.items(), [&](const Value& one, const Value& other) {
    return is_same_value(one, other, tolerance);
  });
}

}  // namespace plumb
