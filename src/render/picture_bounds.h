#pragma once

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "figure/picture.h"
#include "render/masks.h"

namespace plumb {

/// A rectangle round the pixels that some parts of a picture may draw on.
class PictureBounds {
 public:
  void add(const Stroke& stroke) {
    for (const PictureVertex& end : stroke.ends) add(end, stroke.width);
  }
  void add(const Facet& facet) {
    for (const PictureVertex& corner : facet.corners) add(corner, 0);
  }
  void add(const Ball& ball) { add(ball.centre, glm::length(ball.major)); }

  /// Empty if nothing was added.
  [[nodiscard]] PixelRect within(glm::vec2 size) const {
    constexpr float kFringe = 2;  // For smoothed edges.
    const glm::ivec2 from = glm::clamp(glm::floor(min_ - kFringe), glm::vec2(0), size);
    const glm::ivec2 to = glm::clamp(glm::ceil(max_ + kFringe), glm::vec2(from), size);
    return {from.x, from.y, to.x - from.x, to.y - from.y};
  }

 private:
  void add(const PictureVertex& vertex, float margin) {
    min_ = glm::min(min_, glm::vec2(vertex.at) - margin);
    max_ = glm::max(max_, glm::vec2(vertex.at) + margin);
  }

  glm::vec2 min_{INFINITY};
  glm::vec2 max_{-INFINITY};
};

}  // namespace plumb
