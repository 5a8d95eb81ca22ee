#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "mesh/bvh/simd.h"
#include "mesh/soup.h"
#include "system/task.h"

namespace plumb {

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

class Progress;

/// A bounding volume hierarchy (BVH): nested axis-aligned bounding boxes (AABBs) over a mesh's triangles,
/// eight to a node. The boxes are floats in a frame of their own, so a search must allow kFloatSlack around
/// each. They only ever rule triangles out.
///
/// A search spends most of its time waiting for memory. So the triangles of a node's leaves, and a copy of
/// their vertices, lie right behind it, and all are fetched at once.
struct Bvh {
  static constexpr std::size_t kWidth = 8;
  static constexpr std::size_t kMaxDepth = 40;
  /// In the frame: more than the rounding of a box, and of testing a ray or point against it.
  static constexpr double kFloatSlack = 0x1p-20;
  /// Places in the BVH's memory count in these many bytes.
  static constexpr std::size_t kWord = 8;

  /// A node, or a run of up to six entries. An unused one is 0.
  struct Link {
    static constexpr std::uint32_t kNodeOfLeaves = 7;

    std::uint32_t bits;

    /// The tag is a count of entries, or for a node, 0 or kNodeOfLeaves.
    static Link to(std::size_t place, std::size_t tag = 0) {
      return {static_cast<std::uint32_t>(place << 3U | tag)};
    }
    [[nodiscard]] std::uint32_t tag() const { return bits & 7U; }
    [[nodiscard]] bool is_node() const { return tag() == 0 || tag() == kNodeOfLeaves; }
    [[nodiscard]] std::size_t place() const { return bits >> 3U; }
  };

  struct Node {
    /// The min x, y and z, then the max, each for two groups of four children. An unused box is inside
    /// out.
    std::array<std::array<Lanes, 2>, 6> sides;
    std::array<Link, kWidth> children;

    [[nodiscard]] float side(std::size_t which, std::size_t child) const {
      return sides[which][child / 4][child % 4];
    }
  };

  struct Entry {
    static constexpr unsigned kOffsetBits = 10;

    std::uint32_t triangle;
    std::uint32_t offsets;  ///< From this entry to each corner.

    /// Its x, y and z.
    [[nodiscard]] const double* corner(unsigned i) const {
      return reinterpret_cast<const double*>(this) +
             ((offsets >> (kOffsetBits * i)) & ((1U << kOffsetBits) - 1));
    }
  };

  template <class Item>
  [[nodiscard]] const Item* at(std::size_t place) const {
    return reinterpret_cast<const Item*>(memory.data() + kWord * place);
  }

  /// The frame is (p - centre) * scale, in which the mesh lies between -1 and 1. The scale is a power of two.
  Double3 centre;
  double scale = 1;
  LargeVector<std::byte> memory;  ///< The root is first. Empty if there are no triangles.
};

/// The same BVH for any number of threads. Throws Cancelled.
Task<Bvh> build_bvh(const Soup& soup, const geo::Box<double>& bounds, unsigned threads, Progress& progress);

/// A key for each child of a node, and a bit for each that is worth visiting.
struct ChildKeys {
  std::array<Lanes, 2> keys;
  unsigned wanted;
};

struct WaitingChild {
  Bvh::Link link;
  float key;
};

/// Pushes the wanted children with the least key on top, and asks for their memory. Returns the new top.
[[gnu::always_inline]] inline WaitingChild* push_in_order(const Bvh& bvh, const Bvh::Node& node,
                                                          const ChildKeys& found, WaitingChild* top) {
  const WaitingChild* const first = top;
  for (unsigned left = found.wanted; left != 0; left &= left - 1) {
    const auto child = static_cast<std::size_t>(std::countr_zero(left));
    const WaitingChild added{node.children[child], found.keys[child / 4][child % 4]};
#pragma GCC unroll 4
    for (std::size_t line = 0; line < 4; ++line) prefetch(bvh.at<std::byte>(added.link.place()), line);
    WaitingChild* place = top++;
    for (; place != first && place[-1].key < added.key; --place) *place = place[-1];
    *place = added;
  }
  return top;
}

/// Goes down the BVH, least key first, and passes over whatever has a key above `limit` when its turn comes.
/// `measure` gives a Node's ChildKeys. `visit` takes an Entry, and may lower the limit. On its way to a node
/// it asks for that many cache lines from there on.
template <std::size_t LinesAhead, class Measure, class Visit>
void descend(const Bvh& bvh, const float& limit, const Measure& measure, const Visit& visit) {
  if (bvh.memory.empty()) return;
  std::array<WaitingChild, Bvh::kWidth * Bvh::kMaxDepth> stack;
  WaitingChild* top = stack.data();
  Bvh::Link link{0};
  while (true) {
    if (link.is_node()) {
      const Bvh::Node& node = *bvh.at<Bvh::Node>(link.place());
      // With no branch, since the kind of node cannot be predicted. A bare node asks for its own first line.
      const std::size_t stride = link.tag() & 1U;
#pragma GCC unroll 16
      for (std::size_t line = 4; line < LinesAhead; ++line) prefetch(&node, stride * line);
      const ChildKeys found = measure(node);
      if (found.wanted != 0 && (found.wanted & (found.wanted - 1)) == 0) {
        link = node.children[static_cast<std::size_t>(std::countr_zero(found.wanted))];
        continue;
      }
      top = push_in_order(bvh, node, found, top);
    } else {
      for (std::uint32_t i = 0; i < link.tag(); ++i) visit(bvh.at<Bvh::Entry>(link.place())[i]);
    }
    do {
      if (top == stack.data()) return;
    } while ((--top)->key > limit);
    link = top->link;
  }
}

}  // namespace plumb
