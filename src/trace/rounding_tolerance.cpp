#include "trace/rounding_tolerance.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "trace/perturbation.h"

namespace plumb {
namespace {

constexpr int kTrials = 48;

using trials::is_numeric;
using trials::parts_of;
using trials::size_of;
using trials::Trials;

bool is_same_word(const Value& a, const Value& b) {
  return a.type == Type::Boolean ? a.boolean() == b.boolean() : a.text() == b.text();
}

/// Lines that are exactly parallel stay so: the least turn would let their distance be anything.
bool is_of_parallel_lines(const Value& exact) {
  const auto* near = exact.find<ProximityEvidence>();
  const auto is_endless = [](const Shape& shape) {
    const geo::Core<Number> core = geo::rounded(shape).core;
    const auto* span = std::get_if<geo::Span<Number>>(&core);
    return span != nullptr && !span->has_start();
  };
  return near != nullptr && near->found.arrangement == geo::Arrangement::Parallel && is_endless(near->a) &&
         is_endless(near->b);
}

/// So does a line beside a plane. A point is parallel to nothing, though as a vector it may be.
bool is_of_parallel_shapes(const Query& query, const Trials& trials) {
  const std::optional<Value> parallel = trials.related("parallel");
  return parallel && parallel->boolean() && std::ranges::none_of(query.expr.parts, [&](const Expr& part) {
           const std::optional<Value> value = trials.value_of(part);
           return value && has_coordinates(value->type);
         });
}

bool is_on_both(const Query& query, const Trials& trials, const Value& claimed, double tolerance) {
  const double reach = tolerance + 4 * std::max(trials.blur(), query.answer_blur(size_of(claimed.vec())));
  const auto is_on = [&](std::size_t shape) {
    const std::optional<Value> gap = trials.related("distance", shape, &claimed);
    return gap && to_double(gap->number()) <= reach;
  };
  return is_on(0) && is_on(1);
}

/// Whether the point is on the query's second shape, and no further from the first than that shape is.
bool is_as_close(const Query& query, const Trials& trials, const Value& claimed, double tolerance) {
  const auto length = [](const std::optional<Value>& value) {
    return value ? to_double(value->number()) : 0;
  };
  const double reach =
      2 * tolerance + 16 * std::max(trials.blur(), query.answer_blur(size_of(claimed.vec())));
  return length(trials.related("distance", 1, &claimed)) <= reach &&
         length(trials.related("distance", 0, &claimed)) - length(trials.related("distance")) <= reach;
}

/// How far a point of the triangle that answered is from its nearest edge.
double room_in_triangle(const MeshEvidence& answer, const Vec& point) {
  const geo::Triangle<double> triangle{answer.mesh->corners(answer.triangle)};
  double room = INFINITY;
  for (std::size_t i = 0; i < 3; ++i) {
    const geo::Span<double> edge = triangle.edge(i);
    const Double3 area = cross(edge.direction, geo::to_double(point) - edge.origin);
    room = std::min(room, std::sqrt(dot(area, area) / dot(edge.direction, edge.direction)));
  }
  return room;
}

/// Between a mesh's triangles a program compares distances, which hardly change along the surface. So it may
/// take a point of another triangle that is as close, but for rounding.
bool is_rival_foot(const Query& query, const Trials& trials, const Value& exact, const Value& foot) {
  const std::optional<Value> own = exact.on_mesh ? trials.related("distance", 1, &foot) : std::nullopt;
  if (!own || !own->on_mesh || !is_as_close(query, trials, foot, 0)) return false;
  if (own->on_mesh->triangle != exact.on_mesh->triangle) return true;
  return room_in_triangle(*own->on_mesh, foot.vec()) <= 4 * trials.blur();
}

/// A normal is usually the difference of two points over their distance, which this gives.
double lever_of(const SignedDistanceEvidence& contact) {
  return std::abs(to_double(contact.found.signed_distance + geo::rounded(contact.a).radius +
                            geo::rounded(contact.b).radius));
}

bool is_normal_from_rival(const Query& query, const Trials& trials, const Value& exact,
                          const Value& claimed) {
  const auto* contact = exact.find<SignedDistanceEvidence>();
  if (contact == nullptr) return false;
  const Vec turn = Number::from_double(lever_of(*contact)) * (exact.vec() - claimed.vec());
  return is_rival_foot(
      query, trials, exact,
      vector_value(from_doubles(geo::to_double(contact->found.b.point + turn)), Type::Point));
}

/// Whether a closest point or a normal is explained, if how near it is settles that.
std::optional<bool> by_nearness(const Query& query, const Trials& trials, const Value& exact,
                                const Value& claimed, double tolerance) {
  const bool is_foot = query.expr.calls(Fn::Closest);
  // At a tie the answer leaps as the inputs move, which would seem to explain any point nearby.
  if (is_foot && !is_as_close(query, trials, claimed, tolerance)) return false;
  const bool is_rival =
      is_foot ? is_rival_foot(query, trials, exact, claimed)
              : query.expr.calls(Fn::ContactNormal) && is_normal_from_rival(query, trials, exact, claimed);
  return is_rival ? std::optional(true) : std::nullopt;
}

/// Whether a ray or a ball runs so nearly along a surface that it may seem to meet it where claimed.
bool is_skimming(const Query& query, const Trials& trials, const Value& exact, const Value& claimed) {
  // A ray that skims a triangle near its edge misses it in most trials.
  if (const auto* hit = exact.find<CrossingEvidence>(); hit != nullptr && query.expr.calls(Fn::Intersect))
    return !geo::is_solid(hit->shape) && !exact.on_mesh && is_on_both(query, trials, claimed, 0);
  if (!query.expr.calls(Fn::Sweep)) return false;
  // While a ball slides along a surface, any moment may seem to be the first.
  const double from = to_double(exact.number());
  const double to = to_double(claimed.number());
  return trials.grazes_at(from, 0) && trials.grazes_at((from + to) / 2, 0) && trials.grazes_at(to, 0);
}

/// Both are numbers, or points or vectors.
RoundingTolerance between_numbers(const Query& query, const Value& exact, const Value& claimed,
                                  double tolerance, bool in_full) {
  const bool wraps = query.expr.traits().wraps;
  const auto gap_to = [&](const Value& other) {
    const double gap = difference(exact, other);
    return wraps ? std::abs(std::remainder(gap, 2 * std::numbers::pi)) : gap;
  };
  const double gap = gap_to(claimed);
  const double min = tolerance + query.fixed_error + query.answer_blur(size_of(parts_of(exact)));
  if (gap <= min && !in_full) return {true, min};
  const Trials trials(query, exact);
  // A point is worked out from the coordinates, even when it is at the origin and no trial hits.
  double reach = min + (exact.type == Type::Point || query.expr.calls(Fn::Height) ? trials.blur() : 0);
  if (query.expr.calls(Fn::Distance) || query.expr.calls(Fn::SignedDistance)) {
    reach += 4 * trials.blur();
    if (gap <= reach && !in_full) return {true, reach};
    if (is_of_parallel_lines(exact) || is_of_parallel_shapes(query, trials)) return {gap <= reach, reach};
  }
  if (const auto* contact = exact.find<SignedDistanceEvidence>();
      contact != nullptr && query.expr.calls(Fn::ContactNormal))
    reach +=
        std::min(4 * trials.blur() / std::max(lever_of(*contact), std::numeric_limits<double>::min()), 0.5);
  if (const std::optional<bool> settled =
          gap > reach ? by_nearness(query, trials, exact, claimed, tolerance) : std::nullopt)
    return {*settled, *settled ? gap : reach};
  for (int trial = 0; trial < kTrials && (gap > reach || in_full); ++trial) {
    const std::optional<Value> near = trials.run(trial, 0);
    if (near && is_numeric(*near)) reach = std::max(reach, min + 2 * gap_to(*near));
  }
  if (gap > reach && is_skimming(query, trials, exact, claimed)) return {true, gap};
  return {gap <= reach, reach};
}

/// The program found an answer where there is none.
bool explains_hit(const Query& query, const Trials& trials, const Value& exact, const Value& claimed,
                  double tolerance) {
  if (is_scalar(claimed.type) && trials.grazes_at(to_double(claimed.number()), tolerance)) return true;
  if (query.expr.calls(Fn::Intersect) && has_coordinates(claimed.type)) {
    if (is_on_both(query, trials, claimed, tolerance)) return true;
    // The trials would meet far off in both directions, and so seem to explain any point between.
    if (exact.reason() == Reason::Parallel) return false;
  }
  // Few trials would land in a sharp corner.
  if (std::optional<Value> foot =
          query.expr.calls(Fn::Height) ? trials.value_of(query.expr.parts[0]) : std::nullopt) {
    std::get<Vec>(foot->data)[geo::axis_of(query.up)] = claimed.number();
    const std::optional<Value> gap = trials.related("distance", 1, &*foot);
    if (gap && to_double(gap->number()) <= tolerance + 4 * trials.blur()) return true;
  }
  std::optional<Value> first;
  double spread = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const std::optional<Value> near = trials.run(trial, tolerance);
    if (!near || !near->is_defined()) continue;
    if (claimed.type == Type::Text && !is_same_word(*near, claimed)) continue;
    if (!is_numeric(*near) || !is_numeric(claimed)) return true;
    if (!first) first = near;
    spread = std::max(spread, difference(*first, *near));
    if (difference(*first, claimed) <= tolerance + 2 * spread + query.answer_blur(size_of(parts_of(*first))))
      return true;
  }
  return false;
}

/// How far a hit on a mesh is from the nearest edge. Infinite for any other answer.
double room_of_hit(const Value& exact) {
  if (!exact.on_mesh) return INFINITY;
  if (const auto* stand = exact.find<StandEvidence>()) return room_in_triangle(*exact.on_mesh, stand->foot);
  const bool is_hit = exact.find<CrossingEvidence>() != nullptr && exact.type == Type::Point;
  return is_hit ? room_in_triangle(*exact.on_mesh, exact.vec()) : INFINITY;
}

/// The program found no answer where there is one.
bool explains_miss(const Trials& trials, const Value& exact, double tolerance) {
  // On a mesh it is the nearest edge that the program slipped over, so the trials go just past that. If the
  // mesh goes on there, it is a crack, however near its rim is.
  const double share = std::clamp(
      8 * room_of_hit(exact) / std::max(trials.blur() + tolerance, std::numeric_limits<double>::min()), 1e-6,
      1.0);
  for (int trial = 0; trial < kTrials; ++trial) {
    const std::optional<Value> near = trials.run(trial, tolerance, share);
    if (!near) continue;
    if (!near->is_defined()) return true;
    // An answer that rounding decides altogether, as for a line that is all but parallel to a plane.
    if (is_numeric(exact) && !exact.on_mesh &&
        2 * difference(exact, *near) > std::max(size_of(parts_of(exact)), trials.extent()))
      return true;
  }
  return false;
}

/// Whether two lines or planes of the query's kinds can be related in that way.
bool can_be_related(const Query& query, const Trials& trials, std::string_view word) {
  const auto planes = std::ranges::count_if(query.expr.parts, [&](const Expr& part) {
    const std::optional<Value> value = trials.value_of(part);
    return value && value->type == Type::Plane;
  });
  return word == "parallel" || word == "intersecting" || word == (planes == 1 ? "contained" : "identical");
}

/// A verdict such as "touching" or "parallel" holds on so thin a set of inputs that no trial would find it.
bool is_beside(const Query& query, const Trials& trials, const Value& claimed, double tolerance) {
  const Expr& call = query.expr;
  const double length = tolerance + 4 * trials.blur();
  const double turn = 4 * trials.turn();
  if (call.traits().tests_contact)
    return claimed.boolean() ? trials.is_within("distance", 0, length)
                             : trials.is_within("signed_distance", 0, length);
  if (call.calls(Fn::Parallel) && claimed.boolean())
    return trials.is_within("angle", 0, turn + tolerance) ||
           trials.is_within("angle", std::numbers::pi, turn + tolerance);
  if (call.calls(Fn::Perpendicular) && claimed.boolean())
    return trials.is_within("angle", std::numbers::pi / 2, turn + tolerance);
  if (!call.calls(Fn::Relation) || !can_be_related(query, trials, claimed.text())) return false;
  return (claimed.text() == "intersecting" || trials.is_within("angle", 0, turn)) &&
         (claimed.text() == "parallel" || trials.is_within("distance", 0, length));
}

/// Whether `locate` may give that word, since the point is within rounding of such a place. Few trials would
/// land in a sharp corner, and none on an edge.
bool may_be_located(const Trials& trials, const Value& place, std::string_view word, double tolerance) {
  const auto* seen = place.find<LocationEvidence>();
  if (seen == nullptr) return false;
  const auto& triangle = std::get<geo::Triangle<Number>>(seen->triangle);
  // Tilting a narrow triangle moves the foot of a high point far.
  const double side = std::max(size_of(triangle.corners[1] - triangle.corners[0]),
                               size_of(triangle.corners[2] - triangle.corners[0]));
  const double lever = 1 + size_of(seen->from - seen->foot.point) * side / size_of(triangle.normal());
  const auto is_near = [&](const Shape& part, double blurs) {
    return to_double(geo::proximity<Number>(seen->foot.point, part).distance) <=
           tolerance + blurs * lever * trials.blur();
  };
  // Both of a corner's edges may move away from the point.
  if (word == "vertex")
    return std::ranges::any_of(triangle.corners, [&](const Vec& corner) { return is_near(corner, 4); });
  return (word == "inside" || word == "edge") && place.text() == "outside" && is_near(seen->triangle, 2);
}

/// The same for a query that is a `locate`, or compares one with a word.
bool explains_location(const Query& query, const Trials& trials, const Value& claimed, double tolerance) {
  const Expr& expr = query.expr;
  const bool compares = expr.is_operator("==") || expr.is_operator("!=");
  const Expr& call = compares ? expr.parts[0] : expr;
  const std::optional<Value> place = call.calls(Fn::Locate) ? trials.value_of(call) : std::nullopt;
  const std::optional<Value> word = place && compares ? trials.value_of(expr.parts[1]) : claimed;
  if (!place || !word) return false;
  // To deny the true word is to claim another, of which an edge is the nearest.
  const bool denies = compares && claimed.boolean() == expr.is_operator("!=");
  return may_be_located(trials, *place, denies ? std::string_view("edge") : word->text(), tolerance);
}

bool explains_word(const Query& query, const Trials& trials, const Value& exact, const Value& claimed,
                   double tolerance) {
  if (is_beside(query, trials, claimed, tolerance) || explains_location(query, trials, claimed, tolerance))
    return true;
  if (query.expr.calls(Fn::Overlaps) && is_of_parallel_lines(exact)) return false;
  const bool is_between = query.expr.calls(Fn::Locate) && claimed.text() == "edge";
  // Where a distance has measured the skin already, trials would only widen it.
  const bool is_measured =
      query.expr.traits().tests_contact && (claimed.boolean() || trials.related("signed_distance"));
  for (int trial = 0; trial < kTrials; ++trial) {
    const std::optional<Value> near = trials.run(trial, is_measured ? 0 : tolerance);
    if (!near || !near->is_defined() || near->type != exact.type) continue;
    if (is_same_word(*near, claimed) || (is_between && !is_same_word(*near, exact))) return true;
  }
  return false;
}

}  // namespace

double difference(const Value& a, const Value& b) { return size_of(parts_of(a) - parts_of(b)); }

RoundingTolerance rounding_tolerance(const Query& query, const Value& exact, const Value& claimed,
                                     double tolerance, bool in_full) {
  if (is_numeric(exact) && is_numeric(claimed))
    return between_numbers(query, exact, claimed, tolerance, in_full);
  const double reach =
      is_numeric(exact) && in_full ? between_numbers(query, exact, exact, tolerance, true).reach : tolerance;
  if (exact.is_defined() == claimed.is_defined() && (!exact.is_defined() || is_same_word(exact, claimed)))
    return {true, reach};
  const Trials trials(query, exact);
  if (!exact.is_defined()) return {explains_hit(query, trials, exact, claimed, tolerance), reach};
  if (!claimed.is_defined()) return {explains_miss(trials, exact, tolerance), reach};
  return {explains_word(query, trials, exact, claimed, tolerance), reach};
}

}  // namespace plumb
