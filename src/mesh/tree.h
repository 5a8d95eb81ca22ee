#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "mesh/lanes.h"
#include "mesh/soup.h"

namespace plumb {

class Progress;

/// Nested boxes over a mesh's triangles, eight to a node. The boxes are floats in a frame of their own, so a
/// search must allow kFloatSlack around each. They only ever rule triangles out.
struct Tree {
  static constexpr std::size_t kWidth = 8;
  static constexpr std::size_t kMaxDepth = 40;
  /// In the frame: more than the rounding of a box, and of testing a ray or point against it.
  static constexpr double kFloatSlack = 0x1p-20;

  /// A node's index, or a run of up to eight entries.
  struct Link {
    std::uint32_t bits;

    static Link to_entries(std::size_t first, std::size_t count) {
      return {static_cast<std::uint32_t>(count << 28U | first)};
    }
    /// 0 for a node.
    [[nodiscard]] std::uint32_t count() const { return bits >> 28U; }
    [[nodiscard]] std::uint32_t first() const { return bits & 0x0FFFFFFFU; }
  };

  struct alignas(64) Node {
    /// The least x, y and z, then the most, each for two groups of four children. An unused box is inside
    /// out.
    std::array<std::array<Lanes, 2>, 6> sides;
    std::array<Link, kWidth> children;

    [[nodiscard]] float side(std::size_t which, std::size_t child) const {
      return sides[which][child / 4][child % 4];
    }
  };

  struct Entry {
    Corners corners;
    std::uint32_t triangle;
  };

  /// The frame is (p - centre) * scale, in which the mesh lies between -1 and 1. The scale is a power of two.
  Double3 centre;
  double scale = 1;
  LargeVector<Node> nodes;  ///< The root is first. Empty if there are no triangles.
  LargeVector<Entry> entries;
};

/// The same tree for any number of threads. Throws Cancelled.
Tree build_tree(const Soup& soup, const geo::Box<double>& bounds, unsigned threads, Progress& progress);

/// A key for each child of a node, and a bit for each that is worth visiting.
struct ChildKeys {
  std::array<Lanes, 2> keys;
  unsigned wanted;
};

/// Goes down the tree, least key first, and passes over whatever has a key above `limit` when its turn comes.
/// `measure` gives a Node's ChildKeys. `visit` takes an Entry, and may lower the limit.
template <class Measure, class Visit>
void descend(const Tree& tree, const float& limit, const Measure& measure, const Visit& visit) {
  struct Waiting {
    Tree::Link link;
    float key;
  };
  if (tree.nodes.empty()) return;
  std::array<Waiting, Tree::kWidth * Tree::kMaxDepth> stack;
  Waiting* top = stack.data();
  Tree::Link link{0};
  while (true) {
    if (link.count() == 0) {
      const Tree::Node& node = tree.nodes[link.bits];
      const ChildKeys found = measure(node);
      if (std::has_single_bit(found.wanted)) {
        link = node.children[static_cast<std::size_t>(std::countr_zero(found.wanted))];
        continue;
      }
      const Waiting* const first = top;
      for (unsigned left = found.wanted; left != 0; left &= left - 1) {
        const auto child = static_cast<std::size_t>(std::countr_zero(left));
        const Waiting added{node.children[child], found.keys[child / 4][child % 4]};
        Waiting* place = top++;
        for (; place != first && place[-1].key < added.key; --place) *place = place[-1];
        *place = added;
      }
    } else {
      for (std::uint32_t i = 0; i < link.count(); ++i) visit(tree.entries[link.first() + i]);
    }
    do {
      if (top == stack.data()) return;
    } while ((--top)->key > limit);
    link = top->link;
  }
}

}  // namespace plumb
