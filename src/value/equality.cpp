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

bool are_all_on(std::span<const Value> points, const Value& shape) {
  const Shape core = geo::without_radius(shape.shape());
  return std::ranges::all_of(
      points, [&](const Value& point) { return geo::proximity<Number>(point.vec(), core).overlap; });
}

bool is_same_set(const Value& a, const Value& b) {
  const ShapeKind& kind = shape_kind(a.type);
  std::vector<Value> p = shape_parts(a);
  std::vector<Value> q = shape_parts(b);
  if (kind.has_radius()) {
    if (compare(p.back().number(), q.back().number()) != 0) return false;
    p.pop_back();
    q.pop_back();
  }
  const auto meet = [&](std::size_t i, std::size_t j) { return is_same_vec(p[i].vec(), q[j].vec()); };
  if (kind.has_vector()) {
    if (kind.core == Type::Ray && (!meet(0, 0) || sign(dot(p[1].vec(), q[1].vec())) < 0)) return false;
    const bool is_plane = kind.core == Type::Plane;
    return geo::relation<Number>({p[0].vec(), p[1].vec(), is_plane}, {q[0].vec(), q[1].vec(), is_plane}) ==
           geo::Relation::Identical;
  }
  if (p.size() == 1) return meet(0, 0);
  if (p.size() == 2) return (meet(0, 0) && meet(1, 1)) || (meet(0, 1) && meet(1, 0));
  // Each is the convex hull of its points, of which some may be spare.
  return are_all_on(p, b) && are_all_on(q, a);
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
    case Category::Mesh: return a.shared_mesh() == b.shared_mesh();
    case Category::List: break;
  }
  return std::ranges::equal(a.items(), b.items(), [&](const Value& one, const Value& other) {
    return is_same_value(one, other, tolerance);
  });
}

}  // namespace plumb
