#include "geometry/queries/polyhedra.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "geometry/convex/exact_gjk.h"
#include "geometry/convex/rough_pair.h"
#include "geometry/queries/intersect.h"
#include "geometry/queries/nearest_span.h"
#include "geometry/queries/proximity.h"
#include "number/extended.h"

namespace plumb::geo {
namespace {

/// An endless span is first cut to what could matter, even when either moves by the slack.
Vertices corners_near(const Core<Number>& core, const Core<Number>& other, const Number& slack = 0) {
  if (!is_endless(core)) return vertices_of(core);
  const SignAudit unreported;
  Reach reach = reach_of(other);
  reach.length = sign(reach.length + slack) > 0 ? reach.length + slack : 1;
  return vertices_of(trimmed(core, reach));
}

/// A point that has weight on each of those corners is on the smallest face of any dimension that has them
/// all.
Contact<Number> contact_on(const Polytope<Number>& solid, Vec point, std::vector<std::uint32_t> corners) {
  std::ranges::sort(corners);
  corners.erase(std::ranges::unique(corners).begin(), corners.end());
  if (corners.size() == 1) return {std::move(point), Feature::Vertex, corners[0]};
  const auto has_all = [&](const auto& loop) {
    return std::ranges::all_of(corners,
                               [&](std::uint32_t i) { return std::ranges::find(loop, i) != loop.end(); });
  };
  const PolytopeTopology& topology = *solid.topology;
  if (const auto edge = std::ranges::find_if(topology.edges, has_all); edge != topology.edges.end())
    return {std::move(point), Feature::Edge, static_cast<std::size_t>(edge - topology.edges.begin())};
  const auto face = std::ranges::find_if(topology.faces, has_all);
  if (face == topology.faces.end()) return {std::move(point), Feature::Inside};
  return {std::move(point), Feature::Face, static_cast<std::size_t>(face - topology.faces.begin())};
}

Contact<Number> contact_on(const Core<Number>& core, const Vec& point, std::vector<std::uint32_t> corners) {
  const SignAudit unreported;
  if (const auto* solid = std::get_if<Polytope<Number>>(&core))
    return contact_on(*solid, point, std::move(corners));
  if (const auto* flat = std::get_if<Polygon<Number>>(&core)) return geo::contact_on(*flat, point);
  Contact<Number> contact = nearest_cores<Number>(point, core).b;
  contact.point = point;
  return contact;
}

Nearest<Number> nearest_to_plane(const Plane<Number>& plane, const Core<Number>& core) {
  const Vertices vertices = vertices_of(core);
  const auto lowest = static_cast<std::uint32_t>(vertices.furthest_along(-plane.normal));
  const auto highest = static_cast<std::uint32_t>(vertices.furthest_along(plane.normal));
  Nearest<Number> pair = swapped(nearest(segment(vertices[lowest], vertices[highest]), plane));
  // That segment may leave a concave polygon, but then one of its edges meets the plane.
  const Polygon<Number>* concave = pair.b.feature == Feature::Along ? concave_polygon(core) : nullptr;
  for (std::size_t i = 0; concave != nullptr && i < concave->edge_count(); ++i) {
    const SignAudit unreported;
    const Nearest<Number> on_edge = swapped(nearest(concave->edge(i), plane));
    if (sign(on_edge.squared) != 0) continue;
    pair.a.point = pair.b.point = on_edge.b.point;
    break;
  }
  std::vector corners{lowest, highest};
  if (pair.b.feature != Feature::Along) corners = {pair.b.feature == Feature::Start ? lowest : highest};
  pair.b = contact_on(core, pair.b.point, std::move(corners));
  pair.parallel = false;
  return pair;
}

/// Whether they overlap by more than their rounding.
bool is_deep(const Vertices& a, const Vertices& b) {
  const Vec way = penetration_direction(a, b);
  const SignAudit unreported;
  return sign(dot(way, b[b.furthest_along(way)] - a[a.furthest_along(-way)])) > 0;
}

/// A rational of few digits. Requires a number that is not negative.
Number just_below(const Number& t) {
  static const Number kLift(Rational::power(2, 512));
  if (t.is_exact() && sign(t) > 0 && to_double(t) < 0x1p-900) return just_below(t * kLift) / kLift;
  const Bounded rough = t.bounded();
  return Number::from_double(std::max(rough.value - 2 * rough.error, 0.0));
}

/// Conservative advancement, which is Newton's method from the safe side: nothing touches before the mover
/// has crossed the slab between them. Its steps are rounded down to doubles, and the last is exact.
class Approach {
 public:
  Approach(Vertices a, Vec motion, Vertices b)
      : a_(std::move(a)), motion_(std::move(motion)), b_(std::move(b)) {}

  [[nodiscard]] std::optional<Number> first_within(const Number& reach) const {
    constexpr int kMaxSteps = 4'400;  // A graze halves the way at each, and doubles span fewer halvings.
    Number t = 0;
    for (int count = 0; count < kMaxSteps; ++count) {
      const ClosestCorners closest = at(t);
      const Vec gap = closest.on_a - closest.on_b;
      const Number squared = squared_length(gap);
      if (compare(squared, reach * reach) <= 0) return t;
      const Number closing = -dot(gap, motion_);
      if (sign(closing) <= 0) break;
      // The slab's width over the speed. With the root below the line, nothing cancels.
      const Number whole = (squared - reach * reach) / closing;
      const Number step = sign(reach) == 0 ? whole : whole / (1 + sqrt(reach * reach / squared));
      if (compare(step, 1 - t) > 0) break;
      // Once the features that will touch are the nearest, they give the time in closed form.
      if (std::optional<Number> touch = touch_from(closest, reach))
        return compare(*touch, 1) <= 0 ? touch : std::nullopt;
      const Number safe = just_below(step);
      if (sign(safe) == 0) return t;  // It is within rounding of a touch.
      t = t + safe;
    }
    return std::nullopt;
  }

  /// How fast the gap closes at that time, if there is a gap.
  [[nodiscard]] double speed_at(const Number& t) const {
    const ClosestCorners closest = at(just_below(t));
    const Vec gap = closest.on_b - closest.on_a;
    return is_zero(gap) ? 0 : to_double(dot(gap, motion_) / length(gap));
  }

 private:
  [[nodiscard]] ClosestCorners at(const Number& t) const {
    return closest_corners(a_.moved(t * motion_), b_);
  }

  /// When those corners' triangle comes within reach, if nothing else has by then.
  [[nodiscard]] std::optional<Number> touch_from(const ClosestCorners& closest, const Number& reach) const {
    Triangle<Number> difference;
    for (std::size_t i = 0; i < 3; ++i) {
      const CornerPair pair = closest.pairs[std::min(i, closest.pairs.size() - 1)];
      difference.corners[i] = b_[pair.b] - a_[pair.a];
    }
    const auto entry =
        intersect<Number>({{}, motion_, Extent::Ray}, Rounded<Number>{difference, reach}, true);
    if (!entry) return std::nullopt;
    if (sign(reach) == 0) return entry->t;  // The triangle lies in the slab's side, which nothing is beyond.
    const ClosestCorners then = at(entry->t);
    const Vec gap = then.on_a - then.on_b;
    if (compare(squared_length(gap), reach * reach) < 0) return std::nullopt;
    const Vertices closer = a_.moved(-gap);
    if (sign(dot(gap, motion_)) < 0 || !closer.is_exact_with(b_)) return entry->t;
    // It grazes, perhaps for a while, and all that while the gap is the same.
    return Approach(closer, motion_, b_).first_within(0).value_or(entry->t);
  }

  Vertices a_;
  Vec motion_;
  Vertices b_;
};

/// Where the numbers are not exact, a gap that their error could close counts as a touch.
std::optional<Number> rough_first_touch(const Vertices& a, const Vec& motion, const Number& reach,
                                        const Vertices& b) {
  const double size = a.reach() + b.reach() + manhattan(to_double(motion)) + to_double(reach);
  const double error =
      2 * (a.error() + b.error() + rounding_of(a[0] - b[0]) + rounding_of(motion) + reach.bounded().error) +
      0x1p-50 * size;
  const Approach approach(a.snapped(), Vertices({motion}).snapped()[0], b.snapped());
  const Number bare = Number::from_double(to_double(reach));
  std::optional<Number> early;
  double speed = 0;
  bool is_sure = false;
  {
    const SignAudit unreported;
    early = approach.first_within(bare + Number::from_double(error));
    if (!early) return std::nullopt;
    speed = approach.speed_at(*early);
    is_sure = speed > 1e-6 * manhattan(to_double(motion)) && approach.first_within(bare).has_value();
  }
  if (!is_sure) SignAudit::record(Certainty::WithinRounding);
  const double graze = 2 * std::sqrt(error * size) / manhattan(to_double(motion));
  const double doubt = speed > 0 ? std::min(2 * error / speed, graze) : graze;
  return Number(Bounded{std::min(to_double(*early) + doubt / 2, 1.0), doubt / 2 + 0x1p-52, 1,
                        is_sure && ExtendedPrecision::current() == nullptr});
}

}  // namespace

bool is_polyhedral(const Core<Number>& a, const Core<Number>& b) {
  return (shared_vertices(a) != nullptr || shared_vertices(b) != nullptr) && !is_curved(a) && !is_curved(b);
}

Contact<Number> contact_on(const Polygon<Number>& polygon, const Vec& point) {
  const SignAudit unreported;
  for (std::size_t i = 0; i < polygon.edge_count(); ++i) {
    const Nearest<Number> pair = nearest(point, polygon.edge(i));
    if (sign(pair.squared) != 0) continue;
    if (pair.b.feature == Feature::Along) return {point, Feature::Edge, i};
    return {point, Feature::Vertex, pair.b.feature == Feature::End ? (i + 1) % polygon.edge_count() : i};
  }
  return {point, Feature::Face};
}

Nearest<Number> nearest_polyhedra(const Core<Number>& a, const Core<Number>& b) {
  if (const auto* plane = std::get_if<Plane<Number>>(&a)) return nearest_to_plane(*plane, b);
  if (std::holds_alternative<Plane<Number>>(b) ||
      (concave_polygon(a) != nullptr && concave_polygon(b) == nullptr))
    return swapped(nearest_polyhedra(b, a));
  if (const Polygon<Number>* flat = concave_polygon(b)) {
    const SignAudit unreported;
    const std::vector<Triangle<Number>> pieces = flat->pieces();
    Closest<Number> closest(nearest_cores<Number>(a, pieces[0]));
    for (const Triangle<Number>& piece : std::span(pieces).subspan(1))
      closest.offer(nearest_cores<Number>(a, piece));
    Nearest<Number> pair = closest.best();
    pair.b = contact_on(*flat, pair.b.point);
    return pair;
  }

  const Vertices of_a = corners_near(a, b);
  const Vertices of_b = corners_near(b, a);
  const ClosestCorners found = closest_corners(of_a, of_b);
  std::array<std::vector<std::uint32_t>, 2> corners;
  for (const CornerPair& pair : found.pairs) {
    corners[0].push_back(pair.a);
    corners[1].push_back(pair.b);
  }
  Nearest<Number> pair =
      between(contact_on(a, found.on_a, corners[0]), contact_on(b, found.on_b, corners[1]));
  if (!pair.squared.is_exact() && !excludes_zero(pair.squared) && is_deep(of_a, of_b)) {
    pair.squared = 0;
    pair.b.point = pair.a.point;
  }
  return pair;
}

Vec penetration_direction_of_polyhedra(const Core<Number>& a, const Core<Number>& b) {
  return penetration_direction(corners_near(a, b), corners_near(b, a));
}

Number with_snapping_error(const Number& overlap, const Vec& axis, const Core<Number>& a,
                           const Core<Number>& b) {
  const bool has_plane = std::holds_alternative<Plane<Number>>(a) || std::holds_alternative<Plane<Number>>(b);
  if (has_plane || !overlap.is_exact() || sign(overlap) == 0) return overlap;
  const double error = snapping_error(corners_near(a, b), corners_near(b, a)) * manhattan(to_double(axis));
  return error == 0 ? overlap : overlap + Number(Bounded{0, error, 0x1p50 * error});
}

std::optional<Number> first_touch_of_polyhedra(const Core<Number>& a, const Vec& motion, const Number& reach,
                                               const Core<Number>& b) {
  if (is_zero(motion)) return std::nullopt;
  const Number slack = Number::from_double(manhattan(to_double(motion)) + to_double(reach));
  const Vertices of_a = corners_near(a, b, slack);
  const Vertices of_b = corners_near(b, a, slack);
  const UnlimitedDigits unlimited;
  if (!of_a.moved(motion).is_exact_with(of_b) || !of_a.is_exact_with(of_b) || !reach.is_exact())
    return rough_first_touch(of_a, motion, reach, of_b);
  const SignAudit unreported;
  return Approach(of_a, motion, of_b).first_within(reach);
}

std::optional<std::size_t> face_towards(const Polytope<Number>& solid, const Vec& direction) {
  const auto corner = static_cast<std::uint32_t>(solid.vertices.furthest_along(direction));
  for (std::size_t i = 0; i < solid.face_count(); ++i) {
    const PolytopeTopology::Face& loop = solid.topology->faces[i];
    if (std::ranges::find(loop, corner) == loop.end()) continue;
    const Vec normal = solid.face(i).normal;
    if (sign(dot(normal, direction)) > 0 && is_zero(cross(normal, direction))) return i;
  }
  return std::nullopt;
}

}  // namespace plumb::geo
