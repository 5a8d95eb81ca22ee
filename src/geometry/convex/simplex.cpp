#include "geometry/convex/simplex.h"

#include <algorithm>
#include <cmath>

namespace plumb::geo {
namespace {

/// The origin's foot on the span of some of a simplex's vertices.
template <class R>
struct Foot {
  unsigned kept = 0;  ///< A bit for each of the old vertices that it uses, besides the new one.
  std::array<R, 4> weights{1, 0, 0, 0};
  Vec3<R> at;
};

}  // namespace

template <class R>
void extend(Simplex<R>& s, const typename Simplex<R>::Vertex& added) {
  const Vec3<R>& a = added.difference;
  Foot<R> best{0, {1, 0, 0, 0}, a};
  // A foot counts only if it is strictly inside its face.
  const auto offer = [&](unsigned kept, const auto& weights, const auto&... others) {
    R total = 0;
    for (const R weight : weights) total += weight;
    if (!std::ranges::all_of(weights, [&](R weight) { return weight * total > 0; })) return;
    Foot<R> foot{kept, {}, {}};
    std::ranges::transform(weights, foot.weights.begin(),
                           [scale = 1 / total](R weight) { return weight * scale; });
    std::size_t next = 0;
    foot.at = foot.weights[0] * a;
    ((foot.at = foot.at + foot.weights[++next] * others), ...);
    if (squared_length(foot.at) <= squared_length(best.at)) best = foot;
  };
  for (std::size_t i = 0; i < s.count; ++i) {
    const Vec3<R>& c = s.vertices[i].difference;
    offer(1U << i, std::array{dot(c, c - a), -dot(a, c - a)}, c);
    for (std::size_t j = 0; j < i; ++j) {
      const Vec3<R>& b = s.vertices[j].difference;
      const Vec3<R> n = cross(b - a, c - a);
      offer(1U << i | 1U << j, std::array{triple(n, b, c - b), triple(n, c, a - c), triple(n, a, b - a)}, b,
            c);
    }
  }
  if (s.count == 3) {
    const Vec3<R>& b = s.vertices[0].difference;
    const Vec3<R>& c = s.vertices[1].difference;
    const Vec3<R>& d = s.vertices[2].difference;
    offer(7,
          std::array{triple(b, c - b, d - b), -triple(a, c - a, d - a), triple(a, b - a, d - a),
                     -triple(a, b - a, c - a)},
          b, c, d);
  }
  std::size_t count = 0;
  for (std::size_t i = 0; i < s.count; ++i) {
    if (((best.kept >> i) & 1U) == 0) continue;
    s.vertices[count] = s.vertices[i];
    s.vertices[count].weight = best.weights[count + 1];
    ++count;
  }
  s.vertices[count] = {a, added.on_a, added.corners, best.weights[0]};
  s.count = count + 1;
  s.nearest = best.at;
  const Vec3<R> edge = s.vertices[0].difference - a;
  s.away = s.count == 2 ? cross(cross(edge, a), edge) : a;
  if (s.count == 3) {
    const Vec3<R> normal = cross(edge, s.vertices[1].difference - a);
    s.away = dot(normal, a) < 0 ? -normal : normal;
  }
}

template <class R>
bool surrounds_origin(const Simplex<R>& s) {
  if (s.count < 4) return false;
  // Six times the volume between the origin and each face. No face of a body this size has an area above 64.
  const auto& [a, b, c, d] = s.vertices;
  const R volume =
      std::abs(triple(b.difference - a.difference, c.difference - a.difference, d.difference - a.difference));
  return std::min({a.weight, b.weight, c.weight, d.weight}) * volume > 1e-9;
}

template void extend(Simplex<double>&, const Simplex<double>::Vertex&);
template void extend(Simplex<Wide>&, const Simplex<Wide>::Vertex&);
template bool surrounds_origin(const Simplex<double>&);
template bool surrounds_origin(const Simplex<Wide>&);

}  // namespace plumb::geo
