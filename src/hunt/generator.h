#pragma once

#include <cstdint>
#include <string>

#include "hunt/case.h"

// The seeded cases. They use only arithmetic that IEEE 754 fixes, so they are the same on every machine.

namespace plumb::hunt {

enum class Family : std::uint8_t {
  Ordinary,
  AxisAligned,
  Parallel,
  NearlyParallel,
  Touching,
  NearlyTouching,
  OnAnEdge,
  Collapsed,
  Tiny,
  FarAway,
};
inline constexpr std::size_t kFamilyCount = 10;

/// In the current language.
std::string name_of(Family family);

/// The cases take the families in turn.
Family family_of(std::uint64_t index);

/// It is well formed, and does not depend on the cases before it.
Case generate(const Query& query, std::uint64_t seed, std::uint64_t index);

}  // namespace plumb::hunt
