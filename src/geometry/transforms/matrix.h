#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "geometry/answer.h"
#include "geometry/shapes/primitives.h"
#include "geometry/shapes/vertices.h"

// Matrices act on column vectors, so B * A is A and then B.

namespace plumb::geo {

/// A 3×3 matrix, as the images of the three unit vectors.
using Columns = std::array<Vec, 3>;

Columns identity_columns();
Vec operator*(const Columns& a, const Vec& v);
Columns operator*(const Columns& a, const Columns& b);
Columns transposed(const Columns& a);
/// The determinant times the inverse of the transpose. It maps normals, and a singular matrix has one too.
Columns cofactors(const Columns& a);
inline Number determinant(const Columns& a) { return triple(a[0], a[1], a[2]); }

/// 3×3, 3×4 or 4×4. It is held as 4×4, with the identity's entries where it has none of its own.
struct Matrix {
  std::array<std::array<Number, 4>, 4> at;  ///< By row, and then by column.
  std::uint8_t rows = 3;
  std::uint8_t columns = 3;

  /// 3×3.
  explicit Matrix(const Columns& linear = identity_columns());
  /// 4×4.
  Matrix(const Columns& linear, const Vec& shift);

  /// Of its upper three rows.
  [[nodiscard]] Vec column(std::size_t i) const { return {at[0][i], at[1][i], at[2][i]}; }
  [[nodiscard]] Columns linear() const { return {column(0), column(1), column(2)}; }
  /// The w of a point's image.
  [[nodiscard]] Number weight_of(const Vec& point) const;
  /// Whether w differs from point to point.
  [[nodiscard]] bool has_perspective() const;
};

/// The same map with a last row of 0, 0, 0, 1.
Answer<Matrix> affine(const Matrix& m);

/// It is as large as the larger, each way.
Matrix operator*(const Matrix& a, const Matrix& b);
/// Of the entries that it has.
Matrix operator*(const Number& factor, Matrix m);
Answer<Matrix> sum(Matrix a, const Matrix& b);
/// That of a 3×4 matrix is 4×4.
Matrix transposed(const Matrix& m);
Number determinant(const Matrix& m);
Answer<Matrix> inverse(const Matrix& m);
Answer<Matrix> power(const Matrix& m, std::int64_t exponent);

/// With the divide by w.
Answer<Vec> image_of_point(const Matrix& m, const Vec& point);

/// The map that is `linear` about that point. It is 3×3 if it leaves the origin where it is.
Matrix about(const Columns& linear, const Vec& fixed);
/// v minus `times` its part along the non-zero vector: once projects along it, and twice mirrors.
Columns without_part_along(const Vec& direction, int times);

/// As glm::lookAt: the eye goes to the origin, and looks along −z.
Answer<Matrix> look_at(const Vec& eye, const Vec& target, const Vec& up);
/// As glm::perspective and glm::ortho: depths go to −1 at the nearer plane, and 1 at the further.
Answer<Matrix> perspective(const Number& fovy, const Number& aspect, const Number& nearest,
                           const Number& furthest);
/// From the left, bottom and nearest, and the right, top and furthest.
Answer<Matrix> orthographic(const Vec& from, const Vec& to);

}  // namespace plumb::geo
