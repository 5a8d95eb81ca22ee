#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "ui/widgets/rect.h"

namespace plumb {

/// Frames along a strip of pixels. What comes before the first frame is at its left end.
class Track {
 public:
  Track(const Rect& strip, std::size_t frames)
      : strip_(strip), frames_(static_cast<double>(std::max<std::size_t>(frames, 1))) {}

  [[nodiscard]] float x_of(std::size_t frame) const {
    return std::round(strip_.min.x + strip_.size().x * static_cast<float>(std::min(
                                                           static_cast<double>(frame) / frames_, 1.0)));
  }
  [[nodiscard]] std::size_t frame_at(float x) const {
    return static_cast<std::size_t>(
        std::llround(std::clamp((x - strip_.min.x) / strip_.size().x, 0.0F, 1.0F) * frames_));
  }
  /// Calls `draw` for each pixel that has one of the frames.
  template <class Draw>
  void for_each_pixel(const std::vector<std::size_t>& frames, const Draw& draw) const {
    for (auto at = frames.begin(); at != frames.end();) {
      const float x = x_of(*at);
      draw(x);
      at =
          std::ranges::partition_point(at, frames.end(), [&](std::size_t frame) { return x_of(frame) <= x; });
    }
  }
  /// The marked frame that is within `reach` pixels, or else the frame there.
  [[nodiscard]] std::size_t frame_near(float x, const std::vector<std::size_t>& marked, float reach) const {
    std::size_t best = frame_at(x);
    const auto later = std::ranges::lower_bound(marked, best);
    for (auto at = later - static_cast<int>(later != marked.begin()); at != marked.end() && at <= later;
         ++at) {
      if (std::abs(x_of(*at) - x) > reach) continue;
      reach = std::abs(x_of(*at) - x);
      best = *at;
    }
    return best;
  }

 private:
  Rect strip_;
  double frames_;
};

}  // namespace plumb
