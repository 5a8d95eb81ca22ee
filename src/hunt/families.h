#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>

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
  NegativeZero,
  Shallow,
  BarelyTouching,
  NearMiss,
  Inside,
  Ties,
  Thin,
  MixedScales,
  LongRange,
  DirectionLength,
  Huge,
};
inline constexpr std::size_t kFamilyCount = static_cast<std::size_t>(Family::Huge) + 1;
using Families = std::bitset<kFamilyCount>;

/// The cases take the families in turn.
constexpr Family family_of(std::uint64_t index) { return static_cast<Family>(index % kFamilyCount); }

/// In the current language.
std::string name_of(Family family);
/// As an option spells it: in English, with hyphens for spaces.
std::string word_for(Family family);
/// From its word, or its name. Throws std::runtime_error.
Family family_named(std::string_view word);

}  // namespace plumb::hunt
