#pragma once
// Where a click with a tool is meant to land.

#include <array>
#include <optional>

#include "figure/camera.h"
#include "scene/scene.h"

namespace plumb {

/// What is under the mouse.
struct Aim {
  dvec2 pixel{0};
  std::optional<std::size_t> object;
  bool snap = false;
};

/// The value under the mouse, if it is a point or something that a point can be put on.
const Value* target_of(const Scene& scene, const Aim& aim);

/// What a coordinate there is rounded to.
double step_at(const Lens& lens, const dvec3& point, bool snap);

/// The point of the line through `foot` along `direction` that the mouse is nearest to.
dvec3 raised_to(const dvec3& foot, const dvec3& direction, const SightLine& sight);

/// On the grid if that is near, and otherwise in round numbers.
Vec pulled(const Lens& lens, const dvec3& point, bool snap);

/// The numbered place on the up axis that is under the mouse.
std::optional<Vec> tick_under(const Lens& lens, dvec2 pixel, const dvec3& up);

/// Two corners of one shape whose midpoint is under the mouse. An edge comes before a diagonal.
std::optional<std::array<std::size_t, 2>> ends_around(const Scene& scene, const Lens& lens, dvec2 pixel);

}  // namespace plumb
