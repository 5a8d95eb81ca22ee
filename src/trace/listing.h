#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The recorded names as a tree of groups, flattened to the lines of a list.

namespace plumb {

using Groups = std::set<std::string, std::less<>>;

struct ListLine {
  std::string_view path;      ///< Of a group, with no slash at its end.
  std::uint32_t row = 0;      ///< For a name, where it is among those that were given.
  std::uint32_t members = 0;  ///< For a group, how many names it holds at any depth. For a name, 0.
  std::uint8_t depth = 0;
  bool is_folded = false;

  /// What is left of the path without the groups that it is listed under.
  [[nodiscard]] std::string_view own_part() const;
};

/// Each group stands where its first member does. A large one is folded and a small one open, unless it is
/// among `toggled`.
std::vector<ListLine> listing_of(std::span<const std::string_view> paths, const Groups& toggled);

}  // namespace plumb
