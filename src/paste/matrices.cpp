#include "paste/matrices.h"

#include <algorithm>
#include <cmath>

namespace plumb::paste {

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

bool is_rotation_matrix(std::span<const Item> rows) {
  constexpr double kRightAngleTolerance = 0.02;  // Enough for two decimals.
  const auto is_unit = [](const Item& row) { return row.numbers.size() == 3 && has_unit_length(row.numbers); };
  if (rows.size() != 3 || !std::ranges::all_of(rows, is_unit)) return false;
  bool has_negative = false;
  for (std::size_t i = 0; i < 3; ++i) {
    double dot = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      dot += rough_value(rows[i].numbers[axis]) * rough_value(rows[(i + 1) % 3].numbers[axis]);
      has_negative = has_negative || rough_value(rows[i].numbers[axis]) < 0;
    }
    if (std::abs(dot) > kRightAngleTolerance) return false;
  }
  return has_negative;
}

}  // namespace plumb::paste
