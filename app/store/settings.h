#pragma once

#include <optional>
#include <string>
#include <vector>

#include "session/host.h"

namespace plumb {

/// Whatever is missing or unreadable takes its default.
Settings load_settings();

// Each changes only its own part of the file as it is now, so that two windows keep each other's choices.
// Each throws std::runtime_error.

void store_preferences(const Preferences& before, const Preferences& after);
/// Returns the new list, or nothing if JSON cannot hold the path.
std::optional<std::vector<std::string>> store_recent_file(const std::string& path);

}  // namespace plumb
