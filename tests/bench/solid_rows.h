#pragma once

namespace plumb::bench {

/// Prints the rows for distance and depth between oriented boxes, and between hulls of 32 points.
void compare_solids();

}  // namespace plumb::bench
