#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "geometry/shapes/primitives.h"
#include "geometry/shapes/vertices.h"

namespace plumb::geo {

using CornerTriples = std::vector<std::array<std::uint32_t, 3>>;

/// Flat, with its inside. No two corners in turn coincide, but a corner may be straight. polygon() makes one.
template <class T>
struct Polygon {
  Vertices vertices;
  std::shared_ptr<const CornerTriples> triangles;  ///< That cover it. Null if it is convex.
  bool is_collapsed = false;                       ///< Its corners lie on one line.

  static constexpr bool kIsSolid = false;
  static void parts(auto& self, auto& visit) {
    auto& [vertices, triangles, is_collapsed] = self;
    vertices.each(visit);
  }

  [[nodiscard]] std::size_t edge_count() const { return vertices.size(); }
  /// From corner i to the next.
  [[nodiscard]] Span<T> edge(std::size_t i) const {
    return segment(vertices[i], vertices[(i + 1) % vertices.size()]);
  }
  /// Twice the area long. The corners run anticlockwise round it.
  [[nodiscard]] Vec3<T> normal() const {
    Vec3<T> sum;
    const Vec3<T> first = vertices[0];
    for (std::size_t i = 2; i < vertices.size(); ++i)
      sum = sum + cross(vertices[i - 1] - first, vertices[i] - first);
    return sum;
  }
  /// Requires a polygon that is not convex.
  [[nodiscard]] std::vector<Triangle<T>> pieces() const {
    std::vector<Triangle<T>> all;
    all.reserve(triangles->size());
    for (const auto& [a, b, c] : *triangles) all.push_back({{vertices[a], vertices[b], vertices[c]}});
    return all;
  }
};

/// A convex polygon has no limit.
inline constexpr std::size_t kMaxConcaveCorners = 500;

/// From its corners in turn. One that repeats the one before, or a last that repeats the first, is left out.
Answer<Polygon<Number>> polygon(const std::vector<Vec>& corners);

/// Points of one plane, seen along the coordinate axis that is nearest to its normal.
class FlatView {
 public:
  /// The points must outlive it.
  FlatView(const std::vector<Vec>& points, const Vec& normal);

  /// 1 if a, b and c run anticlockwise round the normal, and 0 if they lie on one line.
  [[nodiscard]] int turn(std::size_t a, std::size_t b, std::size_t c) const;
  /// By the first coordinate that is seen, and then by the second.
  [[nodiscard]] int order(std::size_t a, std::size_t b) const;

 private:
  const std::vector<Vec>& points_;
  std::size_t u_;
  std::size_t v_;
};

}  // namespace plumb::geo
