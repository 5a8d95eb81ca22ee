#pragma once

#include <cstddef>

#include "system/platform.h"

// What a scene may hold. Anything larger is refused with a message that names the limit.

namespace plumb {

inline constexpr std::size_t kMaxSceneBytes = std::size_t{kIsBrowser ? 2 : 32} << 20U;
inline constexpr std::size_t kMaxSceneLines = kIsBrowser ? 50'000 : 1'000'000;
inline constexpr std::size_t kMaxLineBytes = 20'000;
/// Of brackets and of chained operators alike.
inline constexpr std::size_t kMaxNesting = 200;
inline constexpr int kMaxDecimalExponent = 400;
/// In one problem, where a point or a vector counts for three. A scene may have ten times as many.
inline constexpr std::size_t kMaxUnknowns = 12;
/// Of a scene's objects, how many of the last may get a formula in unknowns that have no single value.
inline constexpr std::size_t kMaxGeneralForms = 32;
/// With the items of the lists in it.
inline constexpr std::size_t kMaxListItems = 20'000;
inline constexpr std::size_t kMaxListDepth = 8;

}  // namespace plumb
