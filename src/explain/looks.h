#pragma once

#include <string>
#include <vector>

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

 private:
  const Scene* scene_;
  std::vector<Appearance> appearances_;
  bool flat_ = false;
};

}  // namespace plumb
