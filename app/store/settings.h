#pragma once

#include <optional>
#include <string>
#include <vector>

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

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

inline constexpr float kMinZoom = 0.75F;
inline constexpr float kMaxZoom = 3;

struct Settings {
  Preferences preferences;
  std::vector<std::string> recent_files;  ///< Absolute, the latest first.
};

/// Whatever is missing or unreadable takes its default.
Settings load_settings();

// Each changes only its own part of the file as it is now, so that two windows keep each other's choices.
// Each throws std::runtime_error.

void store_preferences(const Preferences& before, const Preferences& after);
/// Returns the new list.
std::vector<std::string> store_recent_file(const std::string& path);

}  // namespace plumb
