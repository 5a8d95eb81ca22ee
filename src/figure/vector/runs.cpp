#include "figure/vector/runs.h"

#include <algorithm>
#include <glm/common.hpp>

#include "figure/vector/outline.h"

namespace plumb {
namespace {

/// A part of a stroke, which is 0 at its start and 1 at its end.
struct Stretch {
  double from = 0;
  double to = 1;

  [[nodiscard]] bool is_empty() const { return from >= to; }

  /// Keeps the part where a quantity with these values at the stroke's ends is positive.
  void keep_positive(double first, double last) {
    if (first <= 0 && last <= 0) {
      to = 0;
    } else if (first < 0) {
      from = std::max(from, first / (first - last));
    } else if (last < 0) {
      to = std::min(to, first / (first - last));
    }
  }
};

dvec2 end_of(const Stroke& stroke, std::size_t end) { return {stroke.ends[end].at}; }

double length_of(const Stroke& stroke) { return glm::distance(end_of(stroke, 0), end_of(stroke, 1)); }

Stroke part_of(const Stroke& whole, Stretch stretch) {
  const auto& [a, b] = whole.ends;
  const auto at = [&](double share) {
    return PictureVertex{glm::mix(dvec3(whole.ends[0].at), dvec3(whole.ends[1].at), share),
                         mix(whole.ends[0].colour, whole.ends[1].colour, share)};
  };
  Stroke part = whole;
  part.ends = {stretch.from > 0 ? at(stretch.from) : a, stretch.to < 1 ? at(stretch.to) : b};
  part.start += static_cast<float>(stretch.from * length_of(whole));
  return part;
}

void find_hidden(const Stroke& stroke, const ProjectedFacets& facets_in_view, bool all_hide, double slack,
                 Effort& effort, std::vector<Stretch>& hidden) {
  constexpr double kDepthSteps =
      3e-7;                          // The renderer's two steps of the depth buffer, and a float's rounding.
  constexpr double kOverlap = 1e-4;  // Of neighbours, so that a line along their common edge is hidden.
  const std::array ends{end_of(stroke, 0), end_of(stroke, 1)};
  for (const ProjectedFacet* projected : facets_in_view.overlapping(extent_of(ends), effort)) {
    if (!all_hide && !projected->facet->hides_lines) continue;
    Stretch stretch;
    for (const Ramp& side : projected->sides)
      stretch.keep_positive(side(ends[0]) + kOverlap, side(ends[1]) + kOverlap);
    const double push =
        slack * std::max(std::abs(projected->depth.slope.x), std::abs(projected->depth.slope.y)) +
        kDepthSteps;
    stretch.keep_positive(stroke.ends[0].at.z - projected->depth(ends[0]) - push,
                          stroke.ends[1].at.z - projected->depth(ends[1]) - push);
    if (!stretch.is_empty()) hidden.push_back(stretch);
  }
}

/// Their union, in order, with no stretch or gap shorter than `min`.
std::vector<Stretch> merged(std::vector<Stretch> stretches, double min) {
  std::ranges::sort(stretches, {}, &Stretch::from);
  std::vector<Stretch> all;
  for (Stretch stretch : stretches) {
    if (stretch.from < min) stretch.from = 0;
    if (stretch.to > 1 - min) stretch.to = 1;
    if (!all.empty() && stretch.from <= all.back().to + min) {
      all.back().to = std::max(all.back().to, stretch.to);
    } else {
      all.push_back(stretch);
    }
  }
  std::erase_if(all, [&](const Stretch& stretch) { return stretch.to - stretch.from < min; });
  return all;
}

Lines lines_of(const Stroke& stroke) {
  // The shader cuts dashes square, and starts the first a hundredth of the way into its period.
  const bool is_dashed = stroke.dash > 0;
  return {{{end_of(stroke, 0), end_of(stroke, 1)}},
          stroke.ends[0].colour,
          stroke.width,
          stroke.round && !is_dashed,
          stroke.dash,
          is_dashed ? std::fmod(stroke.start + 0.99 * stroke.dash, stroke.dash) : 0};
}

/// Adds the one segment of `next` to `lines`, unless it needs a pen or a run of dashes of its own.
bool join(Lines& lines, const Lines& next) {
  if (lines.colour != next.colour || lines.width != next.width || lines.round != next.round ||
      lines.period != next.period)
    return false;
  const std::vector<dvec2>& segment = next.paths.front();
  if (glm::distance(lines.paths.back().back(), segment.front()) < 0.01) {
    lines.paths.back().push_back(segment.back());
    return true;
  }
  if (lines.period == 0) lines.paths.push_back(segment);
  return lines.period == 0;
}

/// A stroke that fades is a stack of faint ones, each as long as the alpha is above its level.
class Fading {
 public:
  void add(const Stroke& stroke) {
    constexpr double kStep = 14;
    const Rgba first = stroke.ends[0].colour;
    const Rgba last = stroke.ends[1].colour;
    for (std::size_t level = 0;; ++level) {
      const double below = kStep * static_cast<double>(level);
      Stretch stretch;
      stretch.keep_positive(first.a - below - kStep / 2, last.a - below - kStep / 2);
      if (stretch.is_empty()) return;
      Lines next = lines_of(part_of(stroke, stretch));
      next.colour = Rgba{first.r, first.g, first.b}.faded(kStep / (255 - below));
      if (level == levels_.size()) levels_.emplace_back();
      if (levels_[level].empty() || !join(levels_[level].back(), next)) levels_[level].push_back(next);
    }
  }

  void move_to(std::vector<ArtworkPart>& parts) {
    for (std::vector<Lines>& level : levels_) std::ranges::move(level, std::back_inserter(parts));
    levels_.clear();
  }

 private:
  std::vector<std::vector<Lines>> levels_;
};

}  // namespace

Runs runs_of(std::span<const Stroke> strokes, const Hiders& hiders, const Extent& view, Effort& effort) {
  constexpr double kShortest = 0.25;  // In pixels.
  Runs runs;
  for (const Stroke& whole : strokes) {
    effort.spend(100);
    Stretch in_view;
    for (const Ramp& side : view.sides())
      in_view.keep_positive(side(end_of(whole, 0)) + whole.width, side(end_of(whole, 1)) + whole.width);
    if (in_view.is_empty()) continue;
    const Stroke stroke = part_of(whole, in_view);
    std::vector<Stretch> hidden;
    if (hiders.opaque != nullptr) find_hidden(stroke, *hiders.opaque, true, hiders.slack, effort, hidden);
    if (hiders.translucent != nullptr)
      find_hidden(stroke, *hiders.translucent, false, hiders.slack, effort, hidden);
    double reached = 0;
    for (const Stretch& stretch : merged(std::move(hidden), kShortest / std::max(length_of(stroke), 1.0))) {
      effort.spend(100);
      if (stretch.from > reached) runs.seen.push_back(part_of(stroke, {reached, stretch.from}));
      runs.hidden.push_back(part_of(stroke, stretch));
      reached = stretch.to;
    }
    if (reached < 1) runs.seen.push_back(part_of(stroke, {reached, 1}));
  }
  return runs;
}

void add_strokes(std::span<const Stroke> strokes, std::vector<ArtworkPart>& parts) {
  const std::size_t first = parts.size();
  Fading fading;
  for (const Stroke& stroke : strokes) {
    if (stroke.ends[0].colour != stroke.ends[1].colour) {
      fading.add(stroke);
      continue;
    }
    fading.move_to(parts);
    if (length_of(stroke) > 0) {
      Lines next = lines_of(stroke);
      Lines* last = parts.size() > first ? std::get_if<Lines>(&parts.back()) : nullptr;
      if (last == nullptr || !join(*last, next)) parts.emplace_back(std::move(next));
    } else if (stroke.round) {
      parts.emplace_back(Disc{end_of(stroke, 0), stroke.width / 2, stroke.ends[0].colour});
    }
  }
  fading.move_to(parts);
  for (ArtworkPart& part : std::span(parts).subspan(first)) {
    if (auto* lines = std::get_if<Lines>(&part)) {
      for (std::vector<dvec2>& path : lines->paths) path = simplified(path, 0.02);
    }
  }
}

}  // namespace plumb
