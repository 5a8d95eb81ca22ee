#include "render/masks.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

namespace plumb {
namespace {

constexpr int kCellWidth = 32;
constexpr int kCellHeight = 8;

int cells_in(int length, int cell) { return (length + cell - 1) / cell; }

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

/// Row by row.
std::vector<std::uint64_t> cell_hashes(const MaskMesh& mesh, const std::vector<Triangle>& triangles,
                                       const PixelRect& strip) {
  if (strip.is_empty()) return {};
  const int columns = cells_in(strip.width, kCellWidth);
  std::vector<std::uint64_t> cells(static_cast<std::size_t>(columns) * cells_in(strip.height, kCellHeight));
  const auto add = [&](const Triangle& triangle) {
    const PixelRect part = triangle.box.intersection(strip);
    if (part.is_empty()) return;
    const int x = part.x - strip.x;
    const int y = part.y - strip.y;
    for (int row = y / kCellHeight; row * kCellHeight < y + part.height; ++row) {
      for (int column = x / kCellWidth; column * kCellWidth < x + part.width; ++column) {
        std::uint64_t& cell = cells[static_cast<std::size_t>(row) * columns + column];
        cell = stirred(cell, triangle.hash);
      }
    }
  };
  for (const MaskBatch& batch : mesh.batches) {
    if (!batch.clip.intersection(strip).is_empty())
      std::ranges::for_each(std::span(triangles).subspan(batch.first_index / 3, batch.index_count / 3), add);
  }
  return cells;
}

/// For each row in which a cell differs, a rectangle around those that do.
std::vector<PixelRect> stale_rows(const PixelRect& strip, const std::vector<std::uint64_t>& before,
                                  const std::vector<std::uint64_t>& now) {
  const int columns = cells_in(strip.width, kCellWidth);
  std::vector<PixelRect> rows;
  for (int cell = 0; cell < std::ssize(now); ++cell) {
    if (!before.empty() && before[cell] == now[cell]) continue;
    const PixelRect box =
        strip.intersection({strip.x + cell % columns * kCellWidth, strip.y + cell / columns * kCellHeight,
                            kCellWidth, kCellHeight});
    if (rows.empty() || rows.back().y != box.y) rows.emplace_back();
    rows.back() = rows.back().united(box);
  }
  return rows;
}

/// Joins rows that touch, unless that takes in much that has not changed, as beside a scroll bar.
void add_joined(const std::vector<PixelRect>& rows, std::vector<PixelRect>& stale) {
  constexpr int kMaxSpare = 6000;  // Pixels, which cost about as much as drawing one more rectangle.
  int needed = 0;
  for (const PixelRect& row : rows) {
    needed += row.width * row.height;
    if (&row != &rows.front() && stale.back().y + stale.back().height == row.y) {
      if (const PixelRect both = stale.back().united(row); both.width * both.height - needed <= kMaxSpare) {
        stale.back() = both;
        continue;
      }
    }
    stale.push_back(row);
    needed = row.width * row.height;
  }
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

PixelRect PixelRect::united(const PixelRect& other) const {
  if (is_empty() || other.is_empty()) return is_empty() ? other : *this;
  const int left = std::min(x, other.x);
  const int top = std::min(y, other.y);
  return {left, top, std::max(x + width, other.x + other.width) - left,
          std::max(y + height, other.y + other.height) - top};
}

std::array<PixelRect, 4> around(const PixelRect& hole, const PixelRect& surface) {
  const int right = hole.x + hole.width;
  const int bottom = hole.y + hole.height;
  return {{{0, 0, surface.width, hole.y},
           {0, bottom, surface.width, surface.height - bottom},
           {0, hole.y, hole.x, hole.height},
           {right, hole.y, surface.width - right, hole.height}}};
}

PanelDamage::Plan PanelDamage::update(const MaskMesh& mesh, const PixelRect& hole, const PixelRect& changed,
                                      const PixelRect& surface) {
  if (strips_ != around(hole, surface)) forget();
  strips_ = around(hole, surface);
  const std::vector<Triangle> triangles = triangles_of(mesh);
  Plan plan;
  std::vector<PixelRect> in_hole;
  for (std::size_t s = 0; s < cells_.size(); ++s) {
    const bool is_hole = s == strips_.size();
    const PixelRect& part = is_hole ? hole : strips_[s];
    std::vector<std::uint64_t> cells = cell_hashes(mesh, triangles, part);
    add_joined(stale_rows(part, cells_[s], cells), is_hole ? in_hole : plan.stale);
    cells_[s] = std::move(cells);
  }
  for (const PixelRect& area : plan.stale) add_batches(mesh, triangles, area, plan.indices, plan.panels);
  plan.stale_in_hole = changed;
  for (const PixelRect& area : in_hole) plan.stale_in_hole = plan.stale_in_hole.united(area);
  add_batches(mesh, triangles, plan.stale_in_hole, plan.indices, plan.over_hole);
  return plan;
}

}  // namespace plumb
