#include "geometry/shapes/core.h"

#include <cstddef>
#include <type_traits>

#include "number/number.h"

namespace plumb::geo {
namespace {

template <class Kind, class Variant>
constexpr bool kIsOneOf = false;
template <class Kind, class... Kinds>
constexpr bool kIsOneOf<Kind, std::variant<Kinds...>> = (std::is_same_v<Kind, Kinds> || ...);

template <class Kind>
constexpr bool kIsCore = kIsOneOf<Kind, Core<Number>>;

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
  if constexpr (kIsCore<Kind>) {
    return std::nullopt;
  } else {
    return own_flaw(core_of(shape));
  }
}

/// All that tells a shape from another with the same kind of core.
template <class T>
void write_sort_key(const Rounded<T>& shape, std::vector<double>& key) {
  key.clear();
  const auto add_number = [&](const T& number) { key.push_back(to_double(number)); };
  const auto add = [&](const Vec3<T>& v) {
    for (std::size_t axis = 0; axis < 3; ++axis) add_number(v[axis]);
  };
  add_number(shape.radius);
  for_each_part(shape.core, add, add, add_number);
  if (const auto* span = std::get_if<Span<T>>(&shape.core)) key.push_back(static_cast<int>(span->extent));
}

}  // namespace

template <class T>
Rounded<T> rounded(const Shape<T>& shape) {
  return std::visit(
      []<class Kind>(const Kind& s) -> Rounded<T> {
        if constexpr (kIsCore<Kind>) {
          return {s, 0};
        } else {
          return {core_of(s), s.radius};
        }
      },
      shape);
}

template <class T>
Shape<T> without_radius(const Shape<T>& shape) {
  return std::visit([](const auto& s) { return Shape<T>(core_of(s)); }, shape);
}

template <class T>
std::optional<Reason> flaw(const Shape<T>& shape) {
  std::optional<Reason> found = std::visit([](const auto& s) { return own_flaw(s); }, shape);
  const auto ignore = [](const Vec3<T>&) {};
  for_each_part(shape, ignore, ignore, [&](const T& size) {
    if (!found && sign(size) < 0) found = Reason::NegativeRadius;
  });
  return found;
}

template <class T>
bool is_collapsed(const Core<T>& core) {
  if (const auto* span = std::get_if<Span<T>>(&core)) return is_zero(span->direction);
  const auto* triangle = std::get_if<Triangle<T>>(&core);
  return triangle != nullptr && is_zero(triangle->normal());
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
        } else if constexpr (AnyPolytope<Kind>) {
          for (std::size_t i = 0; i < shape.corner_count(); ++i) corners.push_back(shape.corner(i));
        } else {
          static_assert(kIsOneOf<Kind, std::variant<Plane<T>, Cylinder<T>>>,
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
        } else if constexpr (AnyPolytope<Kind>) {
          for (std::size_t i = 0; i < shape.edge_count(); ++i) edges.push_back(shape.edge(i));
        } else {
          static_assert(kIsOneOf<Kind, std::variant<Vec3<T>, Plane<T>, Cylinder<T>>>,
                        "A core must list its edges here");
        }
      },
      core);
  std::erase_if(edges, [](const Span<T>& edge) { return is_zero(edge.direction); });
  return edges;
}

template <class T>
bool comes_after(const Rounded<T>& a, const Rounded<T>& b) {
  static_assert(
      std::is_same_v<std::variant_alternative_t<std::variant_size_v<Core<T>> - 1, Core<T>>, Cylinder<T>>,
      "The queries expect a cylinder to come last");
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
