#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/lookup.h"

// Labels and type names, as the words that they are made of.

namespace plumb::paste {

inline bool among(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }

std::vector<std::string_view> split_at(std::string_view text, char separator);

/// In lower case, with no member's prefix: `m_halfExtents2` gives half, extents and 2.
std::vector<std::string> words_of(std::string_view label);
/// Those words, joined: "halfextents2".
std::string key_of(std::string_view label);

/// A coordinate's label, as `x`, `m_y`, `pos.z`, `posX`, `x1`, `xmin` or `q.w`: which axis, and of what.
struct AxisLabel {
  std::size_t axis = 0;  ///< w is 3.
  std::string owner;
};
std::optional<AxisLabel> axis_label(std::string_view word);

/// As a spreadsheet heads its last row.
bool is_summary(std::string_view label);

}  // namespace plumb::paste
