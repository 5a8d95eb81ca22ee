#include <algorithm>
#include <cmath>

#include <plumbline/transforms.h>
#include "geometry/transforms/decompose.h"
#include "geometry/transforms/image.h"
#include "library/bridge.h"

namespace plumbline {
namespace {

geo::Matrix matrix_in(const Bridge& bridge, const glm::dmat4& m) {
  geo::Matrix matrix(geo::identity_columns(), {});
  for (int i = 0; i < 16; ++i) matrix.at[i % 4][i / 4] = bridge.in(m[i / 4][i % 4]);
  return matrix;
}

/// Each entry is good to the size of the largest in its row.
glm::dmat4 matrix_out(Bridge& bridge, const geo::Matrix& matrix) {
  glm::dmat4 m{};
  for (int row = 0; row < 4; ++row) {
    double size = 0;
    for (const Number& entry : matrix.at[row]) size = std::max(size, std::abs(to_double(entry)));
    for (int column = 0; column < 4; ++column) m[column][row] = bridge.checked(matrix.at[row][column], size);
  }
  return m;
}

Quaternion quaternion_out(Bridge& bridge, const geo::Rotation& rotation) {
  const auto [w, v] = geo::normalised(geo::quaternion_of(rotation));
  // Within rounding of a half turn, w may have either sign.
  return Quaternion::xyzw(bridge.checked(v.x, 1), bridge.checked(v.y, 1), bridge.checked(v.z, 1),
                          std::max(bridge.checked(w, 1), 0.0));
}

template <class Held>
Held required(const geo::Answer<Held>& found) {
  if (!found) throw Undefined(found.reason());
  return *found;
}

template <class Query>
Result<Quaternion> turn_from(Query query) {
  return answer<Quaternion>([&](Bridge& bridge) { return quaternion_out(bridge, query(bridge)); });
}

template <class Query>
Result<glm::dmat4> matrix_from(Query query) {
  return answer<glm::dmat4>([&](Bridge& bridge) { return matrix_out(bridge, query(bridge)); });
}

geo::EulerOrder order_in(std::string_view letters) {
  const std::optional<geo::EulerOrder> order = geo::euler_order(letters);
  if (!order) throw Undefined(Reason::OutOfDomain);
  return *order;
}

/// In exact numbers, since it is usually all rounding.
double shear_of(const glm::dmat4& m) {
  const plumb::UnlimitedDigits unlimited;
  const Bridge exact(true);
  geo::Columns columns;
  for (int i = 0; i < 3; ++i) columns[i] = {exact.in(m[i].x), exact.in(m[i].y), exact.in(m[i].z)};
  double squared = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec& u = columns[i];
    const Vec& v = columns[(i + 1) % 3];
    if (const Number product = dot(u, v); sign(product) != 0)
      squared = std::max(squared, to_double(product * product / (dot(u, u) * dot(v, v))));
  }
  return std::sqrt(squared);
}

/// From an exact shape, back to doubles.
struct Rounder {
  Bridge& bridge;
  bool is_hull;

  [[nodiscard]] std::vector<glm::dvec3> corners(const geo::Core<Number>& core) const {
    std::vector<glm::dvec3> all;
    for (const Vec& corner : geo::corners_of(core)) all.push_back(bridge.out(corner));
    return all;
  }

  Shape operator()(const Vec& point) const { return bridge.out(point); }
  Shape operator()(const geo::Span<Number>& s) const {
    if (is_hull) return Hull(corners(s));
    if (s.has_end()) return Segment{bridge.out(s.origin), bridge.out(s.end())};
    if (s.has_start()) return Ray{bridge.out(s.origin), bridge.out(s.direction)};
    return Line{bridge.out(s.origin), bridge.out(s.direction)};
  }
  Shape operator()(const geo::Plane<Number>& s) const {
    return Plane{bridge.out(s.origin), bridge.out(s.normal)};
  }
  Shape operator()(const geo::Triangle<Number>& s) const {
    return Triangle{bridge.out(s.corners[0]), bridge.out(s.corners[1]), bridge.out(s.corners[2])};
  }
  Shape operator()(const geo::Box<Number>& s) const { return Box{bridge.out(s.min), bridge.out(s.max)}; }
  Shape operator()(const geo::Sphere<Number>& s) const {
    return Sphere{bridge.out(s.centre), bridge.out(s.radius)};
  }
  Shape operator()(const geo::Capsule<Number>& s) const {
    if (!s.axis.has_end()) return Tube{std::get<Line>((*this)(s.axis)), bridge.out(s.radius)};
    return Capsule{bridge.out(s.axis.origin), bridge.out(s.axis.end()), bridge.out(s.radius)};
  }
  Shape operator()(const geo::Cylinder<Number>& s) const {
    return Cylinder{bridge.out(s.axis.origin), bridge.out(s.axis.end()), bridge.out(s.radius)};
  }
  Shape operator()(const geo::Cone<Number>& s) const {
    return Cone{bridge.out(s.axis.origin), bridge.out(s.axis.end()), bridge.out(s.radius)};
  }
  Shape operator()(const geo::Circle<Number>& s) const {
    return Circle{bridge.out(s.centre), bridge.out(s.radius), bridge.out(s.normal)};
  }
  Shape operator()(const geo::Disc<Number>& s) const {
    return Disc{bridge.out(s.centre), bridge.out(s.radius), bridge.out(s.normal)};
  }
  Shape operator()(const geo::Polytope<Number>& s) const { return Hull(corners(s)); }
  Shape operator()(const geo::Polygon<Number>& s) const {
    if (is_hull) return Hull(corners(s));
    // Rounding seldom leaves more than three corners in one plane.
    Polygon rounded{corners(s)};
    try {
      bridge.shape_in(rounded);
    } catch (const Undefined&) {
      if (s.triangles) throw;
      return Hull(rounded.corners);
    }
    return rounded;
  }
  Shape operator()(const geo::OrientedBox<Number>& s) const {
    return OrientedBox{bridge.out(s.centre), bridge.out(s.half_extents()),
                       quaternion_out(bridge, {s.unit_axes()})};
  }
};

}  // namespace

Result<Quaternion> rotation(const glm::dvec3& axis, double angle) {
  return turn_from([&](Bridge& bridge) {
    return required(geo::rotation_about(bridge.direction_in(axis), bridge.in(angle)));
  });
}

Result<Quaternion> rotation(const glm::dvec3& from, const glm::dvec3& to) {
  return turn_from([&](Bridge& bridge) {
    return required(geo::rotation_between(bridge.direction_in(from), bridge.direction_in(to)));
  });
}

Result<Quaternion> euler(std::string_view order, double a, double b, double c) {
  return turn_from([&](Bridge& bridge) {
    return geo::rotation_of(order_in(order), {bridge.in(a), bridge.in(b), bridge.in(c)});
  });
}

Result<EulerAngles> euler_angles(const Quaternion& q, std::string_view order) {
  return answer<EulerAngles>([&](Bridge& bridge) {
    const auto [angles, is_locked] = geo::euler_angles(bridge.in(q), order_in(order));
    return EulerAngles{
        {bridge.checked(angles[0], 1), bridge.checked(angles[1], 1), bridge.checked(angles[2], 1)},
        is_locked};
  });
}

Result<double> angle(const Quaternion& q) { return angle(Quaternion(), q); }

Result<double> angle(const Quaternion& from, const Quaternion& to) {
  return answer<double>(
      [&](Bridge& bridge) { return bridge.out(geo::angle_of(inverse(bridge.in(from)) * bridge.in(to))); });
}

Result<glm::dvec3> axis(const Quaternion& q) {
  return answer<glm::dvec3>([&](Bridge& bridge) { return bridge.out(geo::axis_of(bridge.in(q))); }, false);
}

Result<Quaternion> slerp(const Quaternion& from, const Quaternion& to, double t) {
  return answer<Quaternion>(
      [&](Bridge& bridge) {
        return quaternion_out(bridge, geo::slerp(bridge.in(from), bridge.in(to), bridge.in(t)));
      },
      false);
}

Result<Quaternion> inverse(const Quaternion& q) {
  return turn_from([&](Bridge& bridge) { return inverse(bridge.in(q)); });
}

Result<Quaternion> product(const Quaternion& second, const Quaternion& first) {
  return turn_from([&](Bridge& bridge) { return bridge.in(second)*bridge.in(first); });
}

Result<glm::dvec3> rotate(const Quaternion& q, const glm::dvec3& v) {
  return answer<glm::dvec3>([&](Bridge& bridge) { return bridge.out(bridge.in(q).axes * bridge.in(v)); });
}

Result<glm::dmat4> transform(const glm::dvec3& translation, const Quaternion& rotation,
                             const glm::dvec3& scale) {
  return matrix_from([&](Bridge& bridge) {
    geo::Columns columns = bridge.in(rotation).axes;
    for (std::size_t i = 0; i < 3; ++i) columns[i] = bridge.in(scale)[i] * columns[i];
    return geo::Matrix(columns, bridge.in(translation));
  });
}

Result<Decomposition> decompose(const glm::dmat4& m) {
  return answer<Decomposition>([&](Bridge& bridge) {
    const geo::Matrix matrix = required(geo::affine(matrix_in(bridge, m)));
    const geo::Decomposition parts = required(geo::decompose(matrix.linear()));
    const glm::dvec3 scale{bridge.out(parts.scale.x), bridge.out(parts.scale.y), bridge.out(parts.scale.z)};
    return Decomposition{bridge.out(matrix.column(3)), quaternion_out(bridge, parts.rotation), scale,
                         shear_of(m)};
  });
}

Result<glm::dmat4> inverted(const glm::dmat4& m) {
  return matrix_from([&](Bridge& bridge) { return required(geo::inverse(matrix_in(bridge, m))); });
}

Result<double> det(const glm::dmat4& m) {
  return answer<double>([&](Bridge& bridge) { return bridge.out(geo::determinant(matrix_in(bridge, m))); });
}

Result<glm::dvec3> image_of_point(const glm::dmat4& m, const glm::dvec3& point) {
  return answer<glm::dvec3>([&](Bridge& bridge) {
    return bridge.out(geo::image_of_point(matrix_in(bridge, m), bridge.in(point)));
  });
}

Result<Shape> image(const glm::dmat4& m, const Shape& shape) {
  return answer<Shape>(
      [&](Bridge& bridge) -> Result<Shape> {
        const geo::Shape<Number> found =
            required(geo::image_of(bridge.shape_in(shape), matrix_in(bridge, m)));
        if (const std::optional<Reason> reason = geo::flaw(found)) return *reason;
        const bool is_hull = std::holds_alternative<Hull>(shape) || std::holds_alternative<Box>(shape) ||
                             std::holds_alternative<OrientedBox>(shape);
        return std::visit(Rounder{bridge, is_hull}, found);
      },
      false);
}

Result<glm::dmat4> look_at(const glm::dvec3& eye, const glm::dvec3& target, const glm::dvec3& up) {
  return matrix_from([&](Bridge& bridge) {
    return required(geo::look_at(bridge.in(eye), bridge.in(target), bridge.in(up)));
  });
}

Result<glm::dmat4> perspective(double fovy, double aspect, double nearest, double furthest) {
  return matrix_from([&](Bridge& bridge) {
    return required(
        geo::perspective(bridge.in(fovy), bridge.in(aspect), bridge.in(nearest), bridge.in(furthest)));
  });
}

Result<Hull> frustum(const glm::dmat4& m, double least_depth) {
  return answer<Hull>(
      [&](Bridge& bridge) {
        return Hull(Rounder{bridge, true}.corners(
            required(geo::frustum(matrix_in(bridge, m), bridge.in(least_depth)))));
      },
      false);
}

}  // namespace plumbline
