#pragma once

#include <functional>
#include <string>
#include <string_view>

// A recorded name may have groups before it, as in `player/foot`. To the scene's language that is
// `player_foot`, which has the same length, so every column stays where it was.

namespace plumb {

std::string name_of_path(std::string_view path);

/// Whether the name is inside the group, at any depth. `path` is as it was recorded.
bool is_in_group(std::string_view path, std::string_view group);

/// The path that the line defines, if it has a group. Otherwise empty.
std::string_view defined_path(std::string_view line);

/// The line with each path that `is_recorded` takes as one name. Any other slash is a division.
std::string with_paths_as_names(std::string_view line,
                                const std::function<bool(std::string_view)>& is_recorded);

}  // namespace plumb
