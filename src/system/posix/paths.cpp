#include "system/paths.h"

#include <filesystem>

namespace plumb {

using Path = std::filesystem::path;

std::string join_path(std::string_view folder, std::string_view path) { return Path(folder) / path; }

std::string parent_folder(std::string_view path) { return Path(path).parent_path(); }

std::string file_name(std::string_view path) { return Path(path).filename(); }

std::string file_extension(std::string_view path) { return Path(path).extension(); }

std::string with_extension(std::string_view path, std::string_view extension) {
  return Path(path).replace_extension(extension);
}

std::string normal_path(std::string_view path) { return Path(path).lexically_normal(); }

bool is_absolute_path(std::string_view path) { return Path(path).is_absolute(); }

std::string relative_path(std::string_view path, std::string_view folder) {
  return Path(path).lexically_relative(folder);
}

bool is_inside_folder(std::string_view path, std::string_view folder) {
  const Path relative = Path(path).lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

std::string untrusted_server_in(std::string_view /*path*/, std::string_view /*folder*/) { return {}; }

std::string absolute_path(std::string_view path) {
  std::error_code ignored;
  return path.empty() ? Path() : std::filesystem::absolute(path, ignored);
}

std::string real_path(std::string_view path) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(absolute_path(path.empty() ? "." : path), ignored);
}

}  // namespace plumb
