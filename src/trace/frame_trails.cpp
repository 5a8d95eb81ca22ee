#include "trace/frame_trails.h"

#include <unordered_map>

#include "trace/lines.h"
#include "trace/scanning.h"
#include "trace/wireframe.h"

namespace plumb {
namespace {

std::optional<dvec3> trail_point_of(std::string_view line) {
  const std::optional<Outline> shape = outline_of(line);
  return shape ? trail_point(*shape) : std::nullopt;
}

struct Trail {
  Path path;
  std::size_t times = 0;  ///< That its name is in the frame being read.
};
using Trails = std::unordered_map<std::string_view, Trail>;

/// By the text of the frame that is `back` frames earlier. False if no trail reaches that far.
bool extend(Trails& trails, std::string_view text, std::size_t back) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_line(rest);
    std::string_view after = line;
    const auto found = trails.find(take_path(after));
    if (found == trails.end() || !take(after, '=')) continue;
    std::vector<dvec3>& points = found->second.path.points;
    if (++found->second.times > 1) points.resize(std::min(points.size(), back));
    // A line across a frame that lacks it would show places where it never was.
    if (found->second.times > 1 || points.size() != back) continue;
    if (const std::optional<dvec3> at = trail_point_of(line)) points.push_back(*at);
  }
  bool goes_on = false;
  for (auto& [name, trail] : trails) {
    trail.times = 0;
    goes_on = goes_on || trail.path.points.size() > back;
  }
  return goes_on;
}

}  // namespace

std::vector<Path> trails_of(std::span<const Place> definitions, std::size_t frame, const FrameStyles& styles,
                            FrameReader& reader, const TraceIndex& index) {
  constexpr std::size_t kMaxTrails = 40;
  Trails trails;
  std::vector<std::string_view> order;
  for (std::size_t i = 0; i < std::min(definitions.size(), 10 * kMaxTrails) && trails.size() < kMaxTrails;
       ++i) {
    const Place& place = definitions[i];
    if (trails.contains(place.path()) || !trail_point_of(place.text())) continue;
    const FrameStyles::Look look = styles.look_of(place);
    if (!look.is_hidden) trails[order.emplace_back(place.path())].path = {{}, {look.hue, {}}, 2, 0.45F};
  }
  std::size_t budget = std::size_t{1} << 19U;
  bool goes_on = !trails.empty();
  for (std::size_t back = 0; goes_on && back < std::min(kTrailFrames, frame); ++back) {
    const std::optional<FrameExtent> extent = index.extent(frame - back);
    const std::optional<std::string> text = extent ? reader.text(*extent, budget) : std::nullopt;
    if (!text) break;
    budget -= text->size();
    goes_on = extend(trails, *text, back);
  }
  std::vector<Path> paths;
  for (const std::string_view name : order) {
    std::vector<dvec3>& points = trails[name].path.points;
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.size() > 1) paths.push_back(std::move(trails[name].path));
  }
  return paths;
}

}  // namespace plumb
