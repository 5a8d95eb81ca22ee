#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "value/value.h"

// The lines that give a trace its structure, which are read without the scene's parser.

namespace plumb {

/// The newest trace format that this program reads.
inline constexpr int kTraceFormat = 1;

/// Removes the first line from the text, and gives it without its ending.
std::string_view take_line(std::string_view& text);
/// Removes spaces, and says whether nothing but a comment is left.
bool is_at_end(std::string_view& text);

/// The `file:line` in its comment. Empty if there is none.
std::string_view source_of(std::string_view line);

/// Of `plumbline trace VERSION`.
std::optional<std::int64_t> trace_version(std::string_view line);

struct FrameLine {
  std::optional<std::int64_t> number;
};
/// Of `frame` or `frame NUMBER`.
std::optional<FrameLine> frame_line(std::string_view line);

/// Of `up y` or `up z`.
std::optional<Up> up_line(std::string_view line);

struct MeshLine {
  std::string_view name;
  bool has_body = false;  ///< Lines of vertices and triangles follow.
  std::size_t vertices = 0;
  std::size_t triangles = 0;
  bool is_hull = false;  ///< It stands for the convex hull of its vertices.
};
/// Of `mesh NAME VERTICES TRIANGLES`, `hull NAME VERTICES`, or a definition that reads or generates a mesh.
std::optional<MeshLine> mesh_line(std::string_view line);

/// The name, of a line that starts `NAME = box(` or with any other solid. Otherwise empty.
std::string_view solid_line(std::string_view line);

struct BodyLine {
  std::string_view name;
  std::string_view model;
};
/// Of `NAME = posed(MODEL, …`.
std::optional<BodyLine> body_line(std::string_view line);

}  // namespace plumb
