#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "value/value.h"

// The lines of a trace that are read without the scene's parser, which is a hundred times slower.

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
};
/// Of `mesh NAME VERTICES TRIANGLES`, or of a definition that reads or generates a mesh.
std::optional<MeshLine> mesh_line(std::string_view line);

/// A number, point, vector or shape that is written out in numerals.
struct Outline {
  std::string_view name;
  Type type = Type::Point;
  std::array<geo::Vec3<double>, 3> parts{};  ///< Its points, and then any direction or normal.
  double number = 0;                         ///< Its radius or value.
  /// The ends of each edge, for a shape that is not plain. Its first part is then one of its corners.
  std::vector<geo::Vec3<double>>
      edges{};  // NOLINT(readability-redundant-member-init): lets a list leave it out

  [[nodiscard]] bool has_nan() const;
  [[nodiscard]] bool is_finite() const;
};
/// Empty for any other line, and for some unusual spellings of such a line.
std::optional<Outline> outline_of(std::string_view line);
/// Requires a defined point, vector or shape that is not a mesh.
Outline outline_of(const Value& value);

}  // namespace plumb
