#pragma once

#include <memory>
#include <optional>

#include "scene/edit/edit.h"

namespace plumb {

/// A walk statement's values as they are now. Angles are in radians.
struct WalkSettings {
  static Number usual_size() { return Number(8) / 5; }
  static Number usual_slope() { return Number::pi() / 4; }

  std::shared_ptr<const Mesh> ground;
  Vec position;
  double yaw = 0;
  double pitch = 0;
  double size = to_double(usual_size());  ///< The character's height.
  Number step;                            ///< The most that it climbs at once.
  Number slope;                           ///< The steepest ground that it walks up.
  /// What the keys rewrite. Each is empty unless it is written in plain numbers.
  std::optional<Site> position_input;
  std::optional<Site> yaw_input;
  std::optional<Site> pitch_input;
};

/// The scene's last walk statement whose line is good. Null if there is none.
const Walk* walk_of(const Scene& scene);
/// Empty if there is none, or one of its values is undefined.
std::optional<WalkSettings> walk_settings_of(const Scene& scene);

}  // namespace plumb
