#include "system/paths.h"

#include "system/native_path.h"

namespace plumb {

std::string join_path(std::string_view folder, std::string_view path) {
  return from_native(to_native(folder) / to_native(path));
}

std::string parent_folder(std::string_view path) { return from_native(to_native(path).parent_path()); }

std::string file_name(std::string_view path) { return from_native(to_native(path).filename()); }

std::string file_extension(std::string_view path) { return from_native(to_native(path).extension()); }

std::string with_extension(std::string_view path, std::string_view extension) {
  return from_native(to_native(path).replace_extension(to_native(extension)));
}

std::string normal_path(std::string_view path) { return from_native(to_native(path).lexically_normal()); }

bool is_absolute_path(std::string_view path) { return to_native(path).is_absolute(); }

std::string relative_path(std::string_view path, std::string_view folder) {
  return from_native(to_native(path).lexically_relative(to_native(folder)));
}

bool is_inside_folder(std::string_view path, std::string_view folder) {
  const std::filesystem::path relative = to_native(path).lexically_relative(to_native(folder));
  return !relative.empty() && *relative.begin() != "..";
}

std::string absolute_path(std::string_view path) {
  std::error_code ignored;
  return path.empty() ? "" : from_native(std::filesystem::absolute(to_native(path), ignored));
}

std::string real_path(std::string_view path) {
  std::error_code ignored;
  return from_native(
      std::filesystem::weakly_canonical(to_native(absolute_path(path.empty() ? "." : path)), ignored));
}

}  // namespace plumb
