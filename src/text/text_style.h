#pragma once

#include <cstdint>

namespace plumb {

enum class Weight : std::uint8_t { Regular, Bold, Monospaced };

struct TextStyle {
  float size = 14;  ///< The em, in pixels.
  Weight weight = Weight::Regular;
};

}  // namespace plumb
