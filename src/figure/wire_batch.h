#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "figure/compose.h"

// Shapes by the hundred thousand, as bare dots and lines with no labels.

namespace plumb {

struct WireBatch {
  /// A dot if its ends are the same.
  struct Wire {
    dvec3 from;
    dvec3 to;
    std::uint32_t owner = 0;
    Hue hue = Hue::Grey;
  };

  std::vector<Wire> wires;
};

void add_wire_batch(const WireBatch& wire_batch, const Lens& lens, const Presentation& how, Picture& picture);

/// The owner of the nearest wire that passes within `reach` pixels.
std::optional<std::uint32_t> owner_at(const WireBatch& wire_batch, const Lens& lens, dvec2 pixel,
                                      double reach);

}  // namespace plumb
