#include "trace/name_paths.h"

#include <algorithm>

#include "scene/syntax/lexer.h"
#include "trace/lines.h"
#include "trace/scanning.h"

namespace plumb {
namespace {

char without_slash(char c) { return c == '/' ? '_' : c; }

/// Joins the longest run of parts that was recorded, and then goes on from the part after it.
void join_recorded(std::string_view path, const std::function<bool(std::string_view)>& is_recorded,
                   std::string& line) {
  while (!path.empty()) {
    const std::size_t first_part = std::min(path.find('/'), path.size());
    std::size_t end = path.size();
    while (end > first_part && !is_recorded(path.substr(0, end))) end = path.rfind('/', end - 1);
    line.append(name_of_path(path.substr(0, end))).append(path.substr(end, 1));
    path.remove_prefix(std::min(end + 1, path.size()));
  }
}

}  // namespace

std::string name_of_path(std::string_view path) {
  std::string name(path);
  std::ranges::replace(name, '/', '_');
  return name;
}

bool is_in_group(std::string_view path, std::string_view group) {
  return path.size() > group.size() && path[group.size()] == '/' &&
         std::ranges::equal(path.substr(0, group.size()), group, {}, without_slash, without_slash);
}

std::string_view defined_path(std::string_view line) {
  std::string_view rest = line;
  std::string_view path = take_path(rest);
  if (!take(rest, '=') || rest.starts_with('='))
    path = path == "mesh" || path == "hull" ? mesh_line(line).value_or(MeshLine{}).name : "";
  const std::size_t slash = path.find('/');
  if (slash == std::string_view::npos) return {};
  // `x/2 = 3` is a plane.
  const bool is_equation =
      slash == 1 && is_reserved(path.substr(0, 1)) && rest.find("f32") == std::string_view::npos &&
      rest.find("f64") == std::string_view::npos && path.data() + path.size() < rest.data();
  return is_equation ? std::string_view() : path;
}

std::string with_paths_as_names(std::string_view line,
                                const std::function<bool(std::string_view)>& is_recorded) {
  // Each run of parts is looked up, which for a long chain of divisions would take too long.
  constexpr std::ptrdiff_t kMaxSlashes = 32;
  std::string result;
  for (bool in_text = false; !line.empty() && (in_text || line[0] != '#');) {
    std::string_view rest = line;
    const bool may_start = !in_text && line[0] != ' ' && line[0] != '\t' && !result.ends_with('.') &&
                           (result.empty() || !continues_name(static_cast<unsigned char>(result.back())));
    const std::string_view path = may_start ? take_path(rest) : "";
    if (!path.empty() && std::ranges::count(path, '/') <= kMaxSlashes) {
      result.append(line.substr(0, line.size() - rest.size() - path.size()));
      join_recorded(path, is_recorded, result);
      line = rest;
      continue;
    }
    if (line[0] == '"') in_text = !in_text;
    const std::size_t character = in_text && line[0] == '\\' ? 2 : 1;
    const std::size_t size = path.empty() ? character : line.size() - rest.size();
    result.append(line.substr(0, size));
    line.remove_prefix(std::min(size, line.size()));
  }
  return result.append(line);
}

}  // namespace plumb
