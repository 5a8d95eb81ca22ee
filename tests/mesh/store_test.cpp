#include "mesh/store.h"

#include <gmock/gmock.h>

#include "interact/history.h"
#include "mesh/mesh.h"
#include "scene/mesh_lines.h"
#include "support/mesh_files.h"
#include "support/scenes.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;

/// It runs until it is let go or cancelled.
MeshStore::Recipe slow_recipe(const std::string& key, const std::atomic<bool>& may_finish) {
  return {key, "slow.obj", [&may_finish](Progress& progress) {
            for (; !may_finish; pause_briefly()) progress.report(1, 4);
            return Soup{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}, false, {}};
          }};
}

TEST(MeshStore, ASlowMeshReportsProgressAndThenNews) {
  std::atomic<bool> may_finish = false;
  MeshStore store({}, MeshStore::Manner::Background);
  EXPECT_EQ(store.made(slow_recipe("a", may_finish)), nullptr);
  EXPECT_TRUE(eventually([&] { return store.loading().value_or(MeshStore::Loading{}).share == 0.25; }));
  EXPECT_FALSE(store.has_news());
  may_finish = true;
  ASSERT_TRUE(eventually([&] { return store.has_news(); }));
  EXPECT_FALSE(store.loading());
  EXPECT_EQ(store.made(slow_recipe("a", may_finish))->size(), 1);
}

TEST(MeshStore, CancellingStopsThoseThatRunAndThoseThatWait) {
  std::atomic<bool> may_finish = false;
  MeshStore store({}, MeshStore::Manner::Background);
  for (const char* key : {"a", "b", "c"}) store.made(slow_recipe(key, may_finish));
  store.cancel();
  ASSERT_TRUE(eventually([&] { return store.has_news() && !store.loading(); }));
  for (const char* key : {"a", "b", "c"}) {
    EXPECT_THAT([&] { store.made(slow_recipe(key, may_finish)); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("slow.obj: loading was cancelled")));
  }
  may_finish = true;
  store.forget_failures();
  EXPECT_TRUE(
      eventually([&] { return store.has_news(), store.made(slow_recipe("c", may_finish)) != nullptr; }));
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

TEST(MeshLines, PathsFollowTheSceneToAnotherFolder) {
  const Scratch folder;
  const std::string root = std::filesystem::canonical(folder.path()).string();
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
