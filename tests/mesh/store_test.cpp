#include "mesh/store.h"

#include <gmock/gmock.h>

#include "interact/history.h"
#include "mesh/lod.h"
#include "mesh/mesh.h"
#include "mesh/terrain.h"
#include "mesh/topology.h"
#include "scene/edit/mesh_lines.h"
#include "support/mesh_files.h"
#include "support/scenes.h"
#include "support/threads.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;

Soup one_triangle() { return {{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}, false, {}}; }

/// It runs until it is let go or cancelled.
MeshStore::Recipe slow_recipe(const std::string& key, const std::atomic<bool>& may_finish) {
  return {key, "slow.obj", [&may_finish](Progress& progress) -> Task<Soup> {
            while (!may_finish) {
              progress.report(1, 4);
              co_await progress.sleep(std::chrono::milliseconds(5));
            }
            co_return one_triangle();
          }};
}

using MeshLoading = BothWays;
RUN_BOTH_WAYS(MeshLoading);

TEST_P(MeshLoading, ASlowMeshReportsProgressAndThenNews) {
  std::atomic<bool> may_finish = false;
  MeshStore store({}, MeshStore::Manner::Background);
  EXPECT_EQ(store.made(slow_recipe("a", may_finish)), nullptr);
  EXPECT_TRUE(comes_true([&] { return store.loading().value_or(MeshStore::Loading{}).share == 0.25; }));
  EXPECT_FALSE(store.has_news());
  may_finish = true;
  ASSERT_TRUE(comes_true([&] { return store.has_news(); }));
  EXPECT_FALSE(store.loading());
  EXPECT_EQ(store.made(slow_recipe("a", may_finish))->size(), 1);
}

TEST_P(MeshLoading, CancellingStopsThoseThatRunAndThoseThatWait) {
  std::atomic<bool> may_finish = false;
  MeshStore store({}, MeshStore::Manner::Background);
  for (const char* key : {"a", "b", "c"}) store.made(slow_recipe(key, may_finish));
  store.cancel();
  ASSERT_TRUE(comes_true([&] { return store.has_news() && !store.loading(); }));
  for (const char* key : {"a", "b", "c"}) {
    EXPECT_THAT([&] { store.made(slow_recipe(key, may_finish)); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("slow.obj: loading was cancelled")));
  }
  may_finish = true;
  store.forget_failures();
  EXPECT_TRUE(
      comes_true([&] { return store.has_news(), store.made(slow_recipe("c", may_finish)) != nullptr; }));
}

/// A grid of that many squares a side, as OBJ, OFF, PLY and STL in text, by their extensions.
std::map<std::string, std::string> grid_files(int side) {
  std::string obj;
  std::string body;
  std::string stl = "solid\n";
  const int row = side + 1;
  const auto vertex = [&](int i) { return fmt::format("{} {} {}.5\n", i % row, i / row, i * i % 7); };
  for (int i = 0; i < row * row; ++i) {
    obj += "v " + vertex(i);
    body += vertex(i);
  }
  for (int square = 0; square < side * side; ++square) {
    const int i = square / side * row + square % side;
    for (const auto& [b, c] : {std::pair(i + 1, i + row + 1), std::pair(i + row + 1, i + row)}) {
      obj += fmt::format("f {} {} {}\n", i + 1, b + 1, c + 1);
      body += fmt::format("3 {} {} {}\n", i, b, c);
      stl += fmt::format("facet outer loop\nvertex {}vertex {}vertex {}endloop endfacet\n", vertex(i),
                         vertex(b), vertex(c));
    }
  }
  return {
      {"obj", obj},
      {"stl", stl + "endsolid\n"},
      {"off", fmt::format("OFF\n{} {} 0\n{}", row * row, 2 * side * side, body)},
      {"ply", fmt::format(
                  "ply\nformat ascii 1.0\nelement vertex {}\nproperty float x\nproperty float y\n"
                  "property float z\nelement face {}\nproperty list uchar int vertex_indices\nend_header\n{}",
                  row * row, 2 * side * side, body)}};
}

TEST(MeshStore, AMeshThatPausesWhereverItCanIsTheSameAsOneMadeAtOnce) {
  constexpr int kSide = 70;
  const Scratch folder;
  for (const auto& [extension, text] : grid_files(kSide)) {
    SCOPED_TRACE(extension);
    const std::string path = folder / ("grid." + extension);
    write(path, text);
    const std::shared_ptr<const Mesh> whole = MeshStore().from_file(path, {});

    const WithoutThreads sliced;
    const MeshOptions options;
    std::optional<Mesh> mesh;
    Job job([&](Progress& progress) -> Task<> {
      Soup soup = co_await read_mesh_file(path, options, progress);
      co_await mesh.emplace(std::move(soup)).prepare_to_show(progress);
    });
    std::map<Progress::Stage, int> slices;
    while (Job::run_slices({})) ++slices[job.progress().stage()];
    job.rethrow();
    if (!mesh) FAIL();
    for (const auto stage :
         {Progress::Stage::Parsing, Progress::Stage::Topology, Progress::Stage::Simplifying})
      EXPECT_GT(slices[stage], 5);
    EXPECT_EQ(mesh->size(), 2 * kSide * kSide);
    EXPECT_EQ(mesh->topology().open_edges, 4 * kSide);
    EXPECT_TRUE(mesh->soup().triangles == whole->soup().triangles);
    EXPECT_EQ(mesh->topology().edges, whole->topology().edges);
    EXPECT_EQ(mesh->lod().chunks[0].triangles, whole->lod().chunks[0].triangles);
  }
}

TEST(MeshStore, ALargeMeshIsIndexedInSlicesToo) {
  constexpr std::uint32_t kTriangles = 300'000;
  Soup soup;
  for (std::uint32_t i = 0; i < kTriangles + 2; ++i) soup.vertices.push_back({1.0 * i, 1.0 * (i % 2), 0});
  for (std::uint32_t i = 0; i < kTriangles; ++i) soup.triangles.push_back({i, i + 1, i + 2});
  const WithoutThreads sliced;
  std::shared_ptr<const Mesh> mesh;
  Job job([&](Progress& progress) -> Task<> { mesh = co_await Mesh::make(std::move(soup), progress); });
  int slices = 0;
  while (Job::run_slices({})) ++slices;
  job.rethrow();
  EXPECT_GT(slices, kTriangles / 32'768);  // A task has at most that many.
  EXPECT_EQ(to_double(mesh->area()), kTriangles);
}

TEST(MeshStore, UndoKeepsTheMeshAndAChangedFileIsReadAgain) {
  const Scratch folder;
  write(folder / "a.obj", dart_obj());
  Scene scene("M = mesh(\"a.obj\")\n", std::make_shared<MeshStore>(folder.path()));
  const std::uint64_t serial = value_of(scene, "M").mesh().serial();
  History history(scene);
  scene.append_line("n = triangles(M)");
  history.commit(scene);
  history.undo(scene);
  EXPECT_EQ(value_of(scene, "M").mesh().serial(), serial);
  EXPECT_FALSE(scene.meshes()->has_news());
  write(folder / "a.obj", dart_obj() + "f 1 2 3\n");
  ASSERT_TRUE(scene.meshes()->has_news());
  scene.refresh();
  EXPECT_EQ(value_of(scene, "M").mesh().size(), 3);
}

TEST(MeshStore, AChangedBufferOfAGltfFileIsNews) {
  const Scratch folder;
  write(folder / "a.gltf", dart_gltf("a.bin"));
  write(folder / "a.bin", dart_buffer());
  MeshStore store(folder.path());
  store.from_file("a.gltf", {});
  EXPECT_FALSE(store.has_news());
  write(folder / "a.bin", dart_buffer() + "more");
  EXPECT_TRUE(store.has_news());
}

constexpr const char* kNoRoom = "the scene's meshes would pass the limit of 1,000 triangles in all";

/// hills(seed, n, …) has 2n² triangles.
std::shared_ptr<MeshStore> store_for_1000_triangles(const std::string& folder = {}) {
  return std::make_shared<MeshStore>(folder, MeshStore::Manner::Wait, 1000);
}

TEST(SceneLimit, TheSecondOfFourLargestHillsIsRefusedWhileTheFirstIsStillBeingMade) {
  const Scene scene(
      "A = hills(1, 3162, 1, 100)\nB = hills(2, 3162, 1, 100)\nC = hills(3, 3162, 1, 100)\nD = hills(4, "
      "3162, 1, 100)",
      std::make_shared<MeshStore>("", MeshStore::Manner::Background));
  EXPECT_THAT(
      problems_of(scene),
      testing::AllOf(testing::SizeIs(3), testing::Each(HasSubstr("limit of 30,000,000 triangles in all"))));
}

TEST(SceneLimit, AMeshThatCannotFitIsNeverMade) {
  const std::shared_ptr<MeshStore> store = store_for_1000_triangles();
  const Scene scene("A = hills(1, 20, 1, 1)", store);
  const auto make = [](Progress& /*progress*/) {
    ADD_FAILURE() << "It was made";
    return Soup{};
  };
  EXPECT_THAT([&] { store->made({"key", "name", make, true, 201}); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr(kNoRoom)));
}

TEST(SceneLimit, EveryReaderStopsAtTheRoomThatIsLeft) {
  for (const auto& [name, bytes] : darts()) {
    Progress progress;
    const MeshFormat format = mesh_format_of(name).value_or(MeshFormat::Png);
    EXPECT_EQ(parse_mesh(bytes, format, {}, {.file_up = {}, .white = {}, .room = 2}, progress)
                  .finish()
                  .triangles.size(),
              2);
    EXPECT_THROW(parse_mesh(bytes, format, {}, {.file_up = {}, .white = {}, .room = 1}, progress).finish(),
                 NoRoom)
        << name;
  }
}

TEST(SceneLimit, CopiesAndFilesCountAndComeBackWhenThereIsRoom) {
  const Scratch folder;
  write(folder / "a.obj", dart_obj());
  for (const char* last :
       {"mesh(\"a.obj\")", "move(B, <1, 0, 0>)", "surface(B, triangle(A, 1))", "hills(3, 1, 1, 1)"}) {
    Scene scene(std::string("A = hills(1, 20, 1, 1)\nB = hills(2, 10, 1, 1)\nC = ") + last,
                store_for_1000_triangles(folder.path()));
    EXPECT_THAT(problems_of(scene),
                testing::ElementsAre(testing::AllOf(testing::StartsWith("3:5"), HasSubstr(kNoRoom))));
    scene.replace_line(0, "A = hills(1, 10, 1, 1)");
    scene.refresh();
    EXPECT_THAT(problems_of(scene), testing::IsEmpty()) << last;
    // That C is now in the store makes no difference.
    EXPECT_THAT(problems_of(scene.with_text(
                    std::string("A = hills(1, 20, 1, 1)\nB = hills(2, 10, 1, 1)\nC = ") + last)),
                testing::ElementsAre(HasSubstr(kNoRoom)));
  }
}

TEST(SceneLimit, OneMeshUnderSeveralNamesCountsOnce) {
  EXPECT_THAT(
      problems_of(Scene("A = hills(1, 20, 1, 1)\nB = hills(1, 20, 1, 1)\nC = A", store_for_1000_triangles())),
      testing::IsEmpty());
}

std::size_t triangles_alive(const std::vector<std::weak_ptr<const Mesh>>& meshes) {
  std::size_t count = 0;
  for (const std::weak_ptr<const Mesh>& weak : meshes) {
    if (const std::shared_ptr<const Mesh> mesh = weak.lock()) count += mesh->size();
  }
  return count;
}

TEST(SceneLimit, ASliderMayChangeTheLargestMeshAndLeavesOnlyTheOneBefore) {
  Scene scene("s = 0\nM = hills(s, 20, 1, 1)", store_for_1000_triangles());
  std::vector<std::weak_ptr<const Mesh>> made;
  for (int seed = 1; seed < 20; ++seed) {
    scene.replace_line(0, "s = " + std::to_string(seed));
    made.emplace_back(value_of(scene, "M").shared_mesh());
    EXPECT_LE(triangles_alive(made), 2 * 800);
  }
}

TEST(SceneLimit, MeshesThatAreTriedAndLetGoDoNotPileUp) {
  for (const std::size_t limit : {std::size_t{1000}, kMaxSceneTriangles}) {
    MeshStore store({}, MeshStore::Manner::Wait, limit);
    std::vector<std::weak_ptr<const Mesh>> made;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
      const auto make = [seed](Progress& progress) {
        return generate_hills({seed, 5, 1, 1, {}}, Up::Z, progress);
      };
      made.emplace_back(store.made({std::to_string(seed), "hills", make, true, 50}));
    }
    EXPECT_LE(triangles_alive(made), std::min(limit, std::size_t{65} * 50));
  }
}

TEST(MeshLines, PathsFollowTheSceneToAnotherFolder) {
  const Scratch folder;
  const std::string root = std::filesystem::canonical(folder.path()).generic_string();
  const Scene scene(
      "M = mesh(\"a \\\"b\\\".obj\")  # \"c.obj\"\r\nN = mesh(\"" + root + "/out/d.stl\")\ntext \"e.obj\"",
      std::make_shared<MeshStore>(folder / "in"));
  EXPECT_EQ(text_for_folder(scene, folder / "out"),
            "M = mesh(\"../in/a \\\"b\\\".obj\")  # \"c.obj\"\r\nN = mesh(\"d.stl\")\ntext \"e.obj\"");
  EXPECT_EQ(text_for_folder(scene, folder / "in"), scene.text());
  EXPECT_THAT(text_for_folder(scene, std::nullopt), HasSubstr(root + "/in/a "));
}

TEST(MeshLines, TheUpAxisIsTheScenesWhileTheMeshIsAlone) {
  const Scratch folder;
  write(folder / "a.glb", glb(dart_gltf("")));
  Scene scene(scene_of_mesh("a.glb"), std::make_shared<MeshStore>(folder.path()));
  EXPECT_EQ(file_up_of(scene, 0), Up::Y);
  set_file_up(scene, 0, Up::Z);
  EXPECT_EQ(scene.text(), "plumbline 1\nup z\nM = mesh(\"a.glb\")\n");
  scene.append_line("P = (1, 2, 3)");
  set_file_up(scene, 0, Up::Y);
  EXPECT_EQ(scene.line(2), "M = mesh(\"a.glb\", \"y\")");
  set_file_up(scene, 0, Up::Z);
  EXPECT_EQ(scene.line(2), "M = mesh(\"a.glb\")");
}

}  // namespace
}  // namespace plumb::test
