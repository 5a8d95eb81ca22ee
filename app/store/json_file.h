#pragma once

#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>

// The small JSON files that the program keeps between runs.

namespace plumb {

/// Of a damaged file, what comes before the fault. An empty object if the file is missing or is not one, or
/// if there is no folder to keep it in.
nlohmann::json read_json_file(const std::filesystem::path& folder, const std::string& stem);

/// Changes STEM.json as it is now, so that two windows keep each other's changes, and keys that this version
/// does not know are kept. A damaged file is first copied aside. Throws std::runtime_error.
void update_json_file(const std::filesystem::path& folder, const std::string& stem,
                      const std::function<void(nlohmann::json&)>& change);

}  // namespace plumb
