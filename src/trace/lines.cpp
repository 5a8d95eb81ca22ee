#include "trace/lines.h"

#include <algorithm>

#include "trace/scanning.h"
#include "value/shape_table.h"

namespace plumb {
std::string_view take_line(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  while (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

bool is_at_end(std::string_view& text) {
  skip_spaces(text);
  return text.empty() || text[0] == '#';
}

std::string_view source_of(std::string_view line) {
  bool in_text = false;
  std::size_t at = 0;
  for (; at < line.size() && (in_text || line[at] != '#'); ++at) {
    if (line[at] == '"') in_text = !in_text;
    if (in_text && line[at] == '\\') ++at;
  }
  std::string_view comment = line.substr(std::min(at + 1, line.size()));
  skip_spaces(comment);
  for (std::size_t colon = comment.find(':'); colon != std::string_view::npos;
       colon = comment.find(':', colon + 1)) {
    const std::size_t end = std::min(comment.find_first_not_of("0123456789", colon + 1), comment.size());
    if (colon > 0 && end > colon + 1) return comment.substr(0, end);
  }
  return {};
}

std::optional<std::int64_t> trace_version(std::string_view line) {
  if (take_word(line) != "plumbline" || take_word(line) != "trace") return std::nullopt;
  const std::optional<std::int64_t> version = take_count(line);
  return is_at_end(line) ? version : std::nullopt;
}

std::optional<FrameLine> frame_line(std::string_view line) {
  if (take_word(line) != "frame") return std::nullopt;
  const FrameLine frame{take_count(line)};
  return is_at_end(line) ? std::optional(frame) : std::nullopt;
}

std::optional<Up> up_line(std::string_view line) {
  if (take_word(line) != "up") return std::nullopt;
  const std::string_view axis = take_word(line);
  if (!is_at_end(line)) return std::nullopt;
  if (axis == "y" || axis == "Y") return Up::Y;
  return axis == "z" || axis == "Z" ? std::optional(Up::Z) : std::nullopt;
}

std::optional<MeshLine> mesh_line(std::string_view line) {
  const std::string_view first = take_path(line);
  if (take(line, '=')) {
    const std::string_view function = take_word(line);
    const bool makes_mesh = function == "mesh" || function == "heightmap" || function == "hills";
    return makes_mesh && take(line, '(') ? std::optional(MeshLine{first}) : std::nullopt;
  }
  const bool is_hull = first == "hull";
  if (first != "mesh" && !is_hull) return std::nullopt;
  const std::string_view name = take_path(line);
  const std::optional<std::int64_t> vertices = take_count(line);
  const std::optional<std::int64_t> triangles = is_hull ? 0 : take_count(line);
  if (name.empty() || is_reserved(name) || !vertices || !triangles || !is_at_end(line)) return std::nullopt;
  return MeshLine{name, true, static_cast<std::size_t>(*vertices), static_cast<std::size_t>(*triangles),
                  is_hull};
}

std::string_view solid_line(std::string_view line) {
  const std::string_view name = take_path(line);
  const std::string_view function = take(line, '=') ? take_word(line) : "";
  const auto builds = [&](const ShapeKind& kind) { return kind.is_solid && name_of(kind.type) == function; };
  return !function.empty() && std::ranges::any_of(shape_kinds(), builds) && take(line, '(') ? name : "";
}

std::optional<BodyLine> body_line(std::string_view line) {
  BodyLine body{take_path(line), {}};
  if (body.name.empty() || !take(line, '=') || take_word(line) != "posed" || !take(line, '('))
    return std::nullopt;
  body.model = take_path(line);
  return !body.model.empty() && take(line, ',') ? std::optional(body) : std::nullopt;
}

}  // namespace plumb
