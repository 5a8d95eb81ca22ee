#include "mesh/lod.h"

#include <gtest/gtest.h>

#include <map>

#include "figure/chunk_choice.h"
#include "mesh/bvh/bvh.h"
#include "mesh/terrain.h"
#include "system/work.h"

namespace plumb::test {
namespace {

constexpr int kCells = 200;

Soup large_hills() {
  Progress unwatched;
  return generate_hills({3, kCells, 1, 30, 50}, geo::Up::Z, unwatched).finish();
}

TEST(Lod, ChunksOfDifferentDetailMeetWithNoCrack) {
  const MeshPart part{std::make_shared<const Mesh>(large_hills()), {}};
  const Lens lens(looking({-150, -150, 150}, {100, 100, 0}, {.is_wide = true}), {800, 600});
  constexpr std::size_t kBudget = 25'000;
  std::map<std::pair<std::uint32_t, std::uint32_t>, int> uses;
  std::size_t triangles = 0;
  std::size_t true_ones = 0;
  for (const ChosenChunk& one : choose_chunks(std::array{&part}, lens, kBudget)) {
    triangles += one.chunk->triangles.size();
    true_ones += one.chunk->finer == 0 ? one.chunk->triangles.size() : 0;
    for (const Corners& corners : one.chunk->triangles) {
      for (std::size_t i = 0; i < 3; ++i)
        ++uses[std::minmax(one.chunk->vertices[corners[i]], one.chunk->vertices[corners[(i + 1) % 3]])];
    }
  }
  EXPECT_LE(triangles, kBudget);
  EXPECT_GT(true_ones, 0);
  EXPECT_LT(true_ones, triangles);
  EXPECT_EQ(std::ranges::count_if(uses, [](const auto& edge) { return edge.second % 2 == 1; }), 4 * kCells);
}

TEST(Lod, ALargeMeshIsIndexedAlikeOnAnyNumberOfThreads) {
  const Soup soup = large_hills();
  Progress unwatched;
  const auto order_with = [&](unsigned threads) {
    std::vector<std::uint32_t> order;
    const auto all = [](const Bvh::Node& node) {
      return ChildKeys{
          {},
          (1U << std::ranges::count_if(node.children, [](Bvh::Link link) { return link.bits != 0; })) - 1};
    };
    descend<0>(build_bvh(soup, bounds_of(soup), threads, unwatched).finish(), 1, all,
               [&](const Bvh::Entry& entry) { order.push_back(entry.triangle); });
    return order;
  };
  std::vector<std::uint32_t> order = order_with(1);
  EXPECT_EQ(order, order_with(4));
  std::ranges::sort(order);
  EXPECT_EQ(order.size(), 2 * kCells * kCells);
  EXPECT_EQ(std::ranges::adjacent_find(order), order.end());
}

}  // namespace
}  // namespace plumb::test
