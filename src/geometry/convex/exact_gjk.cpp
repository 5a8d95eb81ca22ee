#include "geometry/convex/exact_gjk.h"

#include <algorithm>
#include <utility>

#include "geometry/convex/difference.h"

namespace plumb::geo {
namespace {

/// The barycentric coordinates of the origin's foot on the points' span. Empty if they span too little.
std::optional<std::vector<Number>> weights_of(std::span<const Vec> p) {
  std::vector<Number> weights{1};
  if (p.size() == 2) {
    const Vec edge = p[1] - p[0];
    weights = {dot(p[1], edge), -dot(p[0], edge)};
  } else if (p.size() == 3) {
    const Vec u = p[1] - p[0];
    const Vec v = p[2] - p[0];
    const Vec normal = cross(u, v);
    const Vec turned = cross(normal, p[0]);
    weights = {squared_length(normal), -dot(turned, v), dot(turned, u)};
    weights[0] = weights[0] - weights[1] - weights[2];
  } else if (p.size() == 4) {
    const Vec u = p[1] - p[0];
    const Vec v = p[2] - p[0];
    const Vec w = p[3] - p[0];
    weights = {triple(p[1], v - u, w - u), -triple(p[0], v, w), triple(p[0], u, w), -triple(p[0], u, v)};
  }
  Number total;
  for (const Number& weight : weights) total = total + weight;
  if (!excludes_zero(total)) return std::nullopt;
  for (Number& weight : weights) weight = weight / total;
  return weights;
}

NearestFace nearest_among(std::span<const Vec> simplex, const std::vector<std::size_t>& kept) {
  std::vector<Vec> points(kept.size());
  std::ranges::transform(kept, points.begin(), [&](std::size_t i) { return simplex[i]; });
  const std::optional<std::vector<Number>> weights = weights_of(points);
  // The nearest point is on a face that has the origin's foot on or beyond it, if there is one.
  std::optional<NearestFace> best;
  for (std::size_t i = 0; i < kept.size(); ++i) {
    if (weights && sign((*weights)[i]) > 0) continue;
    std::vector<std::size_t> others = kept;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
    NearestFace face = nearest_among(simplex, others);
    if (!best || compare(squared_length(face.point), squared_length(best->point)) < 0) best = std::move(face);
  }
  if (best) return *best;
  NearestFace whole{kept, weights.value_or(std::vector<Number>()), {}};
  for (std::size_t i = 0; i < kept.size() && kept.size() < 4; ++i)
    whole.point = whole.point + whole.weights[i] * points[i];
  return whole;
}

/// The Minkowski difference of two sets whose arithmetic is exact.
class ExactDifference final : public Arbiter {
 public:
  ExactDifference(const Vertices& a, const Vertices& b)
      : is_true(a.is_exact_with(b)), a_(is_true ? a : a.snapped()), b_(is_true ? b : b.snapped()) {
    const Vec offset = a_[0] - b_[0];
    rough = {a_.rough(), b_.rough(), to_double(offset), 0};
    rough.error = a_.error() + b_.error() + rounding_of(offset) +
                  0x1p-50 * (a_.reach() + b_.reach() + manhattan(rough.offset));
  }

  [[nodiscard]] Vec at(CornerPair pair) const { return a_[pair.a] - b_[pair.b]; }
  [[nodiscard]] CornerPair support(const Vec& direction) const {
    return {static_cast<std::uint32_t>(a_.furthest_along(direction)),
            static_cast<std::uint32_t>(b_.furthest_along(-direction))};
  }
  [[nodiscard]] Vec normal(const PairTriple& triangle) const {
    const Vec first = at(triangle[0]);
    return cross(at(triangle[1]) - first, at(triangle[2]) - first);
  }
  [[nodiscard]] bool is_in_front(CornerPair point, const PairTriple& triangle) const override {
    return std::ranges::find(triangle, point) == triangle.end() &&
           sign(dot(normal(triangle), at(point) - at(triangle[0]))) > 0;
  }
  [[nodiscard]] CornerPair furthest_in_front(const PairTriple& triangle) const override {
    return support(normal(triangle));
  }

  /// GJK's last simplex, and the weights in it of the point nearest to the origin.
  [[nodiscard]] std::pair<std::vector<CornerPair>, std::vector<Number>> last_simplex() const {
    Simplex<double> guess;
    distance_of(rough, guess, rough.at({}));
    std::vector<CornerPair> pairs(std::max<std::size_t>(guess.count, 1));
    for (std::size_t i = 0; i < guess.count; ++i) pairs[i] = guess.vertices[i].corners;
    // Each step comes strictly nearer, and there are only so many simplices.
    while (true) {
      std::vector<Vec> points(pairs.size());
      std::ranges::transform(pairs, points.begin(), [&](CornerPair pair) { return at(pair); });
      NearestFace face = nearest_face(points);
      for (std::size_t i = 0; i < face.kept.size(); ++i) pairs[i] = pairs[face.kept[i]];
      pairs.resize(face.kept.size());
      if (is_zero(face.point)) return {pairs, std::move(face.weights)};
      const CornerPair next = support(-face.point);
      if (sign(dot(face.point, at(next) - face.point)) >= 0) return {pairs, std::move(face.weights)};
      pairs.push_back(next);
    }
  }

  /// Adds corners until there are four. If the difference is flat, it gives a direction perpendicular to it
  /// instead.
  [[nodiscard]] std::optional<Vec> complete(std::vector<CornerPair>& pairs) const {
    while (pairs.size() < 4) {
      const Vec first = at(pairs[0]);
      Vec across = unit_axis<Number>(2);
      if (pairs.size() == 2) across = any_perpendicular(at(pairs[1]) - first);
      if (pairs.size() == 3) across = normal({pairs[0], pairs[1], pairs[2]});
      // If nothing lies that way, the origin is on the surface, and no way out is shorter.
      const CornerPair next = support(-across);
      if (sign(dot(across, at(next) - first)) == 0) return across;
      pairs.push_back(next);
    }
    if (is_in_front(pairs[3], {pairs[0], pairs[1], pairs[2]})) std::swap(pairs[0], pairs[1]);
    return std::nullopt;
  }

  bool is_true;  ///< Otherwise it is of snapped corners.
  Difference rough;

 private:
  Vertices a_;
  Vertices b_;
};

/// The weights that the true corners give, without those that are zero within rounding. They are left as they
/// are where rounding has made the simplex of a sliver.
void reweigh(const Vertices& a, const Vertices& b, std::vector<CornerPair>& pairs,
             std::vector<Number>& weights) {
  for (std::vector<CornerPair> kept = pairs; !kept.empty();) {
    std::vector<Vec> points(kept.size());
    std::ranges::transform(kept, points.begin(), [&](CornerPair pair) { return a[pair.a] - b[pair.b]; });
    std::optional<std::vector<Number>> found = weights_of(points);
    const auto is_vague = [](const Number& weight) { return weight.bounded().error > 1e-6; };
    if (!found || std::ranges::any_of(*found, is_vague)) return;
    const auto spare = std::ranges::find_if(*found, [](const Number& weight) { return sign(weight) <= 0; });
    if (spare == found->end()) {
      pairs = std::move(kept);
      weights = std::move(*found);
      return;
    }
    kept.erase(kept.begin() + (spare - found->begin()));
  }
}

/// Exact corners that were snapped can give a gap that is exact, and is the least only within rounding.
bool is_exact_but_unproved(const Vertices& a, const Vertices& b, const Vec& gap) {
  if (!gap.x.is_exact() || !gap.y.is_exact() || !gap.z.is_exact() || is_zero(gap)) return false;
  const Number nearer = dot(gap, a[a.furthest_along(-gap)] - b[b.furthest_along(gap)] - gap);
  return !nearer.is_exact() || sign(nearer) < 0;
}

}  // namespace

NearestFace nearest_face(std::span<const Vec> simplex) {
  std::vector<std::size_t> all{0, 1, 2, 3};
  all.resize(simplex.size());
  return nearest_among(simplex, all);
}

double snapping_error(const Vertices& a, const Vertices& b) {
  if (a.is_exact_with(b)) return 0;
  return 0x1p-50 * (a.reach() + b.reach() + manhattan(to_double(a[0])) + manhattan(to_double(b[0])));
}

ClosestCorners closest_corners(const Vertices& a, const Vertices& b) {
  const SignAudit unreported;
  const UnlimitedDigits unlimited;
  const ExactDifference difference(a, b);
  auto [pairs, weights] = difference.last_simplex();
  if (!difference.is_true) reweigh(a, b, pairs, weights);
  ClosestCorners found{pairs, a[pairs[0].a], b[pairs[0].b]};
  for (std::size_t i = 1; i < pairs.size(); ++i) {
    if (pairs[i].a != pairs[0].a) found.on_a = found.on_a + weights[i] * (a[pairs[i].a] - a[pairs[0].a]);
    if (pairs[i].b != pairs[0].b) found.on_b = found.on_b + weights[i] * (b[pairs[i].b] - b[pairs[0].b]);
  }
  if (!difference.is_true && is_exact_but_unproved(a, b, found.on_a - found.on_b)) {
    const Number doubt(Bounded{0, snapping_error(a, b), a.reach() + b.reach()});
    found.on_a = found.on_a + Vec{doubt, doubt, doubt};
  }
  return found;
}

Vec penetration_direction(const Vertices& a, const Vertices& b) {
  const SignAudit unreported;
  const UnlimitedDigits unlimited;
  const ExactDifference difference(a, b);
  auto [pairs, weights] = difference.last_simplex();
  const auto with_true_corners = [&](const PairTriple& face, const Vec& otherwise) {
    const auto at = [&](std::size_t i) { return a[face[i].a] - b[face[i].b]; };
    const Vec normal = cross(at(2) - at(0), at(1) - at(0));
    return rounding_of(normal) < 1e-9 * manhattan(to_double(normal)) ? normal : otherwise;
  };

  // Snapping can part two hulls that touch.
  Vec gap;
  for (std::size_t i = 0; i < pairs.size(); ++i) gap = gap + weights[i] * difference.at(pairs[i]);
  if (!is_zero(gap)) {
    if (pairs.size() < 3) return gap / manhattan(gap);
    const Vec normal = with_true_corners({pairs[0], pairs[1], pairs[2]}, gap / manhattan(gap));
    return sign(dot(normal, gap)) < 0 ? -normal : normal;
  }
  if (const std::optional<Vec> across = difference.complete(pairs)) return *across;

  struct Way {
    PairTriple face;
    Vec direction;
    Number squared_depth;
  };
  std::vector<Way> ways;
  for (const PairTriple& face :
       nearest_faces(difference.rough, {pairs[0], pairs[1], pairs[2], pairs[3]}, difference)) {
    const Vec normal = difference.normal(face);
    const Number height = dot(normal, difference.at(face[0]));
    ways.push_back({face, -normal / manhattan(normal), height * height / squared_length(normal)});
  }
  // Of those that are equally short, the one that climbs most.
  const Way& best = *std::ranges::min_element(ways, [](const Way& p, const Way& q) {
    if (const int order = compare(p.squared_depth, q.squared_depth); order != 0) return order < 0;
    const auto upright = [](const Vec& v) { return Vec{v.z, v.y, v.x}; };
    return compare(upright(p.direction), upright(q.direction)) > 0;
  });
  return difference.is_true ? best.direction : with_true_corners(best.face, best.direction);
}

}  // namespace plumb::geo
