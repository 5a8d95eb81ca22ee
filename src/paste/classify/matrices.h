#pragma once

#include <span>

#include "paste/items.h"

// Matrices that nothing labels, known by their numbers.

namespace plumb::paste {

/// Whether the first three numbers in each of three rows are unit vectors at right angles.
bool is_orthonormal(std::span<const Numeral> numbers, std::size_t width);

/// Four rows of four, whose last row or column is 0, 0, 0, 1.
bool is_affine_matrix(std::span<const Item> rows);

/// Three rows of four, or the same twelve numbers in one row: a rotation, with a translation beside it.
bool is_rigid_motion(std::span<const Item> rows);

/// Three unit rows at right angles, apart from the three unit points, which make the commonest triangle.
bool is_rotation_matrix(std::span<const Item> rows);

}  // namespace plumb::paste
