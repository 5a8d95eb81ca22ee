#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "figure/body_batch.h"
#include "figure/compose.h"

// Shapes by the hundred thousand, as bare dots and lines, and bodies by the thousand. None has a label.

namespace plumb {

struct WireBatch {
  /// A dot if its ends are the same.
  struct Wire {
    dvec3 from;
    dvec3 to;
    std::uint32_t owner = 0;
    Hue hue = Hue::Grey;
    bool is_arrow = false;
  };

  std::vector<Wire> wires;
  std::vector<PosedBody> bodies;
};

void add_wire_batch(const WireBatch& wire_batch, const Lens& lens, const Presentation& how, Picture& picture);

/// The owner of the nearest wire that passes within `reach` pixels, or else of the body at the pixel.
std::optional<std::uint32_t> owner_at(const WireBatch& wire_batch, const Lens& lens, dvec2 pixel,
                                      double reach);

}  // namespace plumb
