#include "geometry/queries/concave_depth.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "geometry/convex/convex_hull.h"
#include "geometry/queries/polyhedra.h"

namespace plumb::geo {
namespace {

using Way = SignedDistance<Number>;

/// A move of that depth along the normal, with the points that it brings together.
Way with_touch(const Rounded<Number>& a, const Polygon<Number>& polygon, const Number& depth,
               const Vec& normal, const Vec& move) {
  const Proximity<Number> touch = proximity<Number>({moved(a.core, move), a.radius}, {polygon, 0});
  Way way{-depth, normal, touch.a, touch.b};
  way.a.point = touch.b.point - move;
  return way;
}

Way with_touch(const Rounded<Number>& a, const Polygon<Number>& polygon, const Vec& move) {
  return with_touch(a, polygon, length(move), move / length(move), move);
}

/// The way off the polygon's border, for a span that passes through its plane at that point of the border.
Vec off_border(const Span<Number>& span, const Polygon<Number>& polygon, const Vec& point) {
  const Contact<Number> contact = contact_on(polygon, point);
  const Vec normal = polygon.normal();
  const Vec after = polygon.edge(contact.index).direction;
  const Vec before =
      polygon.edge((contact.index + polygon.edge_count() - 1) % polygon.edge_count()).direction;
  if (contact.feature == Feature::Vertex && sign(triple(normal, before, after)) < 0)
    return cross(cross(span.direction, after - before), span.direction);
  return sign(dot(span.direction, normal)) * cross(after, span.direction);
}

/// A span stops piercing a polygon when it meets an edge, or when an end comes to the polygon.
Answer<Way> way_of_span(const Span<Number>& span, const Number& radius, const Polygon<Number>& polygon) {
  Closest<Number> closest(nearest_cores<Number>(span, polygon.edge(0)));
  for (std::size_t i = 1; i < polygon.edge_count(); ++i)
    closest.offer(nearest_cores<Number>(span, polygon.edge(i)));
  for (const Vec& end : corners_of<Number>(span)) closest.offer(nearest_cores<Number>(end, polygon));
  const Nearest<Number>& pair = closest.best();
  const Vec move = pair.b.point - pair.a.point;
  const Vec along = is_zero(move) ? off_border(span, polygon, pair.b.point) : move;
  if (is_zero(along)) return Reason::NoShortestWayOut;
  const Vec normal = along / length(along);
  const Vec whole = move + radius * normal;
  if (compare(nearest_cores<Number>(moved(Core<Number>(span), whole), polygon).squared, radius * radius) < 0)
    return Reason::NoShortestWayOut;
  return with_touch({span, radius}, polygon, length(move) + radius, normal, whole);
}

/// Whether after that move each triangle is out of reach, or is left behind by going on. What has a volume
/// may instead be wedged against some, but what is thin could then be between two of them.
bool clears_all(const Rounded<Number>& a, const std::vector<Triangle<Number>>& pieces, const Way& way,
                bool may_wedge) {
  Vec normal = way.normal;
  Number depth = -way.signed_distance;
  if (is_curved(a.core)) {
    // A searched move separates them as it stands, however much shorter the best one may be.
    normal = from_doubles(to_double(normal));
    if (const Bounded found = depth.bounded(); found.error > 1e-11 * found.scale)
      depth = Number(Bounded{found.value, 1e-11 * found.scale, found.scale});
  }
  const Rounded<Number> after{moved(a.core, depth * normal), a.radius};
  const std::optional<Vec> last = support_point(after.core, -normal);
  return std::ranges::all_of(pieces, [&](const Triangle<Number>& piece) {
    const std::optional<Vec> first = support_point(piece, normal);
    if (last && first && compare(dot(normal, *last - *first), a.radius) >= 0) return true;
    if (!may_wedge) return !proximity<Number>(after, {piece, 0}).overlap;
    const Answer<Way> left = signed_distance<Number>(after, {piece, 0});
    return left && sign(left->signed_distance) >= 0;
  });
}

/// The ways out of those triangles that are deepest or nearest, each with its triangle.
std::vector<std::pair<Way, Triangle<Number>>> deepest_ways(const Rounded<Number>& a,
                                                           const Polygon<Number>& polygon) {
  const SignAudit unreported;
  std::vector<std::pair<Way, Triangle<Number>>> ways;
  for (const Triangle<Number>& piece : polygon.pieces()) {
    const Answer<Way> way = signed_distance<Number>(a, {piece, 0});
    if (!way) continue;
    const int order = ways.empty() ? 0 : compare(way->signed_distance, ways[0].first.signed_distance);
    if (order < 0) ways.clear();
    if (order <= 0) ways.emplace_back(*way, piece);
  }
  return ways;
}

/// It is worked out again, for the audit.
Answer<Way> way_from_piece(const Rounded<Number>& a, const Polygon<Number>& polygon,
                           const Triangle<Number>& piece) {
  Answer<Way> found = signed_distance<Number>(a, {piece, 0});
  if (!found) return found;
  Way way = *found;
  way.b = contact_on(polygon, way.b.point);
  return way;
}

/// The moves that leave a polytope in a triangle make a convex obstacle. A move that is in none of them is
/// beyond a face of each, so this branches on the faces of whichever obstacle holds the best move so far.
class PenetrationSearch {
 public:
  PenetrationSearch(const std::vector<Vec>& corners, const Polygon<Number>& polygon) {
    for (const Triangle<Number>& piece : polygon.pieces()) {
      std::vector<Vec> differences;
      for (const Vec& corner : corners) {
        for (const Vec& other : piece.corners) differences.push_back(other - corner);
      }
      const Core<Number> hull = convex_hull(std::move(differences));
      const auto* solid = std::get_if<Polytope<Number>>(&hull);
      if (solid == nullptr) continue;
      std::vector<Bound>& faces = obstacles_.emplace_back();
      for (std::size_t i = 0; i < solid->face_count(); ++i) {
        const Plane<Number> face = solid->face(i);
        faces.push_back({face.normal, dot(face.normal, face.origin)});
      }
    }
  }

  Answer<Vec> shortest() {
    branch({});
    return best_ && budget_ > 0 ? Answer<Vec>(*best_) : Reason::NoShortestWayOut;
  }

 private:
  /// normal·move >= level.
  struct Bound {
    Vec normal;
    Number level;

    [[nodiscard]] bool holds(const Vec& move) const { return compare(dot(normal, move), level) >= 0; }
  };

  [[nodiscard]] bool is_better(const Vec& move) const {
    return !best_ || compare(squared_length(move), squared_length(*best_)) < 0;
  }

  /// The shortest move that keeps to the chosen bounds and to one more, on whose plane it therefore lies.
  [[nodiscard]] std::optional<Vec> shortest_with(const Bound& last) const {
    const Vec foot = (last.level / squared_length(last.normal)) * last.normal;
    if (!is_better(foot)) return std::nullopt;
    std::vector<Vec> moves{foot};
    for (std::size_t i = 0; i < chosen_.size(); ++i) {
      const Vec along = cross(last.normal, chosen_[i].normal);
      if (is_zero(along)) continue;
      const Vec on_line = cross(last.level * chosen_[i].normal - chosen_[i].level * last.normal, along) /
                          squared_length(along);
      moves.push_back(on_line);
      for (const Bound& third : std::span(chosen_).first(i)) {
        if (const Number rate = dot(third.normal, along); sign(rate) != 0)
          moves.push_back(on_line + ((third.level - dot(third.normal, on_line)) / rate) * along);
      }
    }
    std::erase_if(moves, [&](const Vec& move) {
      return !std::ranges::all_of(chosen_, [&](const Bound& bound) { return bound.holds(move); });
    });
    if (moves.empty()) return std::nullopt;
    return std::ranges::min(
        moves, [](const Vec& p, const Vec& q) { return compare(squared_length(p), squared_length(q)) < 0; });
  }

  void branch(const Vec& move) {
    if (!is_better(move) || --budget_ <= 0) return;
    const auto obstacle = std::ranges::find_if(obstacles_, [&](const std::vector<Bound>& faces) {
      return std::ranges::none_of(faces, [&](const Bound& face) { return face.holds(move); });
    });
    if (obstacle == obstacles_.end()) {
      best_ = move;
      return;
    }
    std::vector<std::pair<Vec, const Bound*>> next;
    for (const Bound& face : *obstacle) {
      if (std::optional<Vec> found = shortest_with(face)) next.emplace_back(std::move(*found), &face);
    }
    std::ranges::stable_sort(next, {}, [](const auto& way) { return to_double(squared_length(way.first)); });
    for (const auto& [found, face] : next) {
      chosen_.push_back(*face);
      branch(found);
      chosen_.pop_back();
    }
  }

  std::vector<std::vector<Bound>> obstacles_;
  std::vector<Bound> chosen_;
  std::optional<Vec> best_;
  int budget_ = 2'000;
};

}  // namespace

Answer<Way> out_of_deepest_piece(const Rounded<Number>& a, const Polygon<Number>& polygon) {
  const auto ways = deepest_ways(a, polygon);
  return ways.empty() ? Reason::NoShortestWayOut : way_from_piece(a, polygon, ways[0].second);
}

Answer<Way> out_of_concave(const Rounded<Number>& a, const Polygon<Number>& polygon) {
  constexpr std::size_t kMaxDifferences = 20'000;
  if (std::holds_alternative<Circle<Number>>(a.core)) return out_of_deepest_piece(a, polygon);
  const Proximity<Number> nearest = proximity<Number>(a, {polygon, 0});
  if (!nearest.overlap && is_curved(a.core)) return out_of_deepest_piece(a, polygon);
  if (!nearest.overlap)
    return Way{nearest.distance, (nearest.a.point - nearest.b.point) / nearest.distance, nearest.a,
               nearest.b};

  const SignAudit unreported;
  const Answer<Way> off_plane =
      signed_distance<Number>(a, {Plane<Number>{polygon.vertices[0], polygon.normal()}, 0});
  if (off_plane && sign(off_plane->signed_distance) >= 0)
    return Way{off_plane->signed_distance, off_plane->normal, nearest.a, nearest.b};
  if (concave_polygon(a.core) != nullptr) return Reason::NoShortestWayOut;

  // No move is shorter than the one out of the deepest triangle, so any as short will do that clears them
  // all.
  const auto ways = deepest_ways(a, polygon);
  if (ways.empty()) return Reason::Overflow;
  if (off_plane && compare(off_plane->signed_distance, ways[0].first.signed_distance) >= 0) {
    const Number depth = -off_plane->signed_distance;
    return with_touch(a, polygon, depth, off_plane->normal, depth * off_plane->normal);
  }
  const Core<Number> core =
      std::holds_alternative<Box<Number>>(a.core) ? convex_hull(corners_of(a.core)) : a.core;
  const auto* solid = std::get_if<Polytope<Number>>(&core);
  const std::vector<Triangle<Number>> pieces = polygon.pieces();
  for (const bool may_wedge : {false, true}) {
    if (may_wedge && solid == nullptr && sign(a.radius) == 0) break;
    for (const auto& [way, piece] : ways) {
      if (clears_all(a, pieces, way, may_wedge)) return way_from_piece(a, polygon, piece);
    }
  }

  if (const auto* span = std::get_if<Span<Number>>(&core)) {
    const bool pierces = sign(nearest_cores<Number>(*span, polygon).squared) == 0;
    return pierces ? way_of_span(*span, a.radius, polygon) : Reason::NoShortestWayOut;
  }
  if (solid == nullptr || sign(a.radius) != 0 || 3 * solid->corner_count() * pieces.size() > kMaxDifferences)
    return Reason::NoShortestWayOut;
  const Answer<Vec> move = PenetrationSearch(solid->vertices.all(), polygon).shortest();
  if (!move) return move.reason();
  return is_zero(*move) ? Answer<Way>(ways[0].first) : with_touch(a, polygon, *move);
}

}  // namespace plumb::geo
