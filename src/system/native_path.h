#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// For this layer's own sources. On Windows, std::filesystem takes plain `char` to be in the user's code page,
// so every conversion goes through char8_t.

namespace plumb {

inline std::filesystem::path to_native(std::string_view path) {
  return std::u8string(path.begin(), path.end());
}

inline std::string from_native(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace plumb
