#include "trace/frame_export.h"

#include <fmt/format.h>

#include "mesh/mesh.h"
#include "mesh/store.h"
#include "mesh/write_ply.h"
#include "system/files.h"
#include "system/paths.h"
#include "trace/frame_scene.h"
#include "trace/frame_styles.h"
#include "trace/recorded_meshes.h"

namespace plumb {

WholeFrame::WholeFrame(const Frame& frame, const std::string& trace, const std::string& mesh_folder) {
  const std::vector<Verdict> verdicts = verdicts_of(frame);
  auto store = std::make_shared<MeshStore>(parent_folder(trace));
  SceneContents contents;
  const FrameStyles styles(frame);
  for_each_definition(frame, [&](const Place& place) {
    if (!styles.is_model(place)) contents.shapes.push_back(place);
  });
  for (const Verdict& verdict : verdicts) contents.verdicts.push_back(&verdict);
  contents.mesh_path = [&](const Place& place, const std::shared_ptr<const Mesh>& mesh) {
    if (place.block().body(place.entry) == nullptr) return std::string();
    const std::string file =
        fmt::format("{}-{:08x}.ply", place.name(), static_cast<std::uint32_t>(fingerprint(mesh->soup())));
    std::string path = normal_path(absolute_path(join_path(mesh_folder, file)));
    meshes[path] = mesh;
    store->provide(path, mesh);
    return path;
  };
  scene = Scene(write_scene(frame, contents).text, store);
  scene.take_literally();
}

void WholeFrame::write_meshes() const {
  for (const auto& [path, mesh] : meshes) save_file(path, ply_bytes(mesh->soup()));
}

}  // namespace plumb
