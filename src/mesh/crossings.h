#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "mesh/mesh_view.h"
#include "mesh/rays.h"

// Every surface that a line passes through, in plain doubles. It serves the camera and the mouse, and no
// query.

namespace plumb {

struct MeshCrossing {
  double t = 0;  ///< The span's parameter.
  std::size_t triangle = 0;
  bool is_from_behind = false;  ///< The span meets its back face.
};

/// The triangle's unit normal, or zero if it has no area.
Double3 unit_normal(const Mesh& mesh, std::size_t triangle);

/// In order along the span. One through an edge gives each triangle there.
std::vector<MeshCrossing> crossings(const geo::Span<double>& span, const Mesh& mesh);

/// As first_hit, but it passes through what is cut away and through hidden back faces.
std::optional<OnMesh<double>> first_shown_hit(const geo::Span<double>& span, const Mesh& mesh,
                                              const MeshView& view);

}  // namespace plumb
