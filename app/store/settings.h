#pragma once

#include <optional>
#include <string>
#include <vector>

#include "session/host.h"
#include "store/json_file.h"

namespace plumb {

JsonFile settings_file();
/// Whatever is missing or unreadable takes its default.
Settings load_settings(const JsonFile& file);

// Each changes only its own part of the file as it is now, so that two windows keep each other's choices.
// Each throws std::runtime_error.

void store_preferences(JsonFile& file, const Preferences& before, const Preferences& after);
/// Returns the new list, or nothing if JSON cannot hold the path.
std::optional<std::vector<std::string>> store_recent_file(JsonFile& file, const std::string& path);

}  // namespace plumb
