#pragma once

#include <numbers>
#include <string>
#include <vector>

#include "scene/gait.h"
#include "scene/scene.h"

namespace plumb {

/// How each object of a scene is shown now: the style statements that apply, over defaults by type. The
/// picture, the list, the prose and the working all take their colours from here.
class Looks {
 public:
  /// The scene must outlive this and stay unchanged.
  explicit Looks(const Scene& scene);

  [[nodiscard]] const Scene& scene() const { return *scene_; }
  [[nodiscard]] const Appearance& of(std::size_t object) const { return appearances_[object]; }
  [[nodiscard]] Ink ink(std::size_t object) const {
    return {appearances_[object].hue.value_or(Hue::Ink), object};
  }
  /// Plain ink if the scene has no such name.
  [[nodiscard]] Ink ink(const std::string& name) const;
  /// Whether the scene opens in the 2D view, where a z of 0 goes unsaid.
  [[nodiscard]] bool is_flat() const { return flat_; }
  [[nodiscard]] const std::optional<Gait>& gait() const { return gait_; }
  [[nodiscard]] double character_size() const { return gait_ ? gait_->size : Gait::kUsualSize; }
  /// The slope, in radians, beyond which ground is shown as too steep.
  [[nodiscard]] double steepest() const { return gait_ ? to_double(gait_->slope) : std::numbers::pi / 4; }

 private:
  const Scene* scene_;
  std::vector<Appearance> appearances_;
  std::optional<Gait> gait_;
  bool flat_ = false;
};

}  // namespace plumb
