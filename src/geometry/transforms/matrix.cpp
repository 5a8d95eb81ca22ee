#include "geometry/transforms/matrix.h"

#include <algorithm>
#include <cstdlib>

#include "number/elementary.h"

namespace plumb::geo {
namespace {

Number cofactor(const Matrix& m, std::size_t row, std::size_t column) {
  Columns minor;
  for (std::size_t i = 0; i < 3; ++i) {
    for (std::size_t j = 0; j < 3; ++j) minor[j][i] = m.at[i < row ? i : i + 1][j < column ? j : j + 1];
  }
  return (row + column) % 2 == 0 ? determinant(minor) : -determinant(minor);
}

Vec last_row(const Matrix& m) { return {m.at[3][0], m.at[3][1], m.at[3][2]}; }

bool is_exactly(const Number& number, int whole) { return number.is_exact() && compare(number, whole) == 0; }

bool has_plain_last_row(const Matrix& m) {
  const auto& [a, b, c, w] = m.at[3];
  return is_exactly(a, 0) && is_exactly(b, 0) && is_exactly(c, 0) && is_exactly(w, 1);
}

}  // namespace

Columns identity_columns() { return {unit_axis<Number>(0), unit_axis<Number>(1), unit_axis<Number>(2)}; }

Vec operator*(const Columns& a, const Vec& v) { return v.x * a[0] + v.y * a[1] + v.z * a[2]; }

Columns operator*(const Columns& a, const Columns& b) { return {a * b[0], a * b[1], a * b[2]}; }

Columns transposed(const Columns& a) {
  return {Vec{a[0].x, a[1].x, a[2].x}, Vec{a[0].y, a[1].y, a[2].y}, Vec{a[0].z, a[1].z, a[2].z}};
}

Columns cofactors(const Columns& a) { return {cross(a[1], a[2]), cross(a[2], a[0]), cross(a[0], a[1])}; }

Matrix::Matrix(const Columns& linear) {
  for (std::size_t i = 0; i < 3; ++i) {
    for (std::size_t j = 0; j < 3; ++j) at[i][j] = linear[j][i];
  }
  at[3][3] = 1;
}

Matrix::Matrix(const Columns& linear, const Vec& shift) : Matrix(linear) {
  rows = columns = 4;
  for (std::size_t i = 0; i < 3; ++i) at[i][3] = shift[i];
}

Number Matrix::weight_of(const Vec& point) const { return dot(last_row(*this), point) + at[3][3]; }

bool Matrix::has_perspective() const { return !is_zero(last_row(*this)); }

Answer<Matrix> affine(const Matrix& m) {
  if (has_plain_last_row(m)) return m;
  if (m.has_perspective()) return Reason::NotAffine;
  if (sign(m.at[3][3]) == 0) return Reason::AtInfinity;
  const Matrix whole = (1 / m.at[3][3]) * m;
  return Matrix(whole.linear(), whole.column(3));
}

Matrix operator*(const Matrix& a, const Matrix& b) {
  Matrix product;
  product.rows = std::max(a.rows, b.rows);
  product.columns = std::max(a.columns, b.columns);
  for (std::size_t i = 0; i < product.rows; ++i) {
    for (std::size_t j = 0; j < product.columns; ++j) {
      product.at[i][j] = 0;
      for (std::size_t k = 0; k < product.columns; ++k)
        product.at[i][j] = product.at[i][j] + a.at[i][k] * b.at[k][j];
    }
  }
  return product;
}

Matrix operator*(const Number& factor, Matrix m) {
  for (std::size_t i = 0; i < m.rows; ++i) {
    for (std::size_t j = 0; j < m.columns; ++j) m.at[i][j] = factor * m.at[i][j];
  }
  return m;
}

Answer<Matrix> sum(Matrix a, const Matrix& b) {
  if (a.rows != b.rows || a.columns != b.columns) return Reason::SizesDiffer;
  for (std::size_t i = 0; i < a.rows; ++i) {
    for (std::size_t j = 0; j < a.columns; ++j) a.at[i][j] = a.at[i][j] + b.at[i][j];
  }
  return a;
}

Matrix transposed(const Matrix& m) {
  Matrix turned;
  turned.rows = turned.columns = m.columns;
  for (std::size_t i = 0; i < 4; ++i) {
    for (std::size_t j = 0; j < 4; ++j) turned.at[i][j] = m.at[j][i];
  }
  return turned;
}

Number determinant(const Matrix& m) {
  if (has_plain_last_row(m)) return determinant(m.linear());
  Number total;
  for (std::size_t j = 0; j < 4; ++j) total = total + m.at[3][j] * cofactor(m, 3, j);
  return total;
}

Answer<Matrix> inverse(const Matrix& m) {
  const Number volume = determinant(m);
  if (sign(volume) == 0) return Reason::Singular;
  Matrix undone = m;
  for (std::size_t i = 0; i < (has_plain_last_row(m) ? 3U : 4U); ++i) {
    for (std::size_t j = 0; j < m.columns; ++j) undone.at[i][j] = cofactor(m, j, i) / volume;
  }
  return undone;
}

Answer<Matrix> power(const Matrix& m, std::int64_t exponent) {
  Answer<Matrix> start = exponent < 0 ? inverse(m) : m;
  if (!start) return start;
  Matrix base = *start;
  Matrix result;
  result.rows = m.rows;
  result.columns = m.columns;
  for (std::int64_t left = std::abs(exponent); left > 0; left /= 2) {
    if (left % 2 == 1) result = result * base;
    if (left > 1) base = base * base;
  }
  return result;
}

Answer<Vec> image_of_point(const Matrix& m, const Vec& point) {
  Vec image;
  for (std::size_t i = 0; i < 3; ++i)
    image[i] = m.at[i][0] * point.x + m.at[i][1] * point.y + m.at[i][2] * point.z + m.at[i][3];
  if (has_plain_last_row(m)) return image;
  const Number w = m.weight_of(point);
  return sign(w) == 0 ? Answer<Vec>(Reason::AtInfinity) : image / w;
}

Matrix about(const Columns& linear, const Vec& fixed) {
  const Vec shift = fixed - linear * fixed;
  const bool stays = is_exactly(shift.x, 0) && is_exactly(shift.y, 0) && is_exactly(shift.z, 0);
  return stays ? Matrix(linear) : Matrix(linear, shift);
}

Columns without_part_along(const Vec& direction, int times) {
  Columns columns = identity_columns();
  for (std::size_t i = 0; i < 3; ++i)
    columns[i] = columns[i] - (times * direction[i] / squared_length(direction)) * direction;
  return columns;
}

Answer<Matrix> look_at(const Vec& eye, const Vec& target, const Vec& up) {
  const Vec back = eye - target;
  if (is_zero(back)) return Reason::CoincidentPoints;
  if (is_zero(up)) return Reason::ZeroVector;
  const Vec right = cross(up, back);
  if (is_zero(right)) return Reason::UpAlongView;
  const Columns axes{right, cross(back, right), back};
  Columns rows;
  Vec shift;
  for (std::size_t i = 0; i < 3; ++i) {
    rows[i] = axes[i] / length(axes[i]);
    shift[i] = -dot(axes[i], eye) / length(axes[i]);
  }
  return Matrix(transposed(rows), shift);
}

Answer<Matrix> perspective(const Number& fovy, const Number& aspect, const Number& nearest,
                           const Number& furthest) {
  if (sign(fovy) <= 0 || compare(fovy, Number::pi()) >= 0) return Reason::OutOfDomain;
  if (sign(aspect) == 0 || compare(nearest, furthest) == 0) return Reason::DivisionByZero;
  // The cotangent of half of it, in whichever form does not cancel.
  const Number cosine = cos(fovy);
  const Number zoom = to_double(cosine) >= 0 ? (1 + cosine) / sin(fovy) : sin(fovy) / (1 - cosine);
  const Number depth = nearest - furthest;
  Matrix m({Vec{zoom / aspect, 0, 0}, Vec{0, zoom, 0}, Vec{0, 0, (furthest + nearest) / depth}},
           {0, 0, 2 * furthest * nearest / depth});
  m.at[3] = {0, 0, -1, 0};
  return m;
}

Answer<Matrix> orthographic(const Vec& from, const Vec& to) {
  Columns linear;
  Vec shift;
  for (std::size_t i = 0; i < 3; ++i) {
    if (compare(from[i], to[i]) == 0) return Reason::DivisionByZero;
    linear[i][i] = (i == 2 ? -2 : 2) / (to[i] - from[i]);
    shift[i] = -(to[i] + from[i]) / (to[i] - from[i]);
  }
  return Matrix(linear, shift);
}

}  // namespace plumb::geo
