#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "geometry/shapes.h"
#include "number/number.h"

namespace plumb {

/// A surface of triangles. Its vertices are doubles, and queries take those as exact.
struct Mesh {
  std::vector<geo::Vec3<double>> vertices;
  std::vector<std::array<std::uint32_t, 3>> triangles;

  [[nodiscard]] geo::Triangle<Number> triangle(std::size_t index) const;
  void append(const Mesh& other);
};

struct Footing {
  geo::Vec3<Number> point;
  std::size_t triangle = 0;  ///< On a shared edge or corner, the first of those that share it.
};

/// The mesh's point straight under or over p. Of several layers: the highest not above p, else the lowest.
geo::Answer<Footing> stand(const geo::Vec3<Number>& p, const Mesh& mesh, geo::Up up);

}  // namespace plumb
