#pragma once

#include <optional>
#include <vector>

#include <plumbline/geometry.h>
#include "geometry/shapes/core.h"

namespace plumbline {

struct Hull::Built {
  std::optional<Reason> flaw;
  plumb::geo::Core<plumb::Number> core;
  std::vector<glm::dvec3> corners;
  std::vector<plumb::geo::Double3> offsets;  ///< Of each from the first.
  plumb::geo::Double3 middle;                ///< The mean of those.
  double reach = 0;                          ///< No coordinate of those is larger.
};

}  // namespace plumbline
