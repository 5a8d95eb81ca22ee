#include "figure/backdrop.h"

#include "figure/chunk_choice.h"
#include "figure/clipping.h"
#include "figure/mesh_facets.h"
#include "mesh/topology.h"

namespace plumb {
namespace {

/// In triangles, shared between the meshes. Translucent ones are sorted and drawn in every frame.
constexpr std::size_t kQuickBudget = 45'000;
constexpr std::size_t kFullBudget = 400'000;
constexpr std::size_t kTranslucentBudget = 10'000;
constexpr std::size_t kQuickMarks = 6'000;
constexpr std::size_t kFullMarks = 100'000;

void add_cloud(const MeshPart& part, const BackdropView& view, const Lens& lens, std::size_t max,
               std::vector<Stroke>& marks) {
  const LargeVector<Double3>& points = part.mesh->soup().vertices;
  const float width = (points.size() > 2'000 ? 2.5F : 7) * view.scale;
  for (std::size_t i = 0; i < points.size(); i += points.size() / max + 1) {
    if (const auto at = unclipped(lens, {to_glm(points[i]), (*view.palette)[part.ink.hue]}))
      marks.push_back({{*at, *at}, width, 0, 0, true, {}});
  }
}

/// The gravest come first in the topology, and are drawn last.
void add_faults(const MeshPart& part, const BackdropView& view, const Lens& lens, std::size_t max,
                std::vector<Stroke>& marks) {
  const Topology& topology = part.mesh->topology();
  const std::size_t first = marks.size();
  for (const Fault& fault : topology.faults) {
    const Rgba colour = (*view.palette)[hue_of(fault.kind)];
    for (std::size_t i = 0; i < fault.edge_count && marks.size() - first < max; ++i) {
      const auto end = [&](std::size_t which) {
        return WorldVertex{to_glm(part.mesh->soup().vertices[topology.edges[fault.first_edge + i][which]]),
                           colour};
      };
      const auto ends = clip_line(lens, end(0), end(1), 4 * view.scale);
      if (!ends) continue;
      const bool is_speck = fault.edge_count < 8 && glm::distance((*ends)[0].at, (*ends)[1].at) < 3;
      marks.push_back({*ends, (is_speck ? 7 : 2.6F) * view.scale, 0, 0, true, {}});
    }
  }
  std::reverse(marks.begin() + static_cast<std::ptrdiff_t>(first), marks.end());
}

}  // namespace

std::shared_ptr<const Backdrop> backdrop_of(const BackdropView& view, Detail detail) {
  constexpr double kLargestDoubled = 2560;
  if (view.meshes.empty()) return nullptr;
  const Lens lens(view.camera, view.size);
  auto backdrop = std::make_shared<Backdrop>();
  backdrop->is_lasting = detail == Detail::Full;
  backdrop->samples = backdrop->is_lasting && std::max(view.size.x, view.size.y) <= kLargestDoubled ? 2 : 1;
  const std::size_t marks = backdrop->is_lasting ? kFullMarks : kQuickMarks;
  for (const bool is_opaque : {true, false}) {
    std::vector<const MeshPart*> parts;
    for (const MeshPart& part : view.meshes) {
      if (part.is_faint != is_opaque) parts.push_back(&part);
    }
    const std::size_t opaque_budget = backdrop->is_lasting ? kFullBudget : kQuickBudget;
    const std::vector<ChosenChunk> chosen =
        choose_chunks(parts, lens, is_opaque ? opaque_budget : kTranslucentBudget);
    std::vector<Facet>& facets = is_opaque ? backdrop->opaque : backdrop->translucent;
    std::size_t count = 0;
    for (const ChosenChunk& one : chosen) count += one.chunk->triangles.size();
    facets.reserve(count);
    for (const ChosenChunk& one : chosen)
      add_facets(*one.chunk, *one.part, view, is_opaque ? backdrop->samples : 1, facets);
  }
  for (const MeshPart& part : view.meshes) {
    if (part.mesh->size() == 0) add_cloud(part, view, lens, marks, backdrop->marks);
    if (part.shows_faults) add_faults(part, view, lens, marks, backdrop->marks);
  }
  return backdrop;
}

}  // namespace plumb
