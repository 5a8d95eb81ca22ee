#include "geometry/shapes/core.h"

#include <algorithm>
#include <cstddef>
#include <type_traits>

#include "geometry/convex/convex_hull.h"

namespace plumb::geo {
namespace {

template <class Kind, class Variant>
constexpr bool kIsOneOf = false;
template <class Kind, class... Kinds>
constexpr bool kIsOneOf<Kind, std::variant<Kinds...>> = (std::is_same_v<Kind, Kinds> || ...);

template <class Kind>
constexpr bool kIsCore = kIsOneOf<Kind, Core<Number>>;

Core<Number> core_of(const OrientedBox<Number>& box) {
  if (sign(box.half.x) > 0 && sign(box.half.y) > 0 && sign(box.half.z) > 0) return hexahedron(box.corners());
  return convex_hull(box.corners());
}

template <class Kind>
const auto& core_of(const Kind& shape) {
  if constexpr (kIsCore<Kind>) {
    return shape;
  } else {
    static_assert(requires { shape.core(); }, "A shape that is not itself a core must give one, in core()");
    static_assert(requires { shape.radius; }, "A shape that is not itself a core must have a radius");
    using Its = std::remove_cvref_t<decltype(shape.core())>;
    static_assert(kIsCore<Its>, "A shape's core() must be one of those in Core");
    static_assert(!std::is_same_v<Its, Cylinder<Number>>, "No query takes a cylinder with rounded rims");
    return shape.core();
  }
}

template <class Kind>
std::optional<Reason> own_flaw(const Kind& shape) {
  if constexpr (requires { shape.flaw(); }) {
    if (const std::optional<Reason> found = shape.flaw()) return found;
  }
  if constexpr (requires { shape.core(); }) return own_flaw(shape.core());
  return std::nullopt;
}

/// All that tells a shape from another with the same kind of core.
template <class T>
void write_sort_key(const Rounded<T>& shape, std::vector<double>& key) {
  key.clear();
  const auto add_number = [&](const T& number) {
    key.push_back(is_symbolic(number) ? 0 : to_double(number));
  };
  const auto add = [&](const Vec3<T>& v) {
    for (std::size_t axis = 0; axis < 3; ++axis) add_number(v[axis]);
  };
  add_number(shape.radius);
  if (const Vertices* vertices = shared_vertices(shape.core)) {
    add((*vertices)[0]);
    for (const Double3& offset : vertices->rough()) key.insert(key.end(), {offset.x, offset.y, offset.z});
    return;
  }
  for_each_part(shape.core, add, add, add_number);
  if (const auto* span = std::get_if<Span<T>>(&shape.core)) key.push_back(static_cast<int>(span->extent));
}

}  // namespace

template <class T>
Rounded<T> rounded(const Shape<T>& shape) {
  return std::visit(
      []<class Kind>(const Kind& s) -> Rounded<T> {
        if constexpr (requires { s.core(); }) {
          return {core_of(s), s.radius};
        } else {
          return {core_of(s), 0};
        }
      },
      shape);
}

template <class T>
Shape<T> without_radius(const Shape<T>& shape) {
  return shape_of(rounded(shape).core);
}

Shape<Number> shape_of(Core<Number> core) {
  return std::visit([](auto& s) { return Shape<Number>(std::move(s)); }, core);
}

template <class T>
std::optional<Reason> flaw(const Shape<T>& shape) {
  std::optional<Reason> found = std::visit([](const auto& s) { return own_flaw(s); }, shape);
  if (std::holds_alternative<Polytope<T>>(shape)) return found;
  const auto ignore = [](const Vec3<T>&) {};
  for_each_part(shape, ignore, ignore, [&](const T& size) {
    if (!found && sign(size) < 0) found = Reason::NegativeRadius;
  });
  return found;
}

template <class T>
bool is_collapsed(const Core<T>& core) {
  if (const auto* span = std::get_if<Span<T>>(&core)) return is_zero(span->direction);
  if (const auto* flat = std::get_if<Polygon<T>>(&core)) return flat->is_collapsed;
  const auto* triangle = std::get_if<Triangle<T>>(&core);
  return triangle != nullptr && is_zero(triangle->normal());
}

const Ring<Number>* ring_of(const Core<Number>& core) {
  if (const auto* circle = std::get_if<Circle<Number>>(&core)) return circle;
  return std::get_if<Disc<Number>>(&core);
}

bool is_curved(const Core<Number>& core) {
  return ring_of(core) != nullptr || std::holds_alternative<Cone<Number>>(core) ||
         std::holds_alternative<Cylinder<Number>>(core);
}

bool is_endless(const Core<Number>& core) {
  const auto* span = std::get_if<Span<Number>>(&core);
  return span != nullptr ? !span->has_end() : std::holds_alternative<Plane<Number>>(core);
}

const Vertices* shared_vertices(const Core<Number>& core) {
  if (const auto* solid = std::get_if<Polytope<Number>>(&core)) return &solid->vertices;
  const auto* flat = std::get_if<Polygon<Number>>(&core);
  return flat != nullptr ? &flat->vertices : nullptr;
}

Vertices vertices_of(const Core<Number>& core) {
  const Vertices* shared = shared_vertices(core);
  return shared != nullptr ? *shared : Vertices(corners_of(core));
}

const Polygon<Number>* concave_polygon(const Core<Number>& core) {
  const auto* flat = std::get_if<Polygon<Number>>(&core);
  return flat != nullptr && flat->triangles ? flat : nullptr;
}

Revolution revolution_of(const Core<Number>& curved) {
  if (const Ring<Number>* ring = ring_of(curved)) return {{ring->centre, ring->normal}, ring->radius};
  if (const auto* cone = std::get_if<Cone<Number>>(&curved)) return {cone->axis, cone->radius};
  const auto& cylinder = std::get<Cylinder<Number>>(curved);
  return {cylinder.axis, cylinder.radius};
}

Reach reach_of(const Core<Number>& core) {
  if (is_curved(core)) {
    const auto [axis, radius] = revolution_of(core);
    return {axis.origin, axis.has_end() ? manhattan(axis.direction) + radius : radius};
  }
  const Vertices vertices = vertices_of(core);
  return {vertices[0], Number::from_double(2 * (vertices.reach() + vertices.error()))};
}

Vec middle_of(const Core<Number>& core) {
  if (const auto* plane = std::get_if<Plane<Number>>(&core)) return plane->origin;
  if (is_curved(core) || is_endless(core)) {
    const Span<Number> axis = is_curved(core) ? revolution_of(core).axis : std::get<Span<Number>>(core);
    return axis.has_end() ? axis.at(Number(1) / 2) : axis.origin;
  }
  return mean_of(corners_of(core));
}

bool are_coaxial(const Core<Number>& a, const Core<Number>& curved) {
  const Span<Number> axis = revolution_of(curved).axis;
  const auto is_along = [&](const Vec& v) { return is_zero(cross(v, axis.direction)); };
  if (const Vec* point = std::get_if<Vec>(&a)) return is_along(*point - axis.origin);
  const auto* span = std::get_if<Span<Number>>(&a);
  if (span == nullptr && !is_curved(a)) return false;
  const Span<Number> other = span != nullptr ? *span : revolution_of(a).axis;
  return is_along(other.direction) && is_along(other.origin - axis.origin);
}

template <class T>
std::vector<Vec3<T>> corners_of(const Core<T>& core) {
  std::vector<Vec3<T>> corners;
  std::visit(
      [&]<class Kind>(const Kind& shape) {
        if constexpr (std::is_same_v<Kind, Vec3<T>>) {
          corners.push_back(shape);
        } else if constexpr (std::is_same_v<Kind, Span<T>>) {
          if (shape.has_start()) corners.push_back(shape.origin);
          if (shape.has_end()) corners.push_back(shape.end());
        } else if constexpr (std::is_same_v<Kind, Triangle<T>>) {
          corners.assign(shape.corners.begin(), shape.corners.end());
        } else if constexpr (std::is_same_v<Kind, Polygon<T>>) {
          corners = shape.vertices.all();
        } else if constexpr (AnyPolytope<Kind>) {
          for (std::size_t i = 0; i < shape.corner_count(); ++i) corners.push_back(shape.corner(i));
        } else {
          static_assert(kIsOneOf<Kind, std::variant<Plane<T>, Disc<T>, Cone<T>, Cylinder<T>, Circle<T>>>,
                        "A core must list its corners here");
        }
      },
      core);
  return corners;
}

template <class T>
std::vector<Span<T>> edges_of(const Core<T>& core) {
  std::vector<Span<T>> edges;
  std::visit(
      [&]<class Kind>(const Kind& shape) {
        if constexpr (std::is_same_v<Kind, Span<T>>) {
          edges.push_back(shape);
        } else if constexpr (std::is_same_v<Kind, Triangle<T>>) {
          for (std::size_t i = 0; i < 3; ++i) edges.push_back(shape.edge(i));
        } else if constexpr (AnyPolytope<Kind> || std::is_same_v<Kind, Polygon<T>>) {
          for (std::size_t i = 0; i < shape.edge_count(); ++i) edges.push_back(shape.edge(i));
        } else {
          static_assert(
              kIsOneOf<Kind, std::variant<Vec3<T>, Plane<T>, Disc<T>, Cone<T>, Cylinder<T>, Circle<T>>>,
              "A core must list its edges here");
        }
      },
      core);
  std::erase_if(edges, [](const Span<T>& edge) { return is_zero(edge.direction); });
  return edges;
}

template <class T>
bool comes_after(const Rounded<T>& a, const Rounded<T>& b) {
  if (a.core.index() != b.core.index()) return a.core.index() > b.core.index();
  // They are kept, since allocating them would slow the simplest queries.
  thread_local std::vector<double> key_of_a;
  thread_local std::vector<double> key_of_b;
  write_sort_key(a, key_of_a);
  write_sort_key(b, key_of_b);
  return key_of_a > key_of_b;
}

template Rounded<Number> rounded(const Shape<Number>&);
template Shape<Number> without_radius(const Shape<Number>&);
template std::optional<Reason> flaw(const Shape<Number>&);
template bool is_collapsed(const Core<Number>&);
template std::vector<Vec3<Number>> corners_of(const Core<Number>&);
template std::vector<Span<Number>> edges_of(const Core<Number>&);
template bool comes_after(const Rounded<Number>&, const Rounded<Number>&);

}  // namespace plumb::geo
