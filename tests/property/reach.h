#pragma once

#include <glm/vec3.hpp>
#include <optional>
#include <vector>

#include "property/polyhedron.h"

// The reference for depths and for what is curved: how far shapes reach along a direction, in long double.

namespace plumb::test {

using Long3 = glm::vec<3, long double>;

class Reach {
 public:
  Reach(const Exact& a, const Exact& b);
  Reach(const Polyhedron& a, const Exact& b);

  /// How far a must move along the unit vector to be clear of b, or minus the width of the gap that is there.
  /// Infinite if an endless shape runs that way by more than `slack` radians.
  [[nodiscard]] long double overlap(const Long3& direction, long double slack = 1e-18L) const;
  /// The unit vector, less any part along which an endless shape runs.
  [[nodiscard]] Long3 clear_of_endless(Long3 direction) const;
  /// The way of least overlap that sampling and pattern search can find.
  [[nodiscard]] Long3 best_direction() const;
  /// The least overlap of the unit vector, and of where it comes perpendicular to an edge within this angle.
  [[nodiscard]] long double min_within(const Long3& direction, long double angle) const;
  /// The least overlap at this angle from the unit vector.
  [[nodiscard]] long double min_around(const Long3& direction, long double angle) const;

 private:
  struct Body {
    std::vector<Long3> points;
    std::vector<Long3> endless;
    Long3 axis{0};  ///< Of what is curved, whose radius is then a disc's.
    long double radius = 0;
    std::optional<Long3> apex = std::nullopt;
  };

  Body body_of(const Exact& shape, const Q3& origin);
  Body body_of(const Polyhedron& shape, const Q3& origin);
  static long double reach(const Body& body, const Long3& direction, long double slack);
  /// Turns the way about each of the hinges for as long as that helps.
  [[nodiscard]] Long3 descend(Long3 direction, const std::vector<Long3>& hinges) const;

  std::vector<Long3> edges_;
  Body a_;
  Body b_;
};

}  // namespace plumb::test
