#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "paste/labels/kinds.h"

// What a table's header says about each column.

namespace plumb::paste {

struct Column {
  enum class Use : std::uint8_t { Other, Name, Coordinate, Measure };

  Use use = Use::Other;
  std::string label;  ///< Less its unit, and with `x` for a title such as Easting.
  std::string_view unit;
  const ForeignKind* field_of = nullptr;  ///< The rotation or matrix that it and two or more others make up.
  bool is_guessed = false;                ///< A coordinate by its place alone.
  std::string group;                      ///< From a row above, on the first column of a group.
};

/// Empty unless the titles name coordinates or the fields of some kind, or are an id and two or three others.
std::optional<std::vector<Column>> columns_of(std::span<const std::string_view> titles);

/// From a cell such as `mm` or `[mm]`. Empty if it is no unit.
std::string_view unit_in_cell(std::string_view cell);

}  // namespace plumb::paste
