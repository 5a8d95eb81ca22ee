// Top down, by the surface area heuristic in bins (Wald, "On fast construction of SAH-based bounding volume
// hierarchies", 2007), but judging each split by a sample. Boxes are gathered on the way back up.

#include "mesh/tree.h"

#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "system/work.h"

namespace plumb {
namespace {

constexpr float kInfinity = std::numeric_limits<float>::infinity();
constexpr std::size_t kMostInLeaf = 6;
/// So many triangles make one node of leaves.
constexpr std::size_t kMostInLastNode = 24;
constexpr std::size_t kMostInTask = 1U << 15U;
/// Below this depth, splits are even, so that no mesh can overflow a search's stack.
constexpr std::size_t kFreeDepth = 16;
/// Keeps a triangle's number from being a denormal float, which would be slow to add.
constexpr std::uint32_t kNumberTag = 0x40000000;

/// The fourth lanes mean nothing, except that a triangle's own box has its number in the least.
struct FloatBox {
  Lanes least = in_all_lanes(kInfinity);
  Lanes most = in_all_lanes(-kInfinity);

  void add(const FloatBox& other) { *this = {lesser(least, other.least), greater(most, other.most)}; }
  [[nodiscard]] Lanes twice_middle() const { return least + most; }
  [[nodiscard]] float half_area() const {
    const Lanes size = most - least;
    return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
  }
};
using Run = std::span<FloatBox>;

struct Cut {
  int axis = 0;
  float twice_place = 0;
};

FloatBox box_of_middles(std::span<const FloatBox> boxes) {
  FloatBox middles;
  for (const FloatBox& box : boxes) middles.add({box.twice_middle(), box.twice_middle()});
  return middles;
}

Cut middle_cut(const FloatBox& middles) {
  const Lanes size = middles.most - middles.least;
  const int level = size[1] > size[0] ? 1 : 0;
  const int axis = size[2] > size[level] ? 2 : level;
  return {axis, middles.twice_middle()[axis] / 2};
}

Cut cheapest_cut(std::span<const FloatBox> sample) {
  constexpr std::size_t kBins = 8;
  const FloatBox middles = box_of_middles(sample);
  const Lanes width = greater(middles.most - middles.least, in_all_lanes(1e-30F)) / (kBins - 0.01F);
  const Lanes per_width = 1 / width;
  std::array<std::array<FloatBox, kBins>, 3> bins;
  std::array<std::array<float, kBins>, 3> counts{};
  for (const FloatBox& box : sample) {
    const Lanes place = (box.twice_middle() - middles.least) * per_width;
    for (int axis = 0; axis < 3; ++axis) {
      const auto bin = static_cast<unsigned>(place[axis]);
      bins[axis][bin].add(box);
      counts[axis][bin] += 1;
    }
  }
  Cut best = middle_cut(middles);
  float least_cost = kInfinity;
  for (int axis = 0; axis < 3; ++axis) {
    std::array<float, kBins> above{};
    FloatBox grown;
    float count = 0;
    for (std::size_t bin = kBins; bin-- > 1;) {
      grown.add(bins[axis][bin]);
      count += counts[axis][bin];
      above[bin] = count > 0 ? count * grown.half_area() : kInfinity;
    }
    grown = {};
    count = 0;
    for (std::size_t bin = 1; bin < kBins; ++bin) {
      grown.add(bins[axis][bin - 1]);
      count += counts[axis][bin - 1];
      if (const float cost = count * grown.half_area() + above[bin]; cost < least_cost) {
        least_cost = cost;
        best = {axis, middles.least[axis] + static_cast<float>(bin) * width[axis]};
      }
    }
  }
  return best;
}

Cut cut_for(Run run) {
  constexpr std::size_t kSampled = 96;
  if (run.size() <= kMostInLastNode) return middle_cut(box_of_middles(run));
  if (run.size() <= kSampled) return cheapest_cut(run);
  std::array<FloatBox, kSampled> sample;
  // Steps of the golden ratio cannot fall in with the rows of a grid.
  for (std::uint32_t i = 0; i < kSampled; ++i)
    sample[i] = run[(std::uint32_t{i * 0x9E3779B9U} * run.size()) >> 32U];
  return cheapest_cut(sample);
}

/// Returns how many go on the lower side: at least one, and not all.
std::size_t split(Run run, std::size_t depth) {
  if (depth > kFreeDepth) return run.size() / 2;
  const Cut cut = cut_for(run);
  std::size_t below = 0;
  for (FloatBox& box : run) {  // With no branch to mispredict.
    const FloatBox taken = box;
    const bool is_below = box.least[cut.axis] + box.most[cut.axis] < cut.twice_place;
    box = run[below];
    run[below] = taken;
    below += static_cast<std::size_t>(is_below);
  }
  return below == 0 || below == run.size() ? run.size() / 2 : below;
}

/// Up to eight runs, and then empty ones. It aims at full nodes near the leaves, where most nodes are.
std::array<Run, Tree::kWidth> children_of(Run run, std::size_t depth) {
  std::size_t enough = 2;
  for (std::size_t size = kMostInLastNode; size < run.size(); size *= Tree::kWidth) enough = size;
  std::array<Run, Tree::kWidth> runs{run};
  for (std::size_t count = 1; count < runs.size(); ++count) {
    Run& longest = *std::max_element(runs.begin(), runs.begin() + static_cast<std::ptrdiff_t>(count),
                                     [](Run a, Run b) { return a.size() < b.size(); });
    if (longest.size() <= enough) break;
    const std::size_t below = split(longest, depth);
    runs[count] = longest.subspan(below);
    longest = longest.first(below);
  }
  return runs;
}

void set_child(Tree::Node& node, std::size_t child, const FloatBox& box, Tree::Link link) {
  for (int axis = 0; axis < 3; ++axis) {
    node.sides[axis][child / 4][child % 4] = box.least[axis];
    node.sides[3 + axis][child / 4][child % 4] = box.most[axis];
  }
  node.children[child] = link;
}

FloatBox box_of(const Tree::Node& node) {
  FloatBox box;
  for (std::size_t i = 0; i < Tree::kWidth; ++i) {
    box.add({Lanes{node.side(0, i), node.side(1, i), node.side(2, i), 0},
             Lanes{node.side(3, i), node.side(4, i), node.side(5, i), 0}});
  }
  return box;
}

/// A part of the tree, whose links count from its own first node.
struct Branch {
  Run run;
  std::size_t depth = 0;
  std::vector<Tree::Node> nodes;
  std::size_t parent = 0;  ///< Where it hangs on the trunk: a node, and a child of that.
  std::size_t child = 0;
};

/// If `deferred` is given, runs that are a task's worth are left there, with their boxes unset.
FloatBox grow(Run run, std::size_t depth, const FloatBox* start, std::vector<Tree::Node>& nodes,
              std::vector<Branch>* deferred) {
  const std::size_t index = nodes.size();
  nodes.emplace_back();
  const std::array<Run, Tree::kWidth> runs = children_of(run, depth);
  FloatBox whole;
  for (std::size_t child = 0; child < runs.size(); ++child) {
    const Run part = runs[child];
    FloatBox box;
    Tree::Link link{0};
    if (part.size() <= kMostInLeaf) {
      for (const FloatBox& one : part) box.add(one);
      if (!part.empty())
        link = Tree::Link::to_entries(static_cast<std::size_t>(part.data() - start), part.size());
    } else if (deferred != nullptr && part.size() <= kMostInTask) {
      deferred->push_back({part, depth + 1, {}, index, child});
    } else {
      link.bits = static_cast<std::uint32_t>(nodes.size());
      box = grow(part, depth + 1, start, nodes, deferred);
    }
    set_child(nodes[index], child, box, link);
    whole.add(box);
  }
  return whole;
}

bool leads_to_node(Tree::Link link) { return link.count() == 0 && link.bits != 0; }

void join(const std::vector<Tree::Node>& trunk, std::vector<Branch>& branches,
          LargeVector<Tree::Node>& nodes) {
  std::size_t total = trunk.size();
  for (const Branch& branch : branches) total += branch.nodes.size();
  nodes.reserve(total);
  nodes.assign(trunk.begin(), trunk.end());
  for (Branch& branch : branches) {
    const auto offset = static_cast<std::uint32_t>(nodes.size());
    nodes[branch.parent].children[branch.child] = {offset};
    for (Tree::Node node : std::exchange(branch.nodes, {})) {
      for (Tree::Link& link : node.children) link.bits += leads_to_node(link) ? offset : 0;
      nodes.push_back(node);
    }
  }
  for (std::size_t index = trunk.size(); index-- > 0;) {
    for (std::size_t child = 0; child < Tree::kWidth; ++child) {
      const Tree::Link link = nodes[index].children[child];
      if (leads_to_node(link)) set_child(nodes[index], child, box_of(nodes[link.bits]), link);
    }
  }
}

FloatBox box_of(const Soup& soup, std::size_t triangle, const Tree& tree) {
  FloatBox box;
  for (const std::uint32_t corner : soup.triangles[triangle]) {
    const Double3 p = tree.scale * (soup.vertices[corner] - tree.centre);
    const Lanes at{static_cast<float>(p.x), static_cast<float>(p.y), static_cast<float>(p.z), 0};
    box.add({at, at});
  }
  box.least[3] = std::bit_cast<float>(static_cast<std::uint32_t>(triangle) | kNumberTag);
  return box;
}

}  // namespace

Tree build_tree(const Soup& soup, const geo::Box<double>& bounds, unsigned threads, Progress& progress) {
  Tree tree;
  tree.centre = 0.5 * bounds.least + 0.5 * bounds.most;
  const double reach =
      std::max({largest(bounds.most - tree.centre), largest(bounds.least - tree.centre), 1e-300});
  tree.scale = std::ldexp(0.5, -std::ilogb(reach));
  const std::size_t count = soup.triangles.size();
  if (count == 0) return tree;
  LargeVector<FloatBox> boxes(count);
  const auto for_each_triangle = [&](const auto& act) {
    in_parallel(count / kMostInTask + 1, threads, [&](std::size_t task) {
      for (std::size_t i = task * kMostInTask; i < std::min(count, (task + 1) * kMostInTask); ++i) act(i);
    });
  };
  for_each_triangle([&](std::size_t i) { boxes[i] = box_of(soup, i, tree); });

  std::vector<Tree::Node> trunk;
  std::vector<Branch> branches;
  grow(boxes, 0, boxes.data(), trunk, count > kMostInTask ? &branches : nullptr);
  in_parallel(branches.size(), threads, [&](std::size_t task) {
    progress.report(task, branches.size());
    Branch& branch = branches[task];
    branch.nodes.reserve(branch.run.size() / 12);
    grow(branch.run, branch.depth, boxes.data(), branch.nodes, nullptr);
  });
  tree.entries.resize(count);
  for_each_triangle([&](std::size_t i) {
    const float tagged = boxes[i].least[3];
    const std::uint32_t triangle = std::bit_cast<std::uint32_t>(tagged) & ~kNumberTag;
    tree.entries[i] = {soup.triangles[triangle], triangle};
  });
  boxes = LargeVector<FloatBox>();
  join(trunk, branches, tree.nodes);
  return tree;
}

}  // namespace plumb
