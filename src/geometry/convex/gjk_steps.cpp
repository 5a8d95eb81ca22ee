#include "geometry/convex/gjk_steps.h"

#include <cmath>
#include <numbers>
#include <utility>

#include "geometry/convex/convex_hull.h"
#include "geometry/convex/exact_gjk.h"
#include "geometry/convex/rough_pair.h"
#include "geometry/queries/signed_distance.h"

namespace plumb::geo {
namespace {

bool is_flat_sided(const Rounded<Number>& body) { return !is_curved(body.core) && sign(body.radius) == 0; }

/// The support function of a − b, in doubles.
class RoughDifference {
 public:
  RoughDifference(const Rounded<Number>& a, const Rounded<Number>& b)
      : a_(rough_core(a.core, reach_of(b.core).from)),
        b_(rough_core(b.core, reach_of(b.core).from)),
        radii_(to_double(a.radius + b.radius)) {}

  [[nodiscard]] Vec support(const Double3& direction) const {
    const Double3 point = a_.body().support<double>(1)(direction) - b_.body().support<double>(1)(-direction) +
                          radii_ * unit_vector(direction);
    return std::isfinite(manhattan(point)) ? from_doubles(point) : Vec{};
  }

 private:
  RoughCore a_;
  RoughCore b_;
  double radii_;
};

}  // namespace

bool is_convex_body(const Core<Number>& core) {
  return !is_endless(core) && concave_polygon(core) == nullptr &&
         !std::holds_alternative<Circle<Number>>(core);
}

Answer<Core<Number>> minkowski_difference(const Rounded<Number>& a, const Rounded<Number>& b) {
  if (!is_convex_body(a.core) || !is_convex_body(b.core)) return Reason::NotConvex;
  if (!is_flat_sided(a) || !is_flat_sided(b)) return Reason::RoundDifference;
  const std::vector<Vec> of_a = corners_of(a.core);
  const std::vector<Vec> of_b = corners_of(b.core);
  if (of_a.size() * of_b.size() > kMaxCornerPairs) return Reason::TooManyCorners;
  std::vector<Vec> points;
  points.reserve(of_a.size() * of_b.size());
  for (const Vec& p : of_a) {
    for (const Vec& q : of_b) points.push_back(p - q);
  }
  return convex_hull(std::move(points));
}

Core<Number> outline_of_difference(const Rounded<Number>& a, const Rounded<Number>& b) {
  const SignAudit unreported;
  constexpr std::size_t kMaxExactPairs = 1'000;
  const bool is_small = is_flat_sided(a) && is_flat_sided(b) &&
                        vertices_of(a.core).size() * vertices_of(b.core).size() <= kMaxExactPairs;
  if (is_small) return *minkowski_difference(a, b);
  // Directions along a Fibonacci spiral.
  constexpr int kDirections = 300;
  const RoughDifference difference(a, b);
  std::vector<Vec> points;
  points.reserve(kDirections);
  for (int i = 0; i < kDirections; ++i) {
    const double z = 1 - (2.0 * i + 1) / kDirections;
    const double angle = 2 * std::numbers::pi * std::numbers::phi * i;
    points.push_back(difference.support(
        {std::sqrt(1 - z * z) * std::cos(angle), std::sqrt(1 - z * z) * std::sin(angle), z}));
  }
  return convex_hull(std::move(points));
}

std::vector<GjkStep> gjk_steps(const Rounded<Number>& a, const Rounded<Number>& b) {
  constexpr std::size_t kMaxRoughSteps = 24;
  const SignAudit unreported;
  const UnlimitedDigits unlimited;
  const bool is_exact =
      is_flat_sided(a) && is_flat_sided(b) && vertices_of(a.core).is_exact_with(vertices_of(b.core));
  const RoughDifference rough(a, b);
  const auto support = [&](const Vec& direction) {
    if (!is_exact) return rough.support(to_double(direction));
    return support_point(a.core, direction).value_or(Vec{}) -
           support_point(b.core, -direction).value_or(Vec{});
  };

  const Vec between = middle_of(b.core) - middle_of(a.core);
  std::vector<Vec> simplex{support(is_zero(between) ? unit_axis<Number>(0) : between)};
  std::vector<GjkStep> steps;
  while (true) {
    const NearestFace face = nearest_face(simplex);
    steps.push_back({simplex, face.point});
    if (is_zero(face.point) || (!is_exact && steps.size() == kMaxRoughSteps)) break;
    const Vec next = support(-face.point);
    const Number gain = dot(face.point, face.point - next) / squared_length(face.point);
    if (is_exact ? sign(gain) <= 0 : to_double(gain) < 1e-6) break;
    for (std::size_t i = 0; i < face.kept.size(); ++i) simplex[i] = simplex[face.kept[i]];
    simplex.resize(face.kept.size());
    simplex.push_back(next);
  }
  if (is_exact) return steps;
  const double size =
      to_double(manhattan(between) + reach_of(a.core).length + reach_of(b.core).length + a.radius + b.radius);
  for (GjkStep& step : steps) {
    for (std::size_t axis = 0; axis < 3; ++axis)
      step.nearest[axis] = Number(Bounded{to_double(step.nearest[axis]), 0x1p-48 * size, size});
  }
  return steps;
}

}  // namespace plumb::geo
