#pragma once

#include <glm/vec2.hpp>

namespace plumb {

using glm::vec2;

struct Rect {
  vec2 min{0};
  vec2 max{0};

  [[nodiscard]] vec2 size() const { return max - min; }
  [[nodiscard]] vec2 centre() const { return (min + max) / 2.0F; }
  [[nodiscard]] bool contains(vec2 p) const {
    return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y;
  }
  [[nodiscard]] Rect inset(vec2 by) const { return {min + by, max - by}; }
};

}  // namespace plumb
