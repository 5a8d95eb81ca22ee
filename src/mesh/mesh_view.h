#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "geometry/vec3.h"

// Ways to see inside a mesh. They change what is drawn and what the mouse reaches, and never a query.

namespace plumb {

/// A clipping plane across one axis. What lies in the plane itself stays.
struct Cutaway {
  std::size_t axis = 2;
  double level = 0;
  double side = 1;  ///< 1 if it removes what has a greater coordinate, and -1 for a lesser.
  bool is_automatic =
      false;  ///< It was put there to show one thing, and goes when the next has no need of it.

  /// How far the point is into the part that is removed.
  [[nodiscard]] double depth_of(const geo::Vec3<double>& point) const { return side * (point[axis] - level); }
  friend bool operator==(const Cutaway&, const Cutaway&) = default;
};

/// The front of a triangle ABC is the side that (B − A) × (C − A) points to, in a mirrored picture too.
enum class BackFaces : std::uint8_t { Shown, Hidden, Coloured };

struct MeshView {
  std::optional<Cutaway> cutaway;
  bool is_see_through = false;
  BackFaces back_faces = BackFaces::Shown;

  [[nodiscard]] bool cuts_away(const geo::Vec3<double>& point) const {
    return cutaway && cutaway->depth_of(point) > 0;
  }
  friend bool operator==(const MeshView&, const MeshView&) = default;
};

}  // namespace plumb
