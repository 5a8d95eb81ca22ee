#include "mesh/soup.h"

#include <meshoptimizer.h>

namespace plumb {

void Soup::append(const Soup& other) {
  const auto offset = static_cast<std::uint32_t>(vertices.size());
  vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
  for (const auto& [a, b, c] : other.triangles) triangles.push_back({a + offset, b + offset, c + offset});
}

void weld(Soup& soup) {
  if (soup.triangles.empty()) return;
  // The library compares bytes, so -0 must become 0.
  for (Double3& vertex : soup.vertices) vertex = vertex + Double3{};
  LargeVector<std::uint32_t> places(soup.vertices.size());
  LargeVector<Double3> kept(meshopt_generateVertexRemap(places.data(), soup.triangles[0].data(),
                                                        3 * soup.triangles.size(), soup.vertices.data(),
                                                        soup.vertices.size(), sizeof(Double3)));
  meshopt_remapVertexBuffer(kept.data(), soup.vertices.data(), soup.vertices.size(), sizeof(Double3),
                            places.data());
  soup.vertices = std::move(kept);
  for (Corners& corners : soup.triangles)
    corners = {places[corners[0]], places[corners[1]], places[corners[2]]};
}

geo::Box<double> bounds_of(const Soup& soup) {
  if (soup.vertices.empty()) return {};
  geo::Box<double> box{soup.vertices[0], soup.vertices[0]};
  for (const Double3& vertex : soup.vertices) include(box, vertex);
  return box;
}

}  // namespace plumb
