#pragma once

#include <gmpxx.h>

#include <array>
#include <cstdint>

#include "property/cases.h"

// The reference in GMP's rationals, with its own arithmetic and its own idea of each shape.

namespace plumb::test {

using Q = mpq_class;
using Q3 = std::array<Q, 3>;

Q3 exact(const dvec3& v);
Q3 operator+(const Q3& a, const Q3& b);
Q3 operator-(const Q3& a, const Q3& b);
Q3 operator*(const Q& s, const Q3& a);
Q dot(const Q3& a, const Q3& b);
Q3 cross(const Q3& a, const Q3& b);
bool is_zero(const Q3& a);
long double real(const Q& q);
Q3 rotated(const api::Quaternion& q, const Q3& v);

/// Everything within the radius of a core, but for what is curved, whose radius is its own.
struct Exact {
  enum class Kind : std::uint8_t { Line, Ray, Segment, Plane, Triangle, Box, Cylinder, Cone, Disc };
  Kind kind = Kind::Segment;
  Q3 a;  ///< A point.
  Q3 b;  ///< A direction, a normal, or a second point.
  Q3 c;
  Q radius;

  [[nodiscard]] bool is_curved() const { return kind >= Kind::Cylinder; }
};

Exact exact(const api::Shape& shape);
Exact exact_segment(const Q3& a, const Q3& b);

/// The squared distance of two cores, neither of them a cylinder. The code under test proposes two points,
/// and the separating plane theorem judges them: they are closest exactly when each is in its core and
/// neither core reaches past its point towards the other. Fails the property if they are not.
Q proven_squared_distance(const Exact& a, const Exact& b);

/// Requires that a cylinder is met only by a line, ray or segment, as `a`.
bool meet(const Exact& a, const Exact& b);
/// Whether the point is in the solid and not on its surface.
bool is_strictly_inside(const Q3& p, const Exact& solid);
/// How far the point is outside the shape.
long double distance_outside(const dvec3& p, const Exact& shape);

}  // namespace plumb::test
