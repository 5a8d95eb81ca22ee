#pragma once

#include <optional>
#include <vector>

#include "geometry/shapes/core.h"

// GJK as a textbook has it, to be looked at one step at a time.

namespace plumb::geo {

/// Whether it is convex and has an end, as GJK needs.
bool is_convex_body(const Core<Number>& core);

/// Of two hulls whose corners would make more pairs than this, the Minkowski difference is not built.
inline constexpr std::size_t kMaxCornerPairs = 40'000;

/// Every a − b. It is defined for two flat-sided bodies.
Answer<Core<Number>> minkowski_difference(const Rounded<Number>& a, const Rounded<Number>& b);
/// For any two bodies. If it is not exact, it is the hull of some of its points, to be drawn.
Core<Number> outline_of_difference(const Rounded<Number>& a, const Rounded<Number>& b);

struct GjkStep {
  std::vector<Vec> simplex;  ///< Of the Minkowski difference. The last point is the new one.
  Vec nearest;               ///< Its point nearest to the origin, which the next step starts from.
};

/// The first step looks from the middle of a − b towards the origin. It ends when the simplex holds the
/// origin, or no point of the difference is nearer. A round body never quite gets there, so its points are
/// rounded to doubles, and it ends after 24 steps or when they gain less than a millionth. Requires convex
/// bodies.
std::vector<GjkStep> gjk_steps(const Rounded<Number>& a, const Rounded<Number>& b);

}  // namespace plumb::geo
