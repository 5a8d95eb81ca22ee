#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <string>

// The small JSON files that the program keeps between runs.

namespace plumb {

/// Empty if it cannot be read.
std::string whole_file(const std::string& path);

/// Of a damaged file, what comes before the fault. An empty object if the file is missing or is not one, or
/// if there is no folder to keep it in.
nlohmann::json read_json_file(const std::string& folder, const std::string& stem);

/// Changes STEM.json as it is now, so that two windows keep each other's changes, and keys that this version
/// does not know are kept. A damaged file is first copied aside. Throws std::runtime_error.
void update_json_file(const std::string& folder, const std::string& stem,
                      const std::function<void(nlohmann::json&)>& change);

}  // namespace plumb
