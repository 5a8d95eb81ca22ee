#pragma once

#include <cstddef>
#include <string>

#include "scene/scene.h"

namespace plumb {

/// Adds a copy of one triangle of the mesh that answered the object: three points that can be dragged, the
/// same question put to their triangle, and its working. Returns the triangle's name. Requires mesh evidence.
std::string take_out_triangle(Scene& scene, std::size_t object, std::size_t triangle);

}  // namespace plumb
