#pragma once

#include "hunt/poses.h"

namespace plumb::hunt {

/// Adds a mesh of up to 72 triangles to the case, with y up. The origin is on a face, or in a pose that aims
/// at one, on an edge or a vertex. A terrain's and a closed mesh's triangles are anticlockwise from outside.
void add_posed_mesh(Case& numbers, MeshKind kind, Pose pose, bool is_rough, Random& random);

}  // namespace plumb::hunt
