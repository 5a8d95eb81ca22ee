#include "mesh/bvh/bvh.h"

#include <cstring>
#include <memory>
#include <vector>

#include "mesh/bvh/splitting.h"
#include "system/work.h"

// Top down, with the boxes gathered on the way back up. A trunk is built first, and its branches in parallel.

namespace plumb {
namespace {

constexpr std::size_t kMaxInLeaf = 6;
constexpr std::size_t kMaxInTask = 1U << 15U;
constexpr std::size_t kMaxBehindNode = Bvh::kWidth * kMaxInLeaf;
/// Keeps a triangle's number from being a denormal float, which would be slow to add.
constexpr std::uint32_t kNumberTag = 0x40000000;

FloatAabb box_of(const Soup& soup, std::size_t triangle, const Bvh& bvh) {
  FloatAabb box;
  for (const std::uint32_t corner : soup.triangles[triangle]) {
    const Double3 p = bvh.scale * (soup.vertices[corner] - bvh.centre);
    const Lanes at{static_cast<float>(p.x), static_cast<float>(p.y), static_cast<float>(p.z), 0};
    box.add({at, at});
  }
  box.min[3] = std::bit_cast<float>(static_cast<std::uint32_t>(triangle) | kNumberTag);
  return box;
}

std::uint32_t triangle_of(const FloatAabb& box) {
  const float tagged = box.min[3];
  return std::bit_cast<std::uint32_t>(tagged) & ~kNumberTag;
}

bool is_leaf(Run run) { return run.size() <= kMaxInLeaf; }

FloatAabb box_round(Run run) {
  FloatAabb box;
  for (const FloatAabb& one : run) box.add(one);
  return box;
}

/// The vertices of a node's leaves, each once.
class Vertices {
 public:
  std::size_t index_of(std::uint32_t vertex) {
    std::size_t slot = vertex * 0x9E3779B9U >> 24U;
    while (slots_[slot] != 0 && numbers_[slots_[slot] - 1U] != vertex) slot = (slot + 1) % slots_.size();
    if (slots_[slot] == 0) {
      numbers_[count_] = vertex;
      slots_[slot] = static_cast<std::uint8_t>(++count_);
    }
    return slots_[slot] - 1U;
  }
  [[nodiscard]] std::span<const std::uint32_t> all() const { return std::span(numbers_).first(count_); }

 private:
  std::array<std::uint8_t, 256> slots_{};
  std::array<std::uint32_t, 3 * kMaxBehindNode> numbers_;
  std::size_t count_ = 0;
};

/// A part of the BVH, whose places count from its own start.
class Branch {
 public:
  /// Where it hangs on the trunk.
  struct Graft {
    Run run;
    std::size_t depth;
    std::size_t parent;
    std::size_t child;
  };

  explicit Branch(const Soup& soup) : soup_(&soup) {}
  Branch(const Soup& soup, Run run, std::size_t depth) : soup_(&soup) {
    memory_.reserve(56 * run.size());
    grow(run, depth);
  }

  /// As grow(), but runs that are a task's worth are left in `grafts`, with their links unset.
  Task<FloatAabb> grow_trunk(Run run, std::size_t depth, std::vector<Graft>& grafts, Progress& progress) {
    const std::array<Run, Bvh::kWidth> runs = children_of(run, depth);
    const std::size_t place = add_node(runs);
    FloatAabb whole;
    for (std::size_t child = 0; child < runs.size(); ++child) {
      co_await progress.pause();
      const Run part = runs[child];
      FloatAabb box;
      if (part.size() > kMaxInTask) {
        link_next_node(place, child, part);
        box = co_await grow_trunk(part, depth + 1, grafts, progress);
      } else {
        box = box_round(part);
        if (!is_leaf(part)) grafts.push_back({part, depth + 1, place, child});
      }
      set_box(place, child, box);
      whole.add(box);
    }
    co_return whole;
  }

  [[nodiscard]] std::size_t bytes() const { return memory_.size(); }
  Bvh::Node& node_at(std::size_t place) {
    return *reinterpret_cast<Bvh::Node*>(&memory_[Bvh::kWord * place]);
  }

  /// Leaves it empty.
  void move_to(LargeVector<std::byte>& whole) {
    const std::uint32_t shift = Bvh::Link::to(whole.size() / Bvh::kWord).bits;
    for (const std::size_t place : places_) {
      for (Bvh::Link& link : node_at(place).children) link.bits += link.bits != 0 ? shift : 0;
    }
    const std::size_t start = whole.size();
    whole.resize(start + memory_.size());
    std::memcpy(&whole[start], memory_.data(), memory_.size());
    memory_ = LargeVector<std::byte>();
  }

 private:
  template <class Item>
  void put(std::size_t place, const Item& item) {
    std::memcpy(&memory_[Bvh::kWord * place], &item, sizeof item);
  }

  /// Adds a node, with the links to its leaves and nothing else set, and all that lies behind it.
  std::size_t add_node(const std::array<Run, Bvh::kWidth>& runs) {
    const std::size_t place = memory_.size() / Bvh::kWord;
    const std::size_t first_entry = place + sizeof(Bvh::Node) / Bvh::kWord;
    Bvh::Node node{};
    std::array<Bvh::Entry, kMaxBehindNode> entries;
    std::size_t count = 0;
    for (std::size_t child = 0; child < runs.size(); ++child) {
      if (runs[child].empty() || !is_leaf(runs[child])) continue;
      node.children[child] = Bvh::Link::to(first_entry + count, runs[child].size());
      for (const FloatAabb& box : runs[child]) entries[count++] = {triangle_of(box), 0};
    }
    Vertices vertices;
    for (std::size_t i = 0; i < count; ++i) {
      for (unsigned corner = 0; corner < 3; ++corner) {
        const std::size_t offset =
            count - i + 3 * vertices.index_of(soup_->triangles[entries[i].triangle][corner]);
        entries[i].offsets |= static_cast<std::uint32_t>(offset << (Bvh::Entry::kOffsetBits * corner));
      }
    }
    constexpr std::size_t kLine = 64;
    memory_.resize((Bvh::kWord * (first_entry + count + 3 * vertices.all().size()) + kLine - 1) / kLine *
                   kLine);
    put(place, node);
    for (std::size_t i = 0; i < count; ++i) put(first_entry + i, entries[i]);
    for (std::size_t i = 0; i < vertices.all().size(); ++i)
      put(first_entry + count + 3 * i, soup_->vertices[vertices.all()[i]]);
    places_.push_back(place);
    return place;
  }

  void link_next_node(std::size_t place, std::size_t child, Run part) {
    node_at(place).children[child] = Bvh::Link::to(
        memory_.size() / Bvh::kWord, part.size() <= kMaxBehindNode ? Bvh::Link::kNodeOfLeaves : 0);
  }

  void set_box(std::size_t place, std::size_t child, const FloatAabb& box) {
    for (int axis = 0; axis < 3; ++axis) {
      node_at(place).sides[axis][child / 4][child % 4] = box.min[axis];
      node_at(place).sides[3 + axis][child / 4][child % 4] = box.max[axis];
    }
  }

  FloatAabb grow(Run run, std::size_t depth) {
    const std::array<Run, Bvh::kWidth> runs = children_of(run, depth);
    const std::size_t place = add_node(runs);
    FloatAabb whole;
    for (std::size_t child = 0; child < runs.size(); ++child) {
      const Run part = runs[child];
      if (!is_leaf(part)) link_next_node(place, child, part);
      const FloatAabb box = is_leaf(part) ? box_round(part) : grow(part, depth + 1);
      set_box(place, child, box);
      whole.add(box);
    }
    return whole;
  }

  const Soup* soup_;
  LargeVector<std::byte> memory_;
  std::vector<std::size_t> places_;  ///< Of its nodes.
};

}  // namespace

Task<Bvh> build_bvh(const Soup& soup, const geo::Box<double>& bounds, unsigned threads, Progress& progress) {
  Bvh bvh;
  bvh.centre = 0.5 * bounds.min + 0.5 * bounds.max;
  const double reach = std::max({largest(bounds.max - bvh.centre), largest(bounds.min - bvh.centre), 1e-300});
  bvh.scale = std::ldexp(0.5, -std::ilogb(reach));
  const std::size_t count = soup.triangles.size();
  if (count == 0) co_return bvh;
  LargeVector<FloatAabb> boxes(count);
  co_await for_each_in_parallel(count / kMaxInTask + 1, threads, progress, [&](std::size_t task) {
    for (std::size_t i = task * kMaxInTask; i < std::min(count, (task + 1) * kMaxInTask); ++i)
      boxes[i] = box_of(soup, i, bvh);
  });
  std::vector<Branch::Graft> grafts;
  Branch trunk = count > kMaxInTask ? Branch(soup) : Branch(soup, boxes, 0);
  if (count > kMaxInTask) co_await trunk.grow_trunk(boxes, 0, grafts, progress);
  std::vector<std::unique_ptr<Branch>> branches(grafts.size());
  co_await for_each_in_parallel(grafts.size(), threads, progress, [&](std::size_t task) {
    progress.report(task, grafts.size());
    branches[task] = std::make_unique<Branch>(soup, grafts[task].run, grafts[task].depth);
  });
  boxes = LargeVector<FloatAabb>();
  std::size_t bytes = trunk.bytes();
  for (std::size_t i = 0; i < grafts.size(); ++i) {
    trunk.node_at(grafts[i].parent).children[grafts[i].child] = Bvh::Link::to(bytes / Bvh::kWord);
    bytes += branches[i]->bytes();
  }
  bvh.memory.reserve(bytes);
  trunk.move_to(bvh.memory);
  for (const std::unique_ptr<Branch>& branch : branches) {
    branch->move_to(bvh.memory);
    co_await progress.pause();
  }
  co_return bvh;
}

}  // namespace plumb
