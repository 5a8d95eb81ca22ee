#include "geometry/shapes/polytope.h"

#include <utility>

namespace plumb::geo {

PolytopeTopology::PolytopeTopology(std::vector<Face> loops) : faces(std::move(loops)) {
  // The two faces at an edge run along it in opposite directions, so just one of them goes upwards.
  for (const Face& face : faces) {
    for (std::size_t i = 0; i < face.size(); ++i) {
      const std::uint32_t next = face[(i + 1) % face.size()];
      if (face[i] < next) edges.push_back({face[i], next});
    }
  }
}

PolytopeTopology PolytopeTopology::mirrored() const {
  std::vector<Face> loops = faces;
  for (Face& loop : loops) std::ranges::reverse(loop);
  return PolytopeTopology(std::move(loops));
}

Polytope<Number> hexahedron(std::vector<Vec> corners) {
  using Faces = std::vector<PolytopeTopology::Face>;
  static const auto kUpright = std::make_shared<const PolytopeTopology>(
      Faces{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}});
  static const auto kMirrored = std::make_shared<const PolytopeTopology>(kUpright->mirrored());
  const bool is_upright =
      sign(triple(corners[1] - corners[0], corners[2] - corners[0], corners[4] - corners[0])) > 0;
  return {Vertices(std::move(corners)), is_upright ? kUpright : kMirrored};
}

}  // namespace plumb::geo
