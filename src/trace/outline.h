#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "value/value.h"

// Definitions in plain numerals, read straight to doubles. The scene's parser is a hundred times slower.

namespace plumb {

/// An affine map, by its columns.
struct RoughPose {
  std::array<geo::Vec3<double>, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  geo::Vec3<double> shift{};
};

/// A number, point, vector, shape, rotation, pose or body that is written out in numerals.
struct Outline {
  std::string_view name;
  Type type = Type::Point;  ///< For a body, that of its pose.
  /// Its points, and then any direction or normal. A vector's second is where it is drawn from.
  std::array<geo::Vec3<double>, 3> parts{};
  double number = 0;  ///< Its radius or value.
  /// The ends of each edge of a hull or polygon. Its first part is then one of its corners.
  std::vector<geo::Vec3<double>>
      edges{};  // NOLINT(readability-redundant-member-init): lets a list leave it out
  /// Of a rotation, a matrix or a body. That of an oriented box takes the cube from -1 to 1 to it. Its shift
  /// is the first part.
  std::optional<RoughPose> pose = std::nullopt;
  std::string_view model{};  ///< What a body poses. NOLINT(readability-redundant-member-init): the same

  [[nodiscard]] bool has_nan() const;
  [[nodiscard]] bool is_finite() const;
};

/// Empty for any other line, and for some unusual spellings of such a line.
std::optional<Outline> outline_of(std::string_view line);

/// Requires a defined point, vector, rotation, matrix or shape that is not a mesh.
Outline outline_of(const Value& value);

}  // namespace plumb
