#pragma once

#include <cstddef>
#include <stdexcept>
#include <variant>
#include <vector>

#include "figure/picture.h"

// A picture with its depths resolved: flat shapes in pixels, to be painted in order. SVG and TikZ are both
// written from it.

namespace plumb {

/// Closed loops, filled by the non-zero rule.
struct Fill {
  std::vector<std::vector<dvec2>> loops;
  Rgba colour;
  float seal = 0;  ///< The width of an outline in the same colour, which closes the seam with a neighbour.
};

/// A curved surface: opaque fills over each other, which are made translucent as one.
struct Shading {
  std::vector<Fill> fills;
  std::uint8_t alpha = 255;
};

/// Polylines with round joins. One that ends where it starts is closed.
struct Lines {
  static constexpr double kDashShare = 0.58;  ///< Of the period, as in the stroke shader.

  std::vector<std::vector<dvec2>> paths;
  Rgba colour;
  float width = 1;
  bool round = false;
  double period = 0;  ///< Of a dash and its gap, or 0 for solid lines.
  double phase = 0;   ///< How far into the period each path starts.
};

struct Disc {
  dvec2 centre{0};
  float radius = 0;
  Rgba colour;
};

/// A reader's font may be wider or narrower than ours, so text is placed by its middle.
struct Lettering {
  std::string text;
  TextStyle style;
  dvec2 middle{0};  ///< Of the baseline.
  float width = 0;
  Rgba colour;
  float halo = 0;  ///< The width of a stroke in the canvas's colour under the letters.
};

using ArtworkPart = std::variant<Fill, Shading, Lines, Disc, Lettering>;

struct Artwork {
  dvec2 size{0};
  Rgba canvas;
  std::vector<ArtworkPart> parts;  ///< They may reach a little beyond the edges.
};

/// A picture that is too much for a vector figure. Its message is for people.
class TooIntricate : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline constexpr std::size_t kMaxVectorFacets = 50'000;

/// Throws TooIntricate for more than kMaxVectorFacets in view, or once their overlaps have taken a fixed
/// amount of work, which is a few seconds' worth.
Artwork artwork_of(const Picture& picture, Fonts& fonts);

}  // namespace plumb
