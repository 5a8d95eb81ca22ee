#pragma once

#include <vector>

#include "hunt/case.h"

// The sizes and angles in a case, in plain doubles.

namespace plumb::hunt {

struct Proportions {
  /// Of the sides, radii and plain vectors that are not zero. Both are 0 if there are none.
  double shortest = 0;
  double longest = 0;
  double least_radius = 0;  ///< Likewise.
  double diameter = 0;      ///< Of all its points and shapes together.
  double extent = 0;        ///< Its largest coordinate of a point.
  /// The most that one shape is longer than it is wide, and the same for a triangle alone.
  double thinness = 1;
  double triangle_thinness = 1;
  /// The sines of the angles between the lines, sides and vectors of two arguments, or between their normals.
  std::vector<double> sines;
  /// The same between a line and a face.
  std::vector<double> sines_to_faces;
  bool has_zero_component = false;  ///< In a direction, a normal or a side.
  bool is_collapsed = false;        ///< A side, radius or vector is zero, or a triangle has no area.

  /// What an error in a length is large or small beside.
  [[nodiscard]] double unit() const;
};

Proportions proportions_of(const Query& query, const Case& numbers);

/// The inputs that are directions or normals, whose length makes no difference to their shape.
std::vector<std::size_t> free_directions(const Query& query);

/// The power of two that brings the largest coordinate to between `goal`, itself such a power, and twice
/// that. It is 1 for a zero vector.
double power_towards(const Triple& v, double goal);

}  // namespace plumb::hunt
