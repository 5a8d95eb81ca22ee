#pragma once

#include <optional>
#include <string>

#include "figure/palette.h"
#include "text/language.h"

namespace plumb {

/// The user's choices about the window itself.
struct Preferences {
  Theme theme = Theme::Light;
  float zoom = 1;  ///< Multiplies the display's own scale.
  bool left_panel = true;
  bool right_panel = true;
  bool snap = false;
  bool y_up = false;  ///< For lessons and new scenes.
  bool left_handed = false;
  std::optional<Language> language;  ///< Empty to follow the locale.
  std::string engine = "GLM";        ///< Whose Euler angles and code a rotation is shown in.

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

inline constexpr float kMinZoom = 0.75F;
inline constexpr float kMaxZoom = 3;

}  // namespace plumb
