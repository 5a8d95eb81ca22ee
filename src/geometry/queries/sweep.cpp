#include "geometry/queries/sweep.h"

#include <algorithm>
#include <cmath>
#include <type_traits>

#include "geometry/convex/rough_pair.h"
#include "geometry/queries/clip_line.h"
#include "geometry/queries/concave_depth.h"
#include "geometry/queries/intersect.h"
#include "geometry/queries/locate.h"
#include "geometry/queries/nearest_cylinder.h"
#include "geometry/queries/nearest_round.h"
#include "geometry/queries/polyhedra.h"
#include "number/hypotenuse.h"

// The first touch is between two features: a corner and a corner, edge or face, or two edges. Each pair has
// its own time in closed form, and the earliest wins. Polytopes of many corners have a way of their own, and
// what is curved is advanced step by step.

namespace plumb::geo {
namespace {

/// A core on the move, and how near to the other core counts as touching.
template <class T>
struct Mover {
  Core<T> core;
  Vec3<T> motion;
  T reach;

  /// When a point that moves by `by` comes down to `reach` from the plane, if it starts further and gets
  /// there in time.
  [[nodiscard]] std::optional<T> lands(const Vec3<T>& p, const Vec3<T>& by, const Plane<T>& plane) const {
    const T height = dot(plane.normal, p - plane.origin);
    const T rate = dot(plane.normal, by);
    const int side = sign(height);
    if (side * sign(rate) >= 0) return std::nullopt;
    T t = (T(side) * reach * length(plane.normal) - height) / rate;
    return is_in_time(t) ? std::optional(std::move(t)) : std::nullopt;
  }

  static bool is_in_time(const T& t) { return sign(t) >= 0 && compare(t, T(1)) <= 0; }
};

/// The first touch with a flat-sided core, for a mover that starts clear of it.
template <class T>
class FirstTouch {
 public:
  FirstTouch(const Mover<T>& mover, const Core<T>& still) : mover_(mover) {
    const std::vector<Vec3<T>> corners = corners_of(still);
    const std::vector<Span<T>> edges = edges_of(still);
    for (const Vec3<T>& end : corners_of(mover.core)) {
      const Span<T> path{end, mover.motion, Extent::Line};
      for (const Vec3<T>& corner : corners) offer(through_ball(path, corner, mover.reach));
      for (const Span<T>& edge : edges) offer(through_barrel(path, edge, mover.reach));
      offer_faces(end, mover.motion, still);
    }
    const Vec3<T> back = -mover.motion;
    for (const Vec3<T>& corner : corners) offer_faces(corner, back, mover.core);
    for (const Span<T>& axis : edges_of(mover.core)) {
      for (const Vec3<T>& corner : corners)
        offer(through_barrel({corner, back, Extent::Line}, axis, mover.reach));
      for (const Span<T>& edge : edges) offer_edges(axis, edge);
    }
  }

  std::optional<T> time;

 private:
  void offer(const T& t) {
    if (!time || compare(t, *time) < 0) time = t;
  }

  void offer(const Stretch<T>& stretch) {
    if (stretch && stretch->from && Mover<T>::is_in_time(*stretch->from)) offer(*stretch->from);
  }

  template <class IsOver>
  void offer_face(const Vec3<T>& corner, const Vec3<T>& motion, const Plane<T>& plane, IsOver is_over) {
    const std::optional<T> t = mover_.lands(corner, motion, plane);
    if (t && is_over(corner + *t * motion)) offer(*t);
  }

  /// A corner of one core against the faces of the other, with its motion as that other sees it.
  void offer_faces(const Vec3<T>& corner, const Vec3<T>& motion, const Core<T>& other) {
    std::visit(
        [&]<class Kind>(const Kind& shape) {
          if constexpr (std::is_same_v<Kind, Plane<T>>) {
            offer_face(corner, motion, shape, [](const Vec3<T>&) { return true; });
          } else if constexpr (std::is_same_v<Kind, Triangle<T>>) {
            const Vec3<T> normal = shape.normal();
            offer_face(corner, motion, {shape.corners[0], normal}, [&](const Vec3<T>& p) {
              return locate_along(p, shape, normal, 1).place != Place::Outside;
            });
          } else if constexpr (std::is_same_v<Kind, Box<T>>) {
            for (std::size_t i = 0; i < shape.face_count(); ++i) {
              const Plane<T> face = shape.face(i);
              if (sign(dot(face.normal, motion)) >= 0) continue;
              offer_face(corner, motion, face,
                         [&](const Vec3<T>& p) { return side_of_face(p, shape, i) >= 0; });
            }
          }
        },
        other);
  }

  /// Parallel edges first touch at an end of one, which is offered as a corner.
  void offer_edges(const Span<T>& axis, const Span<T>& edge) {
    const Vec3<T> normal = cross(axis.direction, edge.direction);
    offer_face(axis.origin, mover_.motion, {edge.origin, normal}, [&](const Vec3<T>& start) {
      const Vec3<T> turned = cross(normal, edge.origin - start);
      const T squared = squared_length(normal);
      return includes(axis, dot(turned, edge.direction), squared) &&
             includes(edge, dot(turned, axis.direction), squared);
    });
  }

  const Mover<T>& mover_;
};

/// For a mover that may start in contact.
template <class T>
Answer<T> first_touch(const Mover<T>& mover, const Core<T>& still) {
  if (compare(nearest_cores(mover.core, still).squared, mover.reach * mover.reach) <= 0) return T(0);
  std::optional<T> time;
  if (is_polyhedral(mover.core, still)) {
    time = first_touch_of_polyhedra(mover.core, mover.motion, mover.reach, still);
  } else {
    time = FirstTouch<T>(mover, still).time;
    // A line has no corner. Where it is parallel to another, any point of it will do for one.
    if (const auto* line = std::get_if<Span<T>>(&mover.core); !time && line != nullptr && !line->has_start())
      time = FirstTouch<T>({line->origin, mover.motion, mover.reach}, still).time;
  }
  return time ? Answer<T>(*time) : Reason::Miss;
}

/// Its point that is nearest to the plane lands first. Requires a mover that starts clear of it.
Answer<Number> onto_plane(const Mover<Number>& mover, const Plane<Number>& plane) {
  const Vec low = nearest_cores<Number>(plane, mover.core).b.point;
  const std::optional<Number> time = mover.lands(low, mover.motion, plane);
  return time ? Answer<Number>(*time) : Reason::Miss;
}

/// The cylinder lies inside the capsule on its axis. That settles a miss, and a touch straight out from the
/// axis.
template <class T>
std::optional<Answer<T>> against_side(const Mover<T>& mover, const Cylinder<T>& cylinder) {
  Answer<T> t = first_touch<T>({mover.core, mover.motion, mover.reach + cylinder.radius}, cylinder.axis);
  if (!t) return t;
  if (sign(*t) == 0) return std::nullopt;
  const Nearest<T> pair = nearest_cores<T>(moved(mover.core, *t * mover.motion), cylinder.axis);
  const bool is_square = pair.b.feature == Feature::Along ||
                         sign(dot(pair.a.point - pair.b.point, cylinder.axis.direction)) == 0;
  return is_square ? std::optional(t) : std::nullopt;
}

/// The cylinder lies behind its cap's plane. That settles a miss, a landing on the cap, and a glide onto it,
/// for a point or a segment.
template <class T>
std::optional<Answer<T>> against_cap(const Mover<T>& mover, const Cylinder<T>& cylinder,
                                     const Plane<T>& cap) {
  if (!std::holds_alternative<Vec3<T>>(mover.core) && !std::holds_alternative<Span<T>>(mover.core))
    return std::nullopt;
  Core<T> lowest = mover.core;
  if (const auto* axis = std::get_if<Span<T>>(&mover.core)) {
    if (const int climb = sign(dot(axis->direction, cap.normal)); climb != 0)
      lowest = climb > 0 ? axis->origin : axis->end();
  }
  const Vec3<T> low = corners_of(lowest)[0];
  const int clear = compare(dot(cap.normal, low - cap.origin), mover.reach * length(cap.normal));
  if (clear < 0) return std::nullopt;
  const Span<T> middle{cap.origin, cap.normal, Extent::Line};
  const int heading = sign(dot(cap.normal, mover.motion));
  if (clear == 0 && heading == 0) return first_touch<T>({lowest, mover.motion, cylinder.radius}, middle);
  if (clear == 0 && heading < 0) return std::nullopt;
  const std::optional<T> t = heading < 0 ? mover.lands(low, mover.motion, cap) : std::nullopt;
  if (!t) return Answer<T>(Reason::Miss);
  const T off_middle = nearest_cores<T>(moved(lowest, *t * mover.motion), middle).squared;
  return compare(off_middle, cylinder.radius * cylinder.radius) <= 0 ? std::optional(Answer<T>(*t))
                                                                     : std::nullopt;
}

/// How far beyond t the true time may be: up to where they certainly overlap, or else a graze's doubt.
template <class T>
double time_error(const Mover<T>& mover, const T& t, const Core<T>& curved, const RoughPair& pair) {
  const Vec3<double> v = to_double(mover.motion);
  const double speed = hypotenuse(v.x, v.y, v.z);
  const double grazing =
      2 * std::sqrt(pair.error()) * std::sqrt(pair.found.size + to_double(mover.reach)) / speed;
  // NOLINTNEXTLINE(bugprone-float-loop-counter): multiplying by 8 is exact.
  for (double step = 4 * pair.error() / speed; step > 0 && step < grazing; step *= 8) {
    const SignAudit audit;
    const Rounded<T> later{moved(mover.core, (t + T::from_double(step)) * mover.motion), mover.reach};
    if (proximity(later, Rounded<T>{curved, 0}).overlap && audit.certainty() == Certainty::Proven)
      return step;
  }
  SignAudit::record(Certainty::WithinRounding);
  return grazing;
}

template <class T>
T searched_time(const Mover<T>& mover, const T& t, const Core<T>& curved, const RoughPair& pair) {
  const double error = time_error(mover, t, curved, pair);
  if (to_double(t) + error > 1) SignAudit::record(Certainty::WithinRounding);
  return T(Bounded{to_double(t), error + 0x1p-52, 1});
}

/// A circle is not convex, so no slab need part them. But all that the mover passes through is convex, and
/// halving finds how far it can go before that meets the circle.
Answer<Number> bisected(const Mover<Number>& mover, const Circle<Number>& circle) {
  constexpr int kHalvings = 50;
  const double reach = to_double(mover.reach);
  const auto path_to = [&](double t) {
    return RoughPair(mover.core, circle, Number::from_double(t) * mover.motion);
  };
  const auto is_clear = [&](const RoughPair& path) {
    return path.found.lower - reach > path.rounding + 0x1p-51 * reach;
  };
  const RoughPair whole = path_to(1);
  if (!std::isfinite(whole.error())) return Reason::Overflow;
  if (is_clear(whole)) return Reason::Miss;
  double t = 0;
  for (int i = 1; i <= kHalvings; ++i) {
    if (is_clear(path_to(t + std::ldexp(1.0, -i)))) t += std::ldexp(1.0, -i);
  }
  RoughPair last = path_to(t);
  last.rounding = whole.rounding + kTightestGjkGoal * whole.found.size;
  return searched_time<Number>(mover, Number::from_double(t), circle, last);
}

/// Conservative advancement: no contact can come before the mover has crossed the slab that separates them.
/// The distance is convex in t, so this is Newton's method from the safe side.
template <class T>
Answer<T> advanced(const Mover<T>& mover, const Core<T>& curved) {
  constexpr int kMaxAdvances = 200;
  const double reach = to_double(mover.reach);
  T t = 0;
  for (int count = 0; count < kMaxAdvances; ++count) {
    const RoughPair pair(moved(mover.core, t * mover.motion), curved);
    if (!std::isfinite(pair.error())) return Reason::Overflow;
    const double gap = pair.found.lower - reach;
    if (gap <= pair.rounding + 0x1p-51 * reach) {
      return searched_time(mover, t, curved, pair);
    }
    const double closing = -dot(pair.found.direction, to_double(mover.motion));
    if (!(closing > 0) || compare(t, T(1)) == 0) return Reason::Miss;
    // The rounding grows with the distance, so a long step stops short by that much.
    const double step = std::min((gap - pair.rounding / 2) / closing, 1.0);
    t = t + T::from_double(step);
    if (compare(t, T(1)) > 0) t = 1;
  }
  return Reason::PrecisionLost;
}

/// For a finite mover that starts clear, and comes no later than the other in the order of cores.
Answer<Number> against_curved(const Mover<Number>& mover, const Core<Number>& curved) {
  if (std::holds_alternative<Vec>(mover.core) && sign(mover.reach) == 0) {
    const auto hit =
        intersect<Number>({std::get<Vec>(mover.core), mover.motion, Extent::Segment}, shape_of(curved));
    return hit ? Answer<Number>(hit->t) : Reason::Miss;
  }
  if (const auto* circle = std::get_if<Circle<Number>>(&curved)) {
    const bool is_all_alike = sign(circle->radius) == 0 || (are_coaxial(mover.core, curved) &&
                                                            is_zero(cross(mover.motion, circle->normal)));
    if (!is_all_alike) return bisected(mover, *circle);
    return sweep<Number>({mover.core, mover.reach}, mover.motion, {any_point_of(*circle), 0});
  }
  const auto* cylinder = std::get_if<Cylinder<Number>>(&curved);
  if (cylinder != nullptr && !is_curved(mover.core)) {
    const Span<Number>& axis = cylinder->axis;
    for (const Plane<Number>& cap :
         {Plane<Number>{axis.origin, -axis.direction}, Plane<Number>{axis.end(), axis.direction}}) {
      if (const auto settled = against_cap(mover, *cylinder, cap)) return *settled;
    }
    if (const auto settled = against_side(mover, *cylinder)) return *settled;
  }
  return advanced(mover, curved);
}

Answer<Number> against_pieces(const Rounded<Number>& moving, const Vec& motion,
                              const Polygon<Number>& polygon) {
  const std::vector<Triangle<Number>> pieces = polygon.pieces();
  const Triangle<Number>* first = nullptr;
  Number earliest;
  for (const Triangle<Number>& piece : pieces) {
    const SignAudit unreported;
    const Answer<Number> t = sweep<Number>(moving, motion, {piece, 0});
    if (!t && t.reason() != Reason::Miss) return t;
    if (!t || (first != nullptr && compare(*t, earliest) >= 0)) continue;
    first = &piece;
    earliest = *t;
  }
  return first != nullptr ? sweep<Number>(moving, motion, {*first, 0}) : Reason::Miss;
}

}  // namespace

template <class T>
Answer<T> sweep(const Shape<T>& mover, const Vec3<T>& motion, const Shape<T>& shape) {
  return sweep(rounded(mover), motion, rounded(shape));
}

template <class T>
Answer<T> sweep(const Rounded<T>& moving, const Vec3<T>& motion, const Rounded<T>& still) {
  Mover<T> path{moving.core, motion, moving.radius + still.radius};
  if (const auto* plane = std::get_if<Plane<T>>(&still.core))
    return proximity(moving, still).overlap ? T(0) : onto_plane(path, *plane);
  if (const Polygon<T>* polygon = concave_polygon(still.core))
    return against_pieces(moving, motion, *polygon);
  // Either may be thought of as the one that moves.
  if (concave_polygon(moving.core) != nullptr ||
      (is_curved(moving.core) && moving.core.index() > still.core.index()))
    return sweep(still, -motion, moving);
  if (!is_curved(still.core)) return first_touch(path, still.core);

  if (proximity(moving, still).overlap) return T(0);
  if (is_zero(motion)) return Reason::Miss;
  if (is_endless(path.core)) {
    Reach reach = reach_of(still.core);
    reach.length = reach.length + manhattan(motion) + path.reach;
    path.core = trimmed(path.core, reach);
  }
  return against_curved(path, still.core);
}

template <class T>
std::optional<SignedDistance<T>> contact_after(const Shape<T>& mover, const Vec3<T>& motion, const T& t,
                                               const Shape<T>& shape) {
  const SignAudit unreported;
  const Rounded<T> moving = rounded(mover);
  const Rounded<T> still = rounded(shape);
  const auto contact_at = [&](const T& time) {
    const Rounded<T> there{moved(moving.core, time * motion), moving.radius};
    const Answer<SignedDistance<T>> found = signed_distance(there, still);
    const Polygon<T>* concave = concave_polygon(still.core);
    return found || concave == nullptr ? found : out_of_deepest_piece(there, *concave);
  };
  const T time = t.is_exact() ? t : T::from_double(to_double(t));
  const Answer<SignedDistance<T>> found = contact_at(time);
  if (!found && found.reason() == Reason::Inseparable) {
    // A tube that passes through a plane has no way out, but it has a point there.
    const Proximity<T> shared = proximity(moving, still);
    const Vec3<T>& normal = std::get<Plane<T>>(still.core).normal;
    return SignedDistance<T>{0, normal / length(normal), shared.a, shared.b};
  }
  if (!found) return std::nullopt;
  SignedDistance<T> contact = *found;
  if (sign(t) == 0 || sign(dot(contact.normal, motion)) <= 0) return contact;
  // A corner, an edge or a thin shape has many normals. The gap just before has one that faces the mover.
  const Answer<SignedDistance<T>> before =
      contact_at(time - T::from_double(t.is_exact() ? 0x1p-200 * to_double(t) : 2 * t.bounded().error));
  if (before && sign(before->signed_distance) > 0) {
    contact.normal = before->normal;
  } else if (sign(moving.radius + still.radius) == 0 && !is_solid(shape_of(moving.core)) &&
             !is_solid(shape_of(still.core))) {
    contact.normal = -contact.normal;
  }
  return contact;
}

template Answer<Number> sweep(const Rounded<Number>&, const Vec3<Number>&, const Rounded<Number>&);
template Answer<Number> sweep(const Shape<Number>&, const Vec3<Number>&, const Shape<Number>&);
template std::optional<SignedDistance<Number>> contact_after(const Shape<Number>&, const Vec3<Number>&,
                                                             const Number&, const Shape<Number>&);

}  // namespace plumb::geo
