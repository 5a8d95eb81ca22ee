#include "paste/classify/matrices.h"

#include <algorithm>
#include <cmath>

namespace plumb::paste {
namespace {

std::vector<Numeral> all_numbers(std::span<const Item> rows) {
  std::vector<Numeral> numbers;
  for (const Item& row : rows) numbers.insert(numbers.end(), row.numbers.begin(), row.numbers.end());
  return numbers;
}

}  // namespace

bool is_orthonormal(std::span<const Numeral> numbers, std::size_t width) {
  constexpr double kRightAngleTolerance = 0.02;  // Enough for two decimals.
  for (std::size_t row = 0; row < 3; ++row) {
    const std::span<const Numeral> u = numbers.subspan(row * width, 3);
    const std::span<const Numeral> v = numbers.subspan((row + 1) % 3 * width, 3);
    double dot = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) dot += rough_value(u[axis]) * rough_value(v[axis]);
    if (!has_unit_length(u) || std::abs(dot) > kRightAngleTolerance) return false;
  }
  return true;
}

bool is_affine_matrix(std::span<const Item> rows) {
  if (rows.size() != 4) return false;
  bool ends_rows = true;
  bool ends_columns = true;
  bool is_homogeneous = true;
  for (std::size_t i = 0; i < 4; ++i) {
    if (rows[i].numbers.size() != 4 || rows[3].numbers.size() != 4) return false;
    const double wanted = i == 3 ? 1 : 0;
    ends_rows = ends_rows && rough_value(rows[3].numbers[i]) == wanted;
    ends_columns = ends_columns && rough_value(rows[i].numbers[3]) == wanted;
    is_homogeneous = is_homogeneous && rough_value(rows[i].numbers[3]) == 1;
  }
  const auto is_named = [](const Item& row) { return !row.heading.label.empty(); };
  return (ends_columns || (ends_rows && !is_homogeneous)) && std::ranges::none_of(rows.subspan(1), is_named);
}

bool is_rigid_motion(std::span<const Item> rows) {
  const std::vector<Numeral> numbers = rows.size() <= 3 ? all_numbers(rows) : std::vector<Numeral>();
  return numbers.size() == 12 && is_orthonormal(numbers, 4);
}

bool is_rotation_matrix(std::span<const Item> rows) {
  const std::vector<Numeral> numbers = rows.size() == 3 ? all_numbers(rows) : std::vector<Numeral>();
  const auto is_negative = [](const Numeral& number) { return rough_value(number) < 0; };
  return numbers.size() == 9 && is_orthonormal(numbers, 3) && std::ranges::any_of(numbers, is_negative);
}

}  // namespace plumb::paste
