#pragma once

#include "explain/shape_drawing.h"

namespace plumb {

/// Of x, y and z.
inline constexpr std::array kTurnedAxisHues{Hue::Red, Hue::Green, Hue::Sky};

/// The images of the unit cube's corners, in the order of a box's. Empty if the matrix tears it in two.
std::vector<dvec3> image_of_cube(const geo::Matrix& matrix);

/// The turned axes at that point, with the rotation's own axis and an arc round it.
void draw_rotation(const geo::Rotation& rotation, const dvec3& at, const Pen& pen, const Setting& setting,
                   Figure& figure);
/// The unit cube, faintly, and its image, with the columns along its edges.
void draw_matrix(const geo::Matrix& matrix, const Pen& pen, Figure& figure);

}  // namespace plumb
