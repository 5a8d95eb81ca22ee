#include "geometry/queries/sizes.h"

#include "geometry/shapes/solids.h"

namespace plumb::geo {
namespace {

/// Calls `visit` with six times the volume, and the sum of the corners, of each tetrahedron from the first
/// corner to a piece of a face.
template <class Visit>
void for_each_tetrahedron(const Polytope<Number>& solid, const Visit& visit) {
  const Vec apex = solid.corner(0);
  for (const PolytopeTopology::Face& face : solid.topology->faces) {
    const Vec a = solid.corner(face[0]);
    for (std::size_t i = 2; i < face.size(); ++i) {
      const Vec b = solid.corner(face[i - 1]);
      const Vec c = solid.corner(face[i]);
      visit(triple(a - apex, b - apex, c - apex), apex + a + b + c);
    }
  }
}

Number flat_area(const std::vector<Vec>& corners) {
  Vec normal;
  for (std::size_t i = 2; i < corners.size(); ++i)
    normal = normal + cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  return length(normal) / 2;
}

/// The corners of a flat polyhedron or a polygon, in turn.
std::vector<Vec> outline_of(const Core<Number>& core) {
  std::vector<Vec> corners = corners_of(core);
  const auto* box = std::get_if<Box<Number>>(&core);
  for (std::size_t axis = 0; box != nullptr && axis < 3; ++axis) {
    const std::size_t u = std::size_t{1} << ((axis + 1) % 3);
    const std::size_t v = std::size_t{1} << ((axis + 2) % 3);
    if (compare(box->min[axis], box->max[axis]) == 0)
      return {corners[0], corners[u], corners[u | v], corners[v]};
  }
  return corners;
}

}  // namespace

Answer<Number> volume(const Shape<Number>& solid) {
  const auto [core, radius] = rounded(solid);
  if (is_endless(core)) return Reason::Endless;
  if (is_curved(core)) {
    const auto [axis, r] = revolution_of(core);
    return r * r * length(axis.direction) * Number::pi() /
           (std::holds_alternative<Cone<Number>>(core) ? 3 : 1);
  }
  if (const std::optional<Polytope<Number>> polyhedron = polytope_of(solid)) {
    Number sum;
    for_each_tetrahedron(*polyhedron, [&](const Number& size, const Vec&) { sum = sum + size; });
    return sum / 6;
  }
  const auto* axis = std::get_if<Span<Number>>(&core);
  return radius * radius * (4 * radius / 3 + (axis != nullptr ? length(axis->direction) : 0)) * Number::pi();
}

Answer<Number> area(const Shape<Number>& shape) {
  const auto [core, radius] = rounded(shape);
  if (is_endless(core)) return Reason::Endless;
  if (const Ring<Number>* ring = ring_of(core)) return ring->radius * ring->radius * Number::pi();
  if (is_curved(core)) {
    const auto [axis, r] = revolution_of(core);
    const Number squared = squared_length(axis.direction);
    const bool is_cone = std::holds_alternative<Cone<Number>>(core);
    return r * (is_cone ? r + sqrt(r * r + squared) : 2 * (r + sqrt(squared))) * Number::pi();
  }
  if (const std::optional<Polytope<Number>> polyhedron = polytope_of(shape)) {
    Number sum;
    for (std::size_t i = 0; i < polyhedron->face_count(); ++i)
      sum = sum + length(face_of(*polyhedron, i).normal()) / 2;
    return sum;
  }
  const auto* axis = std::get_if<Span<Number>>(&core);
  if (axis == nullptr && !std::holds_alternative<Vec>(core))
    return (is_solid(shape) ? 2 : 1) * flat_area(outline_of(core));
  return 2 * radius * (2 * radius + (axis != nullptr ? length(axis->direction) : 0)) * Number::pi();
}

Number perimeter(const Shape<Number>& flat) {
  const Core<Number> core = rounded(flat).core;
  if (const Ring<Number>* ring = ring_of(core)) return 2 * ring->radius * Number::pi();
  const std::vector<Vec> corners = corners_of(core);
  Number sum;
  for (std::size_t i = 0; i < corners.size(); ++i)
    sum = sum + length(corners[(i + 1) % corners.size()] - corners[i]);
  return sum;
}

Answer<Vec> centroid(const Shape<Number>& shape) {
  const Core<Number> core = rounded(shape).core;
  if (is_endless(core)) return Reason::Endless;
  if (const auto* cone = std::get_if<Cone<Number>>(&core)) return cone->axis.at(Number(1) / 4);
  Number mass;
  Vec moment;
  const auto weigh = [&](const Number& weight, const Vec& place) {
    mass = mass + weight;
    moment = moment + weight * place;
  };
  if (const auto* solid = std::get_if<Polytope<Number>>(&core); solid != nullptr && solid->corner_count() > 4)
    for_each_tetrahedron(*solid, [&](const Number& size, const Vec& sum) { weigh(size, sum / Number(4)); });
  if (const auto* flat = std::get_if<Polygon<Number>>(&core)) {
    const std::vector<Vec> corners = flat->vertices.all();
    const Vec normal = flat->normal();
    for (std::size_t i = 2; i < corners.size(); ++i) {
      weigh(triple(normal, corners[i - 1] - corners[0], corners[i] - corners[0]),
            (corners[0] + corners[i - 1] + corners[i]) / Number(3));
    }
  }
  if (sign(mass) != 0) return moment / mass;
  return middle_of(core);
}

Answer<Vec> circumcentre(std::span<const Vec> corners) {
  // From the first corner, the centre c has 2 c · e = e · e for each edge e. A triangle's is also in its
  // plane.
  const Vec u = corners[1] - corners[0];
  const Vec v = corners[2] - corners[0];
  const bool is_flat = corners.size() == 3;
  const Vec w = is_flat ? cross(u, v) : corners[3] - corners[0];
  const Number determinant = is_flat ? squared_length(w) : triple(u, v, w);
  if (sign(determinant) == 0) return is_flat ? Reason::CollinearPoints : Reason::CoplanarPoints;
  const Vec sum = squared_length(u) * cross(v, w) + squared_length(v) * cross(w, u) +
                  (is_flat ? 0 : squared_length(w)) * cross(u, v);
  return corners[0] + sum / (2 * determinant);
}

Answer<Vec> incentre(std::span<const Vec> corners) {
  if (const Answer<Vec> outer = circumcentre(corners); !outer) return outer;
  // Each corner weighs as much as the side or the face opposite it.
  const std::size_t count = corners.size();
  Number mass;
  Vec moment;
  for (std::size_t i = 0; i < count; ++i) {
    const auto edge = [&](std::size_t to) { return corners[(i + to) % count] - corners[(i + 1) % count]; };
    const Number weight = length(count == 3 ? edge(2) : cross(edge(2), edge(3)));
    mass = mass + weight;
    moment = moment + weight * corners[i];
  }
  return moment / mass;
}

}  // namespace plumb::geo
