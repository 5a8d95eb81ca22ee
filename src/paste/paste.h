#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.h"
#include "system/platform.h"

// What debuggers, engines, logs and spreadsheets print, turned into scene lines.

namespace plumb {

inline constexpr std::size_t kMaxPasteBytes = std::size_t{kIsBrowser ? 1 : 16} << 20U;
inline constexpr std::size_t kMaxPastedPoints = 200'000;

struct PastedPoint {
  std::string name;         ///< One that the scene does not have.
  std::string coordinates;  ///< "(1.5, -2.25, 0.1)", with the digits as they came.
};

/// A vector, a number, a rotation, a matrix or a shape.
struct PastedObject {
  std::string name;        ///< One that the scene does not have.
  std::string definition;  ///< "<0, -1, 0>", "2.5" or "ray(Origin, Dir)".
};

struct Pasted {
  std::vector<PastedPoint> points;
  std::vector<PastedObject> others;  ///< Each shape or pose comes after its parts.
  std::vector<std::string> notes;    ///< Sentences on what was assumed, and what was left out.

  /// Then the text goes into the scene as as_scene_lines() gives it.
  [[nodiscard]] bool is_scene_lines() const { return points.empty() && others.empty(); }
};

/// Throws std::runtime_error with a clause that names the cause: a NaN, no numbers, a limit. For text that
/// reads more than one way it is an InputError, whose readings are scene lines to be pasted in their turn.
Pasted read_pasted(std::string_view text, const Scene& scene);

enum class Joining : std::uint8_t { Points, Segment, Triangle, Path };

bool can_join(std::size_t point_count, Joining joining);

/// The definitions of the points, of the others, and of what joins the points. Requires can_join, and the
/// scene that it was read for.
std::vector<std::string> pasted_lines(const Pasted& pasted, Joining joining, const Scene& scene);

}  // namespace plumb
