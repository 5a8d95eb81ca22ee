#pragma once

#include <string>

#include "scene/edit/edit.h"

// Numbers as a person would have typed them.

namespace plumb {

/// The multiple of the step that is nearest to the value. The step is 1, 2 or 5 times a power of ten, and is
/// taken as that decimal exactly.
Number nearest_multiple(double value, double step);

/// Text that reads back as the number: exactly if it is exact, and otherwise as its nearest double.
std::string source_text(const Number& number);
std::string point_text(const Vec& point);

/// Rewrites an input's coordinates, leaving the spelling of those that do not change.
void set_coordinates(Scene& scene, const Site& input, const Vec& value);
void set_coordinates(Scene& scene, std::span<const Site> inputs, std::span<const Vec> values);
/// Rewrites a number input. An angle is given in radians and written in degrees.
void set_number(Scene& scene, const Site& input, const Number& value);

/// Sets a number input to the round value nearest to the wanted one, within its slider's range if it has one.
/// `fine` takes steps a tenth as large.
void slide_to(Scene& scene, const Site& input, double wanted, bool fine = false);
/// Moves a number input by that many of its steps: about a hundredth of its slider's range, a degree, or 0.1.
void step_number(Scene& scene, const Site& input, int steps);
/// The value, brought within the input's slider's range if it has one.
Number within_range(const Scene& scene, const Site& input, const Number& value);

/// Requires an input.
Value input_value(const Scene& scene, const Site& input);

}  // namespace plumb
