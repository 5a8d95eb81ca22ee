#pragma once

#include <string>

#include "precision/map.h"
#include "text/colours.h"

// A map's cells sorted into the few kinds that are drawn and listed. What is wrong is always much stronger
// than what is right, so that the two differ without colour.

namespace plumb::precision {

struct Shade {
  std::string label;
  Hue hue = Hue::Grey;
  double strength = 0;  ///< From the background at 0 to the hue at 1.
  std::size_t count = 0;
  /// A word to write on its cells, and a cell well among them. Empty if there is no room.
  std::string word;
  std::array<int, 2> word_at{};
};

struct Shading {
  std::string tally;  ///< The count of wrong cells, or the worst error.
  bool has_wrong = false;
  std::vector<Shade> shades;        ///< Those that some cell has, what is wrong first.
  std::vector<std::uint8_t> cells;  ///< Each indexes the shades.
};

/// Where the verdict is right, a cell goes by its error if `by_error`, and otherwise by that verdict.
Shading shading_of(const Map& map, bool by_error);

}  // namespace plumb::precision
