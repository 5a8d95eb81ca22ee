#include "geometry/queries/concave_depth.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "geometry/convex/convex_hull.h"
#include "geometry/queries/signed_distance.h"

namespace plumb::geo {
namespace {

/// A span stops piercing a polygon when it meets an edge, or when an end comes to the polygon.
Vec move_of_span(const Span<Number>& span, const Polygon<Number>& polygon) {
  Closest<Number> closest(nearest_cores<Number>(span, polygon.edge(0)));
  for (std::size_t i = 1; i < polygon.edge_count(); ++i)
    closest.offer(nearest_cores<Number>(span, polygon.edge(i)));
  for (const Vec& end : corners_of<Number>(span)) closest.offer(nearest_cores<Number>(end, polygon));
  return closest.best().b.point - closest.best().a.point;
}

/// No move is shorter than the one out of the deepest triangle, so that one will do if it clears the others.
Answer<Vec> move_by_deepest_piece(const Core<Number>& a, const Polygon<Number>& polygon) {
  const auto deepest = [&](const Core<Number>& core) {
    Vec move;
    for (const Triangle<Number>& piece : polygon.pieces()) {
      const auto way = signed_distance(Rounded<Number>{core, 0}, Rounded<Number>{piece, 0});
      if (way && sign(way->signed_distance) < 0 && compare(-way->signed_distance, length(move)) > 0)
        move = -way->signed_distance * way->normal;
    }
    return move;
  };
  const Vec move = deepest(a);
  return is_zero(deepest(moved(a, move))) ? Answer<Vec>(move) : Reason::NoShortestWayOut;
}

/// The moves that leave a polytope in a triangle make a convex obstacle. A move that is in none of them is
/// beyond a face of each, so this branches on the faces of whichever obstacle holds the best move so far.
class Escape {
 public:
  Escape(const std::vector<Vec>& corners, const Polygon<Number>& polygon) {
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

Answer<Vec> shortest_move_out(const Core<Number>& a, const Polygon<Number>& polygon) {
  constexpr std::size_t kMaxDifferences = 20'000;
  const SignAudit unreported;
  if (std::holds_alternative<Vec>(a)) return Vec{};
  if (const auto* span = std::get_if<Span<Number>>(&a)) return move_of_span(*span, polygon);
  const Core<Number> core = std::holds_alternative<Box<Number>>(a) ? convex_hull(corners_of(a)) : a;
  const auto* solid = std::get_if<Polytope<Number>>(&core);
  if (solid != nullptr && 3 * solid->corner_count() * polygon.triangles->size() <= kMaxDifferences)
    return Escape(solid->vertices.all(), polygon).shortest();
  if (solid != nullptr || is_solid(shape_of(core))) return move_by_deepest_piece(core, polygon);
  // What is flat could seem to leave between two triangles, unless it lies in their plane.
  const Rounded<Number> plane{Plane<Number>{polygon.vertices[0], polygon.normal()}, 0};
  const auto through = signed_distance(Rounded<Number>{core, 0}, plane);
  return through && sign(through->signed_distance) == 0 ? Answer<Vec>(Vec{}) : Reason::NoShortestWayOut;
}

}  // namespace plumb::geo
