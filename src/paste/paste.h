#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.h"

// What debuggers, engines, logs and spreadsheets print, turned into scene lines.

namespace plumb {

inline constexpr std::size_t kMaxPasteBytes = std::size_t{16} << 20U;
inline constexpr std::size_t kMaxPastedPoints = 200'000;

struct PastedPoint {
  std::string name;         ///< One that the scene does not have.
  std::string coordinates;  ///< "(1.5, -2.25, 0.1)", with the digits as they came.
};

struct Pasted {
  std::vector<PastedPoint> points;  ///< Empty when the text is already scene lines.
  std::vector<std::string> notes;   ///< Sentences on what was assumed.
};

/// Throws std::runtime_error with a clause that names the cause: ambiguous text, a NaN, no numbers, a limit.
Pasted read_pasted(std::string_view text, const Scene& scene);

enum class Joining : std::uint8_t { Points, Segment, Triangle, Path };

bool can_join(std::size_t point_count, Joining joining);

/// The points' definitions, and then those of what joins them. Requires can_join.
std::vector<std::string> pasted_lines(const Pasted& pasted, Joining joining, const Scene& scene);

}  // namespace plumb
