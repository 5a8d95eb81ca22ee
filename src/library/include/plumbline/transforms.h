#pragma once

#include <array>
#include <glm/ext/matrix_double4x4.hpp>
#include <string_view>

#include <plumbline/geometry.h>

// Rotations and matrices, with the promises of geometry.h. A matrix acts on column vectors, as GLM's do. Each
// quaternion that is returned has length 1, and a w that is not negative.

namespace plumbline {

struct EulerAngles {
  std::array<double, 3> angles;
  bool is_locked;  ///< In gimbal lock, where the last angle is 0.
};

/// A scaling, then any shear, then a rotation, and then a translation.
struct Decomposition {
  glm::dvec3 translation;
  Quaternion rotation;
  glm::dvec3 scale;  ///< A mirror makes x negative.
  /// The largest cosine between two columns, which is 0 with no shear and about 1e-7 for the rounding of
  /// floats.
  double shear;
};

/// Right-handed.
Result<Quaternion> rotation(const glm::dvec3& axis, double angle);
/// The shortest. For opposite vectors, one of the half turns.
Result<Quaternion> rotation(const glm::dvec3& from, const glm::dvec3& to);
/// Capitals, as in "ZYX", turn with the body, and small letters stay with the world. Any other order is
/// OutOfDomain.
Result<Quaternion> euler(std::string_view order, double a, double b, double c);
Result<EulerAngles> euler_angles(const Quaternion& q, std::string_view order);

/// From 0 to π: of the turn, or of that from one to the other.
Result<double> angle(const Quaternion& q);
Result<double> angle(const Quaternion& from, const Quaternion& to);
Result<glm::dvec3> axis(const Quaternion& q);
/// The short way.
Result<Quaternion> slerp(const Quaternion& from, const Quaternion& to, double t);
Result<Quaternion> inverse(const Quaternion& q);
/// `first`, and then `second`.
Result<Quaternion> product(const Quaternion& second, const Quaternion& first);
Result<glm::dvec3> rotate(const Quaternion& q, const glm::dvec3& v);

/// T·R·S.
Result<glm::dmat4> transform(const glm::dvec3& translation, const Quaternion& rotation,
                             const glm::dvec3& scale = {1, 1, 1});
Result<Decomposition> decompose(const glm::dmat4& m);
/// These two have names of their own, since a call of `inverse` or `determinant` would also find GLM's.
Result<glm::dmat4> inverted(const glm::dmat4& m);
Result<double> det(const glm::dmat4& m);
/// With the divide by w.
Result<glm::dvec3> image_of_point(const glm::dmat4& m, const glm::dvec3& point);
/// Rounded to doubles. A box becomes an OrientedBox, or a Hull unless its edges stay exactly square. What is
/// round must stay exactly round, so give it a matrix such as whole numbers make, or move its parts.
Result<Shape> image(const glm::dmat4& m, const Shape& shape);

/// As GLM's defaults have them.
Result<glm::dmat4> look_at(const glm::dvec3& eye, const glm::dvec3& target, const glm::dvec3& up);
Result<glm::dmat4> perspective(double fovy, double aspect, double nearest, double furthest);
/// What a projection times a view matrix sees, with its corners rounded to doubles. `least_depth` is 0 for
/// Direct3D and Vulkan.
Result<Hull> frustum(const glm::dmat4& m, double least_depth = -1);

}  // namespace plumbline
