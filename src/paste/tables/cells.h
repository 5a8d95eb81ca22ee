#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "paste/items.h"

// A table's text as rows of cells, and a cell as a number.

namespace plumb::paste {

struct Cells {
  std::vector<std::string_view> cells;  ///< With no quotes or spaces round them.
  std::size_t line = 1;
  std::string_view text;
};

/// Takes one row from the text, which is more than a line if a quoted cell has a line break in it. With a
/// space as the delimiter, any run of blanks is one. `line` is that of the text's start, and moves on with
/// it.
Cells take_row(std::string_view& text, std::size_t& line, char delimiter);

/// Whether it is one number, with any marks of decimals and thousands, and any unit.
bool is_number_cell(std::string_view cell);

/// Reads the numbers of one table, in which a comma or a point means the same throughout.
class CellNumbers {
 public:
  explicit CellNumbers(char delimiter) : delimiter_(delimiter) {}

  /// Learns from a cell such as 2,5 or 1,234.5 what the marks mean.
  void look_at(std::string_view cell);
  /// Empty unless it is a number. Asks about 1,234 if no cell has shown what its mark means.
  std::optional<Numeral> read(std::string_view cell, Interpretation& found) const;

 private:
  [[nodiscard]] bool is_decimal(char mark, std::string_view cell, const Interpretation& found) const;

  char delimiter_;
  std::string decimal_marks_;
};

}  // namespace plumb::paste
