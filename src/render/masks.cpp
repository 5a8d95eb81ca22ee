#include "render/masks.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace plumb {
namespace {

constexpr int kBand = 8;

std::uint64_t stirred(std::uint64_t hash, std::uint64_t more) {
  return std::rotl((hash ^ more) * 0x9E3779B97F4A7C15U, 29);
}

struct Triangle {
  PixelRect box;  ///< Within its batch's clip.
  std::uint64_t hash;
};

std::vector<Triangle> triangles_of(const MaskMesh& mesh) {
  std::vector<Triangle> triangles(mesh.indices.size() / 3);
  for (const MaskBatch& batch : mesh.batches) {
    for (std::size_t i = batch.first_index; i < batch.first_index + batch.index_count; i += 3) {
      glm::vec2 min(1e6F);
      glm::vec2 max(-1e6F);
      auto hash = static_cast<std::uint64_t>(batch.mask);
      for (std::size_t corner = i; corner < i + 3; ++corner) {
        const MaskVertex& v = mesh.vertices[mesh.indices[corner]];
        min = {std::min(min.x, v.at.x), std::min(min.y, v.at.y)};
        max = {std::max(max.x, v.at.x), std::max(max.y, v.at.y)};
        hash = stirred(stirred(hash, std::bit_cast<std::uint64_t>(v.at)),
                       std::bit_cast<std::uint64_t>(v.texture) + std::bit_cast<std::uint32_t>(v.colour));
      }
      const glm::ivec2 from(std::max(min.x, 0.0F), std::max(min.y, 0.0F));
      const glm::ivec2 to(std::min(max.x, 1e6F) + 1, std::min(max.y, 1e6F) + 1);
      const PixelRect box = batch.clip.intersection({from.x, from.y, to.x - from.x, to.y - from.y});
      triangles[i / 3] = {box, stirred(hash, static_cast<std::uint64_t>(box.width) << 32U |
                                                 static_cast<std::uint32_t>(box.height))};
    }
  }
  return triangles;
}

std::vector<std::uint64_t> band_hashes(const std::vector<Triangle>& triangles, const PixelRect& strip) {
  std::vector<std::uint64_t> bands(
      strip.is_empty() ? 0 : static_cast<std::size_t>((strip.height + kBand - 1) / kBand));
  for (const Triangle& triangle : triangles) {
    const PixelRect part = triangle.box.intersection(strip);
    if (part.is_empty()) continue;
    for (int band = (part.y - strip.y) / kBand; band * kBand < part.y + part.height - strip.y; ++band) {
      bands[static_cast<std::size_t>(band)] = stirred(bands[static_cast<std::size_t>(band)], triangle.hash);
    }
  }
  return bands;
}

void add_batches(const MaskMesh& mesh, const std::vector<Triangle>& triangles, const PixelRect& area,
                 std::vector<std::uint32_t>& indices, std::vector<MaskBatch>& batches) {
  for (const MaskBatch& batch : mesh.batches) {
    const PixelRect clip = batch.clip.intersection(area);
    if (clip.is_empty()) continue;
    const std::size_t first = indices.size();
    for (std::size_t i = batch.first_index; i < batch.first_index + batch.index_count; i += 3) {
      if (!triangles[i / 3].box.intersection(area).is_empty())
        indices.insert(indices.end(), {mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]});
    }
    if (indices.size() > first) batches.push_back({batch.mask, clip, first, indices.size() - first});
  }
}

}  // namespace

PixelRect PixelRect::intersection(const PixelRect& other) const {
  const int left = std::max(x, other.x);
  const int top = std::max(y, other.y);
  return {left, top, std::min(x + width, other.x + other.width) - left,
          std::min(y + height, other.y + other.height) - top};
}

std::array<PixelRect, 4> around(const PixelRect& hole, const PixelRect& surface) {
  const int right = hole.x + hole.width;
  const int bottom = hole.y + hole.height;
  return {{{0, 0, surface.width, hole.y},
           {0, bottom, surface.width, surface.height - bottom},
           {0, hole.y, hole.x, hole.height},
           {right, hole.y, surface.width - right, hole.height}}};
}

PanelDamage::Plan PanelDamage::update(const MaskMesh& mesh, const PixelRect& hole, const PixelRect& surface) {
  if (strips_ != around(hole, surface)) forget();
  strips_ = around(hole, surface);
  const std::vector<Triangle> triangles = triangles_of(mesh);
  Plan plan;
  for (std::size_t s = 0; s < strips_.size(); ++s) {
    const PixelRect& strip = strips_[s];
    std::vector<std::uint64_t> bands = band_hashes(triangles, strip);
    for (std::size_t band = 0; band < bands.size(); ++band) {
      if (band < rows_[s].size() && rows_[s][band] == bands[band]) continue;
      const PixelRect row =
          strip.intersection({strip.x, strip.y + static_cast<int>(band) * kBand, strip.width, kBand});
      PixelRect* last = plan.stale.empty() ? nullptr : &plan.stale.back();
      if (last != nullptr && last->x == row.x && last->width == row.width &&
          last->y + last->height == row.y) {
        last->height += row.height;
      } else {
        plan.stale.push_back(row);
      }
    }
    rows_[s] = std::move(bands);
  }
  for (const PixelRect& area : plan.stale) add_batches(mesh, triangles, area, plan.indices, plan.panels);
  add_batches(mesh, triangles, hole, plan.indices, plan.over_hole);
  return plan;
}

}  // namespace plumb
