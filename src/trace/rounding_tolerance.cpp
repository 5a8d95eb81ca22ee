#include "trace/rounding_tolerance.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "trace/perturbation.h"

namespace plumb {
namespace {

/// In 24 opposite pairs. A direction that only a tenth of all perturbations reveal is missed once in 150
/// claims.
constexpr int kTrials = 48;
/// Trials sample the corners of the box of possible inputs, and seldom hit the worst, so what they find is
/// doubled.
constexpr double kSampleFactor = 2;
/// Comparing two distances involves two lengths, and each has an end that was itself computed from two
/// points.
constexpr double kComparisonFactor = 4 * perturbation::kLengthFactor;
/// The most by which rounding may excuse a coordinate of a unit normal, however close the two cores are.
constexpr double kMaxNormalError = 0.5;

using perturbation::is_numeric;
using perturbation::kLengthFactor;
using perturbation::max_norm;
using perturbation::parts_of;
using perturbation::PerturbedQuery;

bool is_same_verdict(const Value& a, const Value& b) {
  return a.type == Type::Boolean ? a.boolean() == b.boolean() : a.text() == b.text();
}

/// Lines that are exactly parallel stay so: the least turn would let their distance be anything.
bool is_of_parallel_lines(const Value& exact) {
  const auto* proximity = exact.find<ProximityEvidence>();
  const auto is_endless = [](const Shape& shape) {
    const geo::Core<Number> core = geo::rounded(shape).core;
    const auto* span = std::get_if<geo::Span<Number>>(&core);
    return span != nullptr && !span->has_start();
  };
  return proximity != nullptr && proximity->found.arrangement == geo::Arrangement::Parallel &&
         is_endless(proximity->a) && is_endless(proximity->b);
}

/// So does a line beside a plane. A point is parallel to nothing, though as a vector it may be.
bool is_of_parallel_shapes(const Query& query, const PerturbedQuery& perturbed) {
  const std::optional<Value> parallel = perturbed.ask(Fn::Parallel);
  return parallel && parallel->boolean() && std::ranges::none_of(query.expr.parts, [&](const Expr& part) {
           const std::optional<Value> value = perturbed.value_of(part);
           return value && has_coordinates(value->type);
         });
}

bool is_on_both(const Query& query, const PerturbedQuery& perturbed, const Value& claimed, double tolerance) {
  const double reach = tolerance + kLengthFactor * std::max(perturbed.position_error(),
                                                            query.error_in_answer(max_norm(claimed.vec())));
  const auto is_on = [&](std::size_t shape) {
    const std::optional<Value> gap = perturbed.ask(Fn::Distance, shape, &claimed);
    return gap && to_double(gap->number()) <= reach;
  };
  return is_on(0) && is_on(1);
}

/// Whether the point is on the query's second shape, and no further from the first than that shape is.
bool is_as_close(const Query& query, const PerturbedQuery& perturbed, const Value& claimed,
                 double tolerance) {
  const auto length = [](const std::optional<Value>& value) {
    return value ? to_double(value->number()) : 0;
  };
  const double reach =
      2 * tolerance + kComparisonFactor * std::max(perturbed.position_error(),
                                                   query.error_in_answer(max_norm(claimed.vec())));
  return length(perturbed.ask(Fn::Distance, 1, &claimed)) <= reach &&
         length(perturbed.ask(Fn::Distance, 0, &claimed)) - length(perturbed.ask(Fn::Distance)) <= reach;
}

/// How far a point of the triangle that answered is from its nearest edge.
double distance_to_edge(const MeshEvidence& answer, const Vec& point) {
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
bool is_tied_closest_point(const Query& query, const PerturbedQuery& perturbed, const Value& exact,
                           const Value& foot) {
  const std::optional<Value> own = exact.on_mesh ? perturbed.ask(Fn::Distance, 1, &foot) : std::nullopt;
  if (!own || !own->on_mesh || !is_as_close(query, perturbed, foot, 0)) return false;
  if (own->on_mesh->triangle != exact.on_mesh->triangle) return true;
  return distance_to_edge(*own->on_mesh, foot.vec()) <= kLengthFactor * perturbed.position_error();
}

/// A normal is usually the difference of two points divided by their distance, so its error is theirs divided
/// by this.
double distance_between_cores(const SignedDistanceEvidence& contact) {
  return std::abs(to_double(contact.found.signed_distance + geo::rounded(contact.a).radius +
                            geo::rounded(contact.b).radius));
}

bool is_normal_of_tied_point(const Query& query, const PerturbedQuery& perturbed, const Value& exact,
                             const Value& claimed) {
  const auto* contact = exact.find<SignedDistanceEvidence>();
  if (contact == nullptr) return false;
  const Vec shift = Number::from_double(distance_between_cores(*contact)) * (exact.vec() - claimed.vec());
  return is_tied_closest_point(
      query, perturbed, exact,
      vector_value(from_doubles(geo::to_double(contact->found.b.point + shift)), Type::Point));
}

/// Whether a closest point or a normal is explained. Empty if its distance from the shapes does not settle
/// that.
std::optional<bool> verdict_by_distance(const Query& query, const PerturbedQuery& perturbed,
                                        const Value& exact, const Value& claimed, double tolerance) {
  const bool is_closest = query.expr.calls(Fn::Closest);
  // At a tie the answer leaps as the inputs move, which would seem to explain any point nearby.
  if (is_closest && !is_as_close(query, perturbed, claimed, tolerance)) return false;
  const bool is_tied = is_closest ? is_tied_closest_point(query, perturbed, exact, claimed)
                                  : query.expr.calls(Fn::ContactNormal) &&
                                        is_normal_of_tied_point(query, perturbed, exact, claimed);
  return is_tied ? std::optional(true) : std::nullopt;
}

/// Whether the way between two points that touch a convex solid is nowhere deeper in it than rounding.
bool stays_on_surface(const Shape& solid, const Vec& from, const Vec& to, const PerturbedQuery& perturbed) {
  return std::ranges::all_of(std::array{(from + to) / Number(2), to}, [&](const Vec& point) {
    const auto found = geo::signed_distance<Number>(point, solid);
    return found && -to_double(found->signed_distance) <= kLengthFactor * perturbed.position_error();
  });
}

/// Whether a ray or a ball runs so nearly along a surface that it may seem to meet it where claimed.
bool is_grazing(const Query& query, const PerturbedQuery& perturbed, const Value& exact,
                const Value& claimed) {
  // A ray that skims a triangle near its edge, or the face of a solid, misses it in most trials.
  if (const auto* hit = exact.find<CrossingEvidence>(); hit != nullptr && query.expr.calls(Fn::Intersect)) {
    return !exact.on_mesh && is_on_both(query, perturbed, claimed, 0) &&
           (!geo::is_solid(hit->shape) ||
            stays_on_surface(hit->shape, exact.vec(), claimed.vec(), perturbed));
  }
  if (!query.expr.calls(Fn::Sweep)) return false;
  // While a ball slides along a surface, any moment may seem to be the first.
  const double from = to_double(exact.number());
  const double to = to_double(claimed.number());
  return perturbed.grazes_at(from, 0) && perturbed.grazes_at((from + to) / 2, 0) &&
         perturbed.grazes_at(to, 0);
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
  const double min = tolerance + query.fixed_error + query.error_in_answer(max_norm(parts_of(exact)));
  if (gap <= min && !in_full) return {true, min};
  const PerturbedQuery perturbed(query, exact);
  // A point is worked out from the coordinates, even when it is at the origin and no trial hits.
  double reach =
      min + (exact.type == Type::Point || query.expr.calls(Fn::Height) ? perturbed.position_error() : 0);
  if (query.expr.calls(Fn::Distance) || query.expr.calls(Fn::SignedDistance)) {
    reach += kLengthFactor * perturbed.position_error();
    if (gap <= reach && !in_full) return {true, reach};
    if (is_of_parallel_lines(exact) || is_of_parallel_shapes(query, perturbed)) return {gap <= reach, reach};
  }
  if (const auto* contact = exact.find<SignedDistanceEvidence>();
      contact != nullptr && query.expr.calls(Fn::ContactNormal))
    reach += std::min(kLengthFactor * perturbed.position_error() /
                          std::max(distance_between_cores(*contact), std::numeric_limits<double>::min()),
                      kMaxNormalError);
  if (const std::optional<bool> settled =
          gap > reach ? verdict_by_distance(query, perturbed, exact, claimed, tolerance) : std::nullopt)
    return {*settled, *settled ? gap : reach};
  for (int trial = 0; trial < kTrials && (gap > reach || in_full); ++trial) {
    const std::optional<Value> answer = perturbed.run(trial, 0);
    if (answer && is_numeric(*answer)) reach = std::max(reach, min + kSampleFactor * gap_to(*answer));
  }
  if (gap > reach && is_grazing(query, perturbed, exact, claimed)) return {true, gap};
  return {gap <= reach, reach};
}

/// The program found an answer where there is none.
bool explains_hit(const Query& query, const PerturbedQuery& perturbed, const Value& exact,
                  const Value& claimed, double tolerance) {
  if (is_scalar(claimed.type) && perturbed.grazes_at(to_double(claimed.number()), tolerance)) return true;
  if (query.expr.calls(Fn::Intersect) && has_coordinates(claimed.type)) {
    if (is_on_both(query, perturbed, claimed, tolerance)) return true;
    // The trials would meet far off in both directions, and so seem to explain any point between.
    if (exact.reason() == Reason::Parallel) return false;
  }
  // Few trials would land in a sharp corner.
  if (std::optional<Value> foot =
          query.expr.calls(Fn::Height) ? perturbed.value_of(query.expr.parts[0]) : std::nullopt) {
    std::get<Vec>(foot->data)[geo::axis_of(query.up)] = claimed.number();
    const std::optional<Value> gap = perturbed.ask(Fn::Distance, 1, &*foot);
    if (gap && to_double(gap->number()) <= tolerance + kLengthFactor * perturbed.position_error())
      return true;
  }
  std::optional<Value> first;
  double spread = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const std::optional<Value> answer = perturbed.run(trial, tolerance);
    if (!answer || !answer->is_defined()) continue;
    if (claimed.type == Type::Text && !is_same_verdict(*answer, claimed)) continue;
    if (!is_numeric(*answer) || !is_numeric(claimed)) return true;
    if (!first) first = answer;
    spread = std::max(spread, difference(*first, *answer));
    if (difference(*first, claimed) <=
        tolerance + kSampleFactor * spread + query.error_in_answer(max_norm(parts_of(*first))))
      return true;
  }
  return false;
}

/// How far a hit on a mesh is from the nearest edge. Infinite for any other answer.
double distance_from_hit_to_edge(const Value& exact) {
  if (!exact.on_mesh) return INFINITY;
  if (const auto* stand = exact.find<StandEvidence>()) return distance_to_edge(*exact.on_mesh, stand->foot);
  const bool is_hit = exact.find<CrossingEvidence>() != nullptr && exact.type == Type::Point;
  return is_hit ? distance_to_edge(*exact.on_mesh, exact.vec()) : INFINITY;
}

/// The program found no answer where there is one.
bool explains_miss(const PerturbedQuery& perturbed, const Value& exact, double tolerance) {
  // On a mesh it is the nearest edge that the program slipped over, so the trials go just past that. If the
  // mesh goes on there, it is a crack, however near its rim is.
  constexpr double kPastTheEdge =
      8;  // A step is at least 5/16 of its bound, and seldom perpendicular to the edge.
  const double usual_step =
      std::max(perturbed.position_error() + tolerance, std::numeric_limits<double>::min());
  // The distance is worked out in doubles, and a corner that was written in decimal is not one.
  const double to_edge = distance_from_hit_to_edge(exact) + 0x1p-53 * perturbed.extent();
  constexpr double kMinShare = 1e-6;  // A hit that is exactly on the edge must still move.
  const double share = std::clamp(kPastTheEdge * to_edge / usual_step, kMinShare, 1.0);
  for (int trial = 0; trial < kTrials; ++trial) {
    const std::optional<Value> answer = perturbed.run(trial, tolerance, share);
    if (!answer) continue;
    if (!answer->is_defined()) return true;
    // An answer that rounding decides altogether, as for a line that is all but parallel to a plane.
    if (is_numeric(exact) && !exact.on_mesh &&
        2 * difference(exact, *answer) > std::max(max_norm(parts_of(exact)), perturbed.extent()))
      return true;
  }
  return false;
}

/// Whether two lines or planes of the query's kinds can be related in that way.
bool can_be_related(const Query& query, const PerturbedQuery& perturbed, std::string_view word) {
  const auto planes = std::ranges::count_if(query.expr.parts, [&](const Expr& part) {
    const std::optional<Value> value = perturbed.value_of(part);
    return value && value->type == Type::Plane;
  });
  return word == "parallel" || word == "intersecting" || word == (planes == 1 ? "contained" : "identical");
}

/// A verdict such as "touching" or "parallel" holds on so thin a set of inputs that no trial would find it.
bool is_borderline_verdict(const Query& query, const PerturbedQuery& perturbed, const Value& claimed,
                           double tolerance) {
  const Expr& call = query.expr;
  const double length = tolerance + kLengthFactor * perturbed.position_error();
  const double turn = kLengthFactor * perturbed.direction_error();
  if (call.traits().tests_contact)
    return claimed.boolean() ? perturbed.answers_within(Fn::Distance, 0, length)
                             : perturbed.answers_within(Fn::SignedDistance, 0, length);
  if (call.calls(Fn::Parallel) && claimed.boolean())
    return perturbed.answers_within(Fn::Angle, 0, turn + tolerance) ||
           perturbed.answers_within(Fn::Angle, std::numbers::pi, turn + tolerance);
  if (call.calls(Fn::Perpendicular) && claimed.boolean())
    return perturbed.answers_within(Fn::Angle, std::numbers::pi / 2, turn + tolerance);
  if (!call.calls(Fn::Relation) || !can_be_related(query, perturbed, claimed.text())) return false;
  return (claimed.text() == "intersecting" || perturbed.answers_within(Fn::Angle, 0, turn)) &&
         (claimed.text() == "parallel" || perturbed.answers_within(Fn::Distance, 0, length));
}

/// Whether `locate` may give that word, since the point is within rounding of such a place. Few trials would
/// land in a sharp corner, and none on an edge.
bool may_be_located(const PerturbedQuery& perturbed, const Value& place, std::string_view word,
                    double tolerance) {
  const auto* seen = place.find<LocationEvidence>();
  if (seen == nullptr) return false;
  const auto& triangle = std::get<geo::Triangle<Number>>(seen->triangle);
  // Tilting a narrow triangle moves the foot of a high point far.
  const double side = std::max(max_norm(triangle.corners[1] - triangle.corners[0]),
                               max_norm(triangle.corners[2] - triangle.corners[0]));
  const double lever = 1 + max_norm(seen->from - seen->foot.point) * side / max_norm(triangle.normal());
  const auto is_near = [&](const Shape& part, double errors) {
    return to_double(geo::proximity<Number>(seen->foot.point, part).distance) <=
           tolerance + errors * lever * perturbed.position_error();
  };
  // Both of a corner's edges may move away from the point.
  if (word == "vertex")
    return std::ranges::any_of(triangle.corners,
                               [&](const Vec& corner) { return is_near(corner, kLengthFactor); });
  return (word == "inside" || word == "edge") && place.text() == "outside" &&
         is_near(seen->triangle, kLengthFactor / 2);
}

/// The same for a query that is a `locate`, or compares one with a word.
bool explains_location(const Query& query, const PerturbedQuery& perturbed, const Value& claimed,
                       double tolerance) {
  const Expr& expr = query.expr;
  const bool compares = expr.is_operator("==") || expr.is_operator("!=");
  const Expr& call = compares ? expr.parts[0] : expr;
  const std::optional<Value> place = call.calls(Fn::Locate) ? perturbed.value_of(call) : std::nullopt;
  const std::optional<Value> word = place && compares ? perturbed.value_of(expr.parts[1]) : claimed;
  if (!place || !word) return false;
  // To deny the true word is to claim another, of which an edge is the nearest.
  const bool denies = compares && claimed.boolean() == expr.is_operator("!=");
  return may_be_located(perturbed, *place, denies ? std::string_view("edge") : word->text(), tolerance);
}

bool explains_verdict(const Query& query, const PerturbedQuery& perturbed, const Value& exact,
                      const Value& claimed, double tolerance) {
  if (is_borderline_verdict(query, perturbed, claimed, tolerance) ||
      explains_location(query, perturbed, claimed, tolerance))
    return true;
  if (query.expr.calls(Fn::Overlaps) && is_of_parallel_lines(exact)) return false;
  const bool is_between = query.expr.calls(Fn::Locate) && claimed.text() == "edge";
  // Where a distance has measured the margin already, trials would only widen it.
  const bool is_measured =
      query.expr.traits().tests_contact && (claimed.boolean() || perturbed.ask(Fn::SignedDistance));
  for (int trial = 0; trial < kTrials; ++trial) {
    const std::optional<Value> answer = perturbed.run(trial, is_measured ? 0 : tolerance);
    if (!answer || !answer->is_defined() || answer->type != exact.type) continue;
    if (is_same_verdict(*answer, claimed) || (is_between && !is_same_verdict(*answer, exact))) return true;
  }
  return false;
}

}  // namespace

double difference(const Value& a, const Value& b) { return max_norm(parts_of(a) - parts_of(b)); }

RoundingTolerance rounding_tolerance(const Query& query, const Value& exact, const Value& claimed,
                                     double tolerance, bool in_full) {
  if (is_numeric(exact) && is_numeric(claimed))
    return between_numbers(query, exact, claimed, tolerance, in_full);
  const double reach =
      is_numeric(exact) && in_full ? between_numbers(query, exact, exact, tolerance, true).reach : tolerance;
  if (exact.is_defined() == claimed.is_defined() && (!exact.is_defined() || is_same_verdict(exact, claimed)))
    return {true, reach};
  const PerturbedQuery perturbed(query, exact);
  if (!exact.is_defined()) return {explains_hit(query, perturbed, exact, claimed, tolerance), reach};
  if (!claimed.is_defined()) return {explains_miss(perturbed, exact, tolerance), reach};
  return {explains_verdict(query, perturbed, exact, claimed, tolerance), reach};
}

}  // namespace plumb
