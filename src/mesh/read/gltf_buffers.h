#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace plumb {

class Progress;

/// Empty for a data URI.
std::filesystem::path file_at(std::string_view uri, const std::filesystem::path& folder);

/// The bytes of a data URI, or of a file named relative to the folder. It fetches nothing from a network.
/// Throws std::runtime_error.
std::string buffer_at(std::string_view uri, const std::filesystem::path& folder, Progress& progress);

}  // namespace plumb
