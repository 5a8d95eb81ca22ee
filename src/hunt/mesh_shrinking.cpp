#include "hunt/mesh_shrinking.h"

#include <algorithm>
#include <set>

namespace plumb::hunt {
namespace {

using Faces = std::vector<Corners>;

bool has_corner(const Corners& corners, std::uint32_t vertex) {
  return std::ranges::count(corners, vertex) > 0;
}

/// With other triangles for one mesh, and only the vertices that those use.
Case with_triangles(const Case& numbers, std::size_t mesh, const Layout& layout, Faces triangles) {
  std::set<std::uint32_t> used;
  for (const Corners& corners : triangles) used.insert(corners.begin(), corners.end());
  for (Corners& corners : triangles) {
    for (std::uint32_t& vertex : corners)
      vertex = static_cast<std::uint32_t>(std::distance(used.begin(), used.find(vertex)));
  }
  Case smaller = numbers;
  smaller.triples.resize(layout.first);
  for (const std::uint32_t vertex : used) smaller.triples.push_back(numbers[layout.first + vertex]);
  for (std::size_t i = layout.end; i < numbers.size(); ++i) smaller.triples.push_back(numbers[i]);
  smaller.meshes[mesh] = {used.size(), std::move(triangles)};
  return smaller;
}

/// Each without a run of triangles: a half, a quarter, and so on.
std::vector<Faces> with_runs_removed(const Faces& all) {
  std::vector<Faces> found;
  for (std::ptrdiff_t run = std::ssize(all) / 2; run > 0; run /= 2) {
    for (std::ptrdiff_t at = 0; at < std::ssize(all); at += run) {
      Faces& rest = found.emplace_back(all);
      rest.erase(rest.begin() + at, rest.begin() + std::min(at + run, std::ssize(all)));
    }
  }
  return found;
}

/// Those that stay closed: the first piece alone, the others alone, and each with one edge collapsed.
std::vector<Faces> closed_simplifications(const Faces& all) {
  std::set<std::uint32_t> piece{all[0][0]};
  const auto is_in_piece = [&](const Corners& corners) {
    return std::ranges::any_of(corners, [&](std::uint32_t vertex) { return piece.contains(vertex); });
  };
  for (std::size_t before = 0; before < piece.size();) {
    before = piece.size();
    for (const Corners& corners : all) {
      if (is_in_piece(corners)) piece.insert(corners.begin(), corners.end());
    }
  }
  std::vector<Faces> found(2);
  std::ranges::partition_copy(all, std::back_inserter(found[0]), std::back_inserter(found[1]), is_in_piece);
  for (const Corners& triangle : all) {
    for (std::size_t i = 0; i < 3; ++i) {
      const std::uint32_t from = triangle[i];
      const std::uint32_t to = triangle[(i + 1) % 3];
      Faces& rest = found.emplace_back(all);
      std::erase_if(
          rest, [&](const Corners& corners) { return has_corner(corners, from) && has_corner(corners, to); });
      for (Corners& corners : rest) std::ranges::replace(corners, from, to);
    }
  }
  std::erase_if(found, [&](const Faces& faces) { return faces.empty() || faces.size() == all.size(); });
  return found;
}

class CaseMesh {
 public:
  CaseMesh(const Case& numbers, const Layout& layout, bool is_float)
      : vertices_(&numbers[layout.first]), triangles_(layout.triangles) {
    for (std::size_t i = layout.first; i < layout.end; ++i)
      rounding_ = std::max(rounding_, (is_float ? 0x1p-20 : 0x1p-46) * largest(numbers[i]));
  }

  /// Each triangle faces up, and has no other over its middle.
  [[nodiscard]] bool is_terrain(const Triple& up) const {
    return std::ranges::all_of(triangles_, [&](const Corners& own) {
      const Triple middle = (vertices_[own[0]] + vertices_[own[1]] + vertices_[own[2]]) / 3.0;
      const auto is_over = [&](const Corners& other) { return is_on_line(other, middle, up); };
      return dot(normal_of(own), up) > 0 && std::ranges::count_if(triangles_, is_over) <= 1;
    });
  }

  [[nodiscard]] bool is_solid() const {
    double volume = 0;
    for (const Corners& own : triangles_) {
      volume += dot(normal_of(own), vertices_[own[0]] - vertices_[0]);
      if (largest(normal_of(own)) == 0 ||
          std::ranges::any_of(triangles_, [&](const Corners& other) { return collides(own, other); }))
        return false;
    }
    return volume > 0;
  }

 private:
  [[nodiscard]] Triple normal_of(const Corners& corners) const {
    return cross(vertices_[corners[1]] - vertices_[corners[0]],
                 vertices_[corners[2]] - vertices_[corners[0]]);
  }

  /// Whether a line passes through a triangle, by its side of each edge.
  [[nodiscard]] bool is_on_line(const Corners& corners, const Triple& origin, const Triple& along) const {
    const auto side = [&](std::size_t i) {
      return dot(along, cross(vertices_[corners[i]] - origin, vertices_[corners[(i + 1) % 3]] - origin));
    };
    const auto [min, max] = std::minmax({side(0), side(1), side(2)});
    return (min >= 0) != (max <= 0);  // Both hold for a line in its plane.
  }

  /// Whether an edge of the other reaches the triangle, or the two are folded flat together.
  [[nodiscard]] bool collides(const Corners& own, const Corners& other) const {
    const Triple normal = normal_of(own);
    const auto shared =
        std::ranges::count_if(other, [&](std::uint32_t vertex) { return has_corner(own, vertex); });
    const auto height = [&](std::uint32_t vertex) {
      const double above = dot(normal, vertices_[vertex] - vertices_[own[0]]) / length_of(normal);
      return std::abs(above) <= rounding_ ? 0 : above;
    };
    if (shared >= 2) return std::ranges::count(other, 0.0, height) == 3 && dot(normal, normal_of(other)) < 0;
    for (std::size_t i = 0; i < 3; ++i) {
      if (has_corner(own, other[i]) || has_corner(own, other[(i + 1) % 3])) continue;
      const Triple& from = vertices_[other[i]];
      const Triple& to = vertices_[other[(i + 1) % 3]];
      const double start = height(other[i]);
      const double end = height(other[(i + 1) % 3]);
      const bool straddles = start != end && start * end <= 0;
      if (straddles && is_on_line(own, from, to - from)) return true;
    }
    return false;
  }

  const Triple* vertices_;
  std::span<const Corners> triangles_;
  double rounding_ = 0;  ///< A vertex that is this near to a plane is on it.
};

}  // namespace

bool try_smaller_meshes(const Query& query, const Case& numbers, const std::function<bool(Case)>& attempt) {
  std::size_t mesh = 0;
  for (const Argument& argument : query.arguments) {
    if (!argument.is_mesh()) continue;
    const Layout layout = layout_of(query, numbers, argument);
    const Faces& all = numbers.meshes[mesh].triangles;
    std::vector<Faces> choices =
        argument.mesh == MeshKind::Closed ? std::vector<Faces>() : with_runs_removed(all);
    if (argument.mesh != MeshKind::Terrain)
      std::ranges::move(closed_simplifications(all), std::back_inserter(choices));
    for (Faces& triangles : choices) {
      if (attempt(with_triangles(numbers, mesh, layout, std::move(triangles)))) return true;
    }
    ++mesh;
  }
  return false;
}

bool has_sound_meshes(const Query& query, const Case& numbers) {
  return std::ranges::all_of(query.arguments, [&](const Argument& argument) {
    if (argument.mesh != MeshKind::Closed && argument.mesh != MeshKind::Terrain) return true;
    const CaseMesh mesh(numbers, layout_of(query, numbers, argument), query.conventions.is_float);
    return argument.mesh == MeshKind::Closed
               ? mesh.is_solid()
               : mesh.is_terrain(geo::unit_axis<double>(geo::axis_of(query.conventions.up)));
  });
}

}  // namespace plumb::hunt
