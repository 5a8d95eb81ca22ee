#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "geometry/transforms/rotation.h"

// How engines and libraries write a rotation.

namespace plumb {

enum class RotationForm : std::uint8_t { Xyzw, Wxyz, Matrix, AxisAngle, Euler };
inline constexpr std::array kRotationForms{RotationForm::Xyzw, RotationForm::Wxyz, RotationForm::Matrix,
                                           RotationForm::AxisAngle, RotationForm::Euler};

/// One of the three angles that an engine's own call takes.
struct EngineAngle {
  std::string_view name;
  std::size_t axis;
  int sense = 1;  ///< -1 if it is minus the angle that `euler` takes.
};

struct Engine {
  std::string_view name;
  std::string_view order;  ///< As `euler` takes it.
  std::array<EngineAngle, 3> angles;
  bool in_degrees;          ///< Both those and the angle about an axis.
  std::string_view suffix;  ///< Of a number in its code.

  // Its code, as formats. The arguments are x, y, z and w; the entries by rows; the axis and the angle; and
  // the three angles.
  std::string_view quaternion;
  std::string_view matrix;
  std::string_view axis_angle;
  std::string_view euler;
};

std::span<const Engine> engines();
/// The first, if none has that name.
const Engine& engine_named(std::string_view name);

/// In the order of its own call, in radians.
geo::EulerAngles engine_angles(const Engine& engine, const geo::Rotation& rotation);
/// The call of `euler` for three angles in that order, each of which is the text of an angle.
std::string euler_call(const Engine& engine, const std::array<std::string, 3>& angles);

/// Both orders of a quaternion give the engine's own.
std::string engine_code(const Engine& engine, RotationForm form, const geo::Rotation& rotation);

}  // namespace plumb
