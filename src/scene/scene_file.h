#pragma once

#include <string>

namespace plumb {

/// The text of a scene file, or of standard input for "-", as UTF-8. UTF-16 is converted. Throws
/// std::runtime_error naming the cause, but not the file.
std::string read_scene_file(const std::string& path);

}  // namespace plumb
