#include "figure/chunk_choice.h"

#include <algorithm>
#include <glm/common.hpp>
#include <queue>

namespace plumb {
namespace {

/// In pixels.
constexpr double kUnseenError = 0.02;

struct Rated {
  ChosenChunk chosen;
  double depth = 0;
  double need = 0;

  friend bool operator<(const Rated& a, const Rated& b) { return a.need < b.need; }
};

bool is_in_view(const geo::Box<double>& box, const Lens& lens) {
  if (const MeshView& view = lens.camera().meshes; view.cuts_away(box.min) && view.cuts_away(box.max))
    return false;
  unsigned outside = ~0U;
  for (std::size_t i = 0; i < 8; ++i) outside &= lens.sides_beyond(lens.to_view(to_glm(box.corner(i))));
  return outside == 0;
}

Rated rated(const MeshPart* part, const Chunk& chunk, const Lens& lens) {
  const dvec3 eye = lens.eye();
  const double depth = glm::distance(eye, glm::clamp(eye, to_glm(chunk.box.min), to_glm(chunk.box.max)));
  const double pixel = lens.pixel_size(eye + depth * lens.forward());
  // Triangles large enough to show their edges should be the true ones, however flat they lie.
  return {{part, &chunk},
          depth,
          std::max(chunk.error, chunk.edge_length > 5 * pixel ? chunk.edge_length / 5 : 0) / pixel};
}

}  // namespace

std::vector<ChosenChunk> choose_chunks(std::span<const MeshPart* const> parts, const Lens& lens,
                                       std::size_t budget) {
  std::priority_queue<Rated> open;
  std::size_t spent = 0;
  for (const MeshPart* part : parts) {
    const std::vector<Chunk>& chunks = part->mesh->lod().chunks;
    if (chunks.empty() || !is_in_view(chunks[0].box, lens)) continue;
    open.push(rated(part, chunks[0], lens));
    spent += chunks[0].triangles.size();
  }
  std::vector<Rated> done;
  while (!open.empty()) {
    const Rated worst = open.top();
    open.pop();
    const auto [part, chunk] = worst.chosen;
    const bool may_refine = chunk->finer != 0 && worst.need > kUnseenError;
    std::vector<Rated> finer;
    std::size_t after = spent - chunk->triangles.size();
    for (const Chunk& one : std::span(part->mesh->lod().chunks).subspan(chunk->finer, may_refine ? 4 : 0)) {
      if (!is_in_view(one.box, lens)) continue;
      finer.push_back(rated(part, one, lens));
      after += one.triangles.size();
    }
    if (!may_refine || after > std::max(budget, spent)) {
      done.push_back(worst);
      continue;
    }
    spent = after;
    for (const Rated& one : finer) open.push(one);
  }
  std::ranges::sort(done, {}, &Rated::depth);
  std::vector<ChosenChunk> chosen(done.size());
  std::ranges::transform(done, chosen.begin(), &Rated::chosen);
  return chosen;
}

}  // namespace plumb
