#include "mesh/lod.h"

#include <meshoptimizer.h>

#include <span>

#include "mesh/bvh/bvh.h"
#include "system/work.h"

namespace plumb {
namespace {

constexpr std::size_t kMaxInFinest = 4096;

using Float3 = geo::Vec3<float>;

Float3 to_float(const Double3& v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

struct Placed {
  std::array<float, 3> middle;
  std::uint32_t triangle;
};
using Group = std::span<Placed>;

std::array<Group, 2> halves(Group run) {
  geo::Box<double> box{{9, 9, 9}, {-9, -9, -9}};
  for (const Placed& one : run) include(box, {one.middle[0], one.middle[1], one.middle[2]});
  const Double3 size = box.max - box.min;
  const std::size_t axis = std::ranges::max({0U, 1U, 2U}, {}, [&](std::size_t i) { return size[i]; });
  std::nth_element(run.begin(), run.begin() + std::ssize(run) / 2, run.end(),
                   [&](const Placed& a, const Placed& b) { return a.middle[axis] < b.middle[axis]; });
  return {run.first(run.size() / 2), run.subspan(run.size() / 2)};
}

/// Takes triangles whose corners count in the mesh.
void set_triangles(Chunk& chunk, std::vector<Corners> triangles) {
  constexpr std::uint32_t kFree = ~0U;
  std::vector<std::uint32_t> slots(std::bit_ceil(4 * triangles.size() + 2), kFree);
  chunk.vertices.clear();
  for (Corners& corners : triangles) {
    for (std::uint32_t& corner : corners) {
      std::size_t slot =
          static_cast<std::size_t>(corner * std::uint64_t{0x9E3779B97F4A7C15U} >> 32U) & (slots.size() - 1);
      while (slots[slot] != kFree && chunk.vertices[slots[slot]] != corner)
        slot = (slot + 1) & (slots.size() - 1);
      if (slots[slot] == kFree) {
        slots[slot] = static_cast<std::uint32_t>(chunk.vertices.size());
        chunk.vertices.push_back(corner);
      }
      corner = slots[slot];
    }
  }
  chunk.vertices.shrink_to_fit();
  chunk.triangles = std::move(triangles);
  chunk.triangles.shrink_to_fit();
}

void add_in_mesh_terms(const Chunk& chunk, std::span<const Corners> triangles, std::vector<Corners>& all) {
  for (const auto& [a, b, c] : triangles)
    all.push_back({chunk.vertices[a], chunk.vertices[b], chunk.vertices[c]});
}

void fill_finest(Chunk& chunk, Group run, const Mesh& mesh) {
  std::vector<Corners> triangles;
  triangles.reserve(run.size());
  for (const Placed& one : run) {
    triangles.push_back(mesh.soup().triangles[one.triangle]);
    const auto [a, b, c] = mesh.corners(one.triangle);
    chunk.edge_length +=
        std::min({largest(b - a), largest(c - b), largest(a - c)}) / static_cast<double>(run.size());
  }
  set_triangles(chunk, std::move(triangles));
  chunk.box = {mesh.soup().vertices[chunk.vertices[0]], mesh.soup().vertices[chunk.vertices[0]]};
  for (const std::uint32_t vertex : chunk.vertices) include(chunk.box, mesh.soup().vertices[vertex]);
}

/// Keeps about a quarter of its triangles, and more for the border.
void simplify(Chunk& chunk, std::size_t true_count, const Mesh& mesh) {
  const double size = std::max(largest(chunk.box.max - chunk.box.min), 1e-300);
  std::vector<Float3> places;
  places.reserve(chunk.vertices.size());
  for (const std::uint32_t vertex : chunk.vertices)
    places.push_back(to_float((mesh.soup().vertices[vertex] - chunk.box.min) / size));
  const std::size_t count = chunk.triangles.size();
  const std::size_t goal = std::min(count / 4 + static_cast<std::size_t>(std::sqrt(true_count)), count);
  if (count == 0) return;
  std::vector<Corners> kept(count);
  float error = 0;
  std::size_t corners =
      meshopt_simplify(kept[0].data(), chunk.triangles[0].data(), 3 * count, &places[0].x, places.size(),
                       sizeof(Float3), 3 * goal, 0.1F, meshopt_SimplifyLockBorder, &error);
  if (corners > 3 * (goal + count) / 2) {  // Loose triangles are all border, so they must be merged instead.
    corners = meshopt_simplifySloppy(kept[0].data(), chunk.triangles[0].data(), 3 * count, &places[0].x,
                                     places.size(), sizeof(Float3), 3 * goal, 1, &error);
  }
  chunk.error += error * size;
  std::vector<Corners> triangles;
  add_in_mesh_terms(chunk, std::span(kept).first(corners / 3), triangles);
  set_triangles(chunk, std::move(triangles));
}

void merge(Chunk& chunk, std::span<const Chunk> parts) {
  std::vector<Corners> triangles;
  chunk.box = parts[0].box;
  for (const Chunk& part : parts) {
    add_in_mesh_terms(part, part.triangles, triangles);
    include(chunk.box, part.box.min);
    include(chunk.box, part.box.max);
    chunk.error = std::max(chunk.error, part.error);
    chunk.edge_length = std::max(chunk.edge_length, part.edge_length);
  }
  set_triangles(chunk, std::move(triangles));
}

}  // namespace

Task<Lod> lod_of(const Mesh& mesh, Progress& progress) {
  Lod lod;
  if (mesh.size() == 0) co_return lod;
  progress.begin(Progress::Stage::Simplifying);
  LargeVector<Placed> placed;
  placed.reserve(mesh.size());
  co_await for_each_index(static_cast<std::uint32_t>(mesh.size()), progress, [&](std::uint32_t triangle) {
    Double3 sum;
    for (const Double3& corner : mesh.corners(triangle))
      sum = sum + mesh.bvh().scale * (corner - mesh.bvh().centre);
    const Float3 middle = to_float(sum);
    placed.push_back({{middle.x, middle.y, middle.z}, triangle});
  });
  // Chunk i is refined by those from 4i + 1, and each level starts where `starts` says.
  std::vector<Group> runs{placed};
  std::vector<std::size_t> starts{0, 1};
  while (runs.back().size() > kMaxInFinest) {
    const std::size_t first = starts[starts.size() - 2];
    const std::size_t count = runs.size() - first;
    runs.resize(runs.size() + 4 * count);
    starts.push_back(runs.size());
    co_await for_each_in_parallel(count, processor_count(), progress, [&](std::size_t task) {
      progress.report(0, 1);
      std::size_t next = 4 * (first + task) + 1;
      for (const Group half : halves(runs[first + task])) {
        for (const Group quarter : halves(half)) runs[next++] = quarter;
      }
    });
  }
  lod.chunks.resize(runs.size());
  const std::size_t finest = starts[starts.size() - 2];
  std::atomic<std::size_t> simplified = 0;
  for (std::size_t level = starts.size() - 1; level-- > 0;) {
    co_await for_each_in_parallel(starts[level + 1] - starts[level], processor_count(), progress,
                                  [&](std::size_t task) {
                                    const std::size_t index = starts[level] + task;
                                    Chunk& chunk = lod.chunks[index];
                                    progress.report(index >= finest ? 0 : simplified++, finest + 1);
                                    if (index >= finest) {
                                      fill_finest(chunk, runs[index], mesh);
                                      return;
                                    }
                                    chunk.finer = 4 * index + 1;
                                    merge(chunk, std::span(lod.chunks).subspan(chunk.finer, 4));
                                    simplify(chunk, runs[index].size(), mesh);
                                  });
  }
  co_return lod;
}

}  // namespace plumb
