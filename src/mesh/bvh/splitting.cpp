// By the surface area heuristic (SAH) in bins (Wald, "On fast construction of SAH-based bounding volume
// hierarchies", 2007), but judging each split by a sample.

#include "mesh/bvh/splitting.h"

#include "mesh/even_sampling.h"

namespace plumb {
namespace {

constexpr float kFloatInfinity = std::numeric_limits<float>::infinity();
/// So many triangles make one node of leaves.
constexpr std::size_t kMaxInLastNode = 32;
/// Below this depth, splits are even, so that no mesh can overflow a search's stack.
constexpr std::size_t kFreeDepth = 16;

struct Cut {
  int axis = 0;
  float twice_place = 0;
};

FloatAabb box_of_middles(std::span<const FloatAabb> boxes) {
  FloatAabb middles;
  for (const FloatAabb& box : boxes) middles.add({box.twice_middle(), box.twice_middle()});
  return middles;
}

Cut middle_cut(const FloatAabb& middles) {
  const Lanes size = middles.max - middles.min;
  const int level = size[1] > size[0] ? 1 : 0;
  const int axis = size[2] > size[level] ? 2 : level;
  return {axis, middles.twice_middle()[axis] / 2};
}

/// A ray's chance of meeting a box is in proportion to its area, so the SAH cost of a cut is the sum, over
/// its two sides, of the area times the number of triangles.
Cut cheapest_cut(std::span<const FloatAabb> sample) {
  constexpr std::size_t kBins = 12;
  const FloatAabb middles = box_of_middles(sample);
  const Lanes width = lanes_max(middles.max - middles.min, in_all_lanes(1e-30F)) / (kBins - 0.01F);
  const Lanes per_width = 1 / width;
  std::array<std::array<FloatAabb, kBins>, 3> bins;
  std::array<std::array<float, kBins>, 3> counts{};
  for (const FloatAabb& box : sample) {
    const Lanes place = (box.twice_middle() - middles.min) * per_width;
    for (int axis = 0; axis < 3; ++axis) {
      const auto bin = static_cast<unsigned>(place[axis]);
      bins[axis][bin].add(box);
      counts[axis][bin] += 1;
    }
  }
  Cut best = middle_cut(middles);
  float min_cost = kFloatInfinity;
  for (int axis = 0; axis < 3; ++axis) {
    std::array<float, kBins> above{};
    FloatAabb grown;
    float count = 0;
    for (std::size_t bin = kBins; bin-- > 1;) {
      grown.add(bins[axis][bin]);
      count += counts[axis][bin];
      above[bin] = count > 0 ? count * grown.half_area() : kFloatInfinity;
    }
    grown = {};
    count = 0;
    for (std::size_t bin = 1; bin < kBins; ++bin) {
      grown.add(bins[axis][bin - 1]);
      count += counts[axis][bin - 1];
      if (const float cost = count * grown.half_area() + above[bin]; cost < min_cost) {
        min_cost = cost;
        best = {axis, middles.min[axis] + static_cast<float>(bin) * width[axis]};
      }
    }
  }
  return best;
}

Cut cut_for(Run run) {
  constexpr std::size_t kSampled = 96;
  if (run.size() <= kMaxInLastNode) return middle_cut(box_of_middles(run));
  if (run.size() <= kSampled) return cheapest_cut(run);
  std::array<FloatAabb, kSampled> sample;
  for (std::uint32_t i = 0; i < kSampled; ++i) sample[i] = run[golden_sample(i, run.size())];
  return cheapest_cut(sample);
}

/// Returns how many go on the lower side: at least one, and not all.
std::size_t split(Run run, std::size_t depth) {
  if (depth > kFreeDepth) return run.size() / 2;
  const Cut cut = cut_for(run);
  std::size_t below = 0;
  for (FloatAabb& box : run) {  // With no branch to mispredict.
    const FloatAabb taken = box;
    const bool is_below = box.min[cut.axis] + box.max[cut.axis] < cut.twice_place;
    box = run[below];
    run[below] = taken;
    below += static_cast<std::size_t>(is_below);
  }
  return below == 0 || below == run.size() ? run.size() / 2 : below;
}

/// Moves a few giants to the front, and returns how many. A sample would miss them, and they would swell
/// every box on their way down.
std::size_t gather_giants(Run run) {
  FloatAabb whole;
  float greatest = 0;
  for (const FloatAabb& box : run) {
    whole.add(box);
    greatest = std::max(greatest, box.half_area());
  }
  // There must be one with a quarter of the whole area. Then any with a sixteenth counts, unless that makes a
  // quarter of them giants.
  if (4 * greatest < whole.half_area()) return 0;
  const auto rest = std::ranges::partition(
      run, [&](const FloatAabb& box) { return 16 * box.half_area() > whole.half_area(); });
  const auto count = run.size() - rest.size();
  return 4 * count < run.size() ? count : 0;
}

}  // namespace

std::array<Run, Bvh::kWidth> children_of(Run run, std::size_t depth) {
  // A run that would fill a last node is not split further, so those are full, and they are most of the BVH.
  const std::size_t enough = run.size() > kMaxInLastNode ? kMaxInLastNode : 1;
  const std::size_t giants = run.size() > kMaxInLastNode && depth <= kFreeDepth ? gather_giants(run) : 0;
  std::array<Run, Bvh::kWidth> runs{run.subspan(giants), run.first(giants)};
  for (std::size_t count = giants > 0 ? 2 : 1; count < runs.size(); ++count) {
    Run& longest = *std::ranges::max_element(runs, {}, &Run::size);
    if (longest.size() <= enough) break;
    const std::size_t below = split(longest, depth);
    runs[count] = longest.subspan(below);
    longest = longest.first(below);
  }
  return runs;
}

}  // namespace plumb
