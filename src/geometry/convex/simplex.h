#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "geometry/vec3.h"

namespace plumb::geo {

/// For when doubles run out. It has 64 bits of precision on x86, and 113 in WebAssembly and on Linux for Arm.
/// Where it is only a double, as with MSVC or on Apple's processors, GJK's bounds still hold, but close less
/// tightly.
using Wide = long double;

/// A corner of each of two polytopes, which gives a point of their Minkowski difference.
struct CornerPair {
  std::uint32_t a = 0;
  std::uint32_t b = 0;

  friend bool operator==(const CornerPair&, const CornerPair&) = default;
};

/// GJK's simplex: up to four points of the Minkowski difference a − b, and the point of their hull that is
/// nearest to the origin. R is double or Wide.
template <class R>
struct Simplex {
  struct Vertex {
    Vec3<R> difference;
    Vec3<R> on_a;
    CornerPair corners = {};  ///< Where the bodies have corners.
    R weight = 1;             ///< Its barycentric coordinate in `nearest`.
  };
  std::array<Vertex, 4> vertices;
  std::size_t count = 0;
  Vec3<R> nearest;
  Vec3<R> away;  ///< The direction of `nearest`, taken from the edges, which know it better when it is short.
};

/// Takes the new vertex, and leaves the nearest face, of any dimension, that includes it. Trusting the signs
/// of volumes saves trying every face, but can go astray among the slivers that a curved body gives.
template <class R>
void extend(Simplex<R>& s, const typename Simplex<R>::Vertex& added, bool trusts_signs = false);

/// Whether the simplex is a tetrahedron with the origin well inside it. Requires bodies scaled to a size
/// near 1.
template <class R>
bool surrounds_origin(const Simplex<R>& s);

}  // namespace plumb::geo
