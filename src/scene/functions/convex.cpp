#include <algorithm>
#include <cmath>

#include "geometry/convex/gjk_steps.h"
#include "scene/functions/entry.h"

namespace plumb {
namespace {

using Body = geo::Rounded<Number>;

/// Empty unless both arguments are finite and convex.
std::optional<std::array<Body, 2>> convex_pair(const Call& c) {
  std::array<Body, 2> pair{geo::rounded(c.shape(0)), geo::rounded(c.shape(1))};
  if (!geo::is_convex_body(pair[0].core) || !geo::is_convex_body(pair[1].core)) return std::nullopt;
  return pair;
}

/// A point from which a line along the unit `axis` passes over both shapes, or beside them if it is steep.
Vec above(const std::array<Body, 2>& pair, const Vec& origin, const Vec& axis, Up up) {
  const std::size_t upward = geo::axis_of(up);
  Vec aside;
  aside[std::abs(to_double(axis[upward])) < 0.9 ? upward : 0] = 1;
  aside = aside - dot(aside, axis) * axis;
  const Number size = squared_length(aside);
  double reach = 0;
  for (const auto& [core, radius] : pair) {
    const Vec top = geo::support_point(core, aside).value_or(origin);
    reach = std::max(
        reach, (to_double(dot(top - origin, aside) / size) + to_double(radius) / std::sqrt(to_double(size))));
  }
  if (!std::isnormal(2 * reach)) return origin;
  // In steps, so that its equation stays short.
  const double step = std::ldexp(1, std::ilogb(reach) - 2);
  return origin + Number::from_double(step * std::ceil(1.25 * reach / step)) * aside;
}

Outcome separating_axis(const Call& c) {
  const std::optional<std::array<Body, 2>> pair = convex_pair(c);
  if (!pair) return Reason::NotConvex;
  const auto found = geo::signed_distance((*pair)[0], (*pair)[1]);
  if (!found) return found.reason();
  SeparationEvidence evidence{
      (found->a.point + found->b.point) / Number(2), found->normal, {}, found->signed_distance};
  const SignAudit unreported;
  for (std::size_t i = 0; i < evidence.extremes.size(); ++i) {
    const auto& [core, radius] = (*pair)[i / 2];
    const Vec along = i % 2 == 0 ? -evidence.axis : evidence.axis;
    evidence.extremes[i] = geo::support_point(core, along).value_or(Vec{}) + radius * along;
  }
  const Shape line = geo::Span<Number>{above(*pair, evidence.origin, evidence.axis, c.up), evidence.axis};
  return Outcome(line).with(std::move(evidence));
}

Outcome furthest_point(const Call& c) {
  if (is_zero(c.vec(1))) return Reason::ZeroDirection;
  const auto [core, radius] = geo::rounded(c.shape(0));
  const std::optional<Vec> point = geo::support_point(core, c.vec(1));
  if (!point) return Reason::NotConvex;
  return sign(radius) == 0 ? *point : *point + (radius / length(c.vec(1))) * c.vec(1);
}

Outcome minkowski(const Call& c) {
  const auto difference = geo::minkowski_difference(geo::rounded(c.shape(0)), geo::rounded(c.shape(1)));
  return difference ? Outcome(geo::shape_of(*difference)) : difference.reason();
}

Outcome step_count(const Call& c) {
  const std::optional<std::array<Body, 2>> pair = convex_pair(c);
  if (!pair) return Reason::NotConvex;
  return Number(static_cast<int>(geo::gjk_steps((*pair)[0], (*pair)[1]).size()));
}

Outcome one_step(const Call& c) {
  const std::optional<std::array<Body, 2>> pair = convex_pair(c);
  if (!pair) return Reason::NotConvex;
  const std::vector<geo::GjkStep> steps = geo::gjk_steps((*pair)[0], (*pair)[1]);
  const auto step =
      static_cast<std::size_t>(std::clamp(to_double(c.number(2)), 1.0, static_cast<double>(steps.size())));
  return Outcome(steps[step - 1].nearest)
      .with(GjkEvidence{geo::shape_of(geo::outline_of_difference((*pair)[0], (*pair)[1])),
                        steps[step - 1].simplex, step, steps.size()});
}

}  // namespace

std::vector<Entry> convex_entries() {
  return {
      {"support(S: shape, v: vector) -> point", "A point of S that is furthest along `v`.", furthest_point},
      {"separating_axis(a: shape, b: shape) -> line",
       "The line on which their shadows are furthest apart, or if they overlap, overlap least.",
       separating_axis,
       {.finds_shape = true}},
      {"minkowski(a: shape, b: shape) -> hull",
       "Their Minkowski difference: every point of `a` minus every point of `b`. It contains the origin if "
       "and only if they overlap. Neither shape may be round, and the product of their numbers of corners "
       "may be at most 40,000.",
       minkowski},
      {"gjk(a: shape, b: shape, step: number) -> point",
       "The point of GJK's simplex that is nearest to the origin at that step, from 1. It draws the simplex "
       "in "
       "the difference. Past the last step, it stays there.",
       one_step},
      {"gjk_steps(a: shape, b: shape) -> number", "How many steps GJK takes.", step_count},
  };
}

}  // namespace plumb
