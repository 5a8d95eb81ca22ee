#pragma once

#include <array>
#include <optional>
#include <string>

#include "figure/palette.h"
#include "text/conventions.h"
#include "text/language.h"

namespace plumb {

/// For a class, programmers' tools are folded away, and the notation is a schoolbook's.
enum class Audience : std::uint8_t { School, Programming };

/// What a first-time user is told, in this order.
enum class Tip : std::uint8_t { Drag, Raise, Measure };
inline constexpr std::size_t kTipCount = 3;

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
  std::string site;                  ///< Where shared links lead. Empty until it has been asked for.

  Audience audience = Audience::School;
  // Each follows the audience until it is chosen.
  std::optional<VectorForm> vectors;
  std::optional<bool> arrows;
  std::optional<bool> decimal_comma;
  std::optional<bool> exact_first;
  std::optional<bool> dot_product_only;

  std::array<bool, kTipCount> tips_given{};

  /// In the current language. Japanese schools do not teach the cross product.
  [[nodiscard]] Conventions conventions() const {
    const bool is_school = audience == Audience::School;
    return {vectors.value_or(is_school ? VectorForm::Row : VectorForm::Angled), arrows.value_or(is_school),
            decimal_comma.value_or(false), exact_first.value_or(is_school),
            dot_product_only.value_or(is_school && plumb::language() == Language::Japanese)};
  }

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

inline constexpr float kMinZoom = 0.75F;
inline constexpr float kMaxZoom = 3;

}  // namespace plumb
