#pragma once

#include <functional>
#include <string>

#include "geometry/transforms/rotation.h"

// Rotations and matrices in words, and as a scene writes them.

namespace plumb {

using Speller = std::function<std::string(const Number&)>;

/// By its axis and angle where those are exact, and otherwise as a quaternion.
std::string rotation_text(const geo::Rotation& rotation, const Speller& spell);
/// By its axis and angle, rounded.
std::string short_rotation_text(const geo::Rotation& rotation);
std::string matrix_text(const geo::Matrix& matrix, const Speller& spell);

/// What it does, such as "a rotation of 90° about the x axis", "a mirror in the plane x = 0" or "a shear".
std::string description_of(const geo::Rotation& rotation);
std::string description_of(const geo::Matrix& matrix);

}  // namespace plumb
