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

/// Unscaled weights of the origin in a tetrahedron: that of the new vertex, and then of the three old ones.
/// Zeros if there are fewer.
template <class R>
std::array<R, 4> volumes_of(const Simplex<R>& s, const Vec3<R>& a) {
  if (s.count < 3) return {};
  const Vec3<R>& b = s.vertices[0].difference;
  const Vec3<R>& c = s.vertices[1].difference;
  const Vec3<R>& d = s.vertices[2].difference;
  return {triple(b, c - b, d - b), -triple(a, c - a, d - a), triple(a, b - a, d - a),
          -triple(a, b - a, c - a)};
}

}  // namespace

template <class R>
[[gnu::flatten]] void extend(Simplex<R>& s, const typename Simplex<R>::Vertex& added, bool trusts_signs) {
  const Vec3<R>& a = added.difference;
  const auto old = [&](std::size_t i) -> const Vec3<R>& { return s.vertices[i].difference; };
  Foot<R> best{0, {1, 0, 0, 0}, a};
  // A foot counts only if it is strictly inside its face.
  const auto offer = [&](unsigned kept, const auto& weights, const auto&... others) {
    R total = 0;
    for (const R weight : weights) total += weight;
    if (!std::ranges::all_of(weights, [&](R weight) { return weight * total > 0; })) return false;
    Foot<R> foot{kept, {}, {}};
    std::ranges::transform(weights, foot.weights.begin(),
                           [scale = 1 / total](R weight) { return weight * scale; });
    std::size_t next = 0;
    foot.at = foot.weights[0] * a;
    ((foot.at = foot.at + foot.weights[++next] * others), ...);
    if (squared_length(foot.at) <= squared_length(best.at)) best = foot;
    return true;
  };
  const std::array<R, 4> volumes = volumes_of(s, a);
  const R volume = volumes[0] + volumes[1] + volumes[2] + volumes[3];
  // A foot in a triangle is the nearest point, if the origin is on the side away from the vertex left out.
  const auto offer_triangle = [&](std::size_t i, std::size_t j) {
    if (trusts_signs && volumes[4 - i - j] * volume > 0) return false;
    const Vec3<R>& b = old(j);
    const Vec3<R>& c = old(i);
    const Vec3<R> n = cross(b - a, c - a);
    const std::array weights{triple(n, b, c - b), triple(n, c, a - c), triple(n, a, b - a)};
    return offer(1U << i | 1U << j, weights, b, c) && trusts_signs;
  };
  bool is_settled = trusts_signs && s.count == 3 && offer(7, volumes, old(0), old(1), old(2));
  for (std::size_t i = 1; i < s.count && trusts_signs; ++i) {
    for (std::size_t j = 0; j < i; ++j) is_settled = is_settled || offer_triangle(i, j);
  }
  for (std::size_t i = 0; i < s.count && !is_settled; ++i) {
    offer(1U << i, std::array{dot(old(i), old(i) - a), -dot(a, old(i) - a)}, old(i));
    for (std::size_t j = 0; j < i && !trusts_signs; ++j) offer_triangle(i, j);
  }
  if (s.count == 3 && !trusts_signs) offer(7, volumes, old(0), old(1), old(2));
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

template void extend(Simplex<double>&, const Simplex<double>::Vertex&, bool);
template void extend(Simplex<Wide>&, const Simplex<Wide>::Vertex&, bool);
template bool surrounds_origin(const Simplex<double>&);
template bool surrounds_origin(const Simplex<Wide>&);

}  // namespace plumb::geo
