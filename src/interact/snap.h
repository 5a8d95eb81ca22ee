#pragma once

#include <array>
#include <optional>
#include <string>

#include "explain/styles.h"
#include "figure/camera.h"
#include "interact/handles.h"

namespace plumb {

struct Snap {
  Vec value;         ///< Exactly on the special case.
  std::string name;  ///< Such as "onto E" or "parallel to u".
};

/// What a snapped coordinate is a multiple of: half a grid square, or a whole one where the half is not 1, 2
/// or 5 times a power of ten. So every crossing of the grid can be reached.
double snap_step(const Camera& camera);

/// The special case nearest to where a point or vector tip is being dragged, if one is within `reach`. Only
/// the coordinates in `free` may change to reach a plane; points, edges and directions may change any.
/// Objects that move with the handle are no targets. `step` is the rounding for whatever the case leaves
/// open.
std::optional<Snap> snap_to_special_case(const Styles& styles, const Handle& handle, const Vec& wanted,
                                         const std::array<bool, 3>& free, double reach, double step);

}  // namespace plumb
