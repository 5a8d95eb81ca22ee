#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "paste/pieces.h"

// The readers of pasted text. Each throws std::runtime_error for numbers that it cannot be sure how to group.

namespace plumb::paste {

struct Point {
  std::string name;                        ///< As the text has it, or empty.
  std::array<std::string, 3> coordinates;  ///< As in a Piece. The last is empty for a point in 2D.
  std::size_t line = 1;
};

struct Found {
  std::vector<Point> points;
  std::set<std::string> notes;           ///< What was assumed.
  std::set<std::string> doubtful_cells;  ///< Whose comma could mark decimals or thousands.
  bool from_a_column = false;            ///< A point was made of numbers on lines of their own.
};

/// A coordinate's label, as `x`, `m_y`, `pos.z`, `posX`, `x1` or `v[2]`: which axis, and of what.
struct AxisLabel {
  std::size_t axis = 0;
  std::string owner;
};
std::optional<AxisLabel> axis_label(std::string_view word);

/// From brackets, labelled coordinates and rows of numbers.
Found read_structure(const std::vector<Piece>& pieces);

/// From the rows under a header that names x and y columns. Empty if the text has no such header.
std::optional<Found> read_table(std::string_view text);

/// Points from rows of unlabelled numbers, or with one number to a row, from the column.
struct Row {
  std::string name;
  std::vector<const Piece*> numbers;
  bool is_in_prose = false;  ///< Several words share its line, so a long list need not be points.
};
void read_rows(std::vector<Row> rows, Found& found);

}  // namespace plumb::paste
