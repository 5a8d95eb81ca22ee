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

}  // namespace plumb::geo
